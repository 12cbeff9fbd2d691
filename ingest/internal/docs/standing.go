package docs

import (
	"path"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/text/lazy"
	"github.com/dejalog/dejalog/internal/text/version"
	"github.com/dejalog/dejalog/kb/thread"
)

const (
	// minLinesBehind is how many minor versions must lack a section before it counts as
	// dropped. One is too few: a site's newest version is often not released yet.
	minLinesBehind = 2
	// maxNamesakes is the most pages of one name that a link is compared with.
	maxNamesakes = 50
)

var (
	troubleWord    = lazy.Regexp(`(?i)troubleshoot|debug|\b(?:issues?|problems?|faq|frequently asked|limitations?|caveats|errors?|fail\w*|stuck|cannot|unable|not (?:found|ready|running|working|start\w*)|why)\b|n['’]t\b`)
	backgroundPage = lazy.Regexp(`(?i)release[-_ ]?notes|changelog|self[-_]?assessment|(?:^|/)(?:releases|adrs?|proposals?|design|rfcs?|contributing|developer-guide|community)/`)
)

// standing returns that of a section which p is the newest page to have.
func (m *merger) standing(p placedPage, title string) thread.Standing {
	s := thread.Standing{
		PageSections:    len(p.sections),
		PageLinks:       m.links[p.name()],
		Background:      backgroundPage().MatchString(p.name()),
		Troubleshooting: p.faults > 0 && p.problemLevel > 0 || troubleWord().MatchString(p.name()+" "+title),
	}
	if slices.IndexFunc(m.lines, func(line []int) bool { return slices.Equal(line, minorLine(p.version)) }) >= minLinesBehind {
		s.DroppedAfter = p.version
	}
	return s
}

func minorLine(v string) []int {
	numbers := version.Numbers(v)
	return numbers[:min(len(numbers), 2)]
}

// minorLines returns the minor versions of pages, in their order.
func minorLines(pages []placedPage) (lines [][]int) {
	for _, p := range pages {
		lines = append(lines, minorLine(p.version))
	}
	return slices.CompactFunc(slices.DeleteFunc(lines, func(line []int) bool { return len(line) == 0 }), slices.Equal)
}

// linksIn returns where the relative links of Markdown or AsciiDoc lead, as pagePath spells it.
func linksIn(text string) (targets []string) {
	for start, end := range map[string]string{"](": ")", "xref:": "["} {
		for _, rest := range strings.Split(text, start)[1:] {
			target, _, _ := strings.Cut(rest, end)
			if quoted := strings.Split(target, `"`); strings.HasPrefix(target, "{{") && len(quoted) > 1 {
				target = quoted[1] // of Hugo's ref
			}
			target, _, _ = strings.Cut(target, "#")
			if IsPage(target) || path.Ext(target) == ".html" {
				target = strings.TrimSuffix(target, path.Ext(target))
			}
			if target = pagePath(target); target != "" && !strings.ContainsAny(target, ":\n") {
				targets = append(targets, target)
			}
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}

// pagePath reduces a page's name, or a link to it, to the folders and name that the two share.
func pagePath(name string) string {
	var parts strings.Builder
	for part := range strings.SplitSeq(strings.ToLower(name), "/") {
		if !slices.Contains([]string{"", ".", "..", "index", "_index", "readme"}, part) {
			parts.WriteString("/" + part)
		}
	}
	return parts.String()
}

// countLinks counts, for each page's name, the other pages that link to it. Of each
// page only the first version counts. Generators resolve a link in their own ways,
// so it is taken to lead to the nearest page whose path ends as it does.
func countLinks(pages []placedPage) map[string]int {
	newest, namesakes := map[string]*Page{}, map[string][]string{}
	for _, p := range pages {
		if name := p.name(); newest[name] == nil && !p.foreign {
			base := path.Base(pagePath(name))
			newest[name], namesakes[base] = p.Page, append(namesakes[base], name)
		}
	}
	counts := map[string]int{}
	for from, page := range newest {
		linked := map[string]bool{from: true, "": true}
		for _, link := range page.links {
			candidates := namesakes[path.Base(link)]
			if to := nearest(from, link, candidates[:min(len(candidates), maxNamesakes)]); !linked[to] {
				linked[to] = true
				counts[to]++
			}
		}
	}
	return counts
}

func nearest(from, link string, candidates []string) (best string) {
	most := -1
	for _, name := range candidates {
		shared := 0
		for shared < min(len(from), len(name)) && from[shared] == name[shared] {
			shared++
		}
		if own := pagePath(name); shared > most && (strings.HasSuffix(own, link) || strings.HasSuffix(link, own)) {
			best, most = name, shared
		}
	}
	return best
}
