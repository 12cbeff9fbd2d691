package similar

import (
	"cmp"
	"math"
	"slices"

	"github.com/dejalog/dejalog/internal/text/fingerprint"
)

// These bound the work of a query.
const (
	maxErrors   = 32 // errors checked for being routine
	maxCompared = 5  // errors compared with threads
	// The main error's features get the most look-ups; the rest share the remainder.
	maxLookups, maxLookupsEach = 120, 48
)

// unknownRarity stands in for a feature that was not worth a look-up. It is midway.
const unknownRarity = 0.5

// A query is the errors of a log that threads are compared with.
type query struct {
	stats *statistics
	// errors are in order, the main one first.
	errors []logError
	// shown holds every error of the log.
	shown map[fingerprint.ID]bool
	// keys are what to look candidates up by.
	keys map[string]float64
	// lines remembers the lines of candidates, many of which are the same.
	lines map[string]threadLine
}

// A logError is one of the log's errors.
type logError struct {
	profile
	position int
	lag      float64
	// terms are the features in a fixed order, so that equal threads score equally.
	terms   []term
	norm    float64
	isState bool
}

// A term is a feature whose rarity is known. Its worth is its weight times that.
type term struct {
	feature
	featureWeight
	worth float64
}

func newQuery(stats *statistics, errors []Error) *query {
	q := &query{stats: stats, shown: map[fingerprint.ID]bool{}, keys: map[string]float64{}, lines: map[string]threadLine{}}
	for i, e := range errors[:min(len(errors), maxErrors)] {
		id := fingerprint.Of(e.Message)
		q.shown[id] = true
		q.errors = append(q.errors, logError{position: i, lag: stats.routine(id) - e.Score, isState: e.IsState})
	}
	slices.SortStableFunc(q.errors, func(a, b logError) int { return cmp.Compare(a.lag, b.lag) })
	q.errors = q.errors[:min(len(q.errors), maxCompared)]
	for i := range slices.Backward(q.errors) {
		q.errors[i].lag -= q.errors[0].lag
	}
	lookups := maxLookups
	for i := range q.errors {
		share := maxLookupsEach
		if i > 0 {
			share = min(share, lookups/(len(q.errors)-i))
		}
		lookups -= q.weigh(&q.errors[i], errors[q.errors[i].position].Message, share)
	}
	return q
}

// weigh fills in a and adds its keys. It returns how many of its look-ups it used.
func (q *query) weigh(a *logError, message string, lookups int) int {
	a.profile = newProfile(message)
	features := a.keyFeatures(len(a.features))
	lookups = min(lookups, len(features))
	for i, f := range features {
		rarity := unknownRarity
		if i < lookups {
			rarity = q.stats.rarity(f.key())
		}
		a.terms = append(a.terms, term{f, a.features[f], a.features[f].weight * rarity})
		a.norm += a.terms[i].worth
	}
	a.norm = math.Sqrt(a.norm)
	for _, t := range a.terms[:lookups] {
		q.keys[t.key()] = max(q.keys[t.key()], t.worth/a.norm*math.Exp(-a.lag/logFadeLag))
	}
	return lookups
}
