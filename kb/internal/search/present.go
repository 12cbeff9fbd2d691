package search

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

// maxPassageBytes is about what a reply shows of one thread.
const maxPassageBytes = 700

// present returns a thread as it is offered to this asker. matched are pieces of
// its text that the request has too.
func (f *finder) present(card store.ThreadCard, matched []string) (report.Thread, error) {
	shown := card.Summary()
	t, _, err := store.ThreadTexts.Get(f.tx, card.Number)
	if err != nil || len(t.Posts) == 0 {
		return shown, err
	}
	if t.Docs == nil {
		shown.Passage = clip.End(cmp.Or(card.Resolution, card.Suggestion, firstReply(t)), maxPassageBytes)
		shown.FixedIn = f.fixedIn(card, t)
		return shown, nil
	}
	edition := nearestEdition(editionsWith(t, matched), f.versionFor(card))
	text := t.Posts[edition.Post].Text
	shown.URL, shown.DocsVersion = cmp.Or(edition.URL, shown.URL), edition.Version
	shown.DocsProduct = cmp.Or(f.product(card.DocsProduct).Name, card.DocsProduct)
	shown.Passage = passage(text, matched)
	if edition.Post > 0 {
		shown.Resolution = clip.End(text, max(len(shown.Resolution), maxPassageBytes))
	}
	return shown, nil
}

// warn adds the library's warnings to a thread. Whoever follows a thread's fix follows all
// of it, but a section may hold much beside its passage.
func (a Asker) warn(t *report.Thread) {
	advice := t.Passage
	if !t.Docs {
		advice = cmp.Or(t.Resolution, t.Suggestion, t.Passage)
	}
	t.Warning = strings.Join(a.Library.Engine().Warnings(advice), "\n")
}

// firstReply returns the first thing that someone other than the asker said.
func firstReply(t thread.Thread) string {
	for _, p := range t.Posts[1:] {
		isAsker := p.Author != "" && p.Author == t.Posts[0].Author
		if !isAsker && p.Role != thread.RoleBot && p.Text != "" {
			return p.Text
		}
	}
	return ""
}

var (
	fixHeading = regexp.MustCompile(`(?i)^(?:#+ |\*\*)?(?:solution|resolution|workaround|fix)s?\b[*: ]*(?:\n|$|[*:])`)
	warning    = regexp.MustCompile(`(?i)^[>* ]*(?:warning|caution|danger|important)\b`)
)

// passage returns the part of a section that answers: its fix if it sets one apart,
// or else from the paragraph that has most of matched. A warning that the section
// gives before that point is never left out.
func passage(section string, matched []string) string {
	if len(section) <= maxPassageBytes {
		return section
	}
	all := paragraphs(section)
	start := slices.IndexFunc(all, fixHeading.MatchString)
	if start < 0 {
		start = mostMatching(all, matched)
	}
	kept := slices.DeleteFunc(slices.Clone(all[:start]), func(p string) bool { return !warning.MatchString(p) })
	size := 0
	for _, p := range all[start:] {
		// Whole paragraphs are shown, unless that would be next to nothing.
		if size += len(p); size > maxPassageBytes && size-len(p) > maxPassageBytes/4 {
			return strings.Join(append(kept, "…"), "\n\n")
		}
		kept = append(kept, clip.End(p, maxPassageBytes))
	}
	return strings.Join(kept, "\n\n")
}

// paragraphs splits Markdown at its blank lines. Code stays with the line that introduces it.
func paragraphs(text string) (all []string) {
	inCode := false
	for part := range strings.SplitSeq(text, "\n\n") {
		if isCode := inCode || strings.HasPrefix(strings.TrimSpace(part), "```"); isCode && len(all) > 0 {
			all[len(all)-1] += "\n\n" + part
		} else {
			all = append(all, part)
		}
		inCode = inCode != (strings.Count(part, "```")%2 == 1)
	}
	return all
}

func mostMatching(paragraphs, matched []string) (best int) {
	most := 0
	for i, p := range paragraphs {
		if size := matchedBytes(p, matched); size > most {
			best, most = i, size
		}
	}
	return best
}

func matchedBytes(text string, matched []string) (size int) {
	text = strings.ToLower(text)
	for _, piece := range matched {
		if strings.Contains(text, strings.ToLower(piece)) {
			size += len(piece)
		}
	}
	return size
}

// editionsWith leaves out the editions that lack most of what the section was found by.
func editionsWith(t thread.Thread, matched []string) []thread.Edition {
	sizes := make([]int, len(t.Posts))
	for i, wording := range t.Posts {
		sizes[i] = matchedBytes(t.Title+"\n"+wording.Text, matched)
	}
	most := slices.Max(sizes)
	return slices.DeleteFunc(t.Docs.Editions, func(e thread.Edition) bool { return 2*sizes[e.Post] < most })
}
