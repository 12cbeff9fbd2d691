package kb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/engine/diagnose"
	"github.com/dejalog/dejalog/internal/text/input"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/internal/pastes"
	"github.com/dejalog/dejalog/kb/report"
)

// The faults of a query, for use with [errors.Is].
var (
	// ErrBadAnswer means that an answer names no question or choice.
	ErrBadAnswer = diagnose.ErrBadAnswer
	// ErrBadWindow means that Since, Until or Node cannot be read, or names nothing in the input.
	ErrBadWindow = diagnose.ErrBadWindow
	// ErrNotText means that no input held any text.
	ErrNotText = input.ErrNotText
)

const maxQuoteBytes = 2000

// A Query asks for the diagnosis of some logs.
type Query struct {
	// Inputs are read together. Their order does not matter.
	Inputs []Input `json:"-"`
	// Answers maps the id of a question, CASE/QUESTION, to the id of a choice.
	Answers map[string]string `json:"answers,omitempty"`
	// Rejected lists what the asker has ruled out: a case, or CASE/CAUSE.
	Rejected []string `json:"rejected,omitempty"`
	// RejectedThreads lists the threads to leave out.
	RejectedThreads []ThreadRef `json:"rejected_threads,omitempty"`
	// Facts are known beforehand, as a report gives them. The inputs overrule them.
	Facts map[string]string `json:"facts,omitempty"`
	// Since and Until narrow the report to a time. Each is a date, an RFC 3339 time,
	// or a span before the input's end such as 2h or 3d.
	Since string `json:"since,omitempty"`
	Until string `json:"until,omitempty"`
	// Node narrows the report to one node.
	Node string `json:"node,omitempty"`
	// Explain adds why each case matched and ranked as it did.
	Explain bool `json:"explain,omitempty"`
	// Quote adds the person's own sentences, redacted, to the report's Request.
	Quote bool `json:"quote,omitempty"`
	// Private lets the report list private threads. Set it for maintainers only.
	Private bool `json:"private,omitempty"`
}

// An Input is a log in any common encoding, or a gzip, tar or zip file of logs.
type Input struct {
	// Name is what the evidence calls the input.
	Name string
	Body io.Reader
}

// Diagnose says which line of the logs is the cause, which follow from it,
// which are harmless, and what to do. It streams its inputs in bounded memory
// and stores nothing.
func (k *KB) Diagnose(ctx context.Context, q Query) (*report.Report, error) {
	lib, err := k.library()
	if err != nil {
		return nil, err
	}
	reading := lib.Engine().NewReading()
	if err := reading.Narrow(diagnose.Window{Since: q.Since, Until: q.Until, Node: q.Node}); err != nil {
		return nil, err
	}
	if err := readInputs(ctx, reading, q.Inputs); err != nil {
		return nil, err
	}
	for _, id := range lib.Broken {
		reading.Cut(fmt.Sprintf("the local case %s was left out because it is not valid in this release", id))
	}
	var storeErr error
	outcomes := func(id string) map[string]diagnose.Outcome {
		c, _ := lib.Case(id)
		found, err := pastes.Outcomes(k.store, c)
		storeErr = cmp.Or(storeErr, err)
		return found
	}
	rep, err := reading.Report(diagnose.Options{Answers: q.Answers, Rejected: q.Rejected, Facts: q.Facts, Outcomes: outcomes, Explain: q.Explain})
	if err := cmp.Or(err, storeErr); err != nil {
		return nil, err
	}
	if err := k.addSimilarThreads(ctx, lib, rep, reading, q.Private); err != nil {
		return nil, err
	}
	if q.Quote {
		rep.Request.Text = clip.End(reading.Complaint(), maxQuoteBytes)
	}
	rep.Threads = slices.DeleteFunc(rep.Threads, q.rejects)
	rep.Verdict = diagnose.Verdict(rep)
	return rep, nil
}

// ChoicesShown returns the ids of the choices that the output of a question's
// command shows. The output answers the question only if there is exactly one.
func (k *KB) ChoicesShown(_ context.Context, question, output string) ([]string, error) {
	lib, err := k.library()
	if err != nil {
		return nil, err
	}
	return lib.Engine().ChoicesShown(question, output), nil
}

func (q Query) rejects(t report.Thread) bool {
	return slices.Contains(q.RejectedThreads, ThreadRef{ID: t.ID, Source: t.Source}) || slices.Contains(q.RejectedThreads, ThreadRef{ID: t.ID})
}

// readInputs passes over an input that is not text, such as a screenshot beside
// a log, unless all are like that.
func readInputs(ctx context.Context, reading *diagnose.Reading, inputs []Input) error {
	// A file that someone picked out of a bundle is read, whatever the layout says of it.
	if len(inputs) > 1 {
		for _, in := range inputs {
			if strings.ContainsAny(in.Name, `/\`) {
				reading.Expect(in.Name)
			}
		}
	}
	var notText []error
	for _, in := range inputs {
		if in.Body == nil {
			return fmt.Errorf("the input %q has no body", in.Name)
		}
		cuts, err := input.Walk(ctx, in.Name, in.Body, func(f input.File) error {
			return reading.ReadFile(ctx, diagnose.File{Name: f.Name, IsArchived: f.Name != in.Name, Text: f.Text})
		})
		if errors.Is(err, ErrNotText) {
			notText = append(notText, err)
		} else if err != nil {
			return err
		}
		for _, cut := range cuts {
			reading.Cut(cut.Text)
		}
	}
	if len(notText) == 0 {
		return nil
	}
	err := notText[0]
	if others := len(notText) - 1; others > 0 {
		err = fmt.Errorf("%w (and %d more like it)", err, others)
	}
	if len(notText) == len(inputs) {
		return err
	}
	reading.Cut("skipped, " + err.Error())
	return nil
}
