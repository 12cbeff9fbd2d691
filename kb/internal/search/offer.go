package search

import (
	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/store"
)

// The least [index.Hit.Fit] that is worth offering to someone who did not search.
const (
	minThreadFit = 0.6
	// A manual words its subject once, and more briefly than a thread.
	minSectionFit = 0.48
	// A set-up guide shares most of its words with any complaint about its feature, and
	// so does one product's page with a complaint about another.
	minDoubtfulFit = 0.78
)

// A long account of a fault has some words for many sections, each about another fault.
// So beyond maxBriefWords a section's fit counts only by storyShare.
const maxBriefWords, storyShare = 20, 0.72

// minLeadShare is the share of the best answer's score below which no other is offered beside it.
const minLeadShare = 0.85

func (f *finder) isWorthOffering(hit index.Hit, lead float64) bool {
	card := f.cards[hit.ID]
	if card.Docs && f.HasFault && f.words > maxBriefWords {
		hit.Fit *= storyShare
	}
	return f.concern(card) != elsewhere && hit.Fit >= f.minFit(card) && hit.Score >= minLeadShare*lead
}

func (f *finder) minFit(card store.ThreadCard) float64 {
	switch {
	case f.HasFault && f.concern(card) == foreign:
		return minDoubtfulFit
	case !card.Docs:
		return minThreadFit
	case f.HasFault && !card.Standing.Troubleshooting, card.Standing.Background, f.isOutdated(card):
		return minDoubtfulFit
	}
	return minSectionFit
}
