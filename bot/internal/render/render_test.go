package render

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/slack-go/slack"

	"github.com/dejalog/dejalog/bot/internal/blockkit"
	"github.com/dejalog/dejalog/bot/internal/event"
	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/conversation"
	"github.com/dejalog/dejalog/internal/testkit/slackfake"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
)

func TestTextStaysText(t *testing.T) {
	for _, test := range []struct{ got, want markup }{
		{plain("<!here> & *b* _i_ ~s~ `c`", 100), "&lt;!here&gt; &amp; ∗b∗ ˍiˍ ∼s∼ ˋcˋ"},
		{plain("NO_PROXY\n2*3 \u202eevil", 100), "NO_PROXY 2*3 evil"},
		{plain(":fire:", 100), ":\u2060fire:\u2060"},
		{plain("aaaa&&&&", 14), "aaaa&amp;…"},
		{code("a`b\n<c>", 100), "`aˋb &lt;c&gt;`"},
		{codeBlock("`a ``` b `c` d`\x00`\x00`", 100), "```'a ''' b `c` d'''```"},
		{link("https://example.org/?a=1&b=|>", "x"), "<https://example.org/?a=1&amp;b=%7C%3E|x>"},
		{link("javascript:alert(1)", "x"), "x"},
		{link("!channel", ""), ""},
		{sourceLink("https://example.org/team/ledger/issues/12"), "<https://example.org/team/ledger/issues/12|team/ledger#12>"},
		{sourceLink("https://www.example.org/docs/locks/"), "<https://www.example.org/docs/locks/|example.org: locks>"},
		{prose("Run `a <b>`,\nthen see https://example.org/x.", 200), "Run `a &lt;b&gt;`, then see <https://example.org/x|example.org/x>."},
		{prose("Do:\n```sh\na\nb\n```\nThen:\n- c\n- d\n\nEnd.", 200), "Do:\n```a\nb```\nThen:\n- c\n- d\n\nEnd."},
		{prose("Run `rm -rf /var/lib/ledger/cache` now", 25), "Run …"},
	} {
		if test.got != test.want {
			t.Errorf("got  %q\nwant %q", test.got, test.want)
		}
	}
}

func checkMessage(t *testing.T, m blockkit.Message) string {
	t.Helper()
	raw, _ := json.Marshal(m.Blocks)
	blocks, err := slackfake.CheckMessage(m.Text, raw)
	if err != nil || len(m.Text) > 4000 || m.Text == "" {
		t.Fatalf("%.2000v\nwith a fallback of %d bytes", err, len(m.Text))
	}
	// A message waits in the inbox as JSON.
	var stored blockkit.Message
	if raw, _ = json.Marshal(m); json.Unmarshal(raw, &stored) != nil || stored.Digest() != m.Digest() {
		t.Fatalf("storing changes %s", raw)
	}
	return slackfake.Read(blocks)
}

func checkView(t *testing.T, v slack.ModalViewRequest) {
	t.Helper()
	raw, _ := json.Marshal(v)
	if _, err := slackfake.CheckView(raw); err != nil {
		t.Fatalf("%.2000v", err)
	}
}

// hostile makes reports of any size out of whatever could break a message.
type hostile struct{ *rand.Rand }

func (h hostile) text() string {
	pieces := []string{"<!channel>", "<@U1>", "&", "<", "```", "`", "``", "\n", " ", "*", "_", "word ", "🔥", "\x00", "https://example.org/a|b>", "\xff"}
	var text strings.Builder
	for range []int{0, 1, 5, 40, 600}[h.IntN(5)] {
		text.WriteString(pieces[h.IntN(len(pieces))])
	}
	return text.String()
}

func some[T any](h hostile, one func() T) []T {
	items := make([]T, []int{0, 1, 1, 2, 3, 2, 1, 30}[h.IntN(8)])
	for i := range items {
		if items[i] = items[0]; i < 3 {
			items[i] = one()
		}
	}
	return items
}

func (h hostile) span() report.Span { return report.Span{File: h.text(), Text: h.text(), Count: 2} }

