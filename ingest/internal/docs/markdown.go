package docs

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/dejalog/dejalog/internal/text/lazy"
)

// A line is one of plain Markdown.
type line struct {
	text   string
	isCode bool
	// tab is the label of the tab that the line starts, and endsTabs marks the end of their group.
	tab      string
	endsTabs bool
}

var (
	fenceStart  = regexp.MustCompile("^\\s*(?:[-*] |\\d+\\. |> )?(`{3,}|~{3,})[^`]*$")
	headingLine = lazy.Regexp(`^ {0,3}(#{1,6}) +(.*?)(?: *\\?\{:? *#([^\s}]+) *\})?[ #]*$`)
	underline   = lazy.Regexp(`^(?:={3,}|-{3,})$`)
	// An admonition is Docusaurus's ":::warning Title", MkDocs's `!!! warning "Title"`,
	// GitHub's "> [!WARNING]" or a Hugo shortcode.
	admonition = regexp.MustCompile(`^\s*(?:(:{3,}|!!!|\?\?\?\+?) *|> *\[!|\{\{[<%] *(?:(?:alert|notice|hint|admonition)\b[^}]*?)?)` +
		`(?i:(note|tip|info|important|warning|caution|danger))\b(?:[^}]*\}\}|\]|\[(.*)\]| +"?([^"]*)"?)?`)
	admonitionEnd = regexp.MustCompile(`^\s*(?::{3,}$|\{\{[<%] */)`)
	tab           = regexp.MustCompile(`^\s*(?:<TabItem\b.*?\b(?:label|value)=["']([^"']*)["'].*>|=== "(.*)")$`)
	statement     = lazy.Regexp(`^(?:import .* from ['"]|export (?:const|default|function) |\s*<link )`)
	shortcode     = lazy.Regexp(`\{\{[<%] *([\w/-]+)[^}]*\}\}`)
	// A tag is an element of HTML or JSX. Others, such as <node>, are the reader's placeholders.
	tag        = regexp.MustCompile(`</?(?:Tabs|TabItem|[A-Z][a-z]+[A-Z]\w*|a|b|br|code|details|div|em|figure|h[1-6]|head|i|img|li|p|span|strong|summary|sup|table|tbody|td|th|thead|tr|ul)(?:\s+[\w-]+(?:=[^<>]*)?)* */?>`)
	linkMarkup = lazy.Regexp(`(!?)\[([^\[\]]*)\]\([^()]*\)`)
	emphasis   = strings.NewReplacer("**", "", "`", "", `\`, "")
)

// maxHeadingBytes allows for a whole error message. Every section below a heading repeats it.
const maxHeadingBytes = 1000

func (l line) heading() (heading, bool) {
	if l.isCode || len(l.text) > maxHeadingBytes || !strings.HasPrefix(strings.TrimLeft(l.text, " "), "#") {
		return heading{}, false
	}
	m := headingLine().FindStringSubmatch(l.text)
	if m == nil || m[2] == "" {
		return heading{}, false
	}
	return heading{level: len(m[1]), text: strings.TrimSpace(emphasis.Replace(m[2])), anchor: m[3]}, true
}

// A simplifier turns what site generators add to Markdown into plain Markdown.
type simplifier struct {
	variables map[string]string
	lines     []line
	fence     string // that opened the code block that the line is in
	inComment bool
	// An admonition becomes one paragraph, so that it is never shown in part. It ends
	// at a mark or, if it is indented, with the indentation.
	inAdmonition, indented bool
}

func plainLines(markdown string, variables map[string]string) []line {
	s := simplifier{variables: variables}
	for text := range strings.SplitSeq(markdown, "\n") {
		s.add(text)
	}
	return s.lines
}

func (s *simplifier) add(text string) {
	text = s.expand(text)
	trimmed := strings.TrimSpace(text)
	if s.indented && s.fence == "" && trimmed != "" && !strings.HasPrefix(text, "  ") {
		s.endAdmonition()
	}
	if s.indented {
		text = strings.TrimPrefix(text, "    ")
	}
	if s.fence != "" {
		if closing := strings.TrimLeft(trimmed, "> "); strings.HasPrefix(closing, s.fence) && strings.Trim(closing, s.fence[:1]) == "" {
			s.fence, text = "", "```"
		}
		s.lines = append(s.lines, line{text: text, isCode: true})
		return
	}
	if text = s.uncomment(text); text == "" && trimmed != "" {
		return
	}
	if m := submatch(fenceStart, text, "`~"); m != nil {
		s.fence, s.lines = m[1], append(s.lines, line{text: "```", isCode: true})
		return
	}
	s.addProse(text)
}

