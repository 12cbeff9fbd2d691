package ranking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/thread"
)

// The rungs of the ladder are threads of the same words that are ever longer, so that each
// scores a little less than the last. A probe is as long as the middle one, and differs in one thing.
const rungs, wordsPerRung = 300, 4

func rung(id string, height int) thread.Thread {
	text := strings.Repeat("Some padding. ", 25) + "Slow exports. " + strings.Repeat("padding ", height*wordsPerRung)
	return thread.Thread{ID: id, URL: "https://example.org/t/" + id, Title: "Help", Posts: []thread.Post{{Author: id, Text: text}, {Author: id, Text: "Wait."}}}
}

func probes() (threads []thread.Thread) {
	probe := func(id string, change func(*thread.Thread)) {
		t := rung(id, rungs/2)
		change(&t)
		threads = append(threads, t)
	}
	section := func(id, product string, standing thread.Standing) {
		probe(id, func(t *thread.Thread) {
			t.Title, t.Posts, t.Docs = id, t.Posts[:1], &thread.Docs{Product: product, Standing: standing}
		})
	}
	aside := func(i int, posts ...thread.Post) {
		threads = append(threads, thread.Thread{ID: fmt.Sprint("aside-", i), URL: fmt.Sprint("https://example.org/a/", i), Title: "Other", Posts: posts})
	}
	probe("plain", func(*thread.Thread) {})
	probe("resolved", func(t *thread.Thread) { t.Posts[1].Accepted = true })
	probe("attended", func(t *thread.Thread) { t.Posts[1].Author = "another" })
	probe("linked", func(*thread.Thread) {})
	aside(0, thread.Post{Text: "Hello."}, thread.Post{Text: "See https://example.org/t/linked"})
	probe("regular", func(*thread.Thread) {})
	for i := range 9 {
		aside(1+i, thread.Post{Author: "regular", Text: "Hello."})
	}
	section("section", "", thread.Standing{})
	for id, title := range map[string]string{"heading": "Help › Exports", "parent": "Exports › Help"} {
		section(id, "", thread.Standing{Background: true})
		threads[len(threads)-1].Title = title
	}
	section("cited", "", thread.Standing{PageLinks: 5})
	section("listed", "", thread.Standing{PageSections: 50})
	section("background", "", thread.Standing{Background: true})
	section("dropped", "", thread.Standing{DroppedAfter: "1.2"})
	section("troubleshooting", "", thread.Standing{Troubleshooting: true})
	section("own", "alder", thread.Standing{})
	section("elsewhere", "birch", thread.Standing{})
	return threads
}

func openWithThreads(t *testing.T, threads []thread.Thread) *kb.KB {
	t.Helper()
	k, err := kb.Open(kb.Options{Dir: t.TempDir(), NoBuiltin: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = k.Close() })
	var files []kb.CaseFile
	for id, sign := range map[string]string{"alder": "port 7001", "birch": "port 7002"} {
		yaml := fmt.Sprintf("product: %s\ndistribution: true\ncalled: [%[1]s]\nfacts:\n  - {name: product, value: %[1]s, phrase: %[2]s}\n", id, sign)
		files = append(files, kb.CaseFile{Name: id + ".product.yaml", Data: []byte(yaml)})
	}
	if _, err := k.SaveCases(t.Context(), kb.Save{CaseSet: kb.CaseSet{Files: files}}); err != nil {
		t.Fatal(err)
	}
	if _, err := k.PutThreads(t.Context(), kb.ThreadBatch{Threads: threads}); err != nil {
		t.Fatal(err)
	}
	return k
}

// Each probe is given with the number of rungs that come before it.
func TestBoosts(t *testing.T) {
	threads := probes()
	for height := range rungs {
		threads = append(threads, rung(fmt.Sprint("rung-", height), height))
	}
	found, err := openWithThreads(t, threads).Search(t.Context(), kb.SearchQuery{Text: "slow exports on port 7001", Limit: len(threads)})
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for i, hit := range found.Threads {
		if !strings.HasPrefix(hit.ID, "rung-") {
			lines = append(lines, fmt.Sprintf("%s: %d", hit.ID, i-len(lines)))
		}
	}
	checkGolden(t, "boosts", lines)
}

// A request has ever more words that nothing is about. "=" marks what is still offered for it.
func TestOffers(t *testing.T) {
	const title, text = "Slow journal exports", "Slow journal exports need a new index."
	answered := func(id, title string) thread.Thread {
		return thread.Thread{ID: id, Title: title, Posts: []thread.Post{{Author: "a", Text: text}, {Author: "b", Text: "Rebuild it."}}}
	}
	section := func(id string, standing thread.Standing) thread.Thread {
		return thread.Thread{ID: id, Title: title, Posts: []thread.Post{{Text: text, Accepted: true}}, Docs: &thread.Docs{Standing: standing}}
	}
	strays := strings.Fields("apples bricks clouds drums eagles ferns grapes hooks irons jars kites lamps")
	var lines []string
	for _, threads := range [][]thread.Thread{
		{answered("thread", title), answered("near", "Slow journal exports at night"), answered("far", "Help")},
		{section("troubleshooting", thread.Standing{Troubleshooting: true})},
		{section("instructions", thread.Standing{})},
	} {
		k := openWithThreads(t, threads)
		for i := range 2 * len(strays) {
			// In the second round, fillers make it a long account.
			n, fillers := i%len(strays), strings.Repeat(" and it is there", 5*(i/len(strays)))
			words := "We have slow journal exports" + fillers + ". " + strings.Join(strays[:n], " ")
			rep, err := k.Diagnose(t.Context(), kb.Query{Inputs: []kb.Input{{Body: strings.NewReader(words)}}})
			if err != nil {
				t.Fatal(err)
			}
			line := fmt.Sprint(n, ":")
			for _, found := range rep.Threads {
				if line += " "; slices.Contains(rep.WorthReading(), found) {
					line += "="
				}
				line += found.ID
			}
			lines = append(lines, line)
		}
	}
	checkGolden(t, "offers", lines)
}
