package docs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/ingest/internal/feed"
	"github.com/dejalog/dejalog/internal/text/version"
	"github.com/dejalog/dejalog/kb/thread"
)

// A Site gathers pages in any order, since a section's other versions are in other files.
type Site struct {
	product, source string
	layouts         []cases.DocsPages
	// attributes holds those of AsciiDoc, by the folder that they are defined for.
	attributes map[string]map[string]string

	pages []placedPage
	// hasEnglish reports that translations are left out, and translations counts them.
	hasEnglish   bool
	translations int
	// texts holds each wording once, however many versions repeat it.
	texts map[string]string
}

type placedPage struct {
	*Page
	place
}

// NewSite returns an empty site. source is for threads that get no address.
func NewSite(product, source string, layouts []cases.DocsPages) *Site {
	return &Site{product: product, source: source, layouts: layouts, attributes: map[string]map[string]string{}, texts: map[string]string{}}
}

// Wants reports whether Add has a use for a file, named from the site's root.
func (s *Site) Wants(file string) bool {
	_, ok := locate(s.layouts, file)
	return ok && IsPage(file) || isAntoraConfig(file)
}

// IsVersioned reports whether a file is in the folder of one version.
func (s *Site) IsVersioned(file string) bool {
	p, _ := locate(s.layouts, file)
	return p.version != ""
}

// Address returns the published address of a page, or "".
func (s *Site) Address(file string, page *Page) string {
	p, _ := locate(s.layouts, file)
	return p.address(page)
}

// Add takes a file that the site wants.
func (s *Site) Add(file, text string) {
	if isAntoraConfig(file) {
		s.configure(file, text)
		return
	}
	p, ok := locate(s.layouts, file)
	if !ok {
		return
	}
	if p.foreign && s.hasEnglish {
		s.translations++
		return
	}
	variables := s.attributesOf(file)
	variables["current-version"] = p.version
	if IsASCIIDoc(file, text) {
		p.layout.Generator = cases.Antora
	}
	s.keep(Parse(file, text, variables), p)
}

// AddRelease takes the notes of a release, which are versions of one page.
func (s *Site) AddRelease(tag, address, title, notes string) {
	page := Parse("", notes, nil)
	for i := range page.sections {
		page.sections[i].headings[0], page.sections[i].anchor = title, ""
	}
	s.keep(page, place{layout: cases.DocsPages{URL: address}, page: "release-notes", version: tag, isRelease: true})
}

func (s *Site) keep(page *Page, p place) {
	if page.header.Draft {
		return
	}
	for i, section := range page.sections {
		s.texts[section.text] = cmp.Or(s.texts[section.text], section.text)
		page.sections[i].text = s.texts[section.text]
	}
	s.pages, s.hasEnglish = append(s.pages, placedPage{page, p}), s.hasEnglish || !p.foreign
}

// Threads returns a thread for each section, and tells sink what was left out.
func (s *Site) Threads(sink feed.Sink) []thread.Thread {
	slices.SortStableFunc(s.pages, func(a, b placedPage) int {
		return cmp.Or(newerFirst(a.version, b.version), cmp.Compare(a.page, b.page))
	})
	m := merger{Site: s, byKey: map[string]*thread.Thread{}, byID: map[string]*thread.Thread{}, clashes: map[string]int{}}
	m.links, m.lines = countLinks(s.pages), minorLines(s.pages)
	for _, p := range s.pages {
		if p.foreign && s.hasEnglish {
			s.translations++
			continue
		}
		for _, section := range p.sections {
			m.add(p, section)
		}
	}
	if s.translations > 0 {
		sink.Note(fmt.Sprintf("translated pages left out: %d", s.translations))
	}
	threads := make([]thread.Thread, 0, len(m.byID))
	for _, id := range slices.Sorted(maps.Keys(m.byID)) {
		t := m.byID[id]
		if editions := t.Docs.Editions; len(editions) == 1 && editions[0].Version == "" {
			t.Docs.Editions = nil
		}
		threads = append(threads, *t)
	}
	return threads
}

// newerFirst puts pages without a version before all others: they are the current ones.
func newerFirst(a, b string) int {
	if a == "" || b == "" {
		return cmp.Compare(a, b)
	}
	return cmp.Or(slices.Compare(version.Numbers(b), version.Numbers(a)), cmp.Compare(b, a))
}

// A merger joins the versions of each section. It must get the newest first.
type merger struct {
	*Site
	byKey, byID map[string]*thread.Thread
	clashes     map[string]int // of each id
	links       map[string]int // to each page
	lines       [][]int        // the site's minor versions, the newest first
}

func (m *merger) add(p placedPage, s section) {
	address, id, title := p.address(p.Page), p.name(), s.title()
	if fragment := s.fragment(p.layout.Generator); fragment != "" {
		if id += "#" + fragment; address != "" && !p.isRelease {
			address += "#" + fragment
		}
	}
	// Between versions a section may move or be renamed, but seldom both while it is reworded.
	keys := []string{"id " + id, "title " + title, s.text}
	var t *thread.Thread
	for _, key := range keys {
		// Two sections of one version are never the same.
		if other := m.byKey[key]; t == nil && other != nil && other.Docs.Editions[len(other.Docs.Editions)-1].Version != p.version {
			t = other
		}
	}
	if t == nil {
		t = &thread.Thread{ID: id, Source: cmp.Or(feed.Host(address), m.source), URL: address, Title: title, Docs: &thread.Docs{Product: m.product, Standing: m.standing(p, title), Caution: s.caution}}
		if p.isRelease {
			t.Source = m.source
		}
		for m.byID[t.ID] != nil {
			m.clashes[id]++
			t.ID = id + "~" + strconv.Itoa(1+m.clashes[id])
		}
		m.byID[t.ID] = t
	}
	for _, key := range keys {
		m.byKey[key] = cmp.Or(m.byKey[key], t)
	}
	post := slices.IndexFunc(t.Posts, func(p thread.Post) bool { return p.Text == s.text })
	if post < 0 {
		post, t.Posts = len(t.Posts), append(t.Posts, thread.Post{Text: s.text, Accepted: len(t.Posts) == 0})
	}
	t.Private = t.Private || p.header.Private
	edition := thread.Edition{Version: p.version, URL: address, Post: post}
	if title != t.Title {
		edition.Title = title
	}
	t.Docs.Editions = append(t.Docs.Editions, edition)
}
