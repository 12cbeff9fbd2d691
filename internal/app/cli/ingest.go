package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/dejalog/dejalog/ingest"
)

func (a *app) ingestCommand() *cobra.Command {
	var options ingest.Options
	var columns []string
	cmd := &cobra.Command{
		Use:   "ingest SOURCE...",
		Short: "Learn from a forum, tracker, Slack export or articles",
		Long: `Ingest reads threads, finds each one's problem and resolution, and stores them, so
that a pasted error finds the thread where it was solved. Ingesting again adds
only what is new.

A SOURCE is a file, directory or archive, or - for standard input, holding:
  Discourse topics (JSON, /raw, Markdown)   GitHub issues and discussions (JSON)
  a Slack export                            articles (Markdown, HTML)
  tickets (CSV)                             plain-text threads, or JSON Lines
  documentation (Markdown, MDX, AsciiDoc), which is read by section
or it is live:
  product:ID                                its docs, release notes, forum and tracker
  https://FORUM[/c/..., /tag/..., /t/...]   with DISCOURSE_URL, DISCOURSE_API_KEY and
                                            DISCOURSE_API_USERNAME if it needs a login
  github:OWNER/REPO                         with GITHUB_TOKEN, and GITHUB_API_URL for
                                            an enterprise server

A bad record is reported with its file and line, the rest are kept, and the exit
code is 1.`,
		Example: `  dejalog ingest product:rke2 product:longhorn
  dejalog ingest slack-export.zip articles/
  dejalog ingest https://forum.example.org/c/rancher/5 github:example/ledger
  dejalog ingest --dry-run --column title=Headline --column resolution=Outcome tickets.csv`,
		Args: func(_ *cobra.Command, sources []string) error {
			if len(sources) == 0 {
				return errors.New("name a file, directory, forum address, github:OWNER/REPO or product:ID, or - for standard input")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, sources []string) error {
			options.Columns = map[string]string{}
			for _, column := range columns {
				field, header, ok := strings.Cut(column, "=")
				if !ok {
					return usageError{fmt.Errorf("--column takes FIELD=HEADER, such as title=%s", column)}
				}
				options.Columns[field] = header
			}
			if err := options.Validate(); err != nil {
				return usageError{err}
			}
			return a.ingest(cmd.Context(), sources, options)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&options.Private, "private", false, "keep these threads from the bot; maintainers can still search them")
	flags.BoolVar(&options.Public, "public", false, "let the bot show tickets and private channels, repositories and categories")
	flags.BoolVar(&options.DryRun, "dry-run", false, "show what would happen, and store nothing")
	flags.BoolVar(&options.Full, "full", false, "read a live source from its start, not only what has changed")
	flags.StringVar(&options.Site, "site", "", "the `URL` of the forum, workspace or tracker that the files came from, for links")
	flags.StringVar(&options.Source, "source", "", "the `NAME` of the source of threads that have no address")
	flags.StringArrayVar(&columns, "column", nil, "read a ticket's field from a CSV column, as `FIELD=HEADER` (repeatable)")
	flags.StringVar(&options.DateOrder, "date-order", "", "the `ORDER` of dates such as 01/02/2024: dmy or mdy")
	return cmd
}

func (a *app) ingest(ctx context.Context, sources []string, options ingest.Options) error {
	// Every live source has a colon, and files need no credentials.
	if slices.ContainsFunc(sources, func(source string) bool { return strings.Contains(source, ":") }) {
		var err error
		if options.Getenv, _, err = a.sourceEnv(); err != nil {
			return err
		}
	}
	display := &ingestDisplay{app: a}
	options.Stdin = a.stdin
	options.OnNotice, options.OnProgress = display.notice, display.progress
	target := &ingestTarget{app: a, dryRun: options.DryRun}

	summary, err := ingest.Run(ctx, target, sources, options)
	display.clear()
	if errors.Is(err, context.Canceled) || ctx.Err() != nil {
		err = errors.New("interrupted; what is counted is stored, and the same command will do the rest")
	}
	err = errors.Join(err, target.close())
	printErr := emit(a, summary, func(p *printer) { printIngestSummary(p, summary, options.DryRun) })
	if err == nil && summary.Failed > 0 {
		err = fmt.Errorf("%s, reported above", count(summary.Failed, "failure"))
	}
	return errors.Join(err, printErr)
}

// sourceEnv returns the environment of live sources, with each secret read from
// its variable or its file, and those secrets.
func (a *app) sourceEnv() (getenv func(string) string, secrets []string, err error) {
	byName, err := a.secrets("GITHUB_TOKEN", "GH_TOKEN", "DISCOURSE_API_KEY")
	return func(name string) string { return cmp.Or(byName[name], a.getenv(name)) }, slices.Collect(maps.Values(byName)), err
}

func printIngestSummary(p *printer, s ingest.Summary, dryRun bool) {
	if dryRun {
		p.print(yellow, "Dry run, nothing stored: ")
	}
	p.print(bold, fmt.Sprintf("%d added", s.Added))
	p.println(plain, fmt.Sprintf(", %d updated, %d unchanged, %d failed.", s.Updated, s.Unchanged, s.Failed))
	switch read := s.Added + s.Updated + s.Unchanged + s.Removed; {
	case s.Sections > 0:
		p.println(plain, fmt.Sprintf("Of these: %s of documentation, %s, %d private.", count(s.Sections, "section"), count(s.Resolved, "resolved thread"), s.Private))
	case read > 0:
		p.println(plain, fmt.Sprintf("Of %s: %d resolved, %d private.", count(read, "thread"), s.Resolved, s.Private))
	}
	if s.Removed > 0 {
		p.println(plain, fmt.Sprintf("Left out %s that a maintainer removed.", count(s.Removed, "thread")))
	}
	if s.Drafts > 0 && dryRun {
		p.println(plain, fmt.Sprintf("Would start %s.", count(s.Drafts, "draft case")))
	} else if s.Drafts > 0 {
		p.println(plain, fmt.Sprintf("Started %s: see dejalog cases drafts.", count(s.Drafts, "draft case")))
	}
}

// An ingestDisplay keeps the progress bar and the notices out of each other's way.
type ingestDisplay struct {
	*app
	bar   *progress
	shown ingest.Progress
}

func (d *ingestDisplay) notice(n ingest.Notice) {
	d.clear()
	d.warn(n.String())
}

func (d *ingestDisplay) progress(now ingest.Progress) {
	if d.bar == nil || now.Live != d.shown.Live || now.Total != d.shown.Total {
		d.clear()
		d.shown.Done = 0
		if now.Live == "" {
			d.bar = d.progressBar("Reading", now.Total, progressbar.OptionShowBytes(true))
		} else {
			d.bar = d.progressBar(printable(now.Live), now.Total)
		}
	}
	d.bar.add(int(now.Done - d.shown.Done))
	d.shown = now
}

func (d *ingestDisplay) clear() {
	if d.bar != nil {
		d.bar.finish()
		d.bar = nil
	}
}
