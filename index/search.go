package index

import (
	"cmp"
	"context"
	"slices"

	api "github.com/blevesearch/bleve_index_api"
)

// Beyond the limit, maxBoosted documents are shortlisted, and the best maxSpareHits
// of those are read and ranked closely.
const maxBoosted, maxSpareHits = 70, 25

// A Query asks for documents in plain words, which may be misspelt.
type Query struct {
	Text string
	// With lists keys that a document must have.
	With []string
	// Without rules out the documents that have this key.
	Without string
	// Also names documents to rank even if their words alone would not single
	// them out, such as those known to hold the query as a phrase.
	Also []string
	// Synonyms are looked for too, beside those of everyday English.
	Synonyms Synonyms
	// Boost, if set, returns a factor for a document's score, from what its words do not show.
	Boost func(id string) (float64, error)
	Limit int
}

// A Hit is a document that a query found.
type Hit struct {
	ID    string
	Score float64
	// Fit says how much of the query the document is about, on a scale that is the
	// same for every query: 0 is nothing, and near 1 is all of it, again and again.
	Fit float64
	// Snippet is a line of the document in pieces. Those at odd positions match
	// the query.
	Snippet []string
}

// Search returns the best documents for q. It calls load for the text of the
// likely ones; a document that is gone loads as empty.
func (c *Corpus) Search(ctx context.Context, q Query, load func(id string) (Document, error)) ([]Hit, error) {
	var (
		words      wordQuery
		candidates []candidate
	)
	err := c.read(func(reader api.IndexReader) (err error) {
		if words, err = parseQuery(ctx, reader, q); err != nil || words.needed() == 0 {
			return err
		}
		candidates, err = shortlist(ctx, reader, q, words)
		return err
	})
	if err == nil {
		candidates, err = q.boost(candidates)
	}
	if err != nil {
		return nil, err
	}
	ranker := newRanker(words)
	hits := make([]Hit, 0, len(candidates))
	for _, candidate := range candidates {
		doc, err := load(candidate.id)
		if err != nil {
			return nil, err
		}
		if hit := ranker.rank(doc); hit.Score > 0 {
			hit.Score *= candidate.boost
			hits = append(hits, hit)
		}
	}
	slices.SortFunc(hits, func(a, b Hit) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.ID, a.ID)) })
	return hits[:min(len(hits), q.Limit)], nil
}

// boost returns the candidates that are worth reading once they are boosted.
func (q Query) boost(candidates []candidate) (best []candidate, err error) {
	for i := range candidates {
		if candidates[i].boost = 1; q.Boost != nil {
			if candidates[i].boost, err = q.Boost(candidates[i].id); err != nil {
				return nil, err
			}
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score*b.boost, a.score*a.boost), cmp.Compare(b.id, a.id))
	})
	for i, c := range candidates {
		if i < q.Limit+maxSpareHits || slices.Contains(q.Also, c.id) {
			best = append(best, c)
		}
	}
	return best, nil
}
