package mcp

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/report"
	kbthread "github.com/dejalog/dejalog/kb/thread"
)

const ledgerProduct = `product: ledger
name: Ledger
recipes:
  - id: wipe
    text: Run ledgerctl wipe <journal> && ledgerctl start.
    warning: Unsettled entries are lost.
hazards:
  - id: wipe
    phrase: [ledgerctl wipe]
    warning: A wipe loses entries.
`

const ledgerCase = `id: ledger-journal-unreadable
title: The journal cannot be read
product: ledger
status: solved
signatures:
  - all: [journal segment is unreadable]
causes:
  - {id: torn, text: A write was torn., fix: Start afresh., recipe: wipe}
  - {id: unmounted, text: The disk is not mounted., fix: Mount it.}
questions:
  - id: mounted
    ask: Is the disk mounted?
    choices:
      - {id: mounted, text: It is, causes: [torn]}
      - {id: missing, text: It is not, causes: [unmounted]}
sources: [https://ledger.example.org/journal]
examples:
  match: ["ERROR journal segment is unreadable"]
`

const (
	journalError = "ERROR journal segment is unreadable"
	quotaError   = "ERROR settlement batch aborted: vault quorum handshake was refused by the clearing peer"
)

// A client is the SDK's own, connected to a server.
type client struct {
	*testing.T
	*sdk.ClientSession
}

func openLedger(t *testing.T) *kb.KB {
	t.Helper()
	k, err := kb.Open(kb.Options{Dir: t.TempDir(), NoBuiltin: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = k.Close() })
	if _, err := k.SaveCases(t.Context(), kb.Save{Author: "test", CaseSet: kb.CaseSet{Files: []kb.CaseFile{
		{Name: "ledger.product.yaml", Data: []byte(ledgerProduct)}, {Name: "journal.yaml", Data: []byte(ledgerCase)},
	}}}); err != nil {
		t.Fatal(err)
	}
	return k
}

func connect(t *testing.T, transport sdk.Transport) client {
	t.Helper()
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return client{t, session}
}

func overHTTP(t *testing.T, lib Library) client {
	t.Helper()
	server := httptest.NewServer(Handler(lib, "test"))
	t.Cleanup(server.Close)
	return connect(t, &sdk.StreamableClientTransport{Endpoint: server.URL})
}

func (c client) call(tool string, args any) (text string, failed bool) {
	c.Helper()
	result, err := c.CallTool(c.Context(), &sdk.CallToolParams{Name: tool, Arguments: args})
	if err != nil {
		c.Fatal(err)
	}
	return result.Content[0].(*sdk.TextContent).Text, result.IsError
}

func ask[Result any](c client, tool string, args any) (result Result, text string) {
	c.Helper()
	text, failed := c.call(tool, args)
	if err := json.Unmarshal([]byte(text), &result); failed || err != nil {
		c.Fatalf("%s: %s", tool, text)
	}
	return result, text
}

func TestAStreamOffersThreeReadOnlyToolsAndEndsWithItsInput(t *testing.T) {
	requests, toServer := io.Pipe()
	fromServer, responses := io.Pipe()
	k, served := openLedger(t), make(chan error, 1)
	go func() { served <- Serve(t.Context(), k, "test", requests, responses) }()
	c := connect(t, &sdk.IOTransport{Reader: fromServer, Writer: toServer})

	readOnly := map[string]bool{}
	for tool, err := range c.Tools(t.Context(), nil) {
		if err != nil {
			t.Fatal(err)
		}
		readOnly[tool.Name] = tool.Annotations.ReadOnlyHint
	}
	if diff := cmp.Diff(map[string]bool{"diagnose": true, "search": true, "get_case": true}, readOnly); diff != "" {
		t.Error(diff)
	}
	_ = c.Close()
	if err := <-served; err != nil {
		t.Error(err)
	}
}

