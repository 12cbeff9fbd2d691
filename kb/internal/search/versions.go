package search

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/internal/text/fixedin"
	"github.com/dejalog/dejalog/internal/text/version"
	"github.com/dejalog/dejalog/kb/thread"
)

// nearestEdition returns the newest edition that is not newer than the asker's
// version, or else the oldest. Without a version it returns the newest.
func nearestEdition(editions []thread.Edition, asked string) thread.Edition {
	if len(editions) == 0 {
		return thread.Edition{}
	}
	own := version.Numbers(asked)
	for i, e := range editions {
		numbers := version.Numbers(e.Version)
		if own == nil || numbers != nil && !version.IsOlder(own, numbers) {
			// An edition without a number is the current one, which follows all the others.
			if i == 1 && editions[0].Version == "" && version.IsOlder(numbers, own) {
				return editions[0]
			}
			return e
		}
	}
	return editions[len(editions)-1]
}

// fixedIn names the releases that a solved thread last says have the fix, and
// compares the asker's version, if that is known.
func (a Asker) fixedIn(card store.ThreadCard, t thread.Thread) string {
	if !t.Closed && t.Resolution == nil {
		return ""
	}
	product := a.product(a.productOf(card))
	names := append([]string{product.ID}, product.Called...)
	for _, reply := range slices.Backward(t.Posts[1:]) {
		if releases := fixedin.Releases(reply.Text, names); releases != nil {
			return compare(strings.Join(releases, ", "), a.versionFor(card))
		}
	}
	return ""
}

func compare(releases, asked string) string {
	own := version.Numbers(asked)
	switch fixed := version.Numbers(version.NextFixed(own, releases)); {
	case own == nil:
	case version.IsOlder(own, fixed):
		return releases + "; you run " + asked + ", which is older"
	case version.IsAtLeast(own, fixed):
		return releases + "; you run " + asked + ", which should have the fix"
	}
	return releases
}

var dottedNumber = regexp.MustCompile(`\bv?\d+(?:\.\d+)+[\w+-]*`)

// withoutVersions leaves out what would be a question's rarest words, and would find lists of releases.
func withoutVersions(words string) string { return dottedNumber.ReplaceAllString(words, "") }
