package ingest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dejalog/dejalog/internal/text/redact"
	"github.com/dejalog/dejalog/internal/text/tidy"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/thread"
)

// A batch is stored when it reaches any of these.
const (
	maxBatchThreads = 500
	maxBatchBytes   = 8 << 20
	maxBatchAge     = 2 * time.Second
)

// A run is one call of Run. It gathers the threads of every reader into batches.
type run struct {
	ctx     context.Context
	stop    context.CancelCauseFunc
	target  Target
	options Options
	summary Summary

	batch   kb.ThreadBatch
	inBatch map[kb.ThreadRef]int // index into batch.Threads
	bytes   int
	opened  time.Time
	broken  bool // the target has failed

	seen   map[kb.ThreadRef]edition
	drafts map[string]bool
	parts  partSet
}

// An edition is what tells two copies of a thread apart.
type edition struct {
	updated time.Time
	detail  int // posts and accepted marks
	private bool
}

func newRun(ctx context.Context, stop context.CancelCauseFunc, target Target, options Options) *run {
	if options.Getenv == nil {
		options.Getenv = func(string) string { return "" }
	}
	if options.sleep == nil {
		options.sleep = sleep
	}
	return &run{
		ctx: ctx, stop: stop, target: target, options: options,
		inBatch: map[kb.ThreadRef]int{}, seen: map[kb.ThreadRef]edition{}, drafts: map[string]bool{},
	}
}

func editionOf(t thread.Thread) edition {
	e := edition{t.Updated.Truncate(time.Second), len(t.Posts), t.Private}
	if slices.ContainsFunc(t.Posts, isAccepted) {
		e.detail++
	}
	return e
}

func isAccepted(p thread.Post) bool { return p.Accepted }

func withoutEmptyReplies(t thread.Thread) thread.Thread {
	if len(t.Posts) > 0 {
		t.Posts = append(t.Posts[:1], slices.DeleteFunc(t.Posts[1:], func(p thread.Post) bool { return p.Text == "" })...)
	}
	return t
}

func refOf(t thread.Thread) kb.ThreadRef { return kb.ThreadRef{Source: t.Source, ID: t.ID} }

// outdoes reports whether e is a better copy than earlier. Among equals, an amendment is.
func (e edition) outdoes(earlier edition, amendment bool) bool {
	if !e.updated.Equal(earlier.updated) {
		return e.updated.After(earlier.updated)
	}
	return e.detail > earlier.detail || amendment
}

// put queues a thread, and reports false if the run has already met it in a
// copy that is as good. A thread is private if any copy of it is.
func (r *run) put(t thread.Thread, amendment bool) bool {
	t = withoutEmptyReplies(tidy.Thread(t))
	ref := refOf(t)
	earlier, met := r.seen[ref]
	t.Private = t.Private || r.options.Private || earlier.private
	if met && !editionOf(t).outdoes(earlier, amendment) {
		if t.Private {
			r.makePrivate(ref)
		}
		return false
	}
	r.queue(Extract(t))
	return true
}

// makePrivate marks a thread that the run has already put.
func (r *run) makePrivate(ref kb.ThreadRef) {
	if r.seen[ref].private {
		return
	}
	if t, ok := r.stored(ref); ok {
		t.Private = true
		r.queue(t)
	}
}

// queue adds a thread to the batch, and stores that if it is full.
func (r *run) queue(t thread.Thread) {
	ref := refOf(t)
	r.seen[ref] = editionOf(t)
	if i, ok := r.inBatch[ref]; ok {
		r.batch.Threads[i] = t
		return
	}
	if len(r.batch.Threads) == 0 {
		r.opened = time.Now()
	}
	r.inBatch[ref] = len(r.batch.Threads)
	r.batch.Threads = append(r.batch.Threads, t)
	for _, p := range t.Posts {
		r.bytes += len(p.Text)
	}
	if len(r.batch.Threads) >= maxBatchThreads || r.bytes >= maxBatchBytes || time.Since(r.opened) >= maxBatchAge {
		r.flush()
	}
}

// flush stores the batch, even after an interrupt: what was read is kept.
func (r *run) flush() {
	batch := r.batch
	r.batch, r.bytes = kb.ThreadBatch{}, 0
	clear(r.inBatch)
	if r.broken || len(batch.Threads) == 0 && batch.Cursor.Source == "" {
		return
	}
	batch.DryRun, batch.Publish = r.options.DryRun, r.options.Public
	result, err := r.target.PutThreads(context.WithoutCancel(r.ctx), batch)
	if err != nil {
		r.fail(fmt.Errorf("storing threads: %w", err))
		return
	}
	s := &r.summary
	s.Added += result.Added
	s.Updated += result.Updated
	s.Unchanged += result.Unchanged
	s.Removed += result.Removed
	for _, id := range result.DraftIDs {
		r.drafts[id] = true
	}
	s.Drafts = len(r.drafts)
	for _, t := range batch.Threads {
		if t.Docs != nil {
			s.Sections++
		} else if t.Resolution != nil {
			s.Resolved++
		}
		if t.Private {
			s.Private++
		}
	}
}

// fail ends the run because of its target.
func (r *run) fail(err error) {
	r.broken = true
	r.stop(err)
}

// stored returns a thread as the target has it.
func (r *run) stored(ref kb.ThreadRef) (thread.Thread, bool) {
	if i, ok := r.inBatch[ref]; ok {
		return r.batch.Threads[i], true
	}
	found, err := r.target.Thread(r.ctx, ref)
	if err != nil && !errors.Is(err, kb.ErrNotFound) {
		r.fail(fmt.Errorf("reading a stored thread: %w", err))
	}
	return found.Thread, err == nil
}

func (r *run) notify(n Notice) {
	if r.ctx.Err() != nil {
		return // it would only be a consequence
	}
	if n.Failure {
		r.summary.Failed++
	}
	if r.options.OnNotice != nil {
		n.Message = redact.Text(n.Message)
		r.options.OnNotice(n)
	}
}

func (r *run) progress(p Progress) {
	if r.options.OnProgress != nil {
		r.options.OnProgress(p)
	}
}
