package ingest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/dejalog/dejalog/kb"
	"github.com/dejalog/dejalog/kb/thread"
)

func sites(t testing.TB) *txtar.Archive {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/sites.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func TestSitesAreReadBySection(t *testing.T) {
	root := t.TempDir()
	unpack(t, sites(t), root, asIs)
	var got strings.Builder
	for site, address := range map[string]string{"docusaurus": "", "hugo": "", "mkdocs/docs": "", "antora": "https://example.org/pro"} {
		var target recorder
		if s, err := Run(t.Context(), &target, []string{filepath.Join(root, site)}, Options{Site: address}); err != nil || s.Failed > 0 {
			t.Fatalf("%s: %+v, %v", site, s, err)
		}
		got.Reset()
		for _, th := range target.threads {
			fmt.Fprintf(&got, "=== %s %s %q <%s>\n", th.Source, th.ID, th.Title, th.URL)
			if th.Docs != nil && th.Docs.Editions != nil {
				fmt.Fprintln(&got, th.Docs.Editions)
			}
			if th.Docs != nil && th.Docs.Caution != "" {
				fmt.Fprintf(&got, "under %q\n", th.Docs.Caution)
			}
			for i, p := range th.Posts {
				fmt.Fprintf(&got, "--- %d\n%s\n", i, p.Text)
			}
		}
		golden := filepath.Join("testdata", "sites", strings.Split(site, "/")[0]+".golden")
		if *update {
			writeFile(t, golden, got.String())
		}
		want, _ := os.ReadFile(golden)
		if diff := cmp.Diff(string(want), got.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", site, diff)
		}
	}
}

func TestAPageOfSeveralFaultsAnswersEachWithItsOwnFix(t *testing.T) {
	root := t.TempDir()
	unpack(t, sites(t), root, asIs)
	page, err := os.ReadFile(filepath.Join(root, "docusaurus/docs/02-help/known_issues.mdx"))
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{filepath.Join(root, "docusaurus"), writeFile(t, filepath.Join(t.TempDir(), "a.md"), string(page)), "-"} {
		b := newBase(t)
		if s := b.ingest(stdin(string(page)), source); s.Drafts > 0 {
			t.Errorf("%s: documentation started drafts", source)
		}
		for log, want := range map[string]string{
			"ERROR ledgerd: cannot acquire journal lease: held by stale worker w-3":   "ledgerctl unlock",
			"ERROR ledgerd: cannot append to journal: segment 9 is sealed by epoch 2": "ledgerctl reset",
		} {
			rep, err := b.Diagnose(t.Context(), kb.Query{Inputs: []kb.Input{{Body: strings.NewReader(log)}}})
			if err != nil {
				t.Fatal(err)
			}
			if got := rep.WorthReading(); len(got) != 1 || !strings.Contains(got[0].Passage, want) || strings.Count(got[0].Resolution, "ledgerctl") != 1 {
				t.Errorf("%s: %q gets %+v", source, log, got)
			}
		}
	}
}

func FuzzPages(f *testing.F) {
	for _, file := range sites(f).Files {
		f.Add(string(file.Data))
	}
	f.Fuzz(checkStorable)
}

// sectionsOf ingests files, named from a folder, and returns the threads by their ids.
func sectionsOf(t *testing.T, folder string, files map[string]string) map[string]thread.Thread {
	t.Helper()
	root := filepath.Join(t.TempDir(), folder)
	for name, text := range files {
		writeFile(t, filepath.Join(root, name), text)
	}
	var target recorder
	if s, err := Run(t.Context(), &target, []string{root}, Options{}); err != nil || s.Failed > 0 || s.Sections != len(target.threads) {
		t.Fatalf("%+v, %v", s, err)
	}
	sections := map[string]thread.Thread{}
	for _, th := range target.threads {
		sections[th.ID] = th
	}
	return sections
}

func TestASiteShowsTheStandingOfItsSections(t *testing.T) {
	const links = "See [a](../backup/index.md#how), [b](/docs/backup/), [c]({{< ref \"setup.md\" >}}) and [d](https://example.org/faq)."
	sections := sectionsOf(t, "site", map[string]string{
		"hugo.toml":                        `baseURL = "https://example.org/"`,
		"content/docs/1.4/backup/index.md": "# Backup\n\nIt copies.\n\n## How\n\nSee [itself](../backup/).",
		"content/docs/1.4/setup.md":        "# Setup\n\n" + links,
		"content/docs/1.4/faq.md":          "# FAQ\n\nAsk. " + links,
		"content/docs/1.4/changelog.md":    "# Changes\n\nMany.",
		"content/docs/1.3/faq.md":          "# FAQ\n\nSee [it](backup).",
		"content/docs/1.3/recent.md":       "# Recent\n\nIt went lately.",
		"content/docs/1.2/gone.md":         "# Gone\n\nIt went long ago.",
	})
	for id, want := range map[string]thread.Standing{
		"backup/index#how": {PageSections: 2, PageLinks: 2},
		"setup":            {PageSections: 1, PageLinks: 1},
		"faq":              {PageSections: 1, Troubleshooting: true},
		"changelog":        {PageSections: 1, Background: true},
		"recent":           {PageSections: 1},
		"gone":             {PageSections: 1, DroppedAfter: "1.2"},
	} {
		if got := sections[id].Docs; got == nil || got.Standing != want {
			t.Errorf("%s: got %+v, want %+v", id, got, want)
		}
	}
}

func TestAHighestHeadingBelowTextIsASection(t *testing.T) {
	sections := sectionsOf(t, "site", map[string]string{
		"mkdocs.yml":      "site_name: Ledger",
		"docs/backups.md": "---\ntitle: Backups\n---\n\nThey copy the journal.\n\n# Requirements\n\nA bucket.",
	})
	if got := sections["backups#requirements"].Title; got != "Backups › Requirements" {
		t.Errorf("got %+v", sections)
	}
}

func TestACheckoutIsRecognised(t *testing.T) {
	const page = "= Backups\n\nTake one."
	for name, test := range map[string]struct {
		folder       string
		files        map[string]string
		product, url string
	}{
		"by its name": {
			"rancher-product-docs-main", map[string]string{"versions/v2.9/modules/en/pages/backups.adoc": page},
			"rancher", "https://documentation.suse.com/cloudnative/rancher-manager/v2.9/en/backups.html",
		},
		"by its remote": {
			"website", map[string]string{".git/config": "[remote \"origin\"]\r\n\turl = git@git.example.org:cert-manager/website.git\r\n", "content/docs/backups.md": "# Backups\n\nTake one."},
			"cert-manager", "https://cert-manager.io/docs/backups/",
		},
		"as any Antora site": {"site", map[string]string{"playbook.yml": "site: {}", "docs/latest/modules/en/pages/backups.adoc": page, "docs/latest/modules/zh/pages/backups.adoc": page}, "", ""},
	} {
		sections := sectionsOf(t, test.folder, test.files)
		if got := sections["backups"]; len(sections) != 1 || got.Docs == nil || got.Docs.Product != test.product || got.URL != test.url {
			t.Errorf("%s: got %+v", name, sections)
		}
	}
}
