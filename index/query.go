package index

import (
	"cmp"
	"context"
	"slices"

	api "github.com/blevesearch/bleve_index_api"

	"github.com/dejalog/dejalog/internal/text/stem"
)

// These bound the work of a query.
const (
	// Of the first maxReadWords of its text, the maxQueryWords most telling are looked for.
	maxReadWords, maxQueryWords = 250, 48
	// A longer query than maxSpeltWords has enough words that are spelt right.
	maxSpeltWords = 12
	// A longer one than maxRewordedWords says its subject in several ways already, and gets no synonyms.
	maxRewordedWords = 30
	// maxNeededWords is the most that a document must have, however long the query.
	maxNeededWords = 3
)

// querySaturation is BM25's k3: a word that the asker repeats counts more, up to this much more.
const querySaturation = 4.0

// A wordQuery is the words of a query, in their order.
type wordQuery []queryWord

func parseQuery(ctx context.Context, reader api.IndexReader, query Query) (wordQuery, error) {
	total, err := reader.DocCount()
	if err != nil {
		return nil, err
	}
	words := slices.DeleteFunc(splitWords(query.Text, stem.Of), func(w word) bool { return w.part })
	written := min(len(words), maxReadWords)
	words = english().joinCompounds(words[:written])
	repeats := countWords(words)
	distinct := len(repeats)
	typed := make([]string, len(words))
	for i, w := range words {
		typed[i] = w.term
	}

	q := make(wordQuery, len(words))
	for i, w := range words {
		q[i].terms = []string{w.term}
		n := repeats[w.term]
		if n == 0 {
			continue
		}
		delete(repeats, w.term)
		if distinct <= maxRewordedWords {
			q[i].addSynonyms(append(english().synonyms.of(typed, i), query.Synonyms.of(typed, i)...), typed[:written])
		}
		if isKnown := q[i].synonyms != nil || english().everyday[w.term]; distinct <= maxSpeltWords && !isKnown {
			if q[i].terms, err = spell(ctx, reader, w.term, query.Text[w.start:w.end]); err != nil {
				return nil, err
			}
		}
		if err := q[i].count(ctx, reader); err != nil {
			return nil, err
		}
		q[i].weight = q[i].tells(total) * n * (querySaturation + 1) / (n + querySaturation)
	}
	known := q.mostTelling()
	for _, w := range known[min(len(known), maxQueryWords):] {
		w.weight = 0
	}
	return q, nil
}

// countWords counts each term that is no filler or, if all are, each filler.
func countWords(words []word) map[string]float64 {
	onlyFillers := !slices.ContainsFunc(words, func(w word) bool { return !english().fillers[w.term] })
	counts := map[string]float64{}
	for _, w := range words {
		if onlyFillers || !english().fillers[w.term] {
			counts[w.term]++
		}
	}
	return counts
}

// mostTelling returns the weighed words that some document has, the weightiest first.
func (q wordQuery) mostTelling() []*queryWord {
	var words []*queryWord
	for i, w := range q {
		if w.weight > 0 && w.documents+w.alike > 0 {
			words = append(words, &q[i])
		}
	}
	slices.SortStableFunc(words, func(a, b *queryWord) int { return cmp.Compare(b.weight, a.weight) })
	return words
}

// needed returns how many of the query's words a document must have: both of
// two, and half of a few more.
func (q wordQuery) needed() int {
	var weighed, telling int
	for _, w := range q {
		if w.weight == 0 {
			continue
		}
		if weighed++; !english().isEveryday(w.terms[0]) {
			telling++
		}
	}
	n := cmp.Or(telling, weighed)
	return min(n, max(2, n/2), maxNeededWords)
}
