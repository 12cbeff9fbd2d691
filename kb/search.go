package kb

import (
	"context"
	"errors"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/engine/catalog"
	"github.com/dejalog/dejalog/internal/engine/diagnose"
	"github.com/dejalog/dejalog/kb/internal/search"
	"github.com/dejalog/dejalog/kb/report"
)

const (
	defaultSearchLimit = 10
	maxSearchLimit     = 1000
)

// A SearchQuery asks for cases and threads in plain words or by a fragment of
// an error.
type SearchQuery struct {
	Text    string `json:"text"`
	Product string `json:"product,omitempty"`
	// Resolved keeps only resolved threads, and cases that have a fix.
	Resolved bool `json:"resolved,omitempty"`
	// Private includes private threads.
	Private bool `json:"private,omitempty"`
	Limit   int  `json:"limit,omitempty"` // for each list; default 10
}

// A SearchResult lists what a search found, best first.
type SearchResult struct {
	Cases   []CaseHit   `json:"cases"`
	Threads []ThreadHit `json:"threads"`
	// Cuts says what could not be searched.
	Cuts []string `json:"cuts,omitempty"`
}

// A CaseHit is a case that a search found.
type CaseHit struct {
	Case    string  `json:"case"`
	Title   string  `json:"title"`
	Product string  `json:"product"`
	Status  string  `json:"status"`
	Snippet Snippet `json:"snippet"`
}

// A ThreadHit is a thread that a search found.
type ThreadHit struct {
	report.Thread
	Snippet Snippet `json:"snippet"`
}

// A Snippet is one line of text around the words that matched, in pieces.
type Snippet []Fragment

// A Fragment is a piece of a snippet.
type Fragment struct {
	Text  string `json:"text"`
	Match bool   `json:"match,omitempty"`
}

// Search finds cases and threads by a symptom in plain words or a fragment of
// an error. It forgives typos.
func (k *KB) Search(ctx context.Context, q SearchQuery) (SearchResult, error) {
	if q.Limit <= 0 {
		q.Limit = defaultSearchLimit
	}
	q.Limit = min(q.Limit, maxSearchLimit)
	lib, err := k.library()
	if err != nil {
		return SearchResult{}, err
	}
	foundCases, err := k.searcher.Cases(ctx, lib, search.Query(q))
	if err != nil {
		return SearchResult{}, err
	}
	result := SearchResult{Cases: convert(foundCases, newCaseHit), Threads: []ThreadHit{}}
	switch found, err := k.searcher.Threads(ctx, lib, search.Query(q)); {
	case err == nil:
		result.Threads = convert(found, newThreadHit)
	case ctx.Err() != nil || errors.Is(err, ErrDamaged):
		return result, err
	default:
		result.Cuts = []string{threadsCut(err)}
	}
	return result, nil
}

// addSimilarThreads lists the threads that fit the errors or the words of a request. If they
// cannot be searched, the report says so and the cases still answer.
func (k *KB) addSimilarThreads(ctx context.Context, lib *catalog.Catalog, rep *report.Report, reading *diagnose.Reading, private bool) error {
	words := reading.Complaint()
	request := search.Request{Asker: search.NewAsker(lib, rep, words, private), Clues: reading.Clues(), Complaint: words}
	switch found, err := k.searcher.Similar(ctx, request); {
	case err == nil:
		rep.Threads = found
	case ctx.Err() != nil:
		return err
	default:
		rep.Cuts = append(rep.Cuts, threadsCut(err))
	}
	return nil
}

func threadsCut(cause error) string { return "threads were not searched: " + cause.Error() }

func newCaseHit(hit search.Hit[cases.Case]) CaseHit {
	c := hit.Found
	return CaseHit{Case: c.ID, Title: c.Title, Product: c.Product, Status: string(c.Status), Snippet: newSnippet(hit.Snippet)}
}

func newThreadHit(hit search.Hit[report.Thread]) ThreadHit {
	return ThreadHit{Thread: hit.Found, Snippet: newSnippet(hit.Snippet)}
}

func newSnippet(pieces []string) Snippet {
	snippet := Snippet{}
	for i, text := range pieces {
		if text != "" {
			snippet = append(snippet, Fragment{Text: text, Match: i%2 == 1})
		}
	}
	return snippet
}
