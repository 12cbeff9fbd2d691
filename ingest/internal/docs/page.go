// Package docs reads a documentation site, in Markdown, MDX or AsciiDoc, as one
// thread for each section. A section that several versions have is one thread.
package docs

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dejalog/dejalog/cases"
	"github.com/dejalog/dejalog/ingest/internal/article"
	"github.com/dejalog/dejalog/internal/text/lazy"
)

// A Page is a parsed file.
type Page struct {
	header   article.Header
	sections []section
	links    []string // to other pages of the site
	// These are the levels of the highest heading below the title, and of the highest
	// that introduces a problem, and a fix. Each is 0 if there is none.
	topLevel, problemLevel, fixLevel int
	// faults counts the sections that set a fix apart.
	faults int
}

// A section is a heading with its text, and with the subsections that only name
// its parts, such as Cause and Solution.
type section struct {
	headings []string // from the page's title down
	// anchor is set if the page gives one. Otherwise it comes from the last heading,
	// of which the page had earlier alike.
	anchor  string
	earlier int
	text    string
	// caution holds the warnings of the sections above it.
	caution string
	// tab is the label of the tab that it starts in, if any.
	tab string
}

func (s section) title() string {
	if s.tab == "" {
		return strings.Join(s.headings, " › ")
	}
	return strings.Join(s.headings, " › ") + " (" + s.tab + ")"
}

// isBelow reports whether s is a part of another section.
func (s section) isBelow(other section) bool {
	return len(s.headings) > len(other.headings) && slices.Equal(s.headings[:len(other.headings)], other.headings)
}

// IsPage reports whether a file has the name of a page.
func IsPage(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".adoc", ".asciidoc":
		return true
	}
	return false
}

// IsASCIIDoc reports whether a page is in AsciiDoc, by its name or its title.
func IsASCIIDoc(name, text string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".adoc" || ext == ".asciidoc" || strings.HasPrefix(text, "= ")
}

// Parse reads a page. variables fill the placeholders of its markup.
func Parse(name, text string, variables map[string]string) *Page {
	header, body, _ := article.SplitHeader(text) // a page is worth reading without it
	links := linksIn(body)
	if IsASCIIDoc(name, body) {
		body = fromASCIIDoc(body, variables)
	}
	c := cutter{Page: &Page{header: header, links: links}, seen: map[string]int{}}
	for _, l := range plainLines(body, variables) {
		c.add(l)
	}
	c.endSection()
	if c.faults == 1 && c.problemLevel == c.topLevel {
		c.joinSections()
	}
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	if len(header.Title) > maxHeadingBytes {
		header.Title = ""
	}
	title := cmp.Or(c.title, header.Title, strings.NewReplacer("-", " ", "_", " ").Replace(stem))
	for i := range c.sections {
		c.sections[i].headings = append([]string{title}, c.sections[i].headings...)
	}
	c.relateSections()
	return c.Page
}

// maxLeadInBytes is the size of a section that only leads to its parts, of which maxListedParts are named.
const maxLeadInBytes, maxListedParts = 400, 8

var warning = lazy.Regexp(`(?m)^\*\*(?:Warning|Caution|Danger):\*\*.*(?:\n.+)*`)

// relateSections gives each section the warnings above it, and lets one that says little name its parts.
func (p *Page) relateSections() {
	var above []int
	cautions, parts := make([]string, len(p.sections)), make([][]string, len(p.sections))
	for i, s := range p.sections {
		above = slices.DeleteFunc(above, func(j int) bool { return !s.isBelow(p.sections[j]) })
		if len(above) > 0 {
			parent := above[len(above)-1]
			p.sections[i].caution = cautions[parent]
			parts[parent] = append(parts[parent], s.headings[len(p.sections[parent].headings)])
		}
		// The nearest warning is the one about this matter.
		cautions[i] = cmp.Or(warning().FindString(s.text), p.sections[i].caution)
		above = append(above, i)
	}
	for i, names := range parts {
		if names = slices.Compact(names); len(names) > 0 && len(p.sections[i].text) <= maxLeadInBytes {
			p.sections[i].text += "\n\nIt goes on with: " + strings.Join(names[:min(len(names), maxListedParts)], "; ")
		}
	}
}

// joinSections makes one section of a page that is about one fault from top to bottom.
func (p *Page) joinSections() {
	var texts []string
	for _, s := range p.sections {
		if len(s.headings) > 0 {
			texts = append(texts, "## "+s.headings[len(s.headings)-1])
		}
		texts = append(texts, s.text)
	}
	if len(texts) > 0 {
		p.sections = []section{{text: strings.Join(texts, "\n\n")}}
	}
}

// IsArticle reports whether the page as a whole is one problem and its fix.
func (p *Page) IsArticle() bool {
	return p.faults == 1 && p.topLevel == highest(p.problemLevel, p.fixLevel)
}

// HasTopics reports whether the page's sections are about different things.
func (p *Page) HasTopics() bool { return len(p.sections) > 1 && !p.IsArticle() }

// HasFaults reports whether the page has several problems, each with its fix.
func (p *Page) HasFaults() bool { return p.faults > 1 }

// fragment returns what follows "#" in the section's address, as a generator spells it.
func (s section) fragment(generator string) string {
	if s.anchor != "" || len(s.headings) == 1 {
		return s.anchor
	}
	name := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '_', r == '-':
			return unicode.ToLower(r)
		case r == ' ', r == '.' && generator == cases.Antora:
			return '-'
		}
		return -1
	}, s.headings[len(s.headings)-1])
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' })
	separator, number := "-", s.earlier
	switch generator {
	case cases.MkDocs:
		name, separator = strings.Join(words, "-"), "_"
	case cases.Antora:
		name, separator, number = "_"+strings.Join(words, "_"), "_", s.earlier+1
	}
	if s.earlier == 0 {
		return name
	}
	return name + separator + strconv.Itoa(number)
}
