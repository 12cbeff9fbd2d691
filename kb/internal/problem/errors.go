package problem

import (
	"math"

	"github.com/dejalog/dejalog/internal/engine/diagnose"
	"github.com/dejalog/dejalog/internal/engine/similar"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/clip"
)

// These bound what is kept and compared of a thread or a log.
const (
	maxErrors     = 32
	maxErrorBytes = 2000
)

// ErrorsOf returns the errors that a log or thread is compared by, in the order of clues.
func ErrorsOf(clues []diagnose.Clue) []similar.Error {
	errors := make([]similar.Error, min(len(clues), maxErrors))
	for i := range errors {
		errors[i] = similar.Error{Message: Shorten(clues[i].Message), Score: clues[i].Score, IsState: clues[i].IsState}
	}
	return errors
}

// Shorten returns as much of an error as is kept.
func Shorten(message string) string { return clip.Middle(message, maxErrorBytes) }

// Record writes p on a thread's card.
func (p *Problem) Record(card *store.ThreadCard) {
	for _, e := range p.errors() {
		card.Errors = append(card.Errors, e.Message)
		card.Scores = append(card.Scores, math.Round(e.Score*100)/100)
	}
	card.Context, card.Products = p.context(), p.products()
	if card.Resolved {
		card.Draft = p.draft()
	}
}

// Recorded returns what [Problem.Record] wrote on a card for comparing.
func Recorded(card store.ThreadCard) similar.Problem {
	p := similar.Problem{Context: card.Context}
	for i := range min(len(card.Errors), len(card.Scores)) {
		p.Errors = append(p.Errors, similar.Error{Message: card.Errors[i], Score: card.Scores[i]})
	}
	return p
}
