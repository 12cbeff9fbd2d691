package ingest

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/cases"
)

// builtinDocs returns the first documentation of a built-in product that fits.
func builtinDocs(fits func(cases.Docs) bool) (product string, layouts []cases.DocsPages) {
	library, _ := cases.Builtin() // without it, the pages only lack a product
	for _, p := range library.Products {
		if i := slices.IndexFunc(p.Knowledge.Docs, fits); i >= 0 {
			return p.ID, p.Knowledge.Docs[i].Pages
		}
	}
	return "", nil
}

// productAt returns the built-in product whose documentation has an address, or "".
func productAt(address string) string {
	site, _, _ := strings.Cut(address, "{")
	if site == "" {
		return ""
	}
	product, _ := builtinDocs(func(d cases.Docs) bool {
		return slices.ContainsFunc(d.Pages, func(pages cases.DocsPages) bool { return strings.HasPrefix(pages.URL, site) })
	})
	return product
}

// productCheckout recognises the top of a copy of a built-in product's documentation, as one
// carries it into an air gap: by its remote, or by a folder name that says whose docs it holds.
func productCheckout(folder string) (root, product string, layouts []cases.DocsPages) {
	root, err := filepath.Abs(folder)
	if info, statErr := os.Stat(root); err != nil || statErr != nil || !info.IsDir() {
		return "", "", nil
	}
	remotes, _ := os.ReadFile(filepath.Join(root, ".git", "config"))
	name := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(root), "-main"), "-master")
	product, layouts = builtinDocs(func(d cases.Docs) bool {
		isNamed := name == path.Base(d.Repository) && strings.HasSuffix(name, "-docs")
		isRemote := regexp.MustCompile(`(?im)[/:]` + regexp.QuoteMeta(d.Repository) + `(?:\.git)?/?\s*$`).Match(remotes)
		return (isNamed || isRemote) && hasPagesOf(root, d)
	})
	return root, product, layouts
}

// hasPagesOf reports whether a copy is laid out as the repository is today.
func hasPagesOf(root string, d cases.Docs) bool {
	folder, _, _ := strings.Cut(d.Pages[0].Path, "{")
	_, err := os.Stat(filepath.Join(root, path.Dir(folder)))
	return err == nil
}
