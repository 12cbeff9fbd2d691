// Package fixedin reads which releases a comment says have a fix. It would
// rather miss one than name one that the comment doubts or gives for another program.
package fixedin

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/text/lazy"
	"github.com/dejalog/dejalog/internal/text/posttext"
)

const (
	patch = `(?:\.\d+)?`
	// A release may be a candidate, which then stands for the final one.
	release = `v?\d+\.\d+` + patch + `(?:-(?:rc|alpha|beta)\.?\d*)?(?:\+\w+)?`
	// releases are not followed by more of an address, a branch or a build's name.
	releases = `\b(?P<releases>` + release + `(?:(?:,| and|, and| or) ` + release + `)*)(?:$|[^\w.+-]|\.(?:$|[^\dx]))`
	// A name may stand before them, and must then be the product's.
	named  = `(?:the )?(?:(?:version|release) )?(?:(?P<name>[a-z][\w-]*)[ :])?(?:(?:version|release):? )?`
	theFix = `(?:fix|patch)(?:es)?`
)

var (
	statements = []func() *regexp.Regexp{
		lazy.Regexp(`(?i)\b(?:fixed|resolved|solved|addressed) (?:in|with|since|as of|on) ` + named + releases),
		lazy.Regexp(`(?i)\b` + theFix + `\b.{0,80}?\b(?:is|be|released|included|available|shipped|landed|went) (?:in|into|with|as part of) ` + named + releases),
		lazy.Regexp(`(?i)\b(?:upgrad|updat)(?:e|ed|ing) to ` + named + releases + `.{0,20}?\b(?:fixed|fixes|solved|solves|resolved|resolves)\b`),
		lazy.Regexp(`(?i)^` + named + releases + `.{0,50}?\b(?:(?:contains|includes|has|with) (?:the|this|a) ` + theFix + `|(?:fixes|resolves) (?:this|the|it))\b`),
		// A tester's report, as in "Validated on the release-1.4 branch with version v1.4.2-rc1".
		// It names branches and systems too, but those have no patch number.
		lazy.Regexp(`(?i)^(?:validat(?:ed|ion)|verified)\b.{0,100}?\b(?:in|on|with|using|of) ` + named + strings.ReplaceAll(releases, patch, `\.\d+`)),
	}
	doubt = lazy.Regexp(`(?i)\b(?:not|never|no longer works|should|might|may|would|could|supposed\w*|thought|hop\w+|if|still|same|fail\w*|` +
		`reproduc\w+|occurs|exists|persists|happens|(?:verified|validated) (?:the|this) (?:bug|issue) (?:in|on|with)|downgrad\w+|roll\w* back|upstream|CVE)\b|n['’]t|\?$`)
	tagLink   = lazy.Regexp(`https?://\S+/releases/tag/(?:[a-z]+-)*`)
	markup    = strings.NewReplacer("`", "", "*", "", "#", "")
	oneNumber = lazy.Regexp(release)
	candidate = lazy.Regexp(`-(?:rc|alpha|beta)\.?\d*`)
)

// Releases returns those that a comment names. names are what the product is called, in lower case.
func Releases(comment string, names []string) (found []string) {
	for _, sentence := range posttext.Sentences(comment) {
		if !oneNumber().MatchString(sentence) || doubt().MatchString(sentence) {
			continue
		}
		sentence = strings.TrimSpace(markup.Replace(tagLink().ReplaceAllString(sentence, "")))
		for _, release := range oneNumber().FindAllString(stated(sentence, names), -1) {
			if release = candidate().ReplaceAllString(release, ""); !slices.Contains(found, release) {
				found = append(found, release)
			}
		}
	}
	return found
}

// stated returns the list of releases in a sentence that has the form of a statement, or "".
func stated(sentence string, names []string) string {
	for _, statement := range statements {
		pattern := statement()
		m := pattern.FindStringSubmatch(sentence)
		if m == nil {
			continue
		}
		if name := strings.ToLower(m[pattern.SubexpIndex("name")]); name == "" || name == "rc" || slices.Contains(names, name) {
			return m[pattern.SubexpIndex("releases")]
		}
	}
	return ""
}
