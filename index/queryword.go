package index

import (
	"cmp"
	"context"
	"math"
	"slices"

	api "github.com/blevesearch/bleve_index_api"
)

// What makes a word of a query telling, beside its rarity.
const (
	// unseenDocuments pads a small corpus, in which a word that a few documents have is not yet common.
	unseenDocuments = 100.0
	// alikeShare is how far its synonyms make a word common: a rare word for a common thing tells little.
	alikeShare = 0.3
	// everydayWeight is what is left to an everyday word.
	everydayWeight = 0.4
	// A word that often stands in a title names a subject. It counts by that share to
	// subjectPower. One that few documents have is taken to be in priorTitles of priorDocuments.
	subjectPower, priorTitles, priorDocuments = 0.2, 0.5, 8.0
)

// A queryWord is one word of a query with the terms that count as it.
type queryWord struct {
	terms []string
	// synonyms count as it too, but for less.
	synonyms []wording
	// weight is how telling it is, raised if it is repeated. It is 0 for a filler, for each
	// repetition, and for the least telling words of a long query.
	weight float64
	// About so many documents have it, have it in their title, and have a one-word synonym.
	documents, titles, alike int
}

// addSynonyms leaves out those that the query has anyway, and those that are only a filler.
func (w *queryWord) addSynonyms(synonyms []wording, typed []string) {
	for _, s := range synonyms {
		isKnown := slices.Contains(w.synonyms, s) || slices.Contains(s[:], w.terms[0])
		addsNothing := s.isOneWord() && (slices.Contains(typed, s[0]) || english().fillers[s[0]])
		if !isKnown && !addsNothing {
			w.synonyms = append(w.synonyms, s)
		}
	}
}

func (w *queryWord) count(ctx context.Context, reader api.IndexReader) (failure error) {
	count := func(field, term string) int {
		n, err := countTerm(ctx, reader, field, term)
		failure = cmp.Or(failure, err)
		return n
	}
	for _, term := range w.terms {
		w.documents, w.titles = max(w.documents, count(wordsField, term)), max(w.titles, count(titleField, term))
	}
	for _, s := range w.synonyms {
		if s.isOneWord() {
			w.alike += count(wordsField, s[0])
		}
	}
	return failure
}

// tells returns how much the word tells apart some number of documents.
func (w queryWord) tells(total uint64) float64 {
	rarity := func(documents int) float64 {
		return math.Log(1 + (float64(total)+unseenDocuments)/(float64(documents)+1))
	}
	tells := (1-alikeShare)*rarity(w.documents) + alikeShare*rarity(w.documents+w.alike)
	tells *= math.Pow((float64(w.titles)+priorTitles)/(float64(w.documents)+priorDocuments), subjectPower)
	if english().isEveryday(w.terms[0]) {
		return everydayWeight * tells
	}
	return tells
}