func TestADestructiveFixWaitsUntilItsCauseIsSingledOut(t *testing.T) {
	c := overHTTP(t, openLedger(t))
	const id, wipe = "ledger-journal-unreadable", "ledgerctl wipe <journal> && ledgerctl start"
	for _, test := range []struct {
		tool    string
		args    any
		wantFix bool
	}{
		{"diagnose", diagnoseArgs{Text: journalError}, false},
		{"diagnose", diagnoseArgs{journalError, map[string]string{id + "/mounted": report.Unsure}}, false},
		{"diagnose", diagnoseArgs{journalError, map[string]string{id + "/mounted": "mounted"}}, true},
		{"get_case", caseArgs{id}, false},
		{"get_case", caseArgs{id + "/torn"}, true},
	} {
		text, _ := c.call(test.tool, test.args)
		if strings.Contains(text, wipe) != test.wantFix || strings.Contains(text, `"withheld"`) == test.wantFix {
			t.Errorf("%s %v: want the fix: %t, got %s", test.tool, test.args, test.wantFix, text)
		}
		if !strings.Contains(text, "Unsettled entries are lost.") || !strings.Contains(text, "https://ledger.example.org/journal") {
			t.Errorf("%s %v lacks its warning or source: %s", test.tool, test.args, text)
		}
	}
	if d, text := ask[diagnosis](c, "diagnose", diagnoseArgs{Text: journalError}); d.Verdict != report.Known || len(d.Questions) != 1 {
		t.Errorf("want a cause and its question, got %s", text)
	}
}

func TestOnlyPublicThreadsShowAndTheyCarryWarnings(t *testing.T) {
	k := openLedger(t)
	var batch kb.ThreadBatch
	for _, title := range []string{"public", "private"} {
		const fix = "Run ledgerctl wipe."
		batch.Threads = append(batch.Threads, kbthread.Thread{
			ID: title, Title: title, URL: "https://forum.example.org/" + title, Private: title == "private",
			Posts:      []kbthread.Post{{Author: "a", Text: "```\n" + quotaError + "\n```"}, {Author: "b", Text: fix}},
			Resolution: &kbthread.Resolution{Post: 1, Text: fix},
		})
	}
	if _, err := k.PutThreads(t.Context(), batch); err != nil {
		t.Fatal(err)
	}
	c := overHTTP(t, k)
	want := []thread{{Title: "public", URL: "https://forum.example.org/public", SameError: true, Resolved: true, Warnings: []string{"A wipe loses entries."}, Resolution: "Run ledgerctl wipe."}}
	d, _ := ask[diagnosis](c, "diagnose", diagnoseArgs{Text: quotaError})
	found, _ := ask[searchResult](c, "search", searchArgs{"vault quorum handshake"})
	diff := cmp.Diff(want, d.Threads)
	want[0].SameError = false
	if diff += cmp.Diff(want, found.Threads); diff != "" {
		t.Error(diff)
	}
}

func TestBadArgumentsGetAnErrorThatAModelCanActOn(t *testing.T) {
	c := overHTTP(t, openLedger(t))
	for _, test := range []struct {
		tool string
		args any
		want string
	}{
		{"diagnose", struct{}{}, "text"},
		{"diagnose", diagnoseArgs{Text: " \n"}, "text is empty"},
		{"diagnose", diagnoseArgs{Text: strings.Repeat("x", maxTextBytes+1)}, "the limit is 4194304"},
		{"diagnose", diagnoseArgs{journalError, map[string]string{"ledger-journal-unreadable/mounted": "maybe"}}, "missing"},
		{"search", searchArgs{}, "query is empty"},
		{"get_case", caseArgs{"password=Zq8vK2mXw4Lp"}, "REDACTED"},
		{"get_case", caseArgs{"product:ledger"}, "not a case in use"},
		{"get_case", caseArgs{"ledger-journal-unreadable/flood"}, "[torn, unmounted]"},
	} {
		if text, failed := c.call(test.tool, test.args); !failed || !strings.Contains(text, test.want) {
			t.Errorf("%s: want an error with %q, got %.200s", test.tool, test.want, text)
		}
	}
}

func TestAnOversizedRequestIsRefused(t *testing.T) {
	request := httptest.NewRequest(http.MethodPost, "/mcp", strings.NewReader(strings.Repeat(" ", maxMessageBytes+1)))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	response := httptest.NewRecorder()
	Handler(openLedger(t), "test").ServeHTTP(response, request)
	if response.Code != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d: %s", response.Code, response.Body)
	}
}

func TestALogWithEveryKnownFaultStillGivesACompactResult(t *testing.T) {
	const maxResultBytes = 16 << 10
	k, err := kb.Open(kb.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer k.Close()
	library, err := cases.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	for _, c := range library.Cases {
		if len(c.Examples.Match) > 0 {
			fmt.Fprintln(&log, c.Examples.Match[0])
		}
	}
	d, text := ask[diagnosis](overHTTP(t, k), "diagnose", diagnoseArgs{Text: log.String()})
	if len(text) > maxResultBytes || !strings.Contains(strings.Join(d.Cuts, "\n"), "findings are shown") {
		t.Errorf("%d bytes, with the cuts %q", len(text), d.Cuts)
	}
}
