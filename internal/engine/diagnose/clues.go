package diagnose

import (
	"cmp"
	"math"
	"slices"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/text/logs"
	"github.com/dejalog/dejalog/kb/report"
)

// A Clue is a distinct error of the input, redacted.
type Clue struct {
	report.Span
	Message     string
	Fingerprint string
	// Score is higher for a likelier cause. A specific error scores about 5, a
	// bare "failed" about 2.
	Score float64
	// Case is the id of the case that confidently covers the error, if any.
	Case string
	// IsState reports a row of a table, a condition or a setting, which no program printed as a message.
	IsState bool
	// Input says which file it is from, counting the calls of Read from 0.
	Input int
}

// Clues returns the errors of the input other than known noise, likeliest cause first.
func (r *Reading) Clues() []Clue {
	s := r.analyze()
	return s.clues(func(g *group) bool { return g.voice != shownOutput && (s.explained[g] == nil || !s.explained[g].noise) })
}

// clues merges the wanted groups that share a fingerprint, and ranks them.
func (s *analysis) clues(wanted func(*group) bool) []Clue {
	// What comes later is a little likelier to be an effect. The penalty grows
	// slowly, so that routine errors at start-up do not bury the cause.
	const latenessWeight, knownFaultScore = 0.4, 7
	var clues []Clue
	index := map[string]int{}
	for _, g := range s.presentFirst() {
		cover := s.explained[g]
		if !wanted(g) || !g.IsError && cover == nil && !s.isRejected(g) {
			continue
		}
		if i, ok := index[g.fingerprint]; ok {
			clues[i].Count += g.span.Count
			continue
		}
		clue := Clue{Span: g.span, Message: g.message, Fingerprint: g.fingerprint, Score: g.Score, IsState: g.statement != "", Input: g.file.number}
		if cover != nil && cover.confidence != cases.Low {
			if clue.Case = cover.ID; cover.cause == nil {
				clue.Score = max(clue.Score, knownFaultScore)
			}
		}
		clue.Score += g.presenceWorth()
		clue.Score -= latenessWeight * math.Log2(float64(1+min(len(clues), 7)))
		index[g.fingerprint] = len(clues)
		clues = append(clues, clue)
	}
	slices.SortStableFunc(clues, func(a, b Clue) int { return cmp.Compare(b.Score, a.Score) })
	return clues
}

// presentFirst returns the groups that can be clues. A bundle with state has no use for those that are over.
func (s *analysis) presentFirst() []*group {
	r := s.reading
	present := slices.DeleteFunc(slices.Clone(r.groups), func(g *group) bool { return g.isStale })
	if r.layout != nil && r.roster.kinds[podKind] > 0 && !r.isNarrowed {
		return present
	}
	return append(present, slices.DeleteFunc(slices.Clone(r.groups), func(g *group) bool { return !g.isStale })...)
}

// presenceWorth is what the time of an error adds to its score.
func (g *group) presenceWorth() float64 {
	const staleWorth, routineWorth = -6, -3
	switch {
	case g.isStale:
		return staleWorth
	case !g.file.isInBundle():
		return 0
	case !g.isNews():
		return routineWorth
	case g.level != logs.NoLevel && g.level < logs.Warning:
		return routineWorth // it names what is unwell, as it does everything else
	}
	return 0
}

// isRejected reports whether a rejected case took g for a fault. It is still
// an error then, whatever its words.
func (s *analysis) isRejected(g *group) bool {
	return slices.ContainsFunc(g.matches, func(e quotedMatch) bool {
		return !e.isNoise() && g.file.holds(e.rule) && slices.Contains(s.rejected, e.rule.owner.ID)
	})
}
