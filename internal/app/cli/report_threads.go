package cli

import (
	"cmp"
	"strings"
	"time"

	"github.com/dejalog/dejalog/kb/report"
)

func (p reportPrinter) threads() {
	threads := p.WorthReading()
	if p.all {
		threads = p.Threads
	}
	heading := ""
	for _, t := range threads {
		if next := threadHeading(t); next != heading {
			heading = next
			p.heading(heading)
		}
		p.thread(t)
	}
}

func threadHeading(t report.Thread) string {
	if t.SameError {
		return "Threads with the same error"
	}
	return "Worth reading"
}

func (p reportPrinter) thread(t report.Thread) {
	p.paragraph(plain, "  ", oneLine(t.Title, 2*p.width)+" ("+aboutThread(t)+")")
	if t.Shared.Text != "" {
		shared := "    " + p.place(t.Shared) + ": "
		p.println(dim, shared+oneLine(t.Shared.Text, p.width-len(shared)))
	}
	if t.Error != "" {
		p.paragraph(dim, "    ", "the thread has: "+oneLine(t.Error, 2*p.width))
	}
	for _, warning := range t.Warnings() {
		p.labelled(red, "    ", "Warning: ", warning)
	}
	if !t.Resolved && t.Passage != "" {
		p.println(dim, "    A reply that nobody confirmed:")
	}
	p.paragraph(plain, "    ", cmp.Or(t.Passage, oneLine(t.Resolution, 3*p.width)))
	if t.FixedIn != "" {
		p.paragraph(plain, "    ", "The thread says that it is fixed in "+t.FixedIn+".")
	}
	if t.URL != "" {
		p.println(cyan, "    "+t.URL)
	}
}

func aboutThread(t report.Thread) string {
	var about []string
	switch {
	case t.Docs:
		about = append(about, t.Manual())
	case !t.SameError:
		about = append(about, "someone's thread")
		fallthrough
	default:
		about = append(about, threadOutcome(t))
	}
	if !t.Updated.IsZero() {
		about = append(about, t.Updated.Format(time.DateOnly))
	}
	if !t.SameError && !t.Relevant {
		about = append(about, "a weak match")
	}
	return strings.Join(about, ", ")
}

func threadOutcome(t report.Thread) string {
	switch {
	case t.Inferred:
		return "resolved, it seems"
	case t.Resolved:
		return "resolved"
	}
	return "unresolved"
}
