// Package report holds the plain types of a diagnosis. Their JSON form is what
// `dejalog diagnose --json` prints. Lists are best first and never null.
package report

import (
	"slices"
	"strings"
	"time"
)

// A Verdict sums up a report in one word.
type Verdict string

// The verdict of a report is the first of these that holds.
const (
	Known    Verdict = "known"    // an uncleared finding of high or medium confidence
	Similar  Verdict = "similar"  // a thread shows the same error
	Unknown  Verdict = "unknown"  // any other sign of trouble: a guess, a guide, an error, an unwell object or a complaint
	Harmless Verdict = "harmless" // only known noise or cleared failures
	Clean    Verdict = "clean"    // no error at all
)

// Confidence says how firmly the evidence points to a case.
type Confidence string

// High and Medium findings are stated as the cause; a Low one is a suggestion.
const (
	High   Confidence = "high"
	Medium Confidence = "medium"
	Low    Confidence = "low"
)

// Unsure is a valid answer to every question. It retires the question and
// rules out nothing.
const Unsure = "unsure"

// A Report is the answer to a log. It holds no secret from that log.
type Report struct {
	Verdict Verdict `json:"verdict"`
	// AsOf is when the input was collected, or else its latest time: RFC 3339, or empty.
	AsOf string `json:"as_of"`
	// Bundle is set if the input is a support bundle of a known layout.
	Bundle *Bundle `json:"bundle,omitempty"`
	// Timeline says what began when and where, earliest first.
	Timeline []Moment  `json:"timeline"`
	Findings []Finding `json:"findings"`
	// Guides are cases found from words or from a symptom alone. They state no cause.
	Guides    []Finding  `json:"guides"`
	Questions []Question `json:"questions"`
	// Understood lists the questions that the input answered by itself.
	Understood []Answer `json:"understood"`
	// Objects are what the input shows to be unwell now.
	Objects     []Object      `json:"objects"`
	Harmless    []Noise       `json:"harmless"`
	Unexplained []Unexplained `json:"unexplained"`
	Threads     []Thread      `json:"threads"`
	// Facts maps a name such as "rancher.version" to its value. Several values
	// are joined by ", ".
	Facts    map[string]string `json:"facts"`
	Progress []Progress        `json:"progress"`
	// Fetch lists the logs to get next when this one gives too little to go on.
	Fetch []Log `json:"fetch"`
	// AskProduct reports that the input needs a next step but names no product.
	AskProduct bool    `json:"ask_product"`
	Request    Request `json:"request"`
	// Cuts describes each limit that the input ran into.
	Cuts []string `json:"cuts"`
	// Explanation says why each case matched and ranked as it did, on request.
	Explanation []Explanation `json:"explanation,omitempty"`
	// Opinion is set only where a team has named a model. It never changes the rest.
	Opinion *Opinion `json:"opinion,omitempty"`
}

// An Opinion is what a language model made of a request. Nobody has reviewed it.
type Opinion struct {
	Model string `json:"model"`
	Text  string `json:"text"`
	// Warnings are the library's, for the hazardous steps in Text. Show them first.
	Warnings []string `json:"warnings,omitempty"`
}

// LeadsWithGuide reports whether the first guide is the best that the report has:
// no cause is stated, and no guess from the log fits better.
func (r *Report) LeadsWithGuide() bool {
	if len(r.Guides) == 0 || r.Verdict == Known {
		return false
	}
	return r.Guides[0].Strong || !slices.ContainsFunc(r.Findings, Finding.Live)
}

// A Request says what kinds of text the input holds.
type Request struct {
	Logs  bool `json:"logs"`  // a program's output, be it only an error quoted in a sentence
	State bool `json:"state"` // tables, descriptions or configuration
	Words bool `json:"words"` // a person's sentences
	// Complaint reports that the person says that something is wrong, or asks how to do something.
	Complaint bool `json:"complaint"`
	// Text holds the start of the person's sentences, if the query asked for them.
	Text string `json:"text,omitempty"`
}

// An Object is something that the input shows to be unwell, such as a pod or a disk.
type Object struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	State     string `json:"state"`
	Node      string `json:"node,omitempty"`
	// Error is the line of a bundle that says most about it.
	Error Span `json:"error,omitzero"`
	Span
}

// An Answer is a question's choice, as read from the input.
type Answer struct {
	Question string `json:"question"` // CASE/QUESTION
	Ask      string `json:"ask"`
	Choice   Choice `json:"choice"`
}

// WorthReading returns the threads that a reply offers, at most three: those with
// the same error and, while the cause is unknown, those that fit the asker's words.
func (r *Report) WorthReading() (threads []Thread) {
	const maxOffered = 3
	isOpen := r.Verdict == Unknown || r.Verdict == Similar
	for _, t := range r.Threads {
		if t.SameError || t.Relevant && isOpen {
			threads = append(threads, t)
		}
	}
	return threads[:min(len(threads), maxOffered)]
}

// A Span points at the first occurrence of an event in the input.
type Span struct {
	File    string `json:"file"`
	Line    int    `json:"line"` // from 1
	EndLine int    `json:"end_line"`
	Count   int    `json:"count"` // how often the event occurs
	Text    string `json:"text"`  // the part of it that matters
}

