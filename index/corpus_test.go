package index

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var sampleDocuments = []Document{
	{ID: "dns", Title: "Lookups fail", Text: "dial tcp: lookup registry.example.org: no such host", Keys: []string{"solved"}},
	{ID: "host", Title: "Which host?", Text: "No idea which host is such a slow one. The host is old."},
	{ID: "java", Title: "Crash at start", Text: "java.lang.NullPointerException at Main.run\nERR_CONN_RESET follows"},
	{ID: "cert", Title: "Agent cannot join", Text: "The certificate has expired, so the connection is refused.", Keys: []string{"solved", "secret"}},
	{ID: "401", Title: "Login", Text: "The registry answers 401 Unauthorized on k3s."},
	{ID: "han", Title: "节点", Text: "证书已过期"},
}

func sampleCorpus(t *testing.T, dir string) *Corpus {
	t.Helper()
	c, err := NewCorpus(dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := c.Update(sampleDocuments, nil, "first"); err != nil {
		t.Fatal(err)
	}
	return c
}

func searchSample(t *testing.T, c *Corpus, q Query) []Hit {
	t.Helper()
	q.Limit = 10
	hits, err := c.Search(t.Context(), q, func(id string) (Document, error) {
		return sampleDocuments[slices.IndexFunc(sampleDocuments, func(d Document) bool { return d.ID == id })], nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return hits
}

func TestSearchFinds(t *testing.T) {
	c := sampleCorpus(t, "")
	defer c.Close()
	for _, test := range []struct {
		query Query
		want  string
	}{
		{Query{Text: "no such host"}, "dns host"},
		{Query{Text: "NullPointerException"}, "java"},
		{Query{Text: "null pointer"}, "java"},
		{Query{Text: "conn reset"}, "java"},
		{Query{Text: "why are my certificates expiring?"}, "cert"},
		{Query{Text: "connetcion"}, "cert"},
		{Query{Text: "connecion"}, "cert"},
		{Query{Text: "connextion"}, "cert"},
		{Query{Text: "connnnection"}, "cert"},
		{Query{Text: "connectoin refsued"}, "cert"},
		{Query{Text: "certifcate"}, "cert"},
		{Query{Text: "401"}, "401"},
		{Query{Text: "cert"}, "cert"},
		{Query{Text: "why can't I log in?"}, "401"},
		{Query{Text: "log in registry"}, "401"},
		{Query{Text: "is there maybe a really quick way to look at my expired certificate?"}, "cert"},
		{Query{Text: "worker join", Synonyms: NewSynonyms([][]string{{"worker", "agent"}})}, "cert"},
		{Query{Text: "worker join"}, ""},
		{Query{Text: "过期"}, "han"},
		{Query{Text: "403"}, ""},
		{Query{Text: "k8s"}, ""},
		{Query{Text: "banana bread certificate recipe"}, ""},
		{Query{Text: `+(*" ~ :`}, ""},
		{Query{Text: "host", With: []string{"solved"}}, "dns"},
		{Query{Text: "certificate", Without: "secret"}, ""},
		{Query{Text: "certificate", Without: "secret", Also: []string{"cert"}}, ""},
	} {
		var ids []string
		for _, hit := range searchSample(t, c, test.query) {
			ids = append(ids, hit.ID)
		}
		if got := strings.Join(ids, " "); got != test.want {
			t.Errorf("%+v found %q, want %q", test.query, got, test.want)
		}
	}
}

func TestSnippetMarksTheMatches(t *testing.T) {
	c := sampleCorpus(t, "")
	defer c.Close()
	for query, want := range map[string]string{
		"no such host":      "…tcp: lookup registry.example.org: [no] [such] [host]",
		"certifcate expiry": "The [certificate] has [expired], so the connection is refused",
		"pointer":           "java.lang.Null[Pointer]Exception at Main.run",
		"login":             "[Login]",
	} {
		var got strings.Builder
		for i, piece := range searchSample(t, c, Query{Text: query})[0].Snippet {
			if i%2 == 1 {
				piece = "[" + piece + "]"
			}
			got.WriteString(piece)
		}
		if got.String() != want {
			t.Errorf("%q:\n got %s\nwant %s", query, &got, want)
		}
	}
}

func TestSharingFollowsRareKeysInALargeCorpus(t *testing.T) {
	c, err := NewCorpus("")
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	var docs []Document
	for i := range maxSampleReach + 100 {
		docs = append(docs, Document{ID: fmt.Sprint(i), Keys: []string{"common"}})
	}
	for id, key := range map[string]string{"hidden": "secret", "plain": "other", "preferred": "solved"} {
		docs = append(docs, Document{ID: id, Keys: []string{"rare", key}})
	}
	if err := c.Update(docs, nil, ""); err != nil {
		t.Fatal(err)
	}
	err = c.Keys(t.Context(), func(k *Keys) error {
		got, err := k.Sharing(KeyQuery{Weights: map[string]float64{"common": 1, "rare": 2}, Without: "secret", Prefer: "solved", Limit: 2})
		if want := []string{"preferred", "plain"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestCorpusOnDisk(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "index")
	if _, err := OpenCorpus(dir, true); !errors.Is(err, ErrUnusable) {
		t.Errorf("opening a missing corpus: %v", err)
	}
	writer := sampleCorpus(t, dir)
	if _, err := OpenCorpus(dir, true); !errors.Is(err, ErrBusy) {
		t.Errorf("opening beside a writer: %v", err)
	}
	if err := errors.Join(writer.Update(nil, []string{"dns"}, "second"), writer.Close()); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		reader, err := OpenCorpus(dir, true)
		if err != nil {
			t.Fatal(err)
		}
		defer reader.Close()
		mark, _ := reader.Mark()
		ids, err := reader.Check()
		if mark != "second" || err != nil || len(ids) != len(sampleDocuments)-1 || slices.Contains(ids, "dns") {
			t.Errorf("reopened: mark %q, documents %q, %v", mark, ids, err)
		}
	}
}

func TestAChangedByteMakesACorpusUnusable(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "index")
	if err := sampleCorpus(t, dir).Close(); err != nil {
		t.Fatal(err)
	}
	segments, _ := filepath.Glob(filepath.Join(dir, "store", "*.zap"))
	if len(segments) == 0 {
		t.Fatal("no segment was written")
	}
	for _, path := range segments {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		data[len(data)/3]++
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := OpenCorpus(dir, true); !errors.Is(err, ErrUnusable) {
		t.Errorf("got %v", err)
	}
}
