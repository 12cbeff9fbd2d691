package index

import (
	"cmp"
	"context"
	"slices"

	api "github.com/blevesearch/bleve_index_api"
)

// A shortlist reads the documents of a query's words, the most telling word first,
// until it has read maxPostings. So its time hardly grows with the corpus. The first
// minScoredWords are read in any event.
const maxPostings, minScoredWords = 300_000, 2

// Synonyms that more documents have than maxSynonymPostings would crowd the person's own words out.
const maxSynonymPostings = maxPostings / 20

// A candidate is a document on the shortlist.
type candidate struct {
	id           string
	score, boost float64
}

// scores holds a BM25 score for each document, by bleve's number for it.
type scores []float32

// shortlist returns the documents that pass q's filters and score best by BM25,
// and those of q.Also that pass them.
func shortlist(ctx context.Context, reader api.IndexReader, q Query, words wordQuery) ([]candidate, error) {
	all, err := score(ctx, reader, words)
	if err != nil {
		return nil, err
	}
	if err := all.filter(ctx, reader, q); err != nil {
		return nil, err
	}
	docs := all.best(q.Limit + maxBoosted)
	for _, id := range q.Also {
		number, err := reader.InternalID(id)
		if err != nil {
			return nil, err
		}
		if number != nil && all.of(number.Value()) > 0 && !slices.Contains(docs, number.Value()) {
			docs = append(docs, number.Value())
		}
	}
	candidates := make([]candidate, len(docs))
	for i, doc := range docs {
		candidates[i].score = float64(all[doc])
		if candidates[i].id, err = reader.ExternalID(api.NewIndexInternalID(nil, doc)); err != nil {
			return nil, err
		}
	}
	return candidates, nil
}

func score(ctx context.Context, reader api.IndexReader, words wordQuery) (all scores, err error) {
	budget := maxPostings
	var counts tally
	for i, w := range words.mostTelling() {
		if i >= minScoredWords && w.documents > budget {
			continue
		}
		budget -= w.documents
		for _, term := range w.terms {
			err = cmp.Or(err, counts.read(ctx, reader, term, 1))
		}
		if w.alike <= min(budget, maxSynonymPostings) {
			budget -= w.alike
			for _, s := range w.synonyms {
				if s.isOneWord() {
					err = cmp.Or(err, counts.read(ctx, reader, s[0], synonymWeight))
				}
			}
		}
		if err != nil {
			return nil, err
		}
		all = counts.addTo(all, w.weight)
	}
	return all, nil
}

// A tally counts one word in each document, through all its spellings and synonyms.
type tally struct {
	counts scores
	docs   []uint64 // that have a count
}

func (t *tally) read(ctx context.Context, reader api.IndexReader, term string, worth float64) error {
	return eachPosting(ctx, reader, wordsField, term, func(doc uint64, posting *api.TermFieldDoc) {
		if t.counts = t.counts.reaching(int(doc) + 1); t.counts[doc] == 0 {
			t.docs = append(t.docs, doc)
		}
		length := 1 / (posting.Norm * posting.Norm)
		t.counts[doc] += float32(worth * float64(posting.Freq) / dilution(length))
	})
}

// addTo adds the word's score to all, and empties the tally for the next word.
func (t *tally) addTo(all scores, weight float64) scores {
	all = all.reaching(len(t.counts))
	for _, doc := range t.docs {
		all[doc] += float32(weight * saturated(float64(t.counts[doc])))
		t.counts[doc] = 0
	}
	t.docs = t.docs[:0]
	return all
}

func (s scores) reaching(size int) scores {
	if size <= len(s) {
		return s
	}
	return append(s, make(scores, size-len(s))...)
}

func (s scores) of(doc uint64) float32 {
	if doc >= uint64(len(s)) {
		return 0
	}
	return s[doc]
}

// filter zeroes the documents that q rules out.
func (s scores) filter(ctx context.Context, reader api.IndexReader, q Query) error {
	for _, key := range q.With {
		kept := make(scores, len(s))
		err := eachPosting(ctx, reader, keysField, key, func(doc uint64, _ *api.TermFieldDoc) {
			if s.of(doc) > 0 {
				kept[doc] = s[doc]
			}
		})
		if err != nil {
			return err
		}
		copy(s, kept)
	}
	if q.Without == "" {
		return nil
	}
	return eachPosting(ctx, reader, keysField, q.Without, func(doc uint64, _ *api.TermFieldDoc) {
		if s.of(doc) > 0 {
			s[doc] = 0
		}
	})
}

// best returns up to limit documents that have a score, the best first and then the latest.
func (s scores) best(limit int) []uint64 {
	var docs []uint64
	var floor float32
	trim := func() {
		slices.SortFunc(docs, func(a, b uint64) int { return cmp.Or(cmp.Compare(s[b], s[a]), cmp.Compare(b, a)) })
		if len(docs) > limit {
			docs, floor = docs[:limit], s[docs[limit]]
		}
	}
	for doc, score := range slices.Backward(s) {
		if score > floor {
			if docs = append(docs, uint64(doc)); len(docs) > 2*limit {
				trim()
			}
		}
	}
	trim()
	return docs
}

// eachPosting visits the documents that have a term, in order.
func eachPosting(ctx context.Context, reader api.IndexReader, field, term string, visit func(doc uint64, posting *api.TermFieldDoc)) error {
	counted := field == wordsField
	postings, err := reader.TermFieldReader(ctx, []byte(term), field, counted, counted, false)
	if err != nil {
		return err
	}
	defer postings.Close()
	for posting := new(api.TermFieldDoc); ; {
		if posting, err = postings.Next(posting.Reset()); err != nil || posting == nil {
			return cmp.Or(err, ctx.Err())
		}
		visit(posting.ID.Value(), posting)
	}
}
