package search

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/kb/internal/clip"
)

const (
	// maxPassageBytes is about what a reply shows of one thread.
	maxPassageBytes = 700
	// A section may take up to maxWholeBytes, if it is then whole or a command is.
	maxWholeBytes   = 1100
	maxSymptomBytes = 300

	// A paragraph that starts with gap is no quotation, which is how a conversation tells them apart.
	gap       = "…"
	stepsLeft = "… More steps follow. Read the whole section before you run any."
)

var (
	fixHeading = regexp.MustCompile(`(?i)^(?:#+ |\*\*)?(?:solution|resolution|workaround|fix)s?\b[*: ]*(?:\n|$|[*:])`)
	warning    = regexp.MustCompile(`(?i)^[>* ]*(?:warning|caution|danger|important)\b`)
	// A label starts a part that stands by itself, such as a tab. That of an aside or a step is within a part.
	label    = regexp.MustCompile(`^(?:#+ .*|\*\*[^*\n]+\*\*)(?:\n|$)`)
	within   = regexp.MustCompile(`(?i)^[#* ]*(?:note|tip|info|important|warning|caution|danger|step \d|\d+[.)])`)
	numbered = regexp.MustCompile(`(?m)^\s*\d+[.)] `)
)

func startsPart(paragraph string) bool {
	return label.MatchString(paragraph) && !within.MatchString(paragraph)
}
func hasCode(text string) bool     { return strings.Contains(text, "```") }
func isStep(paragraph string) bool { return hasCode(paragraph) || numbered.MatchString(paragraph) }

// passage returns the part of a section that answers: its fix if it sets one apart, or else
// from the paragraph that has most of matched. It goes back to the first of numbered steps or
// commands, cuts no command, and keeps each warning that the section gives before that point.
func passage(section string, matched []string) string {
	if len(section) <= maxWholeBytes {
		return section
	}
	all := paragraphs(section)
	var shown []string
	start := slices.IndexFunc(all, fixHeading.MatchString)
	if start < 0 {
		start = startOfProcedure(all, mostMatching(all, matched))
	} else if start > 0 {
		// The reader must be able to tell whether the fix is for their fault.
		if symptom := all[mostMatching(all[:start], matched)]; !warning.MatchString(symptom) {
			shown = append(shown, clip.Words(leadIn(symptom), maxSymptomBytes))
		}
	}
	shown = append(shown, slices.DeleteFunc(slices.Clone(all[:start]), func(p string) bool { return !warning.MatchString(p) })...)
	if len(shown) < start {
		shown = append(shown, gap)
	}
	end := start + fitting(all[start:])
	shown = append(shown, all[start:end]...)
	if end == start {
		shown = append(shown, clip.Words(leadIn(all[start]), maxPassageBytes))
	}
	shown = slices.DeleteFunc(shown, func(p string) bool { return p == "" })
	switch rest := all[end:]; {
	case slices.ContainsFunc(rest, isStep):
		shown = append(shown, stepsLeft)
	case len(rest) > 0 && end > start:
		shown = append(shown, gap)
	}
	return strings.Join(shown, "\n\n")
}

// leadIn returns a paragraph without its code.
func leadIn(paragraph string) string {
	text, _, _ := strings.Cut(paragraph, "```")
	return strings.TrimSpace(text)
}

// startOfProcedure goes back from a paragraph to the start of its part, if that has steps up to there.
func startOfProcedure(paragraphs []string, at int) int {
	part := at
	for part > 0 && !startsPart(paragraphs[part]) {
		part--
	}
	if slices.ContainsFunc(paragraphs[part:at+1], isStep) {
		return part
	}
	return at
}

// fitting returns how many whole paragraphs to show. The last does not announce another.
func fitting(paragraphs []string) (n int) {
	for size := 0; n < len(paragraphs) && size < maxPassageBytes; n++ {
		if size += len(paragraphs[n]); size > maxWholeBytes {
			break
		}
	}
	announces := func(p string) bool { return strings.HasSuffix(p, ":") || label.FindString(p) == p }
	for 1 < n && n < len(paragraphs) && announces(paragraphs[n-1]) {
		n--
	}
	return n
}

// paragraphs splits Markdown at its blank lines. Code stays with the line that introduces it.
func paragraphs(text string) (all []string) {
	inCode := false
	for part := range strings.SplitSeq(text, "\n\n") {
		if isCode := inCode || strings.HasPrefix(strings.TrimSpace(part), "```"); isCode && len(all) > 0 {
			all[len(all)-1] += "\n\n" + part
		} else {
			all = append(all, part)
		}
		inCode = inCode != (strings.Count(part, "```")%2 == 1)
	}
	return all
}

func mostMatching(paragraphs, matched []string) (best int) {
	most := 0
	for i, p := range paragraphs {
		if size := matchedBytes(p, matched); size > most {
			best, most = i, size
		}
	}
	return best
}

func matchedBytes(text string, matched []string) (size int) {
	text = strings.ToLower(text)
	for _, piece := range matched {
		if strings.Contains(text, strings.ToLower(piece)) {
			size += len(piece)
		}
	}
	return size
}
