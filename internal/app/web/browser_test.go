package web

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dejalog/dejalog/internal/app/web/page"
	"github.com/dejalog/dejalog/internal/testkit/browser"
	"github.com/dejalog/dejalog/kb"
)

func quoted(text string) string {
	data, _ := json.Marshal(text) // any string can be
	return string(data)
}

// watchCopies keeps what the page puts on the clipboard in window.copied.
const watchCopies = `addEventListener("copy", (e) => window.copied = e.clipboardData.getData("text/plain")), true`

func TestInABrowser(t *testing.T) {
	b := browser.Start(t)

	t.Run("sign in, paste, copy and answer", func(t *testing.T) {
		b := b.In(t)
		s := newSite(t, Config{Token: "open-sesame"})
		b.Open(s.URL)
		b.Type("[name=token]", "open-sesame")
		b.Click("button.primary")
		b.Type("textarea", lockLog)
		b.Click("button.primary")
		b.AwaitText("A dead worker still holds the ledger lock")
		b.AwaitText(markup)
		b.Await(`!document.querySelector("img") && !document.body.innerText.includes("ledgerctl wipe")`)
		b.Click(".withheld summary")
		b.AwaitText("ledgerctl wipe")

		b.Click("a.quote")
		b.Await(`document.querySelector(":target")?.textContent.includes("giving up")`)
		b.Await(watchCopies)
		b.Click(".question .copy")
		b.Await(`window.copied === "ledgerctl verify"`)
		b.Click("#copy-log")
		b.Await(`window.copied === ` + quoted(strings.Replace(lockLog, secret, "REDACTED", 1)))

		b.Press("[value=sound]")
		b.AwaitText("You answered: It does")
		b.Await(`!document.querySelector("#result").textContent.includes("ledgerctl wipe")`)
		b.Click("#undo")
		b.AwaitText("Does the ledger verify?")

		b.Open(s.URL)
		b.Await(`document.querySelector("textarea")`)
		b.Await(`(() => {
			const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([` + quoted(shardError) + `], "shard.log"));
			return !document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
		})()`)
		b.AwaitText("someone saw the same error")
		b.AwaitText("public shard story")
	})

	t.Run("a refusal shows", func(t *testing.T) {
		b := b.In(t)
		tight := defaultLimits
		tight.bytes = 100
		b.Open(newSite(t, Config{limits: tight}).URL)
		b.Type("textarea", lockLog)
		b.Click("button.primary")
		b.AwaitText("That is more than 100 B")
	})

	k, err := kb.Open(kb.Options{})
	check(t, err)
	defer k.Close()

	t.Run("the example, a search and a case", func(t *testing.T) {
		b := b.In(t)
		b.Open(serve(t, k, Config{}).URL)
		b.Await(`document.querySelector("#example")`)
		b.Look("home")
		b.Click("#example")
		b.Await(`document.querySelector(".card.cause")`)
		b.Look("answer")
		b.Type("[name=q]", "etcd member address")
		b.Press("[name=q]")
		b.AwaitText("Results for")
		b.Look("search")
		b.Click(".hits a")
		b.Await(`document.querySelector("article")`)
		b.Look("case")
	})

	t.Run("a saved page", func(t *testing.T) {
		b := b.In(t)
		var sent submission
		for _, name := range []string{"cp-1.log", "cp-2.log", "cp-3.log"} {
			log, err := os.ReadFile(filepath.Join("testdata", name))
			check(t, err)
			sent.files = append(sent.files, file{name, log})
		}
		result, err := k.Diagnose(t.Context(), sent.query())
		check(t, err)
		answer, err := page.NewAnswer(t.Context(), result, sent.inputs())
		check(t, err)
		var html buffer
		check(t, answer.WriteFile(&html))
		path := filepath.Join(t.TempDir(), "answer.html")
		check(t, os.WriteFile(path, html.Bytes(), 0o600))

		b.Open("file://" + filepath.ToSlash(path))
		b.Await(`document.querySelector("#copy-log")`)
		b.Look("saved")
		b.Await(`document.querySelectorAll(".lane").length === 3`)
		b.Click(".lane a.cause")
		b.Await(`document.querySelector(":target")?.textContent.includes("not a member")`)
		b.Await(watchCopies)
		b.Click("#copy-log")
		b.Await(`window.copied?.includes(` + quoted("==> cp-2.log <==\n"+string(sent.files[1].data)) + `)`)
	})
}
