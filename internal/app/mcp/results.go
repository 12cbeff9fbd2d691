package mcp

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

// How much a result holds. Advice is left out whole or not at all, since half
// a command could do harm.
const (
	maxAdvised         = 2 // findings and guides with their causes
	maxCauses          = 4
	maxQuotes          = 2
	maxSources         = 3
	maxListed          = 5 // of anything else
	maxResolutionBytes = 1500
)

// A diagnosis is a report cut down for a model's context.
type diagnosis struct {
	Verdict     report.Verdict    `json:"verdict"`
	Meaning     string            `json:"meaning"`
	Findings    []article         `json:"findings,omitempty"`
	Guides      []article         `json:"guides,omitempty"`
	Questions   []question        `json:"questions,omitempty"`
	Objects     []string          `json:"objects,omitempty"`
	Unexplained []quote           `json:"unexplained,omitempty"`
	Harmless    []article         `json:"harmless,omitempty"`
	Threads     []thread          `json:"threads,omitempty"`
	Facts       map[string]string `json:"facts,omitempty"`
	Fetch       []report.Log      `json:"fetch,omitempty"`
	Cuts        []string          `json:"cuts,omitempty"`
}

// An article is a case, as a diagnosis found it or as the library has it.
type article struct {
	Case         string            `json:"case"`
	Title        string            `json:"title"`
	Status       string            `json:"status,omitempty"`
	Confidence   report.Confidence `json:"confidence,omitempty"`
	Passed       bool              `json:"passed,omitempty"`
	Evidence     []quote           `json:"evidence,omitempty"`
	Summary      string            `json:"summary,omitempty"`
	Causes       []cause           `json:"causes,omitempty"`
	Questions    []question        `json:"questions,omitempty"`
	Notes        []string          `json:"notes,omitempty"`
	Consequences []string          `json:"consequences,omitempty"`
	Sources      []string          `json:"sources,omitempty"`
}

type cause struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Check    string `json:"check,omitempty"`
	Warning  string `json:"warning,omitempty"`
	AskFirst bool   `json:"ask_first,omitempty"`
	Withheld string `json:"withheld,omitempty"`
	Fix      string `json:"fix,omitempty"`
	Verify   string `json:"verify,omitempty"`
	FixedIn  string `json:"fixed_in,omitempty"`
	See      string `json:"see,omitempty"`
}

type question struct {
	ID      string          `json:"id"`
	Ask     string          `json:"ask"`
	Run     string          `json:"run,omitempty"`
	Choices []report.Choice `json:"choices"`
}

type quote struct {
	Line  int    `json:"line"`
	Count int    `json:"count"`
	Text  string `json:"text"`
}

type thread struct {
	Title      string   `json:"title"`
	URL        string   `json:"url,omitempty"`
	Updated    string   `json:"updated,omitempty"`
	Manual     string   `json:"manual,omitempty"`
	SameError  bool     `json:"same_error,omitempty"`
	Resolved   bool     `json:"resolved"`
	Inferred   bool     `json:"inferred,omitempty"`
	Warnings   []string `json:"warnings,omitempty"`
	Resolution string   `json:"resolution,omitempty"`
	// Passage stands for it in documentation, and in a thread where nobody confirmed a reply.
	Passage string `json:"passage,omitempty"`
	FixedIn string `json:"fixed_in,omitempty"`
}

var meanings = map[report.Verdict]string{
	report.Known:    "The first finding is the fault. Its causes are listed likeliest first.",
	report.Similar:  "No case states the cause. A thread shows the same error; its advice is unreviewed.",
	report.Unknown:  "No case states the cause. Offer findings and guides as possibilities, and start with their checks.",
	report.Harmless: "The errors in this text are known noise, or have passed.",
	report.Clean:    "This text shows no error. That does not show that the system is well.",
}

func newDiagnosis(r *report.Report) diagnosis {
	d := diagnosis{Verdict: r.Verdict, Meaning: meanings[r.Verdict], Facts: r.Facts, Cuts: r.Cuts}
	if r.AskProduct {
		d.Meaning += " Ask which product and version this is, and for its log from just before the trouble."
	}
	advised := toAdviseOn(r)
	describe := func(f report.Finding) article {
		if slices.Contains(advised, f.Case) {
			return d.inFull(f)
		}
		return inBrief(f)
	}
	d.Findings = convert(take(&d, "findings", r.Findings, maxListed), describe)
	d.Guides = convert(take(&d, "guides", r.Guides, maxListed), describe)
	for _, q := range r.Questions {
		if slices.Contains(advised, path.Dir(q.ID)) {
			d.Questions = append(d.Questions, question{q.ID, q.Ask, q.Run, q.Choices})
		}
	}
	d.Objects = convert(take(&d, "objects", r.Objects, maxListed), func(o report.Object) string {
		return o.Kind + " " + path.Join(o.Namespace, o.Name) + ": " + o.State
	})
	d.Unexplained = convert(take(&d, "unexplained errors", r.Unexplained, maxListed), func(u report.Unexplained) quote { return newQuote(u.Span) })
	d.Harmless = convert(take(&d, "harmless errors", r.Harmless, maxListed), func(n report.Noise) article {
		noise := article{Case: n.Case, Title: n.Title, Evidence: []quote{newQuote(n.Span)}}
		if r.Verdict == report.Harmless {
			noise.Summary = n.Why
		}
		return noise
	})
	d.Threads = convert(r.WorthReading(), newThread)
	d.Fetch = first(r.Fetch, maxListed)
	return d
}

