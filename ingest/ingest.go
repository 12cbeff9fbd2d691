// Package ingest turns a community's history into threads with their problem
// and resolution: forum topics, issues, Slack exports, articles and tickets,
// from files or from live Discourse and GitHub.
package ingest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/dejalog/dejalog/ingest/internal/dates"
	"github.com/dejalog/dejalog/ingest/internal/feed"
	"github.com/dejalog/dejalog/ingest/internal/tickets"
	"github.com/dejalog/dejalog/kb"
)

// A Target stores threads. A *kb.KB is one.
type Target interface {
	PutThreads(context.Context, kb.ThreadBatch) (kb.BatchResult, error)
	Thread(context.Context, kb.ThreadRef) (kb.StoredThread, error)
	Cursor(ctx context.Context, source string) (string, error)
}

// Options adjust a run. The zero value is ready to use.
type Options struct {
	// Private marks every thread as private. Public lifts the privacy that
	// tickets, private channels, repositories and categories have by default.
	Private, Public bool
	// DryRun counts what would change and stores nothing.
	DryRun bool
	// Full reads live sources from their start instead of from their cursors.
	Full bool

	// Site is the address of the forum, workspace or tracker that files came
	// from, for those that do not say. Their threads get links from it.
	Site string
	// Source names the source of threads that carry no address.
	Source string
	// Columns maps a ticket's fields, such as "title", to headers of a CSV file.
	Columns map[string]string
	// DateOrder is "dmy" or "mdy", for files whose dates could be either.
	DateOrder string

	// Stdin is the source "-".
	Stdin io.Reader
	// Getenv supplies the credentials and addresses of live sources:
	// GITHUB_TOKEN or GH_TOKEN, GITHUB_API_URL, DISCOURSE_URL, DISCOURSE_API_KEY
	// and DISCOURSE_API_USERNAME. If it is nil, none is set.
	Getenv func(string) string

	// OnNotice and OnProgress, if set, are called on Run's goroutine.
	OnNotice   func(Notice)
	OnProgress func(Progress)

	sleep func(context.Context, time.Duration) error // replaced in tests
}

// A Summary counts what a run did. What it counts as stored is on disk.
type Summary struct {
	Added     int `json:"added"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	// Failed counts the bad records, and the files and sources that were not read.
	Failed int `json:"failed"`
	// Drafts counts the draft cases that were started.
	Drafts int `json:"drafts"`
	// Removed counts the threads left out because a maintainer removed them.
	Removed int `json:"removed"`
	// Resolved and Private count among all the threads that were read.
	Resolved int `json:"resolved"`
	Private  int `json:"private"`
	// Sections counts those of them that are documentation, and so not Resolved.
	Sections int `json:"sections,omitempty"`
}

// A Notice reports a failure, or something else that the user should know.
type Notice struct {
	Source  string // a file or live source; empty if Message names it
	Line    int    // 0 if there is none to name
	Message string
	Failure bool
}

// String returns the notice as "file:line: message".
func (n Notice) String() string {
	switch {
	case n.Source == "":
		return n.Message
	case n.Line == 0:
		return n.Source + ": " + n.Message
	}
	return fmt.Sprintf("%s:%d: %s", n.Source, n.Line, n.Message)
}

// Progress says how far one stage of a run has come: all of the files, counted
// in bytes, or one live source, counted in threads.
type Progress struct {
	Live        string // the live source, if it is one
	Done, Total int64  // Total is -1 if it is not known
}

var dateOrders = map[string]dates.Order{"": dates.Unknown, "dmy": dates.DayFirst, "mdy": dates.MonthFirst}

// Validate reports options that contradict each other or mean nothing.
func (o Options) Validate() error {
	if o.Private && o.Public {
		return errors.New("a source cannot be both private and public")
	}
	if _, ok := dateOrders[strings.ToLower(o.DateOrder)]; !ok {
		return fmt.Errorf("the date order is dmy or mdy, not %q", o.DateOrder)
	}
	if u, err := url.Parse(o.Site); o.Site != "" && (err != nil || !isWebAddress(o.Site) || u.Host == "" || u.User != nil) {
		return errors.New("the site must be a plain address, such as https://forum.example.org")
	}
	for _, field := range slices.Sorted(maps.Keys(o.Columns)) {
		if fields := tickets.Fields(); !slices.Contains(fields, strings.ToLower(field)) {
			return fmt.Errorf("a ticket has no field %q; its fields are %s", field, strings.Join(fields, ", "))
		}
	}
	return nil
}

func (o Options) settings() feed.Settings {
	return feed.Settings{Site: strings.TrimRight(o.Site, "/"), Source: o.Source, Public: o.Public}
}

func (o Options) dateOrder() dates.Order { return dateOrders[strings.ToLower(o.DateOrder)] }

// Run reads sources into target. A source is a file, directory or archive, "-"
// for Options.Stdin, the address of a Discourse forum, category, tag or topic,
// "github:owner/repo", or "product:ID" for all that a product's file names under
// knowledge. Formats are recognised by their content.
//
// A bad record or an unreadable source is counted in Summary.Failed, and the
// run goes on. Run returns an error only if the options are invalid, the target
// fails or ctx ends; the summary then counts what had been stored.
func Run(ctx context.Context, target Target, sources []string, options Options) (Summary, error) {
	if err := options.Validate(); err != nil {
		return Summary{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	r := newRun(ctx, stop, target, options)
	r.readFiles(slices.DeleteFunc(slices.Clone(sources), isLive))
	for _, t := range r.liveTasks(sources) {
		if ctx.Err() == nil {
			r.readLive(t)
		}
	}
	r.flush()
	return r.summary, context.Cause(ctx)
}
