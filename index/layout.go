package index

import (
	"cmp"
	"slices"
)

// What a word counts for its place in a document.
const (
	// An author chose a title to say what the text is about. A section's own heading says so best.
	titleWeight, headingWeight, parentsWeight = 3, 5, 2
	// A text states its subject at once, so each of its first openingWords adds openingWeight.
	openingWords, openingWeight = 40, 1.0
	// A section's headings are diluted by their own length, not by its text's.
	headingsLengthShare, typicalHeadingsWords = 0.3, 8.0
	// Sections are short, and so are diluted more than a thread of their length.
	sectionDilution = 1.5
	// Every section of a page repeats that page's terms, so a pair of words in its text tells less.
	sectionPairWeight = 0.3
)

func (d Document) isSection() bool { return d.Parents != "" }

func (d Document) titleWeight() int {
	if d.isSection() {
		return headingWeight
	}
	return titleWeight
}

// whole returns the parts of a document as one text.
func (d Document) whole() string { return d.Parents + "\n" + d.Title + "\n" + d.Text }

// A layout says after how many words of a whole document each of its parts ends.
type layout struct {
	Document
	parents, title, all int
}

func newLayout(doc Document, words []word) layout {
	before := func(offset int) int {
		n, _ := slices.BinarySearchFunc(words, offset, func(w word, offset int) int { return cmp.Compare(w.start, offset) })
		return n
	}
	return layout{doc, before(len(doc.Parents)), before(len(doc.Parents) + 1 + len(doc.Title)), len(words)}
}

// times returns how many times the i-th word counts.
func (l layout) times(i int) float64 {
	switch {
	case i < l.parents:
		return parentsWeight
	case i < l.title:
		return float64(l.titleWeight())
	}
	return 1
}

// pairTimes returns how many times a pair of words counts that ends in the i-th.
func (l layout) pairTimes(i int) float64 {
	if l.isSection() && i >= l.title {
		return sectionPairWeight
	}
	return l.times(i)
}

// diluted returns what the i-th word adds to its term's count.
func (l layout) diluted(i int) float64 {
	if l.isSection() && i < l.title {
		return l.times(i) / (1 - headingsLengthShare + headingsLengthShare*float64(l.title)/typicalHeadingsWords)
	}
	count := l.times(i) / dilution(float64(l.all))
	if l.isSection() {
		count /= sectionDilution
	}
	if l.title <= i && i < l.title+openingWords {
		return count + openingWeight
	}
	return count
}

// covered returns about the shares of the title's words, and of its parents', that some matches are.
func (l layout) covered(matches []match) (title, parents float64) {
	last := -1
	for _, m := range matches {
		switch {
		case m.word == last || m.word >= l.title:
		case m.word < l.parents:
			parents += 1 / float64(l.parents+1)
		default:
			title += 1 / float64(l.title-l.parents+1)
		}
		last = m.word
	}
	return title, parents
}
