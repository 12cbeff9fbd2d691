package search

import (
	"context"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/headings"
	"github.com/dejalog/dejalog/kb/internal/threadindex"
	"github.com/dejalog/dejalog/kb/report"
)

// maxRepeats is how many hits may be left out as repeats without shortening the list.
const maxRepeats = 5

// byWords returns the threads that fit a query, best first.
func (f *finder) byWords(ctx context.Context, q index.Query) ([]Hit[report.Thread], error) {
	q.Without, q.Boost, q.Synonyms = f.hiddenKey(), f.boost, f.synonyms
	limit := q.Limit
	q.Limit += maxRepeats
	found, err := f.corpus.Search(ctx, q, func(number string) (index.Document, error) {
		card, shown, err := f.card(number)
		if !shown {
			return index.Document{}, err
		}
		t, _, err := store.ThreadTexts.Get(f.tx, number)
		return threadindex.Searchable(card, t), err
	})
	if err != nil {
		return nil, err
	}
	var hits []Hit[report.Thread]
	var lead float64
	for _, hit := range strongHits(found) {
		if len(hits) == limit {
			break
		}
		t, err := f.present(f.cards[hit.ID], matchedPieces(hit))
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(hits, func(h Hit[report.Thread]) bool { return isRepeat(h.Found, t) }) {
			continue
		}
		if t.Passage != "" {
			lead = max(lead, hit.Score)
			t.Relevant = f.isWorthOffering(hit, lead)
		}
		hits = append(hits, Hit[report.Thread]{t, hit.Snippet})
	}
	return hits, nil
}

func matchedPieces(hit index.Hit) (pieces []string) {
	for i := 1; i < len(hit.Snippet); i += 2 {
		pieces = append(pieces, hit.Snippet[i])
	}
	return pieces
}

// isRepeat recognises a section that a site has twice: moved and reworded between two
// versions, or under one heading in several guides.
func isRepeat(a, b report.Thread) bool {
	// A shorter heading, such as "Known issues", stands above different things.
	const minTellingWords = 5
	_, first := headings.Split(a.Title)
	_, second := headings.Split(b.Title)
	if !a.Docs || a.Source != b.Source || !strings.EqualFold(first, second) {
		return false
	}
	return a.DocsVersion != b.DocsVersion || len(strings.Fields(first)) >= minTellingWords
}
