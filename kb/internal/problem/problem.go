// Package problem reads what a thread is about from its title and its problem
// posts: the errors, the lines around them, the products, and its part in a draft.
package problem

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/engine/catalog"
	"github.com/dejalog/dejalog/internal/engine/diagnose"
	"github.com/dejalog/dejalog/internal/engine/propose"
	"github.com/dejalog/dejalog/internal/engine/similar"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/internal/text/logs"
	"github.com/dejalog/dejalog/internal/text/redact"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/internal/headings"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

const (
	// leadingErrors is how many of a thread's errors get context, or a draft.
	leadingErrors = 3

	contextReach    = 2 // lines
	maxContextLines = 8
	maxContextBytes = 400

	// maxProseScore is that of a bare "failed". People who describe a fault use
	// more telling words than the program did, but never the next person's.
	maxProseScore = 2
)

// A Problem is what the engine makes of a thread's title and problem posts.
type Problem struct {
	lib   *catalog.Catalog
	title string
	posts []*post
	// printed are the errors that a program printed and written those that a
	// person put in words, each with the likeliest cause first.
	printed, written []clue
	report           *report.Report
	// isSection reports documentation, and titleErrs that its title names an error.
	isSection, titleErrs bool
}

type post struct {
	text   string
	events []logs.Event
}

// A clue is an error and the post that shows it.
type clue struct {
	diagnose.Clue
	post *post
}

// Read reads the problem of a redacted thread.
func Read(ctx context.Context, lib *catalog.Catalog, t thread.Thread) (*Problem, error) {
	p := &Problem{lib: lib, title: t.Title, isSection: t.Docs != nil}
	if p.isSection {
		_, p.title = headings.Split(t.Title)
	}
	reading := lib.Engine().NewReading()
	for _, text := range t.Problem() {
		p.posts = append(p.posts, &post{text, logs.Events(text)})
		if err := reading.Read(ctx, "post", strings.NewReader(text)); err != nil {
			return nil, err
		}
	}
	if err := reading.Read(ctx, "title", strings.NewReader(p.title)); err != nil {
		return nil, err
	}
	clues := reading.Clues()
	for _, c := range clues[:min(len(clues), 2*maxErrors)] {
		// The title's are left out: it more often paraphrases an error than quotes it.
		if c.Input < len(p.posts) {
			p.add(clue{c, p.posts[c.Input]})
		} else {
			p.titleErrs = true
		}
	}
	if p.isSection {
		p.keepQuotedErrors()
	}
	var err error
	p.report, err = reading.Report(diagnose.Options{})
	return p, err
}

func (p *Problem) add(c clue) {
	message, ok := propose.Printed(c.post.text, c.post.events, c.Line, c.Message)
	// A sentence about a failure may quote something that is not one.
	if ok && (message == c.Message || len(p.lib.Engine().ReadString(message).Clues()) > 0) {
		c.Message = message
		p.printed = append(p.printed, c)
	} else {
		c.Score = min(c.Score, maxProseScore)
		p.written = append(p.written, c)
	}
}

// keepQuotedErrors leaves a manual only the messages that it quotes. Its sentences
// speak of failures, and its examples show tables and settings, without reporting any.
func (p *Problem) keepQuotedErrors() {
	p.written = nil
	p.printed = slices.DeleteFunc(p.printed, func(c clue) bool { return c.IsState || strings.HasPrefix(c.Message, "#") })
}

func (p *Problem) clues() []clue { return slices.Concat(p.printed, p.written) }

// errors returns the problem's errors, the printed ones first.
func (p *Problem) errors() []similar.Error {
	var clues []diagnose.Clue
	for _, c := range p.clues() {
		clues = append(clues, c.Clue)
	}
	return ErrorsOf(clues)
}

// Facts returns the facts that the problem's posts state.
func (p *Problem) Facts() map[string]string { return p.report.Facts }

// context returns the title and the lines around the leading errors or, if no
// line looks like an error, the first lines. A section has only a heading that quotes an error.
func (p *Problem) context() []string {
	clues := p.clues()
	var lines []string
	add := func(message string) {
		isClue := slices.ContainsFunc(clues, func(c clue) bool { return c.Message == message })
		if len(lines) == maxContextLines || isClue || !strings.Contains(message, " ") {
			return
		}
		// Repair can uncover a secret that escapes or wrapping had hidden.
		if message = clip.Middle(redact.Text(message), maxContextBytes); !slices.Contains(lines, message) {
			lines = append(lines, message)
		}
	}
	if !p.isSection || p.titleErrs {
		add(p.title)
	}
	if p.isSection {
		return lines
	}
	leading := clues[:min(len(clues), leadingErrors)]
	for _, post := range p.posts {
		for _, e := range post.events {
			isNear := func(c clue) bool {
				return c.post == post && e.EndLine >= c.Line-contextReach && e.Line <= c.EndLine+contextReach
			}
			if len(leading) == 0 || slices.ContainsFunc(leading, isNear) {
				add(e.Message)
			}
		}
	}
	return lines
}

// Cases returns the cases that cover the problem's errors.
func (p *Problem) Cases() []string {
	ids := []string{}
	for _, finding := range p.report.Findings {
		if finding.Confidence != report.Low {
			ids = append(ids, finding.Case)
		}
	}
	return ids
}

// products returns the products that the problem's facts and cases name.
func (p *Problem) products() []string {
	var products []string
	for name, value := range p.report.Facts {
		if name == "product" {
			products = append(products, strings.Split(value, ", ")...)
		} else if product, ok := strings.CutSuffix(name, ".version"); ok {
			products = append(products, product)
		}
	}
	for _, id := range p.Cases() {
		if c, ok := p.lib.Case(id); ok && c.Product != "" {
			products = append(products, c.Product)
		}
	}
	slices.Sort(products)
	return slices.Compact(products)
}

// draft returns the part that a resolved thread has in a draft, or nil if it
// shows no error worth a case.
func (p *Problem) draft() *store.ThreadDraft {
	covering := cmp.Or(p.Cases()...)
	for i, c := range p.printed[:min(len(p.printed), leadingErrors)] {
		// A doubtful line may be any output that has a "no" or a "not" in it.
		doubtful := i > 0 || c.Score < maxProseScore
		if doubtful && !c.loggedAsError() && !propose.NamesFailure(c.Message) {
			continue
		}
		message := Shorten(propose.Located(c.Message, c.trace()))
		if id, ok := propose.ID(message); ok {
			return &store.ThreadDraft{ID: id, Error: message, Case: covering}
		}
	}
	return nil
}

// trace returns the lines of the post that hold a clue.
func (c clue) trace() string {
	lines := strings.Split(c.post.text, "\n")
	return strings.Join(lines[min(c.Line-1, len(lines)):min(c.EndLine, len(lines))], "\n")
}

// loggedAsError reports whether the program itself called a printed clue an error.
func (c clue) loggedAsError() bool {
	return slices.ContainsFunc(c.post.events, func(e logs.Event) bool {
		return e.Line <= c.Line && c.Line <= e.EndLine && e.Level >= logs.Error
	})
}
