package search

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/engine/diagnose"
	"github.com/dejalog/dejalog/internal/engine/similar"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/internal/prefer"
	"github.com/dejalog/dejalog/kb/internal/problem"
	"github.com/dejalog/dejalog/kb/internal/threadindex"
	"github.com/dejalog/dejalog/kb/report"
)

const (
	maxSimilarThreads = 5
	// resolvedBonus puts a resolved thread before others whose error is about as close.
	resolvedBonus = 1.15
	// A complaint of up to maxCaptionBytes only introduces its log, as "the build fails"
	// does. A weak match of the error is then better than a weak match of the words.
	maxCaptionBytes = 100
)

// A Request is what a diagnosis has read.
type Request struct {
	Asker
	Clues     []diagnose.Clue
	Complaint string
}

// Similar returns the threads for a request: those with the same error, then those
// that fit the person's words, then those whose error is only somewhat alike.
func (s *Searcher) Similar(ctx context.Context, r Request) ([]report.Thread, error) {
	threads := []report.Thread{}
	if len(r.Clues) == 0 && r.Complaint == "" {
		return threads, nil
	}
	err := s.find(ctx, r.Asker, func(f *finder) (err error) {
		if threads, err = f.byErrors(r.Clues); err != nil {
			return err
		}
		same := 0
		for same < len(threads) && threads[same].SameError {
			same++
		}
		// A manual puts most faults in words, so those of an error say more than an error that is only alike.
		leadsWithWeakSection := same == 0 && len(threads) > 0 && threads[0].Docs
		if r.Complaint == "" && !leadsWithWeakSection || same == maxSimilarThreads {
			return nil
		}
		hits, err := f.byWords(ctx, index.Query{Text: r.words(), Limit: maxSimilarThreads})
		weak := slices.Clone(threads[same:])
		threads = threads[:same]
		for _, hit := range hits {
			if !hit.Found.Relevant && len(r.Complaint) <= maxCaptionBytes {
				threads = appendNew(threads, slices.DeleteFunc(slices.Clone(weak), func(t report.Thread) bool { return t.Docs })...)
			}
			threads = appendNew(threads, hit.Found)
		}
		threads = appendNew(threads, weak...)
		return err
	})
	threads = threads[:min(len(threads), maxSimilarThreads)]
	for i := range threads {
		r.warn(&threads[i])
	}
	return threads, err
}

// words returns the complaint after the likeliest error, unless it quotes that.
func (r Request) words() string {
	const maxErrorBytes = 300 // so that it does not crowd the person's words out
	words := r.Complaint
	if len(r.Clues) > 0 && !strings.Contains(words, r.Clues[0].Message) {
		words = clip.Middle(r.Clues[0].Message, maxErrorBytes) + "\n" + words
	}
	return withoutVersions(words)
}

func appendNew(threads []report.Thread, more ...report.Thread) []report.Thread {
	for _, t := range more {
		if !slices.ContainsFunc(threads, func(other report.Thread) bool { return other.ID == t.ID && other.Source == t.Source }) {
			threads = append(threads, t)
		}
	}
	return threads
}

// byErrors returns the threads that come closest to a log's errors, best first.
func (f *finder) byErrors(clues []diagnose.Clue) ([]report.Thread, error) {
	if len(clues) == 0 {
		return []report.Thread{}, nil
	}
	matches, err := similar.Find(f, problem.ErrorsOf(clues))
	if err != nil {
		return nil, err
	}
	for i, m := range matches {
		card := f.cards[m.Thread]
		if card.Resolved {
			matches[i].Score *= resolvedBonus
		}
		// A manual explains a common error by its own product, which the asker may not have.
		if concern := f.concern(card); card.Docs && (concern == foreign || concern == elsewhere) {
			matches[i].Same = false
		}
	}
	slices.SortStableFunc(matches, func(a, b similar.Match) int {
		first, second := f.cards[a.Thread], f.cards[b.Thread]
		return cmp.Or(
			prefer.True(a.Same, b.Same),
			cmp.Compare(b.Score, a.Score),
			prefer.True(!first.Inferred, !second.Inferred),
			second.Updated.Compare(first.Updated),
		)
	})
	threads := make([]report.Thread, min(len(matches), maxSimilarThreads))
	for i := range threads {
		m := matches[i]
		if threads[i], err = f.present(f.cards[m.Thread], similar.Words(clues[m.Error].Message)); err != nil {
			return nil, err
		}
		threads[i].SameError, threads[i].Relevant, threads[i].Shared = m.Same, m.Same, clues[m.Error].Span
		threads[i].Error = m.Line
	}
	return threads, nil
}

// The methods of a [similar.Index].

func (f *finder) Threads() (int, error)         { return f.keys.Documents() }
func (f *finder) Count(key string) (int, error) { return f.keys.Count(key) }

func (f *finder) Sharing(weights map[string]float64, limit int) (threads []similar.Thread, err error) {
	numbers, err := f.keys.Sharing(index.KeyQuery{Weights: weights, Without: f.hiddenKey(), Prefer: threadindex.ResolvedKey, Limit: limit})
	if err != nil {
		return nil, err
	}
	for _, number := range numbers {
		card, shown, err := f.card(number)
		if err != nil {
			return nil, err
		}
		if shown {
			threads = append(threads, similar.Thread{ID: number, Problem: problem.Recorded(card)})
		}
	}
	return threads, nil
}
