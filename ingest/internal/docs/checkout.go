package docs

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/ingest/internal/feed"
)

// maxDepthInSite is how far below a site's root a path may be.
const maxDepthInSite = 6

// FindSite looks in a path and above it for the configuration of a site generator.
// It returns the site's root and where its pages are. address, if set, replaces
// the one that the configuration gives.
func FindSite(path, address string) (root string, layouts []cases.DocsPages) {
	root, err := filepath.Abs(path)
	for range maxDepthInSite {
		if err != nil || root == filepath.Dir(root) {
			break
		}
		if layouts := layoutsAt(root, address); layouts != nil {
			return root, layouts
		}
		if _, err := os.Stat(filepath.Join(root, ".git")); err == nil {
			break
		}
		root = filepath.Dir(root)
	}
	return "", nil
}

// A config is the text of a generator's configuration: JavaScript, TOML or YAML.
// Only its simple settings are wanted, which all three write alike.
type config string

func readConfig(root string, patterns ...string) config {
	for _, pattern := range patterns {
		entries, _ := os.ReadDir(root)
		for _, entry := range entries {
			if fits, _ := filepath.Match(pattern, entry.Name()); fits {
				text, _ := os.ReadFile(filepath.Join(root, entry.Name()))
				return config(text)
			}
		}
	}
	return ""
}

func (c config) get(key string) string {
	m := regexp.MustCompile(`(?mi)^\s*` + key + `\s*[:=]\s*["']?([^\s"',]+)`).FindStringSubmatch(string(c))
	if m == nil {
		return ""
	}
	return m[1]
}

func layoutsAt(root, address string) []cases.DocsPages {
	// below returns the URL of a layout, or "" if the site has no address.
	below := func(configured string, parts ...string) string {
		url := strings.TrimRight(cmp.Or(address, configured), "/")
		if feed.Host(url) == "" {
			return ""
		}
		for _, part := range parts {
			if part = strings.TrimLeft(part, "/"); part != "" {
				url = strings.TrimRight(url, "/") + "/" + part
			}
		}
		return url
	}
	if c := readConfig(root, "docusaurus.config.*"); c != "" {
		site, docs := strings.TrimRight(c.get("url"), "/")+c.get("baseUrl"), cmp.Or(c.get("routeBasePath"), "docs")
		return []cases.DocsPages{
			{Generator: cases.Docusaurus, Path: "docs/{page}", URL: below(site, docs, "{page}")},
			{Generator: cases.Docusaurus, Path: "versioned_docs/version-{version}/{page}", URL: below(site, docs, "{version}/{page}")},
		}
	}
	if c := readConfig(root, "mkdocs.y*ml"); c != "" {
		folder := filepath.ToSlash(filepath.Clean(cmp.Or(c.get("docs_dir"), "docs")))
		return []cases.DocsPages{{Generator: cases.MkDocs, Path: folder + "/{page}", URL: below(c.get("site_url"), "{page}/")}}
	}
	if c := readConfig(root, "hugo.toml", "hugo.y*ml", "config.toml", "config.y*ml"); c.get("baseURL") != "" && isDir(filepath.Join(root, "content")) {
		url := below(c.get("baseURL"), "{page}/")
		return []cases.DocsPages{{Generator: cases.Hugo, Path: "content/en/{page}", URL: url}, {Generator: cases.Hugo, Path: "content/{page}", URL: url}}
	}
	if readConfig(root, "*playbook*.yml") != "" {
		return antoraLayouts(root, below(""))
	}
	return nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// LoosePages is the layout of pages that lie in no known kind of site.
func LoosePages(address string) []cases.DocsPages {
	if address != "" {
		address += "/{page}"
	}
	return []cases.DocsPages{{Generator: cases.Docusaurus, Path: "{page}", URL: address}}
}
