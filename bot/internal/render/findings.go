package render

import (
	"slices"
	"strings"

	"github.com/dejalog/dejalog/bot/internal/event"
	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/conversation"
	"github.com/dejalog/dejalog/kb/report"
)

const (
	maxFindingsShown = 2
	// maxLeadingFix has room for a recipe, since half a procedure could do harm.
	maxLeadingFix = 2400
	maxWarning    = 900
	// maxPassage has room for a whole section of documentation, for the same reason.
	maxPassage = 1500
)

const withheld markup = "It can do harm, so I hold it back until this cause is the only one left. *Details* has it."

// known shows the first finding in full and the next in brief.
func known(p *page, stated []report.Finding) {
	lead := stated[0]
	p.section(bold(title(lead.Title, lineText)), evidence(lead.Evidence))
	remedy(p, lead, maxLeadingFix)
	for _, f := range first(stated, maxFindingsShown)[1:] {
		p.section(bold("Also: "+title(f.Title, lineText)), evidence(f.Evidence))
		remedy(p, f, 600)
	}
}

// remedy gives a finding's likeliest cause and its fix.
func remedy(p *page, f report.Finding, limit int) {
	if len(f.Causes) == 0 {
		p.section(prose(f.Summary, limit))
		return
	}
	cause, label := f.Causes[0], markup("Cause:")
	if len(f.Causes) > 1 {
		label = "Likeliest of " + number(len(f.Causes)) + " causes:"
	}
	p.section(labelled(bold(label), causeText(cause, 600)), when(len(f.Causes) > 1, labelled(bold("Check:"), prose(cause.Check, 600))))
	// In one block, a fix cannot be shown without its warning.
	warning := join("\n", when(!cause.AskFirst, labelled(":warning:", prose(cause.Warning, maxWarning))), prose(cause.FixedIn, lineText))
	const maxLabel = 100
	p.section(labelled(bold(fixLabel(f.Status)), fix(cause, min(limit, maxSection-len(warning)-maxLabel))), warning)
}

func causeText(c report.Cause, limit int) markup {
	return join(" ", prose(c.Text, limit), when(c.Record != "", "_("+plain(c.Record, shortText)+")_"))
}

// fix returns as much of a cause's fix as may be shown unasked.
func fix(c report.Cause, limit int) markup {
	if c.AskFirst {
		return withheld
	}
	text := prose(c.Fix, limit)
	return text + when(strings.HasSuffix(string(text), ellipsis), " *Details* has the rest.")
}

func fixLabel(status string) markup {
	switch cases.Status(status) {
	case cases.Workaround:
		return "Workaround:"
	case cases.Open:
		return "No fix is known yet."
	case cases.Symptom:
		return "Next:"
	}
	return "Fix:"
}

// guide shows the first causes of a guide, each with the check that tells it from the others.
func guide(p *page, r *report.Report, g report.Finding) {
	p.section(bold("Guide: "+title(g.Title, lineText)), prose(g.Summary, 450), worthChasing(r))
	if len(g.Causes) == 1 {
		p.section(labelled(bold("Check:"), prose(g.Causes[0].Check, 600)))
		g.Status = string(cases.Solved)
		remedy(p, g, maxLeadingFix)
		return
	}
	for _, cause := range first(g.Causes, conversation.MaxGuideCauses) {
		p.section(
			labelled("•", causeText(cause, lineText)),
			labelled(bold("Check:"), prose(cause.Check, 400)),
			labelled(bold("Fix:"), fix(cause, 450)),
			when(!cause.AskFirst, labelled(":warning:", prose(cause.Warning, maxWarning))))
	}
	if more := len(g.Causes) - conversation.MaxGuideCauses; more > 0 {
		p.aside("*Details* has " + number(more) + " more.")
	}
}

func firstCheck(g report.Finding) markup {
	if len(g.Causes) == 0 {
		return ""
	}
	return join("\n", prose(g.Causes[0].Text, lineText), labelled(bold("Check:"), prose(g.Causes[0].Check, 400)))
}

// teamFix shows what the team itself did about a known error, unless the case
// has it already. It returns the other threads.
func teamFix(p *page, f report.Finding, threads []report.Thread) []report.Thread {
	at := slices.IndexFunc(threads, func(t report.Thread) bool {
		sameFault := slices.ContainsFunc(f.Evidence, func(s report.Span) bool { return s.File == t.Shared.File && s.Line == t.Shared.Line })
		return t.Source == event.Source && t.Resolution != "" && sameFault && !slices.Contains(f.Sources, t.URL)
	})
	if at < 0 {
		return threads
	}
	t := threads[at]
	p.section(bold("Your team's fix, unreviewed,")+" from "+link(t.URL, "an earlier thread")+":", threadWarning(t), quoted(t.Resolution, 600))
	return slices.Delete(threads, at, at+1)
}

// worthReading offers what was found by the asker's words.
func worthReading(p *page, r *report.Report) {
	for _, t := range r.WorthReading() {
		if !t.SameError {
			label := bold("Worth reading") + when(!t.Docs, ", someone's thread") + ":"
			p.section(labelled(label, threadLink(t)), resolution(t, 400))
		}
	}
}

func similar(p *page, r *report.Report, t report.Thread) {
	p.section(bold(verdict(r)), evidence([]report.Span{t.Shared}))
	p.section(threadLink(t), labelled("The thread has:", code(t.Error, 400)), resolution(t, 600))
}

func harmless(p *page, r *report.Report) {
	const shown = 4
	lines := []markup{bold(verdict(r))}
	for _, f := range over(r) {
		lines = append(lines, "• "+findingTitle(f)+when(f.Cleared, ": a later line shows that it passed.")+when(!f.Cleared, ": it is no longer happening."))
	}
	for _, n := range r.Harmless {
		lines = append(lines, "• "+join(": ", noiseTitle(n), prose(n.Why, 350)))
	}
	if more := len(lines) - 1 - shown; more > 0 {
		lines = append(lines[:1+shown], "• "+number(more)+" more")
	}
	p.section(lines...)
	p.aside("If something is broken, the cause is in another log or further up this one.")
}
