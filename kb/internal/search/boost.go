package search

import (
	"math"

	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/internal/text/version"
	"github.com/dejalog/dejalog/kb/internal/threadindex"
)

// What raises a thread above others whose words fit as well. A count raises it by
// that count to the given power, so that the hundredth adds little.
const (
	// A thread that replies elsewhere link to is what helpers hold to be the answer.
	linksPower = 0.2
	// One that many people wrote in is about something that many meet.
	authorsPower = 0.1
	// One that a regular started is likelier an announcement or a how-to than a question.
	regularPower = 0.02
	// Being resolved decides only between near equals: most forums mark few answers.
	resolvedBoost = 1.01

	// Documentation has none of those counts. This puts it level with a well-attended thread.
	docsBoost = 1.3
	// A page that many others link to is where its subject is explained.
	pageLinksPower = 0.07
	// A page of very many sections is a list, and one of its entries fits by chance.
	pageSectionsPower = -0.03
	// Someone with a fault wants a section about one.
	troubleBoost = 1.15
	// Background, and what the product has dropped, answer only where nothing else does.
	backgroundBoost, droppedBoost = 0.5, 0.8

	// The asker's product comes before another, and another distribution last.
	productBoost, elsewhereBoost = 1.3, 0.7
)

var concernBoosts = [...]float64{open: 1, own: productBoost, foreign: 1, elsewhere: elsewhereBoost}

// boost returns the factor by which what is known of a thread raises it.
func (f *finder) boost(number string) (float64, error) {
	card, shown, err := f.card(number)
	if !shown {
		return 0, err
	}
	var boost float64
	if card.Docs {
		boost = f.sectionBoost(card)
	} else {
		boost, err = f.threadBoost(card)
	}
	return boost * concernBoosts[f.concern(card)], err
}

func raise(count int, power float64) float64 { return math.Pow(float64(max(count, 1)), power) }

// threadBoost is the boost that a thread has from its community.
func (f *finder) threadBoost(card store.ThreadCard) (boost float64, err error) {
	var links, openersThreads int
	if card.URL != "" {
		links, err = f.keys.Count(threadindex.LinkKey(card.URL))
	}
	if len(card.Authors) > 0 && err == nil {
		openersThreads, err = f.keys.Count(threadindex.AuthorKey(card.Source, card.Authors[0]))
	}
	boost = raise(1+links, linksPower) * raise(len(card.Authors), authorsPower) * raise(openersThreads, regularPower)
	if card.Resolved {
		boost *= resolvedBoost
	}
	return boost, err
}

// sectionBoost is the boost that a section of documentation has from its site.
func (f *finder) sectionBoost(card store.ThreadCard) float64 {
	boost := docsBoost * raise(1+card.Standing.PageLinks, pageLinksPower) * raise(card.Standing.PageSections, pageSectionsPower)
	if card.Standing.Background {
		boost *= backgroundBoost
	}
	if card.Standing.Troubleshooting && f.HasFault {
		boost *= troubleBoost
	}
	if f.isOutdated(card) {
		boost *= droppedBoost
	}
	return boost
}

// isOutdated reports whether a section was dropped before the asker's version, or that is unknown.
func (f *finder) isOutdated(card store.ThreadCard) bool {
	if card.Standing.DroppedAfter == "" {
		return false
	}
	own := version.Numbers(f.versionFor(card))
	return own == nil || version.IsOlder(version.Numbers(card.Standing.DroppedAfter), own)
}
