// Package search finds cases and threads by words, and threads by the errors of a log.
package search

import (
	"context"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/engine/catalog"
	"github.com/dejalog/dejalog/internal/engine/diagnose"
	"github.com/dejalog/dejalog/internal/engine/similar"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/threadindex"
	"github.com/dejalog/dejalog/kb/report"
)

const (
	// maxPhraseHits is how many threads that have the query in an error are ranked
	// beside those that merely have its words.
	maxPhraseHits = 20
	// A search of minQuestionWords is a question, in which a version only says what the asker runs.
	minQuestionWords = 5
	// minScoreShare is the share of the best score below which a hit is left out.
	minScoreShare = 0.15
)

// A Searcher searches one knowledge base.
type Searcher struct {
	db       *store.Store
	threads  *threadindex.Index
	cases    caseIndex
	synonyms synonymCache
}

// New returns the searcher of db, whose threads are in an index.
func New(db *store.Store, threads *threadindex.Index) *Searcher {
	return &Searcher{db: db, threads: threads}
}

// Close releases what was indexed in memory.
func (s *Searcher) Close() error { return s.cases.close() }

// A Query is a search in words.
type Query struct {
	Text, Product     string
	Resolved, Private bool
	Limit             int
}

// A Hit is a case or a thread that was found.
type Hit[T any] struct {
	Found T
	// Snippet is as in [index.Hit].
	Snippet []string
}

func (q Query) indexQuery() index.Query {
	query := index.Query{Text: q.Text, Limit: q.Limit}
	if q.Product != "" {
		query.With = append(query.With, threadindex.ProductKey(q.Product))
	}
	if q.Resolved {
		query.With = append(query.With, threadindex.ResolvedKey)
	}
	return query
}

// Threads returns the threads that fit q, best first.
func (s *Searcher) Threads(ctx context.Context, lib *catalog.Catalog, q Query) (hits []Hit[report.Thread], err error) {
	stated, _ := lib.Engine().ReadString(q.Text).Report(diagnose.Options{}) // only an answer can be wrong
	err = s.find(ctx, NewAsker(lib, stated, q.Text, q.Private), func(f *finder) error {
		query := q.indexQuery()
		if words := withoutVersions(q.Text); len(strings.Fields(words)) >= minQuestionWords {
			query.Text = words
		}
		phrase := index.KeyQuery{Weights: similar.PhraseKeys(q.Text), Without: f.hiddenKey(), Limit: maxPhraseHits}
		if query.Also, err = f.keys.Sharing(phrase); err != nil {
			return err
		}
		hits, err = f.byWords(ctx, query)
		for i := range hits {
			f.warn(&hits[i].Found)
		}
		return err
	})
	return hits, err
}

func strongHits(hits []index.Hit) []index.Hit {
	if weak := slices.IndexFunc(hits, func(hit index.Hit) bool { return hit.Score < minScoreShare*hits[0].Score }); weak >= 0 {
		return hits[:weak]
	}
	return hits
}
