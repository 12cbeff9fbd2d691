package kb_test

import (
	"strings"
	"testing"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

func section(product, title, text string) thread.Thread {
	return thread.Thread{ID: title, Source: product, Title: title, Posts: []thread.Post{{Text: text, Accepted: true}}, Docs: &thread.Docs{Product: product}}
}

// openWithProducts returns a knowledge base that knows two distributions and two other products.
func openWithProducts(t *testing.T, threads ...thread.Thread) threadKB {
	k := newThreadKB(t, threads...)
	var files []kb.CaseFile
	for id, more := range map[string]string{"alder": "distribution: true", "birch": "distribution: true", "ledger": "name: Ledger", "mailer": ""} {
		yaml := "product: " + id + "\ncalled: [" + id + "]\nfacts:\n  - {name: product, value: " + id + ", phrase: " + id + "}\n" + more
		files = append(files, kb.CaseFile{Name: id + ".product.yaml", Data: []byte(yaml)})
	}
	_, err := k.SaveCases(t.Context(), kb.Save{CaseSet: kb.CaseSet{Files: files}})
	k.check(err)
	return k
}

func TestASectionComesInTheAskersVersion(t *testing.T) {
	filler := strings.Repeat("Some other matter is explained here at length.\n\n", 30)
	k := openWithLedger(t, thread.Thread{
		ID: "exports#slow", Source: "docs.example.org", Title: "Exports › Nightly exports are slow after an upgrade",
		Posts: []thread.Post{
			{Text: "**Warning:** stop all writers first.\n\n" + filler + "### Solution\n\nRebuild the index of slow exports:\n\n```\nledgerctl rebuild\n```", Accepted: true},
			{Text: "Slow exports need a restart."},
		},
		Docs: &thread.Docs{Product: "ledger", Editions: []thread.Edition{
			{Version: "v1.5", URL: "https://docs.example.org/v1.5"},
			{Version: "v1.4", URL: "https://docs.example.org/v1.4"},
			{Version: "v1.2", URL: "https://docs.example.org/v1.2", Post: 1, Title: "Exports › Slow in v1.2"},
		}},
	})
	const newer = "**Warning:** stop all writers first.\n\n…\n\n### Solution\n\nRebuild the index of slow exports:\n\n```\nledgerctl rebuild\n```"
	for runs, want := range map[string][2]string{
		"":              {"v1.5", newer},
		"ledger v1.4.7": {"v1.4", newer},
		"ledger v1.3.0": {"v1.2", "Slow exports need a restart."},
		"ledger v1.0.0": {"v1.2", "Slow exports need a restart."},
	} {
		got := k.diagnose(slowExports+"\n"+runs, false).Threads
		if len(got) != 1 || !got[0].Docs || [2]string{got[0].DocsVersion, got[0].Passage} != want || !strings.HasSuffix(got[0].URL, want[0]) {
			t.Fatalf("%q: got %+v", runs, got)
		}
		if strings.HasSuffix(got[0].Title, "v1.2") != (want[0] == "v1.2") {
			t.Errorf("%q: the title is %q", runs, got[0].Title)
		}
	}
}

func TestAnotherDistributionsManualIsNotOffered(t *testing.T) {
	k := openWithProducts(t, section("alder", "Certificates › Rotating certificates", "To rotate the certificates, run `alder rotate`."))
	for runs, offered := range map[string]int{"": 1, " on alder": 1, " on birch": 0} {
		rep := k.diagnose("How do I rotate the certificates"+runs+"?", false)
		if len(rep.Threads) != 1 || len(rep.WorthReading()) != offered {
			t.Errorf("%q: got %+v", runs, rep.Threads)
		}
	}
}

func TestAManualExplainsAnErrorOnlyForItsOwnProduct(t *testing.T) {
	const failure = "ERROR cannot acquire journal lease: held by stale worker w-3"
	k := openWithProducts(t, section("ledger", "Known issues › Writes hang", "The log has:\n\n```\n"+failure+"\n```\n\nUnlock it."))
	for runs, same := range map[string]int{"": 1, "Our ledger is down.": 1, "Our mailer is down.": 0, "Our alder is down.": 0} {
		if got := k.same(runs + "\n" + failure); len(got) != same {
			t.Errorf("%q: the same error in %q", runs, got)
		}
	}
	if got := k.diagnose(failure, false).Threads[0].Manual(); got != "Ledger documentation" {
		t.Errorf("it is from the %s", got)
	}
}

func TestOnlyAQuotedMessageIsAManualsError(t *testing.T) {
	const failure = "journal segment is not sealed by its epoch"
	for text, same := range map[string]int{
		"```\nERROR " + failure + "\n```":                                  1,
		"```\n# " + failure + "\n```":                                      0,
		"Writes fail for a while if the " + failure + ", which is normal.": 0,
		"- Why a journal segment is sealed by its epoch":                   0,
	} {
		if got := newThreadKB(t, section("", "Design › Epochs", text)).same("ERROR " + failure); len(got) != same {
			t.Errorf("%q: the same error in %q", text, got)
		}
	}
}

func TestAFaultIsOfferedTroubleshootingAndAQuestionInstructions(t *testing.T) {
	trouble := section("ledger", "Troubleshooting › Nightly exports", "If nightly exports to a bucket hang, rebuild the index.")
	trouble.Docs.Standing.Troubleshooting = true
	k := openWithProducts(t, trouble, section("ledger", "Setup › Nightly exports", "To schedule nightly exports to a bucket, set the hour."))
	for words, want := range map[string]string{
		"Since Monday our nightly exports to the bucket fail.": "Troubleshooting › Nightly exports",
		"How do I schedule nightly exports to a bucket?":       "Setup › Nightly exports",
	} {
		rep := k.diagnose(words, false)
		if wantIDs(t, words, threadIDs(rep.WorthReading()), want); rep.Verdict != report.Unknown {
			t.Errorf("%q: verdict %s", words, rep.Verdict)
		}
	}
}

func TestASectionThatSeveralGuidesRepeatIsFoundOnce(t *testing.T) {
	k := newThreadKB(t,
		section("ledger", "Audit 1 › Ensure that the journal is sealed", "Check the seal."),
		section("ledger", "Audit 2 › Ensure that the journal is sealed", "Check its seal."),
		section("ledger", "Exports › Notes", "A sealed journal is left out."),
		section("ledger", "Imports › Notes", "A sealed journal is refused."),
	)
	if got := k.found(kb.SearchQuery{Text: "sealed journal"}); len(got) != 3 {
		t.Errorf("got %q", got)
	}
}

func TestAPassageIsSafeToFollow(t *testing.T) {
	const (
		title = "Restoring › Replaying the journal"
		stop  = "1. Stop every worker."
		reset = "2. Replay the sealed journal:\n\n```\nledgerctl reset --replay\n```"
	)
	filler := strings.Repeat("Some other matter is explained here at length. ", 12) + "\n\n"
	for name, test := range map[string]struct{ text, caution, starts, ends string }{
		"from its first step": {
			text:   filler + filler + "**One server:**\n\n" + stop + "\n\n**Note:**\nIt takes a while.\n\n" + reset,
			starts: "…\n\n**One server:**\n\n" + stop, ends: reset,
		},
		"with no command cut": {
			text:   stop + "\n\n" + reset + "\n\nThen run:\n\n```\nledgerctl start" + strings.Repeat(" --worker w-1", 90) + "\n```",
			starts: stop, ends: reset + "\n\n… More steps follow. Read the whole section before you run any.",
		},
		"with its symptom": {
			text:   filler + "The sealed journal cannot be read.\n\n" + filler + "## Solution\n\n" + reset,
			starts: "The sealed journal cannot be read.\n\n…\n\n## Solution", ends: reset,
		},
		"below its page's warning": {text: reset, caution: "**Warning:** entries are lost.", starts: "**Warning:** entries are lost.", ends: reset},
		"a remark by itself":       {text: filler + filler + "Replaying a sealed journal is slow.", caution: "**Warning:** no.", starts: "…\n\nReplaying", ends: "slow."},
	} {
		s := section("ledger", title, test.text)
		s.Docs.Caution = test.caution
		got := newThreadKB(t, s).diagnose("How do I replay a sealed journal?", false).Threads[0].Passage
		if !strings.HasPrefix(got, test.starts) || !strings.HasSuffix(got, test.ends) {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestACommandWithARemovedValueSaysSo(t *testing.T) {
	k := newThreadKB(t, section("ledger", "Setup › Installing the journal", "```\nledgerctl install --password=Tr0ub4dor3xyz\n```"))
	if got := k.diagnose("How do I install the journal?", false).Threads[0]; !strings.Contains(got.Warning, "Put your own") {
		t.Errorf("got %+v", got)
	}
}

func TestASectionInTheErrorsWordsComesBeforeOneWhoseErrorIsOnlyAlike(t *testing.T) {
	k := newThreadKB(t,
		section("ledger", "Audit › Seals", "```\nERROR worker password file cannot be parsed for the audit of sealed exports\n```"),
		section("ledger", "Workers › Rejected password", "A worker's password is rejected if it rejoins under its old name."),
	)
	for _, request := range []string{"ERROR worker password rejected", "It does not join.\nERROR worker password rejected"} {
		wantIDs(t, request, threadIDs(k.diagnose(request, false).Threads), "Workers › Rejected password", "Audit › Seals")
	}
}
