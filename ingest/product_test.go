package ingest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/dejalog/dejalog/kb"
)

const (
	repositoryPath = "/api/v3/repos/example/ledger"
	archivePath    = "/_codeload/ledger.tar.gz"
)

// siteArchive packs a folder of testdata/sites.txtar as GitHub does.
func siteArchive(t *testing.T, site string) []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	var err error
	for _, f := range sites(t).Files {
		if name, ok := strings.CutPrefix(f.Name, site+"/"); ok {
			err = errors.Join(err, archive.WriteHeader(&tar.Header{Name: "example-ledger-0a1b2c3/" + name, Size: int64(len(f.Data))}))
			_, writeErr := archive.Write(f.Data)
			err = errors.Join(err, writeErr)
		}
	}
	if err := errors.Join(err, archive.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

// newProduct returns a base with a team's product, all of whose sources are fakes.
func newProduct(t *testing.T) (*fakeGitHub, *base) {
	g, forum, b := newGitHub(t, 2), newForum(t, 1), newBase(t)
	archive := siteArchive(t, "docusaurus")
	g.routes.HandleFunc(repositoryPath+"/commits", func(w http.ResponseWriter, _ *http.Request) {
		g.answer(w, []object{{"sha": "0a1b2c3", "commit": object{"committer": object{"date": epoch}}}})
	})
	g.routes.HandleFunc(repositoryPath+"/tarball/0a1b2c3", refuse(http.StatusFound, "", "Location", archivePath))
	g.routes.HandleFunc(archivePath, refuse(http.StatusOK, string(archive)))
	g.routes.HandleFunc(repositoryPath+"/releases", func(w http.ResponseWriter, _ *http.Request) {
		g.answer(w, []object{
			{"tag_name": "v1.11.0-rc1", "prerelease": true, "published_at": epoch, "body": "## Untested\r\n\r\nBeware."},
			{"tag_name": "v1.10.1", "html_url": "https://github.example.org/r/1", "published_at": epoch, "body": "## Known issues\r\n\r\nExports are slow."},
		})
	})
	_, err := b.SaveCases(t.Context(), kb.Save{CaseSet: kb.CaseSet{Files: []kb.CaseFile{{Name: "product.yaml", Data: []byte(`product: ledger
knowledge:
  docs:
    - repository: example/ledger
      pages:
        - {generator: docusaurus, path: "docs/{page}", url: "https://docs.example.org/{page}"}
  releases: example/ledger
  tracker: example/ledger
  forum: ` + forum.category())}}}})
	if err != nil {
		t.Fatal(err)
	}
	return g, b
}

func TestAProductIsIngestedInOneCommand(t *testing.T) {
	g, b := newProduct(t)
	b.expect(b.ingest(g.withToken(githubToken), "product:ledger", "product:Ledger"), "12 0 0 0")
	if asked := g.seen(); strings.Index(asked, archivePath) > strings.Index(asked, "/issues") {
		t.Errorf("the docs did not come first: %s", asked)
	}
	section, notes := b.thread("02-help/known_issues#sealed"), b.thread("release-notes#known-issues")
	if section.URL != "https://docs.example.org/help/known_issues#sealed" || section.Docs.Product != "ledger" ||
		notes.Posts[0].Text != "Exports are slow." || notes.URL != "https://github.example.org/r/1" {
		t.Errorf("got %+v and %+v", section, notes)
	}

	g.change(func() {})
	b.expect(b.ingest(g.withToken(githubToken), "product:ledger"), "0 0 0 0")
	if asked := g.seen(); strings.Contains(asked, "tarball") {
		t.Errorf("docs that had not changed were fetched again: %s", asked)
	}
	b.expect(b.ingest(g.withToken(githubToken), "product:absent"), "0 0 0 1")
	b.expectNotice("says where its knowledge is; these do:")
}

func TestOneSourceOfAProductFailingStopsNoOther(t *testing.T) {
	whole := siteArchive(t, "docusaurus")
	for name, mishap := range map[string]http.HandlerFunc{
		"refused":        refuse(http.StatusBadGateway, ""),
		"cut off":        refuse(http.StatusOK, string(whole[:len(whole)*2/3])),
		"sent elsewhere": refuse(http.StatusFound, "", "Location", bystander(t)),
		"laid out anew":  refuse(http.StatusOK, string(siteArchive(t, "hugo"))),
	} {
		t.Run(name, func(t *testing.T) {
			g, b := newProduct(t)
			g.change(func() { g.mishaps[archivePath] = []http.HandlerFunc{mishap} })
			b.expect(b.ingest(g.withToken(githubToken), "product:ledger"), "4 0 0 1")
			b.expect(b.ingest(g.withToken(githubToken), "product:ledger"), "8 0 0 0")
		})
	}
}
