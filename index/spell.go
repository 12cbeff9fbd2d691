package index

import (
	"context"
	"slices"

	api "github.com/blevesearch/bleve_index_api"

	"github.com/dejalog/dejalog/internal/text/stem"
)

// A word is taken for a typo of a neighbour this many times as common.
const typoOdds = 150

// spell returns term and the terms that it may be a typo of. typed is the word before stemming.
func spell(ctx context.Context, reader api.IndexReader, term, typed string) ([]string, error) {
	own, err := countTerm(ctx, reader, wordsField, term)
	// One digit makes another number: 401 is no typo of 403.
	if err != nil || len(typed) < 4 || countDigits(term) > 1 {
		return []string{term}, err
	}
	spellings := []string{term}
	guesses := []func() ([]string, error){
		func() ([]string, error) { return neighbours(reader, term, 1) },
		func() ([]string, error) { return mended(typed), nil },
	}
	if len(typed) >= 8 {
		guesses = append(guesses, func() ([]string, error) { return neighbours(reader, term, 2) })
	}
	for _, guess := range guesses {
		others, err := guess()
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			n, err := countTerm(ctx, reader, wordsField, other)
			if err != nil {
				return nil, err
			}
			if n > own*typoOdds && countDigits(other) == countDigits(term) {
				spellings = append(spellings, other)
			}
		}
		if own > 0 || len(spellings) > 1 {
			break
		}
	}
	return spellings, nil
}

// mended returns the stems of the words that differ from typed by one slip in
// its ending, where a slip keeps the stemmer from cutting that off.
func mended(typed string) []string {
	const minStem, maxEnding = 4, 7
	var stems []string
	for i := max(minStem, len(typed)-maxEnding); i < len(typed); i++ {
		head, tail := typed[:i], typed[i+1:]
		stems = append(stems, stem.Of(head+tail), stem.Of(typed[:i-1]+typed[i:i+1]+typed[i-1:i]+tail))
		for _, letter := range "abcdefghijklmnopqrstuvwxyz" {
			stems = append(stems, stem.Of(head+string(letter)+tail), stem.Of(head+string(letter)+typed[i:]))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// neighbours returns the terms within a number of edits of term, a swap being one.
func neighbours(reader api.IndexReader, term string, edits int) (near []string, err error) {
	fuzzy, ok := reader.(api.IndexReaderFuzzy)
	if !ok {
		return nil, nil
	}
	dict, err := fuzzy.FieldDictFuzzy(wordsField, term, edits, "")
	if err != nil {
		return nil, err
	}
	defer dict.Close()
	for {
		entry, err := dict.Next()
		if err != nil || entry == nil {
			return near, err
		}
		near = append(near, entry.Term)
	}
}
