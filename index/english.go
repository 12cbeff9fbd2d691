package index

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/dejalog/dejalog/internal/text/stem"
	"github.com/dejalog/dejalog/internal/text/wordlist"
)

//go:embed english.txt
var englishText string

// A vocabulary holds the terms of english.txt.
type vocabulary struct {
	fillers, everyday wordlist.Set
	compounds         map[wording]string
	synonyms          Synonyms
}

var english = sync.OnceValue(func() vocabulary {
	v := vocabulary{fillers: wordlist.Set{}, everyday: wordlist.Set{}, compounds: map[wording]string{}}
	var groups [][]string
	addTo := func(set wordlist.Set) func(string) {
		return func(line string) {
			for _, term := range terms(line) {
				set[term] = true
			}
		}
	}
	for add, line := range wordlist.Entries(englishText, map[string]func(string){
		"filler":   addTo(v.fillers),
		"everyday": addTo(v.everyday),
		"compound": v.addCompounds,
		"synonyms": func(line string) { groups = append(groups, strings.Split(line, ",")) },
	}) {
		add(line)
	}
	v.synonyms = NewSynonyms(groups)
	return v
})

func (v vocabulary) addCompounds(line string) {
	for compound := range strings.SplitSeq(line, ",") {
		v.compounds[wording(terms(compound))] = stem.Of(strings.ReplaceAll(compound, " ", ""))
	}
}

// joinCompounds adds the one word for each compound that is written as two.
func (v vocabulary) joinCompounds(words []word) []word {
	for i := range len(words) - 1 {
		if joined, ok := v.compounds[wording{words[i].term, words[i+1].term}]; ok {
			words = append(words, word{term: joined, start: words[i].start, end: words[i].start})
		}
	}
	return words
}

// isEveryday reports whether a term says little of a question's subject, as a small number does too.
func (v vocabulary) isEveryday(term string) bool {
	return v.everyday[term] || len(term) <= 2 && countDigits(term) == len(term)
}

// A wording is a word or two, as terms. The second is empty if it is one.
type wording [2]string

func (w wording) isOneWord() bool { return w[1] == "" }

// Synonyms know which wordings may stand for each other. The zero value knows none.
type Synonyms struct {
	others map[wording][]wording
}

// NewSynonyms takes groups of words that mean the same. A word may be in several.
// An entry of more than two words is left out.
func NewSynonyms(groups [][]string) Synonyms {
	s := Synonyms{others: map[wording][]wording{}}
	for _, entries := range groups {
		var group []wording
		for _, entry := range entries {
			var w wording
			if parts := terms(strings.ToLower(entry)); len(parts) > 0 && copy(w[:], parts) == len(parts) {
				group = append(group, w)
			}
		}
		for _, w := range group {
			s.others[w] = append(s.others[w], group...)
		}
	}
	return s
}

// of returns what may stand for the i-th of some terms, alone or with a neighbour.
func (s Synonyms) of(terms []string, i int) []wording {
	found := slices.Clone(s.others[wording{terms[i]}])
	if i > 0 {
		found = append(found, s.others[wording{terms[i-1], terms[i]}]...)
	}
	if i+1 < len(terms) {
		found = append(found, s.others[wording{terms[i], terms[i+1]}]...)
	}
	return found
}
