package page

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

func builtin(t *testing.T) *kb.KB {
	k, err := kb.Open(kb.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = k.Close() })
	return k
}

func inputs(text string) []kb.Input { return []kb.Input{{Name: "log", Body: strings.NewReader(text)}} }

// render returns the saved page of a report, having checked that its links lead somewhere.
func render(t *testing.T, r *report.Report, text string) string {
	t.Helper()
	a, err := NewAnswer(t.Context(), r, inputs(text))
	if err != nil {
		t.Fatal(err)
	}
	var b strings.Builder
	if err := a.WriteFile(&b); err != nil {
		t.Fatal(err)
	}
	for _, link := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(b.String(), -1) {
		if !strings.Contains(b.String(), `id="`+link[1]+`"`) {
			t.Errorf("%s leads nowhere", link[0])
		}
	}
	return b.String()
}

func TestEachKindOfRequestGetsItsAnswerOnTop(t *testing.T) {
	k := builtin(t)
	for text, wanted := range map[string][]string{
		example: {`<span class="tag">Cause</span>`, "Follows from it", "Harmless", `class="cause" id="f1-4"`, "--answer etcd-server-not-a-member/"},
		"My pods are stuck in Pending and never start":                                                                                   {`<span class="tag">Guide</span>`, "<dt>Check</dt>"},
		"2025-03-04T09:15:27Z ERROR shard rebalancer refused handoff: epoch fence\n":                                                     {"No case explains this", "The line worth chasing", `href="#f1-1"`},
		"2025-03-04T09:15:27Z INFO listening\n2025-03-04T09:15:28Z INFO now serving\n":                                                   {"No errors found"},
		"NAME   STATUS     ROLES    AGE   VERSION\nw-1    NotReady   <none>   9d    v1.30.2\nw-2    NotReady   <none>   9d    v1.30.2\n": {"Unwell now", "w-2"},
	} {
		r, err := k.Diagnose(t.Context(), kb.Query{Inputs: inputs(text)})
		if err != nil {
			t.Fatal(err)
		}
		html := render(t, r, text)
		for _, want := range wanted {
			if !strings.Contains(html, want) {
				t.Errorf("the page for %.40q lacks %q", text, want)
			}
		}
		if strings.Contains(html, `href="/`) || strings.Contains(html, " src=") {
			t.Errorf("the page for %.40q needs a server", text)
		}
	}
}

func TestTheCostliestInputStillGivesASmallPage(t *testing.T) {
	const findings, linesApart = 300, 12
	line := strings.Repeat(`<">`, 300) + "\n" // five times as long in HTML
	r := &report.Report{Verdict: report.Known}
	for i := range findings {
		span := report.Span{File: "log", Line: 1 + i*linesApart, Count: 100, Text: line[:480]}
		r.Findings = append(r.Findings, report.Finding{Case: fmt.Sprint("case-", i), Confidence: report.High, Evidence: []report.Span{span}})
	}
	html := render(t, r, strings.Repeat(line, findings*linesApart))
	if len(html) > 4_500_000 || !strings.Contains(html, "lines left out") || !strings.Contains(html, "lines cut short") {
		t.Errorf("the page has %d bytes, or does not say what it left out", len(html))
	}
}

func TestAnOpinionStandsApartAsTextBelowItsWarnings(t *testing.T) {
	r := &report.Report{Verdict: report.Unknown, Opinion: &report.Opinion{Model: "m", Text: "<b>Wipe</b> `it`", Warnings: []string{"It loses data."}}}
	apart := regexp.MustCompile("(?s)unreviewed opinion.*It loses data.*<blockquote>&lt;b&gt;Wipe&lt;/b&gt; `it`</blockquote>")
	if !apart.MatchString(render(t, r, "help")) {
		t.Error("the page does not match", apart)
	}
}

func TestThreadsAreOfferedForWhatTheyAre(t *testing.T) {
	html := render(t, &report.Report{Verdict: report.Unknown, Threads: []report.Thread{
		{Title: "Backups", Relevant: true, Docs: true, DocsProduct: "Ledger", DocsVersion: "v2.9", Passage: "Take a snapshot."},
		{Title: "Lost quorum", Relevant: true, Passage: "Run rke2 server --cluster-reset", Warning: "It drops the other members."},
		{Title: "A weak match"},
	}}, "help")
	want := regexp.MustCompile(`(?s)Ledger v2.9 documentation.*Take a snapshot.*nobody confirmed.*class="warning".*--cluster-reset</blockquote>`)
	if !want.MatchString(html) || strings.Contains(html, "A weak match") {
		t.Error("the page shows the weak match, or does not match", want)
	}
}

func TestTheTimelineHasALaneForEachNode(t *testing.T) {
	at := func(clock string) string { return "2025-03-04T" + clock + ":00Z" }
	line := func(n int) report.Span { return report.Span{File: "log", Line: n, Text: "text"} }
	a, err := NewAnswer(t.Context(), &report.Report{
		Verdict: report.Known, Bundle: &report.Bundle{Nodes: []string{"a", "b", "c"}},
		Findings: []report.Finding{{Case: "disk", Confidence: report.High, Evidence: []report.Span{line(1)}}},
		Timeline: []report.Moment{
			{FirstSeen: at("09:00"), LastSeen: at("09:30"), Nodes: []string{"b"}, Case: "disk", Title: "Disk", Span: line(1)},
			{FirstSeen: at("10:00"), LastSeen: at("10:00"), Nodes: []string{"a", "b"}, Title: "Odd", Span: line(2)},
		},
	}, inputs("one\ntwo\n"))
	if err != nil {
		t.Fatal(err)
	}
	disk := bar{Role: "cause", Title: "Disk", Start: "Mar  4 09:00:00", Anchor: "f1-1", X: "0.0%", Width: "50.0%"}
	odd := bar{Role: "unexplained", Title: "Odd", Start: "Mar  4 10:00:00", Anchor: "f1-2", X: "99.2%", Width: "0.8%"}
	want := &timeline{Lanes: []lane{{"b", []bar{disk, odd}}, {"a", []bar{odd}}}, Quiet: "c", From: disk.Start, To: odd.Start}
	if diff := cmp.Diff(want, a.newTimeline()); diff != "" {
		t.Error(diff)
	}
}

func TestAHealthyBundleHasNoLineToChase(t *testing.T) {
	r := &report.Report{
		Verdict: report.Unknown, Bundle: &report.Bundle{Healthy: true},
		Unexplained: []report.Unexplained{{Span: report.Span{File: "log", Line: 1, Text: "error"}}},
	}
	for _, r.Request.Complaint = range []bool{false, true} {
		html := render(t, r, "error")
		if strings.Contains(html, "Healthy:") == r.Request.Complaint || strings.Contains(html, "worth chasing") != r.Request.Complaint {
			t.Errorf("with a complaint (%t), the page must chase and not reassure; without, the reverse", r.Request.Complaint)
		}
	}
}

func TestParagraphs(t *testing.T) {
	got := paragraphs("Run `a <b>` and a lone ` mark:\n\n```sh\none\n  two\n```\nDone.")
	want := []paragraph{
		{Words: []word{{Text: "Run "}, {Text: "a <b>", IsCode: true}, {Text: " and a lone ` mark:"}}},
		{Commands: "one\n  two"},
		{Words: []word{{Text: "Done."}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
