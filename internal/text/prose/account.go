package prose

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// An Account is what a person says about their trouble.
type Account struct {
	Clauses []Clause
	// Complains reports that something is wrong, or that the person wants to get
	// something done. Asking whether a message matters is no complaint.
	Complains bool
	// HasFault reports the first of those: a sentence tells of trouble without asking how to do something.
	HasFault bool
	// Doubts reports that the person asks whether a message matters.
	Doubts bool
	// Lasted is at least how long it has gone on, or zero.
	Lasted time.Duration
}

// A Clause is a part of a sentence that says one thing.
type Clause struct {
	Text string
	Role Role
}

// A Role is what a clause tells.
type Role uint8

// The roles of a clause.
const (
	Tells Role = iota // the trouble, or the wish
	Sets              // the scene, or anything else
	Works             // what is in order
	Tried             // what did not help
)

// Understand reads the lines that a person wrote. Nobody describes a cluster to
// say nothing, so a statement is a complaint unless it only presents the paste,
// or the person also says that things work or asks whether a message matters.
func Understand(lines []string) Account {
	var a Account
	var tellsTrouble, saysFine, states bool
	for _, line := range lines {
		for _, sentence := range Sentences(line) {
			whole := ownWords(sentence)
			a.Lasted = max(a.Lasted, lasted(whole))
			for _, text := range clauses(sentence) {
				w := ownWords(text)
				role := roleOf(w)
				if isDoubt(sentence, w) {
					a.Doubts, role = true, Sets
				}
				a.Clauses = append(a.Clauses, Clause{text, role})
				saysFine = saysFine || role == Works
				tellsTrouble = tellsTrouble || role == Tells || role == Tried
				a.HasFault = a.HasFault || (role == Tells || role == Tried) && !whole.has(request)
				states = states || role == Sets && len(w) >= minStatementWords && !w.has(message) && !IsBare(line)
			}
			// "It works, but ..." reports a fault even if the rest has no word for one.
			tellsTrouble = tellsTrouble || saysFine && slices.Contains(whole, "but") && !whole.has(message)
		}
	}
	if a.Doubts {
		a.Complains = slices.ContainsFunc(a.Clauses, tellsOfMoreThanTheMessage)
	} else {
		a.Complains = tellsTrouble || states && !saysFine
	}
	return a
}

// minStatementWords leaves out a greeting.
const minStatementWords = 4

func ownWords(text string) words {
	own, _ := cutQuotes(text)
	return split(own)
}

func roleOf(w words) Role {
	switch {
	case w.has(tried):
		return Tried
	case w.without(fine).has(trouble|request) || isDenied(w):
		return Tells
	case w.has(fine):
		return Works
	}
	return Sets
}

// isDenied reports whether a clause says that something does not work.
func isDenied(w words) bool {
	for i := 1; i < len(w); i++ {
		if w.at(i, fine) == 1 && w[:i].endsWith(absence) {
			return true
		}
	}
	return false
}

// isDoubt reports whether a clause asks if the paste matters.
func isDoubt(sentence string, w words) bool {
	asks := strings.HasSuffix(sentence, "?") || w.at(0, asking) > 0 || w.has(wondering)
	return asks && w.has(doubt) && w.has(message|pointer) && !w.without(doubt|fine).has(trouble)
}

func tellsOfMoreThanTheMessage(c Clause) bool {
	w := ownWords(c.Text)
	return c.Role == Tells && !w.has(message)
}

// Sentences splits text after each full stop, question mark and exclamation
// mark that is outside backticks.
func Sentences(text string) []string {
	var sentences []string
	start, inCode := 0, false
	for i := range len(text) {
		inCode = inCode != (text[i] == '`')
		isStop := !inCode && strings.IndexByte(".!?", text[i]) >= 0 && !strings.HasSuffix(text[:i], "e.g") && !strings.HasSuffix(text[:i], "i.e")
		if isLast := i == len(text)-1; isLast || isStop && strings.IndexByte(" \n", text[i+1]) >= 0 {
			if s := strings.TrimSpace(text[start : i+1]); s != "" {
				sentences = append(sentences, s)
			}
			start = i + 1
		}
	}
	return sentences
}

var clauseEnds = strings.NewReplacer("; ", "\n", ", ", "\n", " but ", "\n", " although ", "\n", " though ", "\n", " yet ", "\n", " while ", "\n", " and now ", "\n")

func clauses(sentence string) []string { return strings.Split(clauseEnds.Replace(sentence), "\n") }

var timeUnits = map[string]time.Duration{
	"min": time.Minute, "minute": time.Minute, "h": time.Hour, "hr": time.Hour, "hour": time.Hour,
	"day": 24 * time.Hour, "week": 7 * 24 * time.Hour, "month": 30 * 24 * time.Hour,
}

// lasted reads "since yesterday", "all day" and "for about three hours".
func lasted(w words) (longest time.Duration) {
	const reach = 5 // words from "for" to the unit
	hours := func(i, n int) time.Duration {
		return time.Duration(table().amounts[strings.Join(w[i:i+n], " ")]) * time.Hour
	}
	for i, word := range w {
		longest = max(longest, hours(i, w.at(i, ongoing)))
		if word == "since" {
			longest = max(longest, hours(i+1, w.at(i+1, ago)))
		}
		if word == "for" || word == "since" || word == "after" {
			longest = max(longest, span(w[i+1:min(i+1+reach, len(w))]))
		}
	}
	return longest
}

// span reads the first amount of time in w, such as "36 hours" or "2h".
func span(w words) time.Duration {
	const maxAmount = 1000
	amount := 0
	for _, word := range w {
		unit := strings.TrimLeft(word, "0123456789")
		if n, err := strconv.Atoi(word[:len(word)-len(unit)]); err == nil {
			amount = min(n, maxAmount)
		} else if table().cues[word]&number != 0 {
			amount = table().amounts[word]
		}
		if d, ok := timeUnits[strings.TrimSuffix(unit, "s")]; ok {
			return time.Duration(amount) * d
		}
	}
	return 0
}

// DeniesThing reports whether the words before a name say that the person does
// not have it, as in "we are not using".
func DeniesThing(before string) bool { return denies(before, denial) }

// DeniesMessage reports whether the words before a program's message say that
// it does not appear, as in "there is no".
func DeniesMessage(before string) bool { return denies(before, denial|absence) }

func denies(before string, kind cue) bool {
	const reach = 60
	before = before[max(len(before)-reach, 0):]
	w := split(before[strings.LastIndexAny(before, ".,;:!?")+1:])
	for !w.endsWith(kind) && w.endsWith(filler) {
		w = w[:len(w)-1]
	}
	return w.endsWith(kind)
}
