package conversation

import (
	"testing"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

func TestASectionsPassageStaysWhileTheSectionSaysIt(t *testing.T) {
	const caution, step = "**Warning:** entries are lost.", "1. Stop every worker."
	k, err := kb.Open(kb.Options{Dir: t.TempDir(), NoBuiltin: true})
	if err != nil {
		t.Fatal(err)
	}
	defer k.Close()
	quoted := report.Thread{ID: "restore", Source: "docs", Docs: true, Passage: caution + "\n\n…\n\n" + step + "\n\n… More steps follow."}
	for text, stays := range map[string]bool{"Run `wipe` on old versions.\n\n" + step: true, "Run `wipe`.": false} {
		section := thread.Thread{ID: quoted.ID, Source: quoted.Source, Posts: []thread.Post{{Text: text, Accepted: true}}, Docs: &thread.Docs{Caution: caution}}
		if _, err := k.PutThreads(t.Context(), kb.ThreadBatch{Threads: []thread.Thread{section}}); err != nil {
			t.Fatal(err)
		}
		got, err := RecheckThreads(t.Context(), k, []report.Thread{quoted})
		if err != nil || (len(got) == 1) != stays || stays && got[0].Passage != quoted.Passage {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}