func (s *simplifier) addProse(text string) {
	if m := submatch(admonition, text, ":!?{"); m != nil {
		s.inAdmonition, s.indented = !strings.Contains(m[0], "[!"), strings.ContainsAny(m[1], "!?")
		label := "**" + strings.ToUpper(m[2][:1]) + strings.ToLower(m[2][1:]) + ":** "
		s.lines = append(s.lines, line{}, line{text: strings.TrimSpace(label + inline(m[3]+m[4]+text[len(m[0]):]))})
		if strings.Contains(text[len(m[0]):], "{{") {
			s.endAdmonition() // on the same line
		}
		return
	}
	if m := submatch(tab, text, "<="); m != nil {
		s.lines = append(s.lines, line{}, line{text: "**" + cmp.Or(m[1], m[2]) + ":**", tab: m[1]})
		s.inAdmonition, s.indented = false, m[2] != ""
		return
	}
	last := len(s.lines) - 1
	switch {
	case submatch(admonitionEnd, text, ":{") != nil:
		s.endAdmonition()
	case strings.Contains(text, "</Tabs>"):
		s.lines = append(s.lines, line{endsTabs: true})
	case statement().MatchString(text), s.inAdmonition && strings.TrimSpace(text) == "":
	case underline().MatchString(text):
		if s.endsInLoneLine() {
			s.lines[last].text = "##"[:1+strings.Count(text[:1], "-")] + " " + s.lines[last].text
		}
	default:
		s.lines = append(s.lines, line{text: inline(text)})
	}
}

// endsInLoneLine reports whether the last line is a paragraph by itself, which an underline makes a heading.
func (s *simplifier) endsInLoneLine() bool {
	last := len(s.lines) - 1
	if last < 0 || s.lines[last].isCode || s.lines[last].text == "" {
		return false
	}
	return s.lines[last].text[0] != '#' && (last == 0 || s.lines[last-1].text == "")
}

func (s *simplifier) endAdmonition() {
	s.inAdmonition, s.indented, s.lines = false, false, append(s.lines, line{})
}

// expand fills in the Hugo shortcodes that are variables, also in code.
func (s *simplifier) expand(text string) string {
	if !strings.Contains(text, "{{") {
		return text
	}
	return shortcode().ReplaceAllStringFunc(text, func(call string) string {
		return cmp.Or(s.variables[shortcode().FindStringSubmatch(call)[1]], call)
	})
}

func (s *simplifier) uncomment(text string) string {
	var kept strings.Builder
	for {
		if s.inComment {
			_, after, closed := strings.Cut(text, "-->")
			if !closed {
				return kept.String()
			}
			text = after
		}
		before, after, opened := strings.Cut(text, "<!--")
		if s.inComment = opened && strings.Count(before, "`")%2 == 0; !s.inComment {
			return kept.String() + text
		}
		kept.WriteString(before)
		text = after
	}
}

// inline drops links' addresses, images, tags and shortcodes, except in inline code.
func inline(text string) string {
	if strings.Contains(text, "](") {
		text = linkMarkup().ReplaceAllStringFunc(text, func(markup string) string {
			if m := linkMarkup().FindStringSubmatch(markup); m[1] == "" {
				return m[2]
			}
			return ""
		})
	}
	if !strings.ContainsAny(text, "<{") {
		return text
	}
	parts := strings.Split(text, "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = tag.ReplaceAllString(shortcode().ReplaceAllString(parts[i], ""), " ")
	}
	return strings.TrimRight(strings.Join(parts, "`"), " ")
}

// submatch spares most lines the cost of a pattern that needs one of marks.
func submatch(pattern *regexp.Regexp, text, marks string) []string {
	if !strings.ContainsAny(text, marks) {
		return nil
	}
	return pattern.FindStringSubmatch(text)
}