func (h hostile) finding() report.Finding {
	return report.Finding{
		Case: "case", Title: h.text(), Summary: h.text(), Cleared: h.IntN(2) == 0, Past: h.IntN(3) == 0,
		Evidence: some(h, h.span), Sources: some(h, h.text), Notes: some(h, h.text),
		Causes: some(h, func() report.Cause {
			return report.Cause{
				Text: h.text(), Check: h.text(), Fix: h.text(), Warning: h.text(), AskFirst: h.IntN(3) == 0,
				Verify: h.text(), See: h.text(), Record: h.text(), FixedIn: h.text(),
			}
		}),
		Consequences: some(h, func() report.Consequence { return report.Consequence{Title: h.text(), Span: h.span()} }),
	}
}

func (h hostile) conversation() conversation.Conversation {
	return conversation.Conversation{
		Report:   h.report(),
		Posts:    []conversation.Post{{Meant: conversation.Meaning{Intent: conversation.TurnedDown, About: some(h, h.text)}}},
		Answers:  some(h, func() conversation.Answer { return conversation.Answer{Question: h.text(), Text: h.text()} }),
		Rejected: some(h, func() conversation.Outcome { return conversation.Outcome{Text: h.text()} }),
	}
}

func (h hostile) report() *report.Report {
	return &report.Report{
		Verdict:    []report.Verdict{report.Known, report.Similar, report.Unknown, report.Harmless, report.Clean}[h.IntN(5)],
		Findings:   some(h, h.finding),
		Guides:     some(h, h.finding),
		Objects:    some(h, func() report.Object { return report.Object{Kind: h.text(), Name: h.text(), State: h.text()} }),
		Understood: some(h, func() report.Answer { return report.Answer{Ask: h.text(), Choice: report.Choice{Text: h.text()}} }),
		AskProduct: h.IntN(2) == 0,
		Questions: some(h, func() report.Question {
			return report.Question{ID: "case/question", Ask: h.text(), Run: h.text(), Choices: some(h, func() report.Choice { return report.Choice{ID: h.text(), Text: h.text()} })}
		}),
		Harmless:    some(h, func() report.Noise { return report.Noise{Title: h.text(), Why: h.text(), Span: h.span()} }),
		Unexplained: some(h, func() report.Unexplained { return report.Unexplained{Span: h.span()} }),
		Threads: some(h, func() report.Thread {
			return report.Thread{Title: h.text(), URL: "https://example.org/" + h.text(), Resolved: true, Resolution: h.text(), SameError: true, Shared: h.span()}
		}),
		Progress: some(h, func() report.Progress { return report.Progress{Title: h.text(), Reached: h.text(), Next: h.text()} }),
		Fetch:    some(h, func() report.Log { return report.Log{What: h.text(), Run: h.text()} }),
		Facts:    map[string]string{h.text(): h.text()},
		Cuts:     some(h, h.text),
	}
}

func TestAnyReportFitsSlack(t *testing.T) {
	for seed := range uint64(20) {
		h := hostile{rand.New(rand.NewPCG(seed, 0))}
		found := kb.SearchResult{Cases: some(h, func() kb.CaseHit { return kb.CaseHit{Case: h.text(), Title: h.text()} })}
		a := Answer{Key: "C1-1.1", Conversation: h.conversation(), Hits: found}
		if reply := checkMessage(t, a.Reply()); !strings.Contains(reply, "[Retract]") || strings.Contains(reply, "<@") {
			t.Errorf("seed %d lost its buttons or names someone:\n%s", seed, reply)
		}
		checkMessage(t, SharedBy(a.ReadOnly(), "U1"))
		checkMessage(t, WithShare(Search(h.text(), found), "key"))
		for _, remark := range []blockkit.Message{a.Unchanged(), a.Noted(), a.WhichOne(), a.Risk()} {
			checkMessage(t, remark)
		}
		draft := kb.Draft{ID: h.text(), Title: "A" + h.text(), Error: h.text(), Threads: a.Report.Threads}
		checkMessage(t, Drafts(some(h, func() kb.Draft { return draft })))
		checkView(t, Details(a.Report))
		c := cases.Case{ID: h.text(), Title: "A" + h.text(), Causes: some(h, func() cases.Cause { return cases.Cause{Text: h.text(), Fix: h.text()} })}
		advice := kb.Advice{Causes: some(h, func() report.Cause { return report.Cause{Text: h.text(), Fix: h.text()} }), Notes: some(h, h.text)}
		checkMessage(t, WithShare(Case(kb.StoredCase{Case: c, Advice: advice}), "key"))
		checkView(t, CaseModal(kb.StoredCase{Case: c, Advice: advice}))
		tried := kb.Preview{Warnings: some(h, h.text)}
		tried.Trial.Claims = some(h, func() kb.Claim { return kb.Claim{Kind: "paste", Line: h.text(), Note: h.text(), URL: h.text()} })
		checkView(t, ReviewForm(event.Origin{}, draft, c, event.Form{Title: h.text(), Fix: h.text()}, tried))
		checkMessage(t, TooBroad(tried, h.text(), h.text()))
		checkMessage(t, Stats(kb.Activity{
			Fixing: some(h, func() kb.CaseActivity { return kb.CaseActivity{Case: h.text(), Title: h.text()} }),
			Gaps:   some(h, func() kb.Gap { return kb.Gap{Asked: kb.Asked{Sample: h.text(), URL: h.text()}} }),
		}))
		checkView(t, SaveForm(event.Origin{}, Draft{h.text(), h.text(), h.text(), h.text()}))
	}
}

