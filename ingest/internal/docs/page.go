// Package docs reads a documentation site, in Markdown, MDX or AsciiDoc, as one
// thread for each section. A section that several versions have is one thread.
package docs

import (
	"cmp"
	"path"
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
	return c.Page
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

// A cutter divides a page's lines into sections.
type cutter struct {
	*Page
	title   string
	parents []heading
	current section
	text    strings.Builder
	hasText bool // besides headings
	// partLevel is the level of the Cause or Solution heading that the text is under, or 0.
	partLevel int
	hasFix    bool
	seen      map[string]int // headings, in lower case
}

type heading struct {
	level        int
	text, anchor string
}

var step = lazy.Regexp(`(?i)^step \d`)

func (c *cutter) add(l line) {
	h, ok := l.heading()
	if !ok {
		c.text.WriteString(l.text + "\n")
		c.hasText = c.hasText || strings.TrimSpace(l.text) != ""
		return
	}
	earlier := c.seen[strings.ToLower(h.text)]
	c.seen[strings.ToLower(h.text)]++
	// Below the text of a page that has its title already, even the highest heading starts a section.
	isTitled := c.title != "" || c.header.Title != "" && c.hasText
	if h.level == 1 && !isTitled && c.topLevel == 0 {
		c.title = h.text
		return
	}
	c.topLevel = highest(c.topLevel, h.level)
	if c.continues(h) {
		c.text.WriteString(strings.Repeat("#", h.level) + " " + h.text + "\n")
		return
	}
	c.endSection()
	for len(c.parents) > 0 && c.parents[len(c.parents)-1].level >= h.level {
		c.parents = c.parents[:len(c.parents)-1]
	}
	c.parents = append(c.parents, h)
	c.current = section{anchor: h.anchor, earlier: earlier}
	for _, parent := range c.parents {
		c.current.headings = append(c.current.headings, parent.text)
	}
}

func highest(soFar, level int) int { return min(cmp.Or(soFar, level), level) }

// continues reports whether a heading only names a part of the current section.
func (c *cutter) continues(h heading) bool {
	if c.partLevel > 0 && h.level > c.partLevel {
		return true
	}
	c.partLevel = 0
	switch article.RoleOf(h.text) {
	case article.Resolution:
		c.partLevel, c.hasFix, c.fixLevel = h.level, true, highest(c.fixLevel, h.level)
	case article.Cause:
		c.partLevel = h.level
	case article.Problem:
		c.problemLevel = highest(c.problemLevel, h.level)
		return !c.hasFix // after a fix, it starts the next fault
	case article.Unknown:
		return step().MatchString(h.text)
	}
	return true
}

var blankLines = lazy.Regexp(`\n{3,}`)

func (c *cutter) endSection() {
	if c.hasText {
		c.current.text = strings.TrimSpace(blankLines().ReplaceAllString(c.text.String(), "\n\n"))
		c.sections = append(c.sections, c.current)
	}
	if c.hasFix {
		c.faults++
	}
	c.text.Reset()
	c.hasText, c.hasFix, c.partLevel = false, false, 0
}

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
