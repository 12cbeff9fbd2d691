package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

// present returns a thread as it is offered to this asker. matched are pieces of
// its text that the request has too.
func (f *finder) present(card store.ThreadCard, matched []string) (report.Thread, error) {
	shown := card.Summary()
	t, _, err := store.ThreadTexts.Get(f.tx, card.Number)
	if err != nil || len(t.Posts) == 0 {
		return shown, err
	}
	if t.Docs == nil {
		shown.Passage = clip.Words(cmp.Or(card.Resolution, card.Suggestion, firstReply(t)), maxPassageBytes)
		shown.FixedIn = f.fixedIn(card, t)
		return shown, nil
	}
	edition := nearestEdition(editionsWith(t, matched), f.versionFor(card))
	text := t.Posts[edition.Post].Text
	shown.URL, shown.DocsVersion = cmp.Or(edition.URL, shown.URL), edition.Version
	shown.DocsProduct = cmp.Or(f.product(card.DocsProduct).Name, card.DocsProduct)
	shown.Title, shown.Passage = cmp.Or(edition.Title, shown.Title), passage(text, matched)
	if t.Docs.Caution != "" && hasCode(shown.Passage) {
		shown.Passage = clip.Words(t.Docs.Caution, maxPassageBytes) + "\n\n" + shown.Passage
	}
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
	warnings := a.Library.Engine().Warnings(advice)
	if hasCode(advice) && strings.Contains(advice, "REDACTED") {
		warnings = append(warnings, "REDACTED stands for a value that was removed here. Put your own in its place.")
	}
	t.Warning = strings.Join(warnings, "\n")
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

// editionsWith leaves out the editions that lack most of what the section was found by.
func editionsWith(t thread.Thread, matched []string) []thread.Edition {
	sizes := make([]int, len(t.Posts))
	for i, wording := range t.Posts {
		sizes[i] = matchedBytes(t.Title+"\n"+wording.Text, matched)
	}
	most := slices.Max(sizes)
	return slices.DeleteFunc(t.Docs.Editions, func(e thread.Edition) bool { return 2*sizes[e.Post] < most })
}
