package docs

import (
	"cmp"
	"maps"
	"strings"
	"unicode"

	"github.com/dejalog/dejalog/internal/text/lazy"
)

var (
	adocHeading    = lazy.Regexp(`^(={1,6}) +(.+)$`)
	adocAttribute  = lazy.Regexp(`^:([\w-]+)!?:(?: +(.*))?$`)
	adocAnchor     = lazy.Regexp(`^\[(?:#([\w:-]+)[^\]]*|\[([\w:.-]+)[^\]]*\]|id="?([\w:.-]+)"?)\]$`)
	adocAdmonition = lazy.Regexp(`^(?:\[(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]$|(NOTE|TIP|IMPORTANT|WARNING|CAUTION): )`)
	// adocFurniture is a comment, a block's attributes or delimiter, or a directive.
	adocFurniture = lazy.Regexp(`^(?://.*|\[[^\]]*\]|={4,}|\*{4,}|_{4,}|--|\|={3,}|'{3,}|(?:include|image|ifdef|ifndef|ifeval|endif|toc)::.*\])$`)
	adocListing   = lazy.Regexp("^(?:-{4,}|\\.{4,}|```.*)$")
	adocItem      = lazy.Regexp(`^(?:\.+|\*+) +`)
	adocLink      = lazy.Regexp(`(?:xref:|link:|(https?://))([^\s\[]*)\[([^\]]*)\]|<<[^,<>]*,([^<>]*)>>|image:[^\s\[]*\[[^\]]*\]`)
	adocVariable  = lazy.Regexp(`\{[a-z][\w-]*\}`)
)

// maxVariableBytes keeps a short page from growing without bound as it is filled in.
const maxVariableBytes = 200

// An asciiDoc converts a page to the Markdown that plainLines reads.
type asciiDoc struct {
	attributes map[string]string
	out        strings.Builder
	// verbatim is the delimiter of the listing or comment that the line is in.
	verbatim string
	anchor   string // for the next heading
	// admonition is "[" from "[NOTE]" to its block, and then that block's delimiter.
	admonition string
}

func fromASCIIDoc(text string, attributes map[string]string) string {
	a := asciiDoc{attributes: map[string]string{}}
	maps.Copy(a.attributes, attributes)
	// The title may use what the lines below it define.
	header, _, _ := strings.Cut(text, "\n\n")
	for line := range strings.SplitSeq(header, "\n") {
		a.define(line)
	}
	for line := range strings.SplitSeq(text, "\n") {
		if converted, keep := a.convert(line); keep {
			a.out.WriteString(converted + "\n")
		}
	}
	return a.out.String()
}

func (a *asciiDoc) convert(line string) (converted string, keep bool) {
	const comment = "////"
	switch {
	case a.verbatim == "":
	case line == a.verbatim:
		a.verbatim = ""
		return "```", line != comment
	default:
		return line, a.verbatim != comment
	}
	switch {
	case line == comment:
		a.verbatim = line
		return "", false
	case adocListing().MatchString(line):
		if a.verbatim = line; line[0] == '`' {
			a.verbatim = "```"
		}
		return "```", true
	case a.admonition == "[" && strings.HasPrefix(line, "===="):
		a.admonition = line
		return "", false
	case a.admonition == "[" && line == "", a.admonition != "" && line == a.admonition:
		a.admonition = ""
		return ":::", true
	case line == "+", line == "":
		return "", true
	}
	return a.convertProse(line)
}

// define takes the attribute that a line defines, and reports whether it does.
func (a *asciiDoc) define(line string) bool {
	m := adocAttribute().FindStringSubmatch(line)
	if m != nil {
		value := a.fill(m[2])
		a.attributes[m[1]] = value[:min(len(value), maxVariableBytes)]
	}
	return m != nil
}

func (a *asciiDoc) convertProse(line string) (converted string, keep bool) {
	if a.define(line) {
		return "", false
	}
	if m := adocAnchor().FindStringSubmatch(line); m != nil {
		a.anchor = m[1] + m[2] + m[3]
		return "", false
	}
	if m := adocAdmonition().FindStringSubmatch(line); m != nil {
		a.admonition = "["
		return ":::" + m[1] + m[2] + "\n" + a.inline(line[len(m[0]):]), true
	}
	if adocFurniture().MatchString(line) {
		return "", false
	}
	anchor := a.anchor
	a.anchor = ""
	if m := adocHeading().FindStringSubmatch(line); m != nil {
		if line = strings.Repeat("#", len(m[1])) + " " + a.inline(m[2]); anchor != "" {
			line += " {#" + anchor + "}"
		}
		return line, true
	}
	switch item := adocItem().FindString(line); {
	case item != "":
		line = "- " + line[len(item):]
	case line[0] == '.':
		line = "**" + line[1:] + "**" // a block's title
	case strings.HasPrefix(strings.TrimSpace(line), "#"):
		line = "    " + line // a prompt, not a heading
	}
	return a.inline(line), true
}

// value fills in a placeholder. The names of products are often defined in another
// repository, but "{ledger-product-name}" says enough.
func (a *asciiDoc) value(placeholder string) string {
	name := placeholder[1 : len(placeholder)-1]
	if product, ok := strings.CutSuffix(strings.TrimSuffix(name, "-tm"), "-product-name"); ok {
		placeholder = strings.ToUpper(product[:1]) + product[1:]
		if unicode.IsDigit(rune(product[len(product)-1])) {
			placeholder = strings.ToUpper(product) // an abbreviation
		}
	}
	return cmp.Or(a.attributes[name], placeholder)
}

func (a *asciiDoc) fill(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return adocVariable().ReplaceAllStringFunc(text, a.value)
}

func (a *asciiDoc) inline(text string) string {
	if text = a.fill(text); !strings.ContainsAny(text, "[<") {
		return text
	}
	return adocLink().ReplaceAllStringFunc(text, func(markup string) string {
		m := adocLink().FindStringSubmatch(markup)
		return cmp.Or(m[3], m[4], m[1]+m[2])
	})
}
