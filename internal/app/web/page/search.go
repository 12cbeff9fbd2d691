package page

import (
	"cmp"
	"io"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

// A thread is shown with a Quote in an answer, and with a Snippet in a search.
type thread struct {
	report.Thread
	Quote   quote
	Snippet kb.Snippet
}

func newThread(t report.Thread) thread {
	t.Passage = cmp.Or(t.Passage, t.Resolution)
	return thread{Thread: t}
}

// Search writes what a search found.
func Search(w io.Writer, query string, found kb.SearchResult) error {
	view := struct {
		frame
		Cases   []kb.CaseHit
		Threads []thread
		Cuts    []string
	}{frame: frame{Title: "Search", Served: true, Query: query}, Cases: found.Cases, Cuts: found.Cuts}
	for _, hit := range found.Threads {
		t := newThread(hit.Thread)
		t.Snippet = hit.Snippet
		view.Threads = append(view.Threads, t)
	}
	return templates().ExecuteTemplate(w, "search", view)
}
