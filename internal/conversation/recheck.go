package conversation

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

// withdrawnThread takes the place of a title that may no longer be shown.
const withdrawnThread = "A thread that has since been removed"

// An Archive holds the threads that conversations quote, as a [kb.KB] does.
type Archive interface {
	Thread(context.Context, kb.ThreadRef) (kb.StoredThread, error)
}

// Recheck brings what the conversation quotes of other threads up to date: since
// its diagnosis, one may have been edited, removed or made private.
func (c *Conversation) Recheck(ctx context.Context, archive Archive) (changed bool, err error) {
	if c.Report == nil {
		return false, nil
	}
	threads, err := RecheckThreads(ctx, archive, c.Report.Threads)
	if err != nil {
		return false, err
	}
	if changed = !slices.Equal(threads, c.Report.Threads); changed {
		r := *c.Report
		if r.Threads = threads; r.Verdict == report.Similar && len(SameError(&r)) == 0 {
			r.Verdict = report.Unknown
		}
		c.Report = &r
	}
	for _, o := range with(c.Rejected, c.Confirmed...) {
		if o.Thread.ID == "" {
			continue
		}
		now, err := RecheckThreads(ctx, archive, []report.Thread{{ID: o.Thread.ID, Source: o.Thread.Source, Title: o.Text}})
		if err != nil {
			return false, err
		}
		title := withdrawnThread
		if len(now) > 0 {
			title = now[0].Title
		}
		if title != o.Text {
			c.retitle(o, title)
			changed = true
		}
	}
	return changed, nil
}

// RecheckThreads returns those of some threads that may still be shown, as they are now.
func RecheckThreads(ctx context.Context, archive Archive, quoted []report.Thread) ([]report.Thread, error) {
	current := []report.Thread{}
	for _, t := range quoted {
		now, err := archive.Thread(ctx, refOf(t))
		if errors.Is(err, kb.ErrNotFound) || err == nil && now.Private {
			continue
		}
		if err != nil {
			return nil, err
		}
		resolution := ""
		if now.Resolution != nil {
			resolution = now.Resolution.Text
		}
		if !now.Updated.Equal(t.Updated) {
			t.Updated = now.Updated
		}
		t.Title, t.Resolution, t.Suggestion = requote(t.Title, now.Title), requote(t.Resolution, resolution), requote(t.Suggestion, now.Suggestion)
		if !stillSays(now.Thread, t.Passage) {
			if t.Docs {
				continue // its start is another procedure, which the warnings are not for
			}
			t.Passage, t.FixedIn = cmp.Or(t.Resolution, t.Suggestion), ""
		}
		t.Resolved = t.Resolved && now.Resolved
		current = append(current, t)
	}
	return current, nil
}

// stillSays reports whether a thread has each paragraph of a passage, which may be clipped.
// One that starts with an ellipsis only tells of what was left out.
func stillSays(t thread.Thread, passage string) bool {
	for paragraph := range strings.SplitSeq(passage, "\n\n") {
		paragraph = strings.TrimRight(paragraph, "… \n")
		if strings.HasPrefix(paragraph, "…") || t.Docs != nil && strings.Contains(t.Docs.Caution, paragraph) {
			continue
		}
		if !slices.ContainsFunc(t.Posts, func(p thread.Post) bool { return strings.Contains(p.Text, paragraph) }) {
			return false
		}
	}
	return true
}

// requote returns a quotation, which may be clipped, if its source still opens
// with it, and otherwise the source.
func requote(quotation, source string) string {
	if strings.HasPrefix(source, strings.TrimRight(quotation, "… \n")) {
		return quotation
	}
	return source
}

// retitle replaces the text of an outcome wherever it is kept.
func (c *Conversation) retitle(old Outcome, title string) {
	c.Rejected, c.Confirmed, c.Posts = slices.Clone(c.Rejected), slices.Clone(c.Confirmed), slices.Clone(c.Posts)
	for _, outcomes := range [][]Outcome{c.Rejected, c.Confirmed} {
		if at := slices.Index(outcomes, old); at >= 0 {
			outcomes[at].Text = title
		}
	}
	for i, p := range c.Posts {
		if slices.Contains(p.Meant.About, old.Text) {
			c.Posts[i].Meant.About = []string{title}
		}
	}
}