func TestAFixComesWithItsWarningOrNotAtAll(t *testing.T) {
	for _, askFirst := range []bool{false, true} {
		wipe := report.Cause{Text: "It is torn.", Fix: "Run `wipe`. " + strings.Repeat("Then wait. ", 400), Warning: "Data is lost.", AskFirst: askFirst}
		f := report.Finding{Title: "Unreadable", Confidence: report.High, Causes: []report.Cause{wipe, {Text: "Another."}}}
		for _, r := range []*report.Report{
			{Verdict: report.Known, Findings: []report.Finding{f}},
			{Verdict: report.Known, Findings: []report.Finding{{Title: "First", Confidence: report.High}, f}},
			{Verdict: report.Unknown, Guides: []report.Finding{f}},
		} {
			m := Answer{Conversation: conversation.Conversation{Report: r}}.Reply()
			shown := checkMessage(t, m)
			if strings.Contains(shown, "`wipe`") == askFirst {
				t.Errorf("with ask_first %v:\n%s", askFirst, shown)
			}
			for _, text := range []string{shown, m.Text} {
				if strings.Contains(text, "`wipe`") && (askFirst || !strings.Contains(text, "Data is lost.")) {
					t.Errorf("with ask_first %v:\n%s", askFirst, text)
				}
			}
		}
	}
}

func TestAThreadsAdviceComesBelowItsWarning(t *testing.T) {
	for _, thread := range []report.Thread{
		{SameError: true, Resolved: true, Resolution: "Run `wipe`."},
		{Relevant: true, Passage: "Run `wipe`."},
		{Relevant: true, Docs: true, Passage: "Run `wipe`."},
	} {
		thread.Title, thread.Warning = "Unreadable", "Data is lost."
		r := &report.Report{Verdict: report.Unknown, Threads: []report.Thread{thread}}
		if thread.SameError {
			r.Verdict = report.Similar
		}
		shown := checkMessage(t, Answer{Conversation: conversation.Conversation{Report: r}}.Reply())
		if above, _, found := strings.Cut(shown, "`wipe`"); !found || !strings.Contains(above, "Data is lost.") {
			t.Errorf("%+v:\n%s", thread, shown)
		}
	}
}

func TestASectionIsShownToItsLastStep(t *testing.T) {
	passage := strings.Repeat("Stop a worker. ", 65) + "\n\n```\nledgerctl start\n```"
	r := &report.Report{Verdict: report.Unknown, Threads: []report.Thread{{Title: "Restoring", Relevant: true, Docs: true, Passage: passage}}}
	if shown := checkMessage(t, Answer{Conversation: conversation.Conversation{Report: r}}.Reply()); !strings.Contains(shown, "ledgerctl start") {
		t.Error(shown)
	}
}

func TestAPastFindingIsNoHeadline(t *testing.T) {
	r := &report.Report{
		Verdict:  report.Unknown,
		Findings: []report.Finding{{Title: "The disk was full", Confidence: report.High, Past: true, Causes: []report.Cause{{Fix: "Free it."}}}},
		Objects:  []report.Object{{Kind: "pod", Namespace: "shop", Name: "cart-1", State: "Pending"}},
	}
	shown := checkMessage(t, Answer{Conversation: conversation.Conversation{Report: r}}.Reply())
	for text, want := range map[string]bool{"*Passed later:* The disk was full": true, "pod `shop/cart-1` Pending": true, "Free it.": false, "It may be": false} {
		if strings.Contains(shown, text) != want {
			t.Errorf("%q is shown: %v\n%s", text, !want, shown)
		}
	}
}
