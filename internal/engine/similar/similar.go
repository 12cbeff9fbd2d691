// Package similar decides which stored threads show the same error as a log.
//
// It compares error with error, never log with log: two long logs of one
// program share most of their lines whatever went wrong in them. Two errors are
// the same if they share most of what they say, and that is more than stock
// wording. It counts only if the error is what both logs are about.
package similar

import (
	"cmp"
	"slices"
)

// maxCandidates is how many threads are read and compared closely.
const maxCandidates = 16

// An Error is one distinct error of a log.
type Error struct {
	Message string
	// Score is higher for a likelier cause, as in a diagnose.Clue.
	Score float64
	// IsState reports a row of a table or the like. Its words are mostly names,
	// which the row of a healthy object has too.
	IsState bool
}

// A Problem is what a thread is found by.
type Problem struct {
	// Errors are in order, the likeliest cause first.
	Errors []Error
	// Context holds the lines around the first errors, one of which may be an
	// error that did not look like one.
	Context []string
}

// A Thread is a stored thread.
type Thread struct {
	ID string
	Problem
}

// An Index finds threads by the keys that [Keys] gave them.
type Index interface {
	// Threads returns the number of threads.
	Threads() (int, error)
	// Count returns the number of threads that have key.
	Count(key string) (int, error)
	// Sharing returns up to limit threads whose keys add up to the most weight.
	Sharing(weights map[string]float64, limit int) ([]Thread, error)
}

// A Match is a thread that has something in common with a log.
type Match struct {
	Thread string
	// Error is the position of the log's error that the thread comes closest to.
	Error int
	// Line is the thread's own line that comes closest.
	Line  string
	Score float64
	// Same reports that both are about the same error.
	Same bool
}

// Find returns the threads that come closest to a log's errors, best first.
func Find(index Index, errors []Error) ([]Match, error) {
	stats, err := newStatistics(index)
	if err != nil {
		return nil, err
	}
	q := newQuery(stats, errors)
	threads, err := index.Sharing(q.keys, maxCandidates)
	if err != nil {
		return nil, err
	}
	var matches []Match
	for _, t := range threads {
		if m := q.match(t); m.Score > 0 {
			matches = append(matches, m)
		}
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
	return matches, stats.err
}
