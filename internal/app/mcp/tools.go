package mcp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

// The limits of an argument.
const (
	maxTextBytes  = 4 << 20
	maxQueryBytes = 16 << 10
	maxIDBytes    = 256
)

type tools struct{ lib Library }

type diagnoseArgs struct {
	Text    string            `json:"text" jsonschema:"logs, command output or the problem in words, as they are; up to 4 MiB"`
	Answers map[string]string `json:"answers,omitempty" jsonschema:"maps the id of a question to the id of a choice, or to unsure"`
}

func (t tools) diagnose(ctx context.Context, args diagnoseArgs) (diagnosis, error) {
	if err := checkSize("text", args.Text, maxTextBytes); err != nil {
		return diagnosis{}, err
	}
	r, err := t.lib.Diagnose(ctx, kb.Query{Inputs: []kb.Input{{Name: "text", Body: strings.NewReader(args.Text)}}, Answers: args.Answers})
	if err != nil {
		return diagnosis{}, err
	}
	return newDiagnosis(r), nil
}

type searchArgs struct {
	Query string `json:"query" jsonschema:"a symptom in a few words, or a piece of an error"`
}

type searchResult struct {
	Cases   []caseHit `json:"cases"`
	Threads []thread  `json:"threads"`
	Cuts    []string  `json:"cuts,omitempty"`
}

type caseHit struct {
	Case    string `json:"case"`
	Title   string `json:"title"`
	Status  string `json:"status"`
	Snippet string `json:"snippet,omitempty"`
}

func (t tools) search(ctx context.Context, args searchArgs) (searchResult, error) {
	if err := checkSize("query", args.Query, maxQueryBytes); err != nil {
		return searchResult{}, err
	}
	found, err := t.lib.Search(ctx, kb.SearchQuery{Text: args.Query, Limit: maxListed})
	if err != nil {
		return searchResult{}, err
	}
	threads := convert(found.Threads, func(hit kb.ThreadHit) thread { return newThread(hit.Thread) })
	return searchResult{Cases: convert(found.Cases, newCaseHit), Threads: threads, Cuts: found.Cuts}, nil
}

func newCaseHit(hit kb.CaseHit) caseHit {
	snippet := strings.Join(convert(hit.Snippet, func(f kb.Fragment) string { return f.Text }), "")
	return caseHit{Case: hit.Case, Title: hit.Title, Status: hit.Status, Snippet: snippet}
}

type caseArgs struct {
	ID string `json:"id" jsonschema:"the id of a case; or CASE/CAUSE for one cause in full, once its check has confirmed it"`
}

func (t tools) getCase(ctx context.Context, args caseArgs) (article, error) {
	if err := checkSize("id", args.ID, maxIDBytes); err != nil {
		return article{}, err
	}
	caseID, causeID, _ := strings.Cut(strings.TrimSpace(args.ID), "/")
	c, err := t.lib.Case(ctx, caseID)
	if err != nil {
		return article{}, err
	}
	if c.Disabled || c.Case.ID == "" {
		return article{}, fmt.Errorf("%s is not a case in use; find one with search", c.ID)
	}
	if causeID == "" {
		return newArticle(c), nil
	}
	ids := convert(c.Advice.Causes, func(c report.Cause) string { return c.ID })
	i := slices.Index(ids, causeID)
	if i < 0 {
		return article{}, fmt.Errorf("the case %s has no cause %q; its causes are [%s]", c.ID, causeID, strings.Join(ids, ", "))
	}
	named := c.Advice.Causes[i]
	named.AskFirst = false
	c.Advice.Causes, c.Case.Questions = []report.Cause{named}, nil
	return newArticle(c), nil
}

func checkSize(name, value string, maxBytes int) error {
	switch {
	case strings.TrimSpace(value) == "":
		return errors.New(name + " is empty")
	case len(value) > maxBytes:
		return fmt.Errorf("%s has %d bytes and the limit is %d; send only the part that matters", name, len(value), maxBytes)
	}
	return nil
}
