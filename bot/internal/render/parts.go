package render

import (
	"cmp"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/conversation"
	"github.com/dejalog/dejalog/kb/report"
)

// evidence quotes the first span, and says where it is if it came from a file.
func evidence(spans []report.Span) markup {
	if len(spans) == 0 {
		return ""
	}
	// The diagnosis has cut the span to what matters, which is often at its end.
	const limit = 800
	return join("\n", codeBlock(spans[0].Text, limit), whereabouts(spans[0]))
}

func whereabouts(s report.Span) markup {
	if s.File == conversation.TypedInput || s.File == "" {
		return ""
	}
	name := s.File
	if len(name) > shortText {
		dir, base := path.Split(name)
		name = path.Join(ellipsis, path.Base(dir), base)
	}
	return "Line " + number(s.Line) + " of " + code(name, lineText)
}

// over returns the findings that have passed or stopped.
func over(r *report.Report) []report.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), report.Finding.Live)
}

func object(o report.Object) markup {
	return join(" ", plain(o.Kind, shortText), code(path.Join(o.Namespace, o.Name), shortText), plain(o.State, shortText))
}

func facts(r *report.Report) markup {
	return list(slices.Sorted(maps.Keys(r.Facts)), 15, func(name string) markup { return plain(name+" "+r.Facts[name], shortText) })
}

func first[T any](items []T, n int) []T { return items[:min(n, len(items))] }

func progress(p report.Progress) markup {
	return join(" ",
		bold(title(cmp.Or(p.Title, p.Flow), shortText)+":"),
		labelled("reached:", prose(p.Reached, lineText)),
		labelled("· next:", prose(p.Next, lineText)))
}

func resolution(t report.Thread, limit int) markup {
	return join("\n", threadWarning(t), outcome(t, limit), labelled("The thread says that it is fixed in", plain(t.FixedIn, lineText)))
}

// threadWarning comes before the advice, so that a full block never has that without it.
func threadWarning(t report.Thread) markup {
	return labelled(":warning:", prose(t.Warning, maxWarning))
}

func outcome(t report.Thread, limit int) markup {
	switch {
	case t.Docs:
		return quoted(t.Passage, maxPassage)
	case t.Resolved && t.Inferred:
		return labelled("It seems to have been solved with:", when(t.Resolution != "", "\n"+quoted(t.Resolution, limit)))
	case t.Resolved:
		return labelled("Solved with:", when(t.Resolution != "", "\n"+quoted(t.Resolution, limit)))
	case t.Suggestion != "":
		return "Nobody said whether it was fixed. The likeliest reply, unconfirmed:\n" + quoted(t.Suggestion, limit)
	}
	return join("\n", "I can't tell from the thread whether it was fixed.", when(t.Passage != "", "The first reply, unconfirmed:\n"+quoted(t.Passage, limit)))
}

// quoted sets someone's advice apart. Its commands stay fit to copy.
func quoted(text string, limit int) markup {
	if strings.Contains(text, fence) {
		return prose(text, limit)
	}
	return "&gt; " + prose(oneLine(text), limit)
}

func findingTitle(f report.Finding) markup { return title(f.Title, shortText) }
func noiseTitle(n report.Noise) markup     { return title(cmp.Or(n.Title, n.Case), shortText) }

// sourceLink labels an address so that two on one site differ.
func sourceLink(address string) markup {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	name := strings.TrimPrefix(u.Hostname(), "www.")
	if issue := issuePath.FindStringSubmatch(u.Path); issue != nil {
		name = issue[1] + "#" + issue[2]
	} else if page := path.Base(u.Path); len(page) > 1 {
		name += ": " + page
	}
	return link(address, plain(name, 50))
}

var issuePath = regexp.MustCompile(`^/([^/]+/[^/]+)/(?:issues|pull|discussions)/(\d+)`)

func consequenceTitle(c report.Consequence) markup { return title(cmp.Or(c.Title, c.Case), shortText) }

func threadLink(t report.Thread) markup {
	name := link(t.URL, plain(cmp.Or(t.Title, t.ID), shortText))
	if t.Docs {
		return name + " (" + plain(t.Manual(), shortText) + ")"
	}
	return name + when(t.Resolved, " (solved)")
}
