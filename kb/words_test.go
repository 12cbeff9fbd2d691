package kb_test

import (
	"fmt"
	"testing"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

func discussed(id, title string, posts ...string) thread.Thread {
	t := thread.Thread{ID: id, URL: "https://forum.example.org/t/slug/" + id, Title: title}
	for i, text := range posts {
		t.Posts = append(t.Posts, thread.Post{Author: fmt.Sprint("user-", id, "-", i), Text: text})
	}
	return t
}

func threadIDs(threads []report.Thread) (ids []string) {
	for _, t := range threads {
		ids = append(ids, t.ID)
	}
	return ids
}

const slowExports = "Our nightly exports are very slow since the upgrade, any idea why?"

func TestWordsFindThreads(t *testing.T) {
	private := discussed("3", "Nightly exports are slow", "Since the upgrade our exports are slow.", "It is the licence.")
	private.Private = true
	k := newThreadKB(t,
		discussed("1", "Nightly exports slow after an upgrade", "The exports take hours.", "Rebuild the export index."),
		discussed("2", "Nightly exports slow since the upgrade", "Our exports are slow, and nobody answers."),
		private,
		discussed("4", "Changing the logo", "How do I change the logo? The idea is to upgrade it, but it is a very slow job.", "Under Settings."),
	)
	rep := k.diagnose(slowExports, false)
	offered := rep.WorthReading()
	wantIDs(t, "offered", threadIDs(offered), "1")
	if rep.Verdict != report.Unknown || len(offered) != 1 || offered[0].Passage != "Rebuild the export index." || offered[0].SameError {
		t.Errorf("verdict %s, offered %+v", rep.Verdict, offered)
	}
	wantIDs(t, "another subject", threadIDs(k.diagnose("My printer jams whenever I feed it slow envelopes, why?", false).WorthReading()))
}

func TestAThreadThatRepliesLinkToComesFirst(t *testing.T) {
	twin := func(id string) thread.Thread {
		return discussed(id, "Nightly exports slow after an upgrade", "The exports take hours.", "Rebuild the export index.")
	}
	k := newThreadKB(t, twin("1"), twin("2"), twin("3"), discussed("4", "Help", "It hangs.", "See https://Forum.example.org/t/other-slug/2/5?u=pat."))
	if got := threadIDs(k.diagnose(slowExports, false).Threads); got[0] != "2" {
		t.Errorf("got %q", got)
	}
}

// openWithLedger returns a knowledge base that can read the version of one product.
func openWithLedger(t *testing.T, threads ...thread.Thread) threadKB {
	k := newThreadKB(t, threads...)
	_, err := k.SaveCases(t.Context(), kb.Save{CaseSet: kb.CaseSet{Files: []kb.CaseFile{
		{Name: "product.yaml", Data: []byte("product: ledger\nfacts:\n  - {name: ledger.version, phrase: 'ledger *'}\n")},
	}}})
	k.check(err)
	return k
}

func TestAnIssueNamesTheReleaseWithItsFix(t *testing.T) {
	for _, tt := range []struct{ reply, runs, want string }{
		{"Fixed in v1.4.2.", "", "v1.4.2"},
		{"This was fixed in v1.3.9 and v1.4.2, closing.", "ledger v1.4.0", "v1.3.9, v1.4.2; you run v1.4.0, which is older"},
		{"The fix was released in 1.3.9, 1.4.2.", "ledger v1.3.10", "1.3.9, 1.4.2; you run v1.3.10, which should have the fix"},
		{"Fixed in v1.4.2.", "ledger v1.4", "v1.4.2"},
		{"Fixed in v1.4.2.", "It gives ledger 1.2GB.", "v1.4.2"},
		{"Validated with Ledger v1.4.2-rc1", "ledger v1.4.1", "v1.4.2; you run v1.4.1, which is older"},
		{"It is still not fixed in v1.4.2.", "", ""},
	} {
		issue := discussed("7", "Nightly exports slow after an upgrade", "The exports take hours.", tt.reply)
		issue.Source, issue.Closed = "github.example.org/example/ledger", true
		if got := openWithLedger(t, issue).diagnose(slowExports+"\n"+tt.runs, false).Threads[0].FixedIn; got != tt.want {
			t.Errorf("%q for %q: got %q, want %q", tt.reply, tt.runs, got, tt.want)
		}
	}
}

func TestACaptionCountsLessThanItsError(t *testing.T) {
	k := newThreadKB(t,
		asked("error", "ERROR ledgerd: cannot resolve peer dependency of the journal plugin", "Pin it."),
		discussed("words", "Which frontend build is best?", "I cannot resolve which frontend to build.", "Either."),
	)
	rep := k.diagnose("I can't build the frontend\nERROR ledgerd: could not resolve peer dependency conflict in the lockfile tree", false)
	wantIDs(t, "weak matches", threadIDs(rep.Threads), "error", "words")
}

func TestAThreadsHazardousStepGetsTheLibrarysWarning(t *testing.T) {
	k := newThreadKB(t, asked("lease", leaseError, "Run `ledgerctl wipe`."))
	_, err := k.SaveCases(t.Context(), kb.Save{CaseSet: kb.CaseSet{Files: []kb.CaseFile{
		{Name: "product.yaml", Data: []byte("product: ledger\nhazards:\n  - {id: wipe, phrase: ledgerctl wipe, warning: A wipe loses entries.}\n")},
	}}})
	k.check(err)
	if got := k.diagnose(leaseError, false).WorthReading(); len(got) != 1 || got[0].Warning != "A wipe loses entries." {
		t.Errorf("got %+v", got)
	}
}

func TestAHealthyRowIsNotTheSameError(t *testing.T) {
	const header = "NAME                                        READY   STATUS             RESTARTS   AGE\n"
	k := newThreadKB(t, asked("healthy", header+"ledger-journal-compactor-7495dd6f8-wvb74    1/1     Running            0          2h", "That is fine."))
	wantIDs(t, "same error", k.same(header+"ledger-journal-compactor-54d7c6c54d-ht9h4   0/1     CrashLoopBackOff   7          16m"))
}

func TestAVersionIsLookedForAloneButNotInAQuestion(t *testing.T) {
	k := newThreadKB(t,
		discussed("release", "Ledger v1.4.2", "We released v1.4.2, which has nightly exports."),
		discussed("answer", "Nightly exports are slow", "They take hours.", "Rebuild the export index."),
	)
	for text, want := range map[string]string{"exports v1.4.2": "release", "why are nightly exports slow on v1.4.2": "answer"} {
		if got := k.found(kb.SearchQuery{Text: text}); got[0] != want {
			t.Errorf("%q finds %q", text, got)
		}
	}
}
