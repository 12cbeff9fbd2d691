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
// So beyond maxBriefWords, or with output, only the best is offered, and its fit counts by storyShare.
const maxBriefWords, storyShare = 20, 0.72

// minLeadShare is the share of the best answer's score below which no other is offered beside it.
const minLeadShare = 0.85

func (f *finder) isWorthOffering(hit index.Hit, lead float64) bool {
	card := f.cards[hit.ID]
	fit, least := hit.Fit, minLeadShare*lead
	if card.Docs && f.HasFault && f.tellsStory {
		fit, least = storyShare*fit, lead
	}
	return f.concern(card) != elsewhere && fit >= f.minFit(card) && hit.Score >= least
}

func (f *finder) minFit(card store.ThreadCard) float64 {
	switch {
	case f.concern(card) == foreign && (f.HasFault || f.tellsStory):
		return minDoubtfulFit
	case !card.Docs:
		return minThreadFit
	case f.HasFault && !card.Standing.Troubleshooting, card.Standing.Background, f.isOutdated(card):
		return minDoubtfulFit
	}
	return minSectionFit
}
