package similar

import (
	"math"
	"slices"

	"github.com/dejalog/dejalog/internal/text/fingerprint"
)

// An error's lag is how much less likely a cause it is than the main error of its
// log or thread, in the units of [Error.Score].

// How threads are ranked.
const (
	// A match fades by a factor of e as its error's lag grows by this much. A thread
	// is forgiven more, because its asker may have pasted much beside the point.
	logFadeLag, threadFadeLag = 3.0, 6.0
	// contextLag is that of a line of context: likely to matter, but no known error.
	contextLag = 1.0
	// A match is divided by (its line's weight + lengthPadding) to the lengthPower:
	// a long line shares more by chance, and a very short one says little.
	lengthPower, lengthPadding = 0.55, 3.0
	// otherLinesShare counts what a thread shares beyond its closest line.
	otherLinesShare = 0.2
)

// What makes an error the same.
const (
	// minSpecificEvidence must come from outside stock phrases: about two telling words.
	minSpecificEvidence = 0.45
	// minFit bounds evidence × overlap³: the less two errors say, the more of it
	// they must share.
	minFit = 0.15
	// An error with more lag is not what its log, or its thread, is about.
	maxLogLag, maxThreadLag = 1.5, 3.5
	// Another error is a rival to a shared one unless it lags by rivalMargin more,
	// or the other log has one that overlaps it by minLikeness.
	rivalMargin, minLikeness = 2.0, 0.3
)

// A threadLine is an error or a line of context of a thread.
type threadLine struct {
	profile
	id      fingerprint.ID
	lag     float64
	isError bool
}

func (q *query) line(message string) threadLine {
	l, ok := q.lines[message]
	if !ok {
		l = threadLine{profile: newProfile(message), id: fingerprint.Of(message)}
		q.lines[message] = l
	}
	return l
}

func (q *query) threadLines(t Thread) []threadLine {
	lines := make([]threadLine, 0, len(t.Errors)+len(t.Context))
	main := math.Inf(-1)
	for _, e := range t.Errors {
		l := q.line(e.Message)
		l.lag, l.isError = q.stats.routine(l.id)-e.Score, true
		main = max(main, -l.lag)
		lines = append(lines, l)
	}
	for i := range lines {
		lines[i].lag += main
	}
	for _, message := range t.Context {
		l := q.line(message)
		l.lag = contextLag
		lines = append(lines, l)
	}
	return lines
}

// A pairing is an error of the log beside a line of a thread.
type pairing struct {
	errorIndex, lineIndex int
	score                 float64
	// evidence and specific are what they share, as in a featureWeight, and overlap is
	// that evidence as a share of all that they say.
	evidence, specific, overlap float64
}

// sharesEnough reports whether the two say the same, and more than stock wording.
func (p pairing) sharesEnough() bool {
	fit := p.evidence * p.overlap * p.overlap * p.overlap
	return p.specific >= minSpecificEvidence && fit >= minFit
}

// alike reports whether the two errors of a pairing are one. In a language's or a
// database's wording the name decides or, without one, the program's own words.
func (p pairing) alike(a, b profile) bool {
	enough := p.sharesEnough() && !a.endsUnlike(b)
	if !enough && p.overlap < minLikeness {
		return false
	}
	ours, theirs := a.wording(), b.wording()
	switch {
	case ours.SameAs(theirs):
		return true
	case !enough || ours.NamesOther(theirs):
		return false
	case ours.Identified() || theirs.Identified() || !ours.IsStock && !theirs.IsStock:
		return true
	}
	other := Words(theirs.Own)
	shared := slices.DeleteFunc(Content(Words(ours.Own)), func(word string) bool { return !slices.Contains(other, word) })
	return len(shared) > 1 && HasTellingWord(shared)
}

func (q *query) match(t Thread) Match {
	lines := q.threadLines(t)
	pairings, sharedWorth := q.pair(lines)
	logRival, threadRival := q.unshared(lines, pairings)
	m := Match{Thread: t.ID}
	var shownScore float64
	for _, p := range pairings {
		a, l := q.errors[p.errorIndex], lines[p.lineIndex]
		// If each log has a likely cause that the other lacks, what they share is
		// the routine of the program that wrote both.
		rivalled := logRival < a.lag+rivalMargin && threadRival < l.lag+rivalMargin
		isSubject := a.lag <= maxLogLag && l.lag <= maxThreadLag && !rivalled
		// Only the log's main error may be matched by a line of context, and only if it is a message.
		isEligible := l.isError || p.errorIndex == 0 && !a.isState
		same := isSubject && isEligible && p.alike(a.profile, l.profile)
		if closer := same == m.Same && p.score > shownScore; closer || same && !m.Same {
			m.Same, m.Error, m.Line, shownScore = same, a.position, l.message, p.score
		}
		m.Score = max(m.Score, p.score+otherLinesShare*sharedWorth)
	}
	return m
}

// pair returns each error of the log beside each line that it has a feature in
// common with, and the worth of all those features, counting each once.
func (q *query) pair(lines []threadLine) (pairings []pairing, sharedWorth float64) {
	best := map[feature]float64{}
	for i, a := range q.errors {
		for j, l := range lines {
			fade := math.Exp(-a.lag/logFadeLag-l.lag/threadFadeLag) / a.norm
			p := pairing{errorIndex: i, lineIndex: j}
			for _, ours := range a.terms {
				theirs, ok := l.features[ours.feature]
				if !ok {
					continue
				}
				worth := fade * ours.worth * math.Sqrt(min(1, theirs.weight/ours.weight))
				p.score += worth
				p.evidence += min(ours.evidence, theirs.evidence)
				p.specific += min(ours.specific, theirs.specific)
				if more := worth - best[ours.feature]; more > 0 {
					sharedWorth, best[ours.feature] = sharedWorth+more, worth
				}
			}
			if p.score > 0 {
				p.score /= math.Pow(l.total.weight+lengthPadding, lengthPower)
				p.overlap = p.evidence / math.Sqrt(a.total.evidence*l.total.evidence)
				pairings = append(pairings, p)
			}
		}
	}
	return pairings, sharedWorth
}

// unshared returns, for the log and for the thread, the least lag of an error
// that the other has nothing like.
func (q *query) unshared(lines []threadLine, pairings []pairing) (logLag, threadLag float64) {
	errorMet, lineMet := make([]bool, len(q.errors)), make([]bool, len(lines))
	for _, p := range pairings {
		if p.overlap >= minLikeness {
			errorMet[p.errorIndex], lineMet[p.lineIndex] = true, true
		}
	}
	logLag, threadLag = math.Inf(1), math.Inf(1)
	for i, a := range q.errors {
		if !errorMet[i] {
			logLag = min(logLag, a.lag)
		}
	}
	for i, l := range lines {
		if l.isError && !lineMet[i] && !q.shown[l.id] {
			threadLag = min(threadLag, l.lag)
		}
	}
	return logLag, threadLag
}
