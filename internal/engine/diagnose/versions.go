package diagnose

import (
	"maps"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/text/lazy"
	"github.com/dejalog/dejalog/internal/text/version"
)

func isVersionFact(name string) bool { return strings.HasSuffix(name, ".version") }

var quantity = lazy.Regexp(`^\d+\.\d+[a-zA-Z%]`)

// versionIn returns the version that word starts with, such as v1.28.3+k3s1.
// Four numbers are an address, and two with a unit are a quantity.
func versionIn(word string) string {
	if n := len(version.Numbers(word)); n < 2 || n > 3 || quantity().MatchString(word) {
		return ""
	}
	if end := strings.IndexFunc(word, func(r rune) bool {
		return !strings.ContainsRune("0123456789abcdefghijklmnopqrstuvwxyzV.+-_", r)
	}); end >= 0 {
		return word[:end]
	}
	return word
}

// versionNote describes the releases that have a cause and how the input's
// compare. A cause is ruled out only if every version in sight is free of it:
// a request about an upgrade names two.
func (fs factSet) versionNote(c cases.Cause) (note string, isRuledOut bool) {
	var notes []string
	all := func(name string, holds func(version []int) bool) bool {
		return len(fs[name]) > 0 && !slices.ContainsFunc(fs[name], func(v string) bool { return !holds(version.Numbers(v)) })
	}
	for _, name := range slices.Sorted(maps.Keys(c.Since)) {
		if all(name, func(v []int) bool { return version.IsOlder(v, version.Numbers(c.Since[name])) }) {
			return "Only from " + strings.TrimSuffix(name, ".version") + " " + c.Since[name] + "; you run " + fs[name][0] + ".", true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.FixedIn)) {
		note, releases := "Fixed in "+strings.TrimSuffix(name, ".version")+" ", c.FixedIn[name]
		hasFix := func(v []int) bool { return version.IsAtLeast(v, version.Numbers(version.NextFixed(v, releases))) }
		switch unfixed := slices.IndexFunc(fs[name], func(v string) bool { return !hasFix(version.Numbers(v)) }); {
		case len(fs[name]) == 0:
			note += releases
		case unfixed < 0:
			isRuledOut = true
			note += version.NextFixed(version.Numbers(fs[name][0]), releases) + "; you run " + fs[name][0] + ", which has the fix"
		default:
			note += version.NextFixed(version.Numbers(fs[name][unfixed]), releases) + "; you run " + fs[name][unfixed]
		}
		notes = append(notes, note+".")
	}
	return strings.Join(notes, " "), isRuledOut
}

// isAffected reports whether a version in sight is within the few releases that
// a known issue is confined to.
func (fs factSet) isAffected(c cases.Cause) bool {
	for name := range c.Since {
		if _, isRuledOut := fs.versionNote(c); len(fs[name]) > 0 && c.FixedIn[name] != "" && !isRuledOut {
			return true
		}
	}
	return false
}
