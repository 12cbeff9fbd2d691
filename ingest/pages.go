package ingest

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"github.com/dejalog/dejalog/ingest/internal/article"
	"github.com/dejalog/dejalog/ingest/internal/docs"
	"github.com/dejalog/dejalog/ingest/internal/feed"
)

// A localSite is the documentation among the files of one argument.
type localSite struct {
	*docs.Site
	// root is that of a generator's checkout, or "" if the pages lie loose.
	root string
	// product is set if that is a built-in product's, which is then read as "product:" reads it.
	product string
}

func (s *fileSet) openSite(arg *argument) localSite {
	settings := s.options.settings()
	if root, product, layouts := productCheckout(arg.name); product != "" && settings.Site == "" {
		return localSite{docs.NewSite(product, settings.SourceOr(product), layouts), root, product}
	}
	root, layouts := docs.FindSite(arg.name, settings.Site)
	if docs.IsPage(arg.name) && root == "" || arg.name == "-" {
		return localSite{Site: docs.NewSite("", settings.SourceOr("docs"), docs.LoosePages(settings.Site))}
	}
	if root == "" {
		layouts = docs.LoosePages(settings.Site)
	}
	// Two products may have the same page, so the folder's name keeps them apart.
	folder, _ := filepath.Abs(cmp.Or(root, arg.name))
	if filepath.Base(folder) == "docs" {
		folder = filepath.Dir(folder)
	}
	product := productAt(layouts[0].URL)
	return localSite{docs.NewSite(product, settings.SourceOr(filepath.Base(folder)), layouts), root, product}
}

// pathOf names a file from the site's root.
func (s localSite) pathOf(o *origin) string {
	name, err := filepath.Abs(o.name)
	base, _ := filepath.Abs(cmp.Or(s.root, o.arg.name))
	below, relErr := filepath.Rel(base, name)
	if err != nil || relErr != nil || below == "." {
		return filepath.Base(o.name)
	}
	return filepath.ToSlash(below)
}

// ignores reports whether a file belongs to a site but is no page of it, such as its theme.
func (s localSite) ignores(o *origin) bool {
	return s.root != "" && o.name != o.arg.name && !s.Wants(s.pathOf(o))
}

// takes adds a document to the site if it is better read by section than as one article.
func (s localSite) takes(o *origin, document string) bool {
	file := s.pathOf(o)
	if path.Ext(file) == "" || strings.HasSuffix(file, ".txt") {
		// It has no name to go by, as on standard input.
		if !article.IsMarkdown(document) && !docs.IsASCIIDoc(file, document) {
			return false
		}
		title, _, _ := strings.Cut(document, "\n#")
		file = feed.Digest(title) + ".md"
	}
	if isStray := s.root == "" && !docs.IsPage(file); isStray || !s.Wants(file) {
		return false
	}
	isProductPage := s.root != "" && s.product != ""
	mayBeArticle := docs.IsPage(file) && !docs.IsASCIIDoc(file, document) && !s.IsVersioned(file)
	if mayBeArticle && !isProductPage {
		if page := docs.Parse(file, document, nil); s.isArticle(page, document) {
			if s.root != "" {
				o.address = s.Address(file, page)
			}
			return false
		}
	}
	s.Add(file, document)
	return true
}

// isArticle asks less of a loose page than of a site's, which must be one problem and its fix.
func (s localSite) isArticle(page *docs.Page, document string) bool {
	if s.root != "" {
		return page.IsArticle()
	}
	return !page.HasFaults() && (!page.HasTopics() || article.HasNumber(document))
}

// putSite puts the sections of an argument's pages.
func (s *fileSet) putSite(arg *argument) {
	o := &origin{run: s.run, name: arg.name, arg: arg, amends: true}
	for _, t := range arg.site.Threads(o) {
		if s.ctx.Err() == nil {
			o.Put(t)
		}
	}
}
