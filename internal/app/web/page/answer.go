package page

import (
	"context"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dejalog/dejalog/internal/app/web/excerpt"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

// A list of lines or objects shows openRows at first, and maxRows at most.
const openRows, maxRows = 6, 40

// An Answer is a report laid out with the lines of its input.
type Answer struct {
	frame
	*report.Report
	Log *excerpt.Log
	// About describes a bundle.
	About string
	// Headline gives the verdict, unless a finding does.
	Headline string
	// Chase is the error worth chasing when no cause is stated.
	Chase *quote
	Cards []card
	Lanes *timeline
	// Lists follow the cards.
	Lists []list
	// Reading holds the threads and documentation that are offered.
	Reading []thread
}

// A quote is a span as a page shows it.
type quote struct {
	Role excerpt.Role
	// Place names the span's line, and Anchor leads there if the excerpt has it.
	Place, Anchor string
	Text          string
	Title, Note   string
	// Detail is another line that says more.
	Detail *quote
}

type list struct {
	Title        string
	Rows, Folded []quote
	More         int
}

// NewAnswer lays out the report of some inputs, which it reads once more. The
// report must list no private thread.
func NewAnswer(ctx context.Context, r *report.Report, inputs []kb.Input) (*Answer, error) {
	log, err := excerpt.Read(ctx, inputs, marks(r))
	if err != nil {
		return nil, err
	}
	a := &Answer{Report: r, Log: log}
	for _, found := range r.WorthReading() {
		t := newThread(found)
		t.Quote = a.quote(excerpt.Unexplained, found.Shared)
		a.Reading = append(a.Reading, t)
	}
	return a, nil
}

// WriteFile writes a whole page that needs no server.
func (a Answer) WriteFile(w io.Writer) error {
	a.layOut()
	return templates().ExecuteTemplate(w, "file", a)
}

// WritePart writes the part that the home page puts below its form.
func (a Answer) WritePart(w io.Writer) error {
	a.Served = true
	a.layOut()
	return templates().ExecuteTemplate(w, "answer", a)
}

// marks lists the spans of a report, most important first.
func marks(r *report.Report) (all []excerpt.Mark) {
	add := func(role excerpt.Role, title string, spans ...report.Span) {
		for _, s := range spans {
			all = append(all, excerpt.Mark{Span: s, Role: role, Title: title})
		}
	}
	addFindings := func(role excerpt.Role) {
		for _, f := range r.Findings {
			if roleOf(f) == role {
				add(role, f.Title, f.Evidence...)
			}
		}
		for _, f := range r.Findings {
			for _, c := range f.Consequences {
				if roleOf(f) == role {
					add(roleOfConsequence(f), c.Title, c.Span)
				}
			}
		}
	}
	addFindings(excerpt.Cause)
	for _, m := range r.Timeline {
		if m.Case == "" {
			m.Title = "" // it is the line's own text
		}
		add(roleOfMoment(r, m), m.Title, m.Span)
	}
	addFindings(excerpt.Suspect)
	for _, o := range firstRows(r.Objects) {
		add(excerpt.Unwell, "", o.Span)
		if o.Error.Text != "" {
			add(excerpt.Unwell, "", o.Error)
		}
	}
	for _, u := range r.Unexplained[:min(len(r.Unexplained), 2*maxRows)] { // some are listed in another role
		add(excerpt.Unexplained, "", u.Span)
	}
	addFindings(excerpt.Passed)
	for _, h := range firstRows(r.Harmless) {
		add(excerpt.Harmless, h.Title, h.Span)
	}
	return all
}

func roleOf(f report.Finding) excerpt.Role {
	switch {
	case f.Stated():
		return excerpt.Cause
	case f.Live():
		return excerpt.Suspect
	}
	return excerpt.Passed
}

func roleOfConsequence(f report.Finding) excerpt.Role {
	if f.Live() {
		return excerpt.Consequence
	}
	return excerpt.Passed
}

func firstRows[T any](items []T) []T { return items[:min(len(items), maxRows)] }

func (a *Answer) layOut() {
	others, unexplained := a.Findings, a.Unexplained
	if a.IsAllWell() {
		unexplained = nil // they are routine
	} else {
		others = a.layOutCards()
	}
	a.About, a.Lanes = a.about(), a.newTimeline()
	if a.Headline = a.headline(); a.Headline != "" {
		a.Title = a.Headline
	} else {
		a.Title = a.Cards[0].Title
	}
	if a.Verdict != report.Known && len(unexplained) > 0 {
		a.Chase, unexplained = new(a.quote(excerpt.Unexplained, unexplained[0].Span)), unexplained[1:]
	}
	a.Lists = slices.DeleteFunc([]list{
		newList("Unwell now", a.Objects, func(o report.Object) quote {
			q := a.quote(excerpt.Unwell, o.Span)
			q.Title, q.Text = o.Kind+" "+path.Join(o.Namespace, o.Name), o.State
			if o.Node != "" && o.Node != o.Name {
				q.Title += " on " + o.Node
			}
			if o.Error.Text != "" {
				q.Detail = new(a.quote(excerpt.Unwell, o.Error))
			}
			return q
		}),
		newList("Also seen", others, func(f report.Finding) quote {
			q := a.quote(roleOf(f), f.Evidence[0])
			if q.Title = f.Title; !f.Live() {
				q.Title = "Has since passed: " + f.Title
			}
			if seen := a.seen(f); seen != "" {
				q.Title += " (" + seen + ")"
			}
			return q
		}),
		newList("Not explained", slices.DeleteFunc(slices.Clone(unexplained), a.isListed), func(u report.Unexplained) quote {
			return a.quote(excerpt.Unexplained, u.Span)
		}),
		newList("Harmless", a.Harmless, func(h report.Noise) quote {
			q := a.quote(excerpt.Harmless, h.Span)
			if q.Title = h.Title; a.Verdict == report.Harmless && h.Why != h.Title {
				q.Note = h.Why
			}
			return q
		}),
	}, func(l list) bool { return len(l.Rows) == 0 })
}

// IsAllWell reports whether the input is a healthy bundle that came with no complaint.
func (a Answer) IsAllWell() bool { return a.IsHealthyBundle() && !a.Request.Complaint }

func (a *Answer) headline() string {
	switch {
	case a.IsAllWell():
		return "Healthy: no node or pod is unwell, and the logs show no present fault"
	case a.Verdict == report.Known:
		return ""
	case a.Verdict == report.Similar:
		return "No case covers this, but someone saw the same error"
	case a.Verdict == report.Clean && len(a.Cuts) > 0:
		return "No errors in the part that was read"
	case a.Verdict == report.Clean:
		return "No errors found"
	case a.Verdict == report.Harmless && len(a.Findings) > 0:
		return "What went wrong here has since passed"
	case a.Verdict == report.Harmless:
		return "Nothing here is a fault"
	case len(a.Unexplained)+len(a.Findings)+len(a.Objects) > 0:
		return "No case explains this with confidence"
	}
	return "The cause does not show yet"
}

// isListed reports whether an error already shows in another role.
func (a *Answer) isListed(u report.Unexplained) bool {
	isSame := func(s report.Span) bool { return s.File == u.File && s.Line == u.Line }
	return slices.ContainsFunc(a.Objects, func(o report.Object) bool { return isSame(o.Span) }) ||
		slices.ContainsFunc(a.Findings, func(f report.Finding) bool { return isSame(f.Evidence[0]) })
}

func newList[T any](title string, items []T, row func(T) quote) list {
	l := list{Title: title, More: max(len(items)-maxRows, 0)}
	for _, item := range firstRows(items) {
		l.Rows = append(l.Rows, row(item))
	}
	if len(l.Rows) > openRows+1 {
		l.Rows, l.Folded = l.Rows[:openRows], l.Rows[openRows:]
	}
	return l
}

func (a *Answer) quote(role excerpt.Role, s report.Span) quote {
	q := quote{Role: role, Place: "line " + strconv.Itoa(s.Line), Anchor: a.Log.Anchor(s), Text: s.Text}
	if len(a.Log.Files)+a.Log.Skipped > 1 {
		q.Place = lastNames(s.File) + ":" + strconv.Itoa(s.Line)
	}
	if s.Count > 1 {
		q.Place += " · " + count(s.Count, "time")
	}
	return q
}

// lastNames shortens a path in a bundle. The log shows it in full.
func lastNames(file string) string {
	const kept = 2
	if names := strings.Split(file, "/"); len(names) > kept {
		return "…/" + path.Join(names[len(names)-kept:]...)
	}
	return file
}
