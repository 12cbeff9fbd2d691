package docs

import (
	"cmp"
	"maps"
	"strings"
	"unicode"

	"github.com/dejalog/dejalog/internal/text/lazy"
)

var (
	adocHeading    = lazy.Regexp(`^(={1,6}|#{2,6}) +(.+)$`)
	adocAttribute  = lazy.Regexp(`^:([\w-]+)!?:(?: +(.*))?$`)
	adocAnchor     = lazy.Regexp(`^\[(?:#([\w:-]+)[^\]]*|\[([\w:.-]+)[^\]]*\]|id="?([\w:.-]+)"?)\]$`)
	adocAdmonition = lazy.Regexp(`^(?:\[(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]$|(NOTE|TIP|IMPORTANT|WARNING|CAUTION): )`)
	// adocFurniture is a comment, a block's attributes or delimiter, or a directive.
	adocFurniture = lazy.Regexp(`^(?://.*|\[[^\]]*\]|={4,}|\*{4,}|_{4,}|--|\|={3,}|'{3,}|(?:include|image|toc)::.*\])$`)
	adocListing   = lazy.Regexp("^(?:-{4,}|\\.{4,}|```.*)$")
	adocItem      = lazy.Regexp(`^(?:\.+|\*+) +`)
	adocLink      = lazy.Regexp(`(?:xref:|link:|(https?://))([^\s\[]*)\[([^\]]*)\]|<<[^,<>]*,([^<>]*)>>|image:[^\s\[]*\[[^\]]*\]`)
	// adocCondition opens or closes a part that only some builds of the site have.
	adocCondition = lazy.Regexp(`^(?:ifeval::\[.*== *"([^"]*)"\]|(?:if(?:n?def|eval)|endif)::.*\])$`)
	adocTerm      = lazy.Regexp(`^(\w[^:]{0,60})::$`)
	adocReference = lazy.Regexp(`<<#?_?([^,<>]*)>>`)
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
	// build names the build of the site that the next line is the first for.
	build string
	// A literal is an indented paragraph, which is shown as it is.
	inLiteral, afterBlank bool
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
		a.add(line)
	}
	a.add("")
	return a.out.String()
}

func (a *asciiDoc) add(line string) {
	if m := adocCondition().FindStringSubmatch(line); m != nil {
		a.build = m[1]
		return
	}
	inCode := a.verbatim != ""
	converted, keep := a.convertLiteral(line)
	if a.afterBlank = line == "" || line == "+"; !keep {
		return
	}
	// The variants of a step follow each other, so each must say whose it is.
	switch {
	case a.build == "" || converted == "":
	case inCode:
		converted, a.build = "# For the "+a.build+" edition:\n"+converted, ""
	default:
		converted, a.build = "For the "+a.build+" edition:\n"+converted, ""
	}
	a.out.WriteString(converted + "\n")
}

func (a *asciiDoc) convertLiteral(line string) (converted string, keep bool) {
	text := strings.TrimSpace(line)
	isIndented := text != "" && line[0] == ' ' && !adocItem().MatchString(text) && !strings.ContainsAny(text[:1], "-|0123456789")
	switch {
	case a.inLiteral && text == "":
		a.inLiteral = false
		return "```\n", true
	case a.inLiteral:
		return line, true
	case isIndented && a.afterBlank && a.verbatim == "":
		a.inLiteral = true
		return "```\n" + text, true
	}
	return a.convert(line)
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
		marker := map[byte]string{'*': "- ", '.': "1. "}[item[0]]
		line = strings.Repeat("  ", len(strings.TrimSpace(item))-1) + marker + line[len(item):]
	case adocTerm().MatchString(line):
		line = "\n**" + strings.TrimSuffix(line, ":") + "**" // of a tab, or of a list of terms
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
	text = adocReference().ReplaceAllStringFunc(text, func(markup string) string {
		return strings.ReplaceAll(adocReference().FindStringSubmatch(markup)[1], "_", " ")
	})
	return adocLink().ReplaceAllStringFunc(text, func(markup string) string {
		m := adocLink().FindStringSubmatch(markup)
		return cmp.Or(m[3], m[4], m[1]+m[2])
	})
}
