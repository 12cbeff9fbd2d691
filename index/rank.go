package index

import (
	"cmp"
	"math"
	"slices"

	"github.com/dejalog/dejalog/internal/text/stem"
)

// The weights were chosen on a forum's own questions, by whether the topic that a
// reply linked to came among the first five, and on questions about documentation.
const (
	// synonymWeight is how much a synonym counts beside the word itself.
	synonymWeight = 0.5
	// saturation and lengthShare are BM25's k1 and b: how soon a repeated word stops
	// adding, and how far a long document is held to have its words by chance.
	saturation, lengthShare = 2.0, 0.6
	// typicalWords stands in for the mean length of a document.
	typicalWords = 450.0
	// pairWeight is what two words add for following each other as they do in the
	// query, beside their own weight: a phrase tells more than its words.
	pairWeight = 0.5
	// A document that has all of a query word for word, as it has a piece of an error, is what was meant.
	minPhraseWords, phraseBoost = 3, 1.5
	// coverWeight raises a document whose title has no word beside the query's: it is about nothing
	// else. parentsCoverWeight does so for the headings above a section.
	coverWeight, parentsCoverWeight = 0.6, 0.3
	// No document has all of a long question. So a fit is measured against something
	// between the whole query and its maxCoreWords weightiest words.
	maxCoreWords = 6
)

// dilution is what the count of a word is divided by in a text of some length.
func dilution(words float64) float64 { return 1 - lengthShare + lengthShare*words/typicalWords }

// saturated is what a word adds for its diluted count, from 0 to 1.
func saturated(count float64) float64 { return count / (count + saturation) }

// A ranker scores documents by their text, which shows what the index cannot:
// where the words stand.
type ranker struct {
	query wordQuery
	// places holds the positions in query of the words that each term counts as.
	places map[string][]int
	// synonyms holds the synonyms of the query's words, by their first term.
	synonyms map[string][]synonymPlace
	// weights holds the weight of each word's first occurrence in query, by position.
	weights []float64
	// Stemming is most of the cost, so it is remembered, and skipped for a word
	// that starts unlike every term.
	stems  map[string]string
	starts map[[2]byte]bool
	// ideal is the score of a document that fits perfectly.
	ideal float64
}

type synonymPlace struct {
	second string // term, if it has two
	query  int
}

func newRanker(q wordQuery) *ranker {
	r := &ranker{query: q, places: map[string][]int{}, synonyms: map[string][]synonymPlace{}, stems: map[string]string{}, starts: map[[2]byte]bool{}}
	var weighed []float64
	for i, w := range q {
		for _, term := range w.terms {
			r.places[term], r.starts[startOf(term)] = append(r.places[term], i), true
		}
		for _, s := range w.synonyms {
			r.synonyms[s[0]] = append(r.synonyms[s[0]], synonymPlace{s[1], i})
			r.starts[startOf(s[0])], r.starts[startOf(s[1])] = true, true
		}
		r.weights, weighed = append(r.weights, q[r.places[w.terms[0]][0]].weight), append(weighed, w.weight)
	}
	slices.SortFunc(weighed, func(a, b float64) int { return cmp.Compare(b, a) })
	r.ideal = math.Sqrt(sum(weighed) * sum(weighed[:min(len(weighed), maxCoreWords)]))
	return r
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

// startOf returns the first letters of a word in lower case, which its stem shares.
// It is the same for all words that start outside ASCII.
func startOf(word string) (start [2]byte) {
	copy(start[:], word)
	if start[0]|start[1] >= 0x80 {
		return [2]byte{}
	}
	return [2]byte{start[0] | 0x20, start[1] | 0x20}
}

func (r *ranker) termOf(word string) string {
	if !r.starts[startOf(word)] {
		return ""
	}
	term, ok := r.stems[word]
	if !ok {
		term = stem.Of(word)
		r.stems[word] = term
	}
	return term
}

// rank scores doc by BM25 over the query's words and its pairs of words.
func (r *ranker) rank(doc Document) Hit {
	text := doc.whole()
	words := splitWords(text, r.termOf)
	layout := newLayout(doc, words)
	matches := r.locate(words, layout)
	inTitle := func(m match) bool { return m.word < layout.title }

	counts, pairs := make([]float64, len(r.query)), make([]float64, len(r.query))
	for _, m := range matches {
		count := layout.diluted(m.word)
		if m.isSynonym {
			count *= synonymWeight
		}
		if counts[m.query] += count; m.follows {
			pairs[m.query] += layout.pairTimes(m.word)
		}
	}
	var score float64
	found := 0
	for i, w := range r.query {
		if counts[i] > 0 && w.weight > 0 {
			found++
			score += w.weight * saturated(counts[i])
		}
		if pairs[i] > 0 {
			score += pairWeight * (r.weights[i-1] + r.weights[i]) / 2 * pairs[i] / (pairs[i] + 1)
		}
	}
	if found == 0 || found < r.query.needed() {
		return Hit{}
	}

	if isPhrase := len(pairs) >= minPhraseWords && !slices.Contains(pairs[1:], 0); isPhrase {
		score *= phraseBoost
	}
	ofTitle, ofParents := layout.covered(matches)
	score *= (1 + coverWeight*ofTitle*ofTitle) * (1 + parentsCoverWeight*ofParents)

	// The title is shown anyway, so the snippet comes from the text if it can.
	window := r.query.densest(slices.DeleteFunc(slices.Clone(matches), inTitle))
	if window == nil {
		window = r.query.densest(matches)
	}
	return Hit{ID: doc.ID, Score: score, Fit: score / r.ideal, Snippet: r.query.snippet(text, words, window)}
}

// A match is a word of a document that is a word of the query.
type match struct {
	word, query int
	// follows reports that the word before it matched the query's word before.
	follows   bool
	isSynonym bool
}

// locate returns each word of a document that is a weighed word of the query, or
// that makes a pair with its neighbour.
func (r *ranker) locate(words []word, l layout) []match {
	var matches []match
	var before, here []int // query words matched by the previous and by this whole word
	for i, w := range words {
		if i == l.parents || i == l.title {
			here = here[:0] // no phrase runs from one part of a document into the next
		}
		if !w.part {
			before, here = here, before[:0]
		}
		for _, j := range r.places[w.term] {
			follows := slices.Contains(before, j-1) || slices.Contains(here, j-1)
			leads := i+1 < len(words) && slices.Contains(r.places[words[i+1].term], j+1)
			if follows || leads || r.query[j].weight > 0 {
				matches = append(matches, match{word: i, query: j, follows: follows})
			}
			here = append(here, j)
		}
		for _, s := range r.synonyms[w.term] {
			if s.second == "" || i+1 < len(words) && words[i+1].term == s.second {
				matches = append(matches, match{word: i, query: s.query, isSynonym: true})
			}
		}
	}
	return matches
}