// toAdviseOn returns the ids of the cases that are worth their full length.
func toAdviseOn(r *report.Report) []string {
	best := slices.DeleteFunc(slices.Clone(r.Findings), func(f report.Finding) bool {
		return !f.Live() || r.Verdict == report.Known && !f.Stated()
	})
	if r.LeadsWithGuide() {
		best = slices.Insert(best, 0, r.Guides[0])
	} else {
		best = append(best, first(r.Guides, 1)...)
	}
	return convert(first(best, maxAdvised), func(f report.Finding) string { return f.Case })
}

func inBrief(f report.Finding) article {
	return article{Case: f.Case, Title: f.Title, Confidence: f.Confidence, Passed: !f.Live(), Evidence: convert(first(f.Evidence, 1), newQuote)}
}

func (d *diagnosis) inFull(f report.Finding) article {
	return article{
		Case: f.Case, Title: f.Title, Status: f.Status, Confidence: f.Confidence, Summary: f.Summary, Notes: f.Notes,
		Evidence:     convert(first(f.Evidence, maxQuotes), newQuote),
		Causes:       newCauses(f.Case, take(d, "causes of "+f.Case, f.Causes, maxCauses)),
		Consequences: convert(first(f.Consequences, maxListed), func(c report.Consequence) string { return fmt.Sprintf("line %d: %s", c.Line, c.Title) }),
		Sources:      first(f.Sources, maxSources),
	}
}

func newArticle(c kb.StoredCase) article {
	return article{
		Case: c.ID, Title: c.Title, Status: string(c.Status), Summary: c.Case.Summary,
		Causes: newCauses(c.ID, c.Advice.Causes), Notes: c.Advice.Notes, Sources: c.Case.Sources,
		Questions: convert(c.Case.Questions, func(q cases.Question) question {
			choices := convert(q.Choices, func(c cases.Choice) report.Choice { return report.Choice{ID: c.ID, Text: c.Text} })
			return question{c.ID + "/" + q.ID, q.Ask, q.Run, choices}
		}),
	}
}

func newCauses(caseID string, causes []report.Cause) []cause {
	return convert(causes, func(c report.Cause) cause {
		out := cause{ID: c.ID, Text: c.Text, Check: c.Check, Warning: c.Warning, AskFirst: c.AskFirst, FixedIn: c.FixedIn, See: c.See}
		if c.AskFirst {
			out.Withheld = "The fix can do harm. Once the user has confirmed this cause, get_case " + caseID + "/" + c.ID + " gives it."
		} else {
			out.Fix, out.Verify = c.Fix, c.Verify
		}
		return out
	})
}

func newQuote(s report.Span) quote { return quote{s.Line, s.Count, s.Text} }

func newThread(t report.Thread) thread {
	out := thread{Title: t.Title, URL: t.URL, SameError: t.SameError, Resolved: t.Resolved, Inferred: t.Inferred, Warnings: t.Warnings(), FixedIn: t.FixedIn}
	if !t.Updated.IsZero() {
		out.Updated = t.Updated.Format(time.DateOnly)
	}
	switch {
	case t.Docs:
		out.Manual, out.Passage = t.Manual(), t.Passage
	case !t.Resolved:
		out.Passage = t.Passage
	case len(t.Resolution) > maxResolutionBytes:
		out.Resolution = strings.ToValidUTF8(t.Resolution[:maxResolutionBytes], "") + "… (cut short: read the thread before acting)"
	default:
		out.Resolution = t.Resolution
	}
	return out
}

// take returns the first items, and notes in d how many it left out.
func take[T any](d *diagnosis, what string, items []T, limit int) []T {
	if len(items) > limit {
		d.Cuts = append(d.Cuts, fmt.Sprintf("%d of %d %s are shown", limit, len(items), what))
	}
	return first(items, limit)
}

func first[T any](items []T, limit int) []T { return items[:min(len(items), limit)] }

func convert[From, To any](items []From, one func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = one(item)
	}
	return converted
}
