package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/dejalog/dejalog/internal/app/opinion"
	"github.com/dejalog/dejalog/internal/text/input"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

type diagnoseOptions struct {
	answers []string
	explain bool
	all     bool
	model   opinion.Model
	page    pageFile

	since, until, node string
}

func (a *app) diagnoseCommand() *cobra.Command {
	var (
		o         diagnoseOptions
		loadModel func() (opinion.Model, error)
	)
	cmd := &cobra.Command{
		Use:   "diagnose [PATH...]",
		Short: "Say which line of a log is the cause, and what to do",
		Long: `Diagnose reads logs as they come: pasted, in files, in directories, or in gzip,
tar and zip bundles. Without a PATH, or with -, it reads standard input.

The exit code is 0 whatever the verdict.`,
		Example: `  journalctl -u k3s | dejalog diagnose
  dejalog diagnose support-bundle.tar.gz --html answer.html
  dejalog diagnose rke.log --answer CASE/QUESTION=CHOICE`,
		RunE: func(cmd *cobra.Command, paths []string) (err error) {
			if o.model, err = loadModel(); err != nil {
				return err
			}
			result, err := a.diagnose(cmd.Context(), paths, &o)
			if err != nil {
				return err
			}
			if err := a.emitWithOpinion(cmd.Context(), o.model, result, func(p *printer) { printReport(p, result, o.all) }); err != nil {
				return err
			}
			return o.page.addOpinion(result.Opinion)
		},
	}
	cmd.Flags().StringArrayVar(&o.answers, "answer", nil, "answer a question, as `QUESTION=CHOICE`; the choice unsure is always allowed")
	cmd.Flags().BoolVar(&o.explain, "explain", false, "show why each case matched and ranked where it did")
	cmd.Flags().BoolVar(&o.all, "all", false, "show every cause, error and fact, not only the likeliest")
	cmd.Flags().StringVar(&o.page.path, "html", "", "also write the answer and the marked, redacted log as one page to `FILE`")
	cmd.Flags().StringVar(&o.since, "since", "", "leave out what ended before `WHEN`: a date, an RFC 3339 time, or a span before the input's end (2h, 3d)")
	cmd.Flags().StringVar(&o.until, "until", "", "answer as of `WHEN`, written as for --since")
	cmd.Flags().StringVar(&o.node, "node", "", "show only the node with this `NAME`")
	loadModel = a.modelFlags(cmd)
	return cmd
}

func (a *app) diagnose(ctx context.Context, paths []string, o *diagnoseOptions) (result *report.Report, err error) {
	query := kb.Query{Answers: map[string]string{}, Explain: o.explain, Private: o.page.path == "", Quote: o.model.Enabled()}
	query.Since, query.Until, query.Node = o.since, o.until, o.node
	for _, answer := range o.answers {
		question, choice, ok := strings.Cut(answer, "=")
		if !ok {
			return nil, usageError{fmt.Errorf("--answer %q names no choice; write QUESTION=CHOICE", answer)}
		}
		query.Answers[question] = choice
	}
	sources, skipped, err := a.openLogs(paths)
	if err != nil {
		return nil, err
	}
	if err := o.page.expect(sources); err != nil {
		return nil, err
	}
	progress := a.trackSources(sources)
	defer progress.finish()
	for _, source := range sources {
		defer source.Body.Close()
		query.Inputs = append(query.Inputs, kb.Input{Name: source.Name, Body: source.Body})
	}

	if result, err = (visitor{a}).Diagnose(ctx, query); errors.Is(err, kb.ErrBadAnswer) || errors.Is(err, kb.ErrBadWindow) {
		return nil, usageError{err}
	} else if err != nil {
		return nil, err
	}
	result.Cuts = append(result.Cuts, skipped...)
	return result, o.page.write(ctx, *result)
}

// openLogs opens the input of a command that only reads. Such a command has
// nothing to finish, so Ctrl-C ends it at once, also while it waits for input.
func (a *app) openLogs(paths []string) (sources []input.Source, skipped []string, err error) {
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	stdin := a.stdin
	if f, ok := stdin.(*os.File); ok && len(paths) == 0 && isTerminal(f) {
		// Read now, so that no lock is held while a person pastes.
		fmt.Fprintln(a.stderr, "Paste the log, then press Ctrl-D on an empty line (Windows: Ctrl-Z, Enter).")
		pasted, err := io.ReadAll(f)
		if err != nil {
			return nil, nil, fmt.Errorf("read the paste: %w", err)
		}
		stdin = bytes.NewReader(pasted)
	}
	return input.Open(paths, stdin)
}
