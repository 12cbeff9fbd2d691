package search

import (
	"path"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/internal/engine/catalog"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/internal/text/prose"
	"github.com/dejalog/dejalog/kb/report"
)

// An Asker is who threads are found for.
type Asker struct {
	Library *catalog.Catalog
	// Facts are those of a report: what they run.
	Facts map[string]string
	// HasFault reports that they tell of a fault or show output, rather than ask how to do something.
	HasFault bool
	// Private lets them see private threads.
	Private bool
	// tellsStory reports more than a brief question: many words, or a program's output.
	tellsStory bool
}

// NewAsker returns the asker of a diagnosed request, in which they wrote words.
func NewAsker(lib *catalog.Catalog, r *report.Report, words string, private bool) Asker {
	hasOutput := r.Request.Logs || r.Request.State
	hasFault := hasOutput || len(r.Findings) > 0 || prose.Understand(strings.Split(words, "\n")).HasFault
	tellsStory := hasOutput || len(strings.Fields(words)) > maxBriefWords
	return Asker{Library: lib, Facts: r.Facts, HasFault: hasFault, Private: private, tellsStory: tellsStory}
}

func (a Asker) values(fact string) []string {
	return slices.DeleteFunc(strings.Split(a.Facts[fact], ", "), func(value string) bool { return value == "" })
}

func (a Asker) product(id string) cases.Product {
	if i := slices.IndexFunc(a.Library.Products, func(p cases.Product) bool { return p.ID == id }); i >= 0 {
		return a.Library.Products[i]
	}
	return cases.Product{ID: id}
}

// runs reports whether the request shows a product, or one that is built on it.
func (a Asker) runs(id string) bool {
	return slices.ContainsFunc(a.values("product"), func(own string) bool { return own == id || slices.Contains(a.product(own).BuiltOn, id) })
}

// subject returns the product whose documentation or tracker a thread is in, or "".
func (a Asker) subject(card store.ThreadCard) string {
	if card.DocsProduct != "" {
		return card.DocsProduct
	}
	_, repository, isTracker := strings.Cut(card.Source, "/")
	if !isTracker || card.Docs {
		return ""
	}
	for _, p := range a.Library.Products {
		if strings.EqualFold(p.Knowledge.Tracker, repository) {
			return p.ID
		}
	}
	return path.Base(repository)
}

// A concern says how far a thread's product is the asker's.
type concern int

const (
	// Nothing tells: the thread is of no one product, or the request shows none.
	open concern = iota
	own
	// The request shows other products only.
	foreign
	// The request shows another distribution, whose paths and commands differ.
	elsewhere
)

func (a Asker) concern(card store.ThreadCard) concern {
	switch subject := a.product(a.subject(card)); {
	case a.runs(subject.ID):
		return own
	case subject.Distribution && a.Facts["distro"] != "":
		return elsewhere
	case len(subject.Called) > 0 && a.Facts["product"] != "":
		return foreign
	case slices.ContainsFunc(card.Products, a.runs):
		return own
	}
	return open
}

// productOf returns the subject of a thread, or else the one product that its logs show, or "".
func (a Asker) productOf(card store.ThreadCard) string {
	if subject := a.subject(card); subject != "" || len(card.Products) != 1 {
		return subject
	}
	return card.Products[0]
}

// versionFor returns the asker's version of the product that a thread is about, or
// "" if either is unclear.
func (a Asker) versionFor(card store.ThreadCard) string {
	if versions := a.values(a.productOf(card) + ".version"); len(versions) == 1 {
		return versions[0]
	}
	return ""
}