// A Finding is a fault that the log shows.
type Finding struct {
	Case       string     `json:"case"`
	Title      string     `json:"title"`
	Summary    string     `json:"summary"`
	Status     string     `json:"status"`
	Confidence Confidence `json:"confidence"`
	// Cleared reports that a later line shows that the fault passed.
	Cleared bool `json:"cleared"`
	// Past reports that the fault stopped long ago, or that the present state contradicts it.
	Past bool `json:"past"`
	// Routine reports that it touches nothing that a bundle shows to be unwell, and is rare or old.
	Routine bool `json:"routine,omitempty"`
	// Nodes are those on which it was seen. FirstSeen and LastSeen are in RFC 3339, or empty.
	Nodes     []string `json:"nodes"`
	FirstSeen string   `json:"first_seen"`
	LastSeen  string   `json:"last_seen"`
	// Strong reports that a guide fits the request closely enough to be offered unasked.
	Strong bool `json:"strong,omitempty"`
	// Evidence is empty for a guide.
	Evidence     []Span        `json:"evidence"`
	Consequences []Consequence `json:"consequences"`
	// Causes are those still standing, likeliest first.
	Causes []Cause `json:"causes"`
	// Notes say how to run a tool that the advice uses.
	Notes   []string `json:"notes,omitempty"`
	Sources []string `json:"sources"`
}

// Stated reports whether the finding is put forward as the present cause.
func (f Finding) Stated() bool { return f.Live() && f.Confidence != Low }

// Live reports whether the fault is still there, as far as the input shows.
func (f Finding) Live() bool { return !f.Cleared && !f.Past }

// A Consequence is an error that follows from a finding.
type Consequence struct {
	Case  string `json:"case"`
	Title string `json:"title"`
	Span
}

// A Cause is one way in which a fault comes about, with its remedy.
type Cause struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Check is a command that changes nothing, and the result that shows this cause.
	Check string `json:"check,omitempty"`
	Fix   string `json:"fix"`
	// AskFirst reports that the fix is destructive and this cause not yet the
	// only one. Show such a fix only on request.
	AskFirst bool `json:"ask_first"`
	// See names the case that has the details.
	See string `json:"see,omitempty"`
	// Record says how the fix has fared for this team, if it has been tried.
	Record  string `json:"record,omitempty"`
	Warning string `json:"warning,omitempty"`
	Verify  string `json:"verify,omitempty"`
	// FixedIn names the release that fixes this cause and, if the input gives
	// a version, how the two compare.
	FixedIn string `json:"fixed_in,omitempty"`
}

// A Question tells the standing causes of a finding apart.
type Question struct {
	ID      string   `json:"id"` // CASE/QUESTION
	Ask     string   `json:"ask"`
	Run     string   `json:"run"` // the command that answers it
	Choices []Choice `json:"choices"`
	// Leaves maps the id of each choice to the causes that it leaves standing.
	Leaves map[string][]string `json:"leaves,omitempty"`
}

// A Choice is one answer to a question.
type Choice struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Noise is an error that is known to be harmless.
type Noise struct {
	Case  string `json:"case"`
	Title string `json:"title"`
	Why   string `json:"why"`
	Span
}

// Unexplained is an error that no case accounts for.
type Unexplained struct {
	Fingerprint string `json:"fingerprint"`
	Span
}

// A Thread is a stored conversation that matches a log or a search.
type Thread struct {
	ID       string    `json:"id"`
	Source   string    `json:"source"`
	Title    string    `json:"title"`
	URL      string    `json:"url"`
	Updated  time.Time `json:"updated,omitzero"`
	Resolved bool      `json:"resolved"`
	// Inferred reports that the resolution was read from the conversation
	// rather than marked as the answer.
	Inferred   bool   `json:"inferred"`
	Resolution string `json:"resolution"`
	// Suggestion is the reply likeliest to hold the fix, if none is known to.
	Suggestion string `json:"suggestion,omitempty"`
	Private    bool   `json:"private"`
	// SameError reports that the thread shows the same error as the log. Without
	// that or Relevant, the match is a weak one.
	SameError bool `json:"same_error"`
	// Shared is the line of the log that the thread also shows.
	Shared Span `json:"shared"`
	// Error is that line as the thread has it, which may differ in what matters.
	Error string `json:"error,omitempty"`
	// Relevant reports that the thread is worth offering: it shows the same error, or
	// it fits the request's words well and someone answered in it.
	Relevant bool `json:"relevant"`
	// Docs reports a section of documentation. DocsProduct names its product, and
	// DocsVersion the version that URL and Passage are from: the nearest to the asker's.
	Docs        bool   `json:"docs"`
	DocsProduct string `json:"docs_product,omitempty"`
	DocsVersion string `json:"docs_version,omitempty"`
	// Passage is the part that answers. In an unresolved thread it is the Suggestion
	// or else the first reply, which nobody confirmed.
	Passage string `json:"passage,omitempty"`
	// Warning holds the library's for each hazardous step in it, one a line: nobody has reviewed those.
	Warning string `json:"warning,omitempty"`
	// FixedIn names the release that the thread says has the fix and, if the input
	// gives a version, how the two compare.
	FixedIn string `json:"fixed_in,omitempty"`
}

// Warnings returns the lines of Warning.
func (t Thread) Warnings() []string {
	return strings.FieldsFunc(t.Warning, func(r rune) bool { return r == '\n' })
}

// Manual names the documentation that a section is from: "Longhorn 1.9 documentation".
func (t Thread) Manual() string {
	return strings.Join(strings.Fields(t.DocsProduct+" "+t.DocsVersion+" documentation"), " ")
}

// Progress says how far a known sequence of steps got.
type Progress struct {
	Flow    string `json:"flow"`
	Title   string `json:"title"`
	Reached string `json:"reached"`
	Next    string `json:"next"` // empty when the flow finished
	File    string `json:"file"`
	Line    int    `json:"line"`
}

// A Log names a log worth fetching and the command that prints it.
type Log struct {
	What string `json:"what"`
	Run  string `json:"run"`
}

// An Explanation gives the reasons for what became of one matching case.
type Explanation struct {
	Case    string   `json:"case"`
	Outcome string   `json:"outcome"`
	Reasons []string `json:"reasons"`
}
