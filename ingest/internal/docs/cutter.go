package docs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/ingest/internal/article"
	"github.com/dejalog/dejalog/internal/text/lazy"
)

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
	// tab is the label of the tab that the text is in, and fork where its group began.
	tab  string
	fork *fork
}

// A fork is the place of a group of tabs. Each of them goes on from there, whatever headings the last one had.
type fork struct {
	parents []heading
	section section
	left    bool // by a heading
}

type heading struct {
	level        int
	text, anchor string
}

var step = lazy.Regexp(`(?i)^step \d`)

func (c *cutter) add(l line) {
	h, ok := l.heading()
	if !ok {
		if l.tab != "" || l.endsTabs {
			c.switchTab(l.tab)
		}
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
	c.current = section{anchor: h.anchor, earlier: earlier, tab: c.tab}
	if c.fork != nil {
		c.fork.left = true
	}
	for _, parent := range c.parents {
		c.current.headings = append(c.current.headings, parent.text)
	}
}

// switchTab starts the tab with a label, or leaves the group if that is empty.
func (c *cutter) switchTab(label string) {
	switch {
	case c.fork == nil:
		c.fork = &fork{parents: slices.Clone(c.parents), section: c.current}
	case c.fork.left:
		c.endSection()
		c.parents, c.current = slices.Clone(c.fork.parents), c.fork.section
		c.current.tab = label
	}
	if c.tab = label; label == "" {
		c.fork = nil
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
