package threadindex

import (
	"strings"

	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/engine/similar"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/internal/headings"
	"github.com/dejalog/dejalog/kb/internal/problem"
	"github.com/dejalog/dejalog/kb/thread"
)

const (
	// documentVersion changes whenever document gives another result.
	documentVersion = 3
	// maxIndexedBytes bounds how much of one thread search can find.
	maxIndexedBytes = 256 << 10
)

// Keys of a thread in the index, beside those of its errors.
const (
	PrivateKey  = "is:private"
	ResolvedKey = "is:resolved"
)

// ProductKey returns the key of the threads that are about a product.
func ProductKey(product string) string {
	return "product:" + strings.Join(strings.Fields(strings.ToLower(product)), "-")
}

func document(card store.ThreadCard, t thread.Thread) index.Document {
	doc := Searchable(card, t)
	doc.Keys = similar.Keys(problem.Recorded(card))
	if card.Private {
		doc.Keys = append(doc.Keys, PrivateKey)
	}
	if card.Resolved {
		doc.Keys = append(doc.Keys, ResolvedKey)
	}
	doc.Keys = append(doc.Keys, standingKeys(card, t)...)
	for _, product := range card.Products {
		doc.Keys = append(doc.Keys, ProductKey(product))
	}
	return doc
}

// Searchable returns the words that a thread is found by. Each post has an equal
// share of the limit, so that one huge log does not hide the answer below it.
func Searchable(card store.ThreadCard, t thread.Thread) index.Document {
	parts := make([]string, 0, len(t.Posts)+len(card.Errors))
	size := 0
	var parents string
	if t.Docs != nil {
		// A product's own pages seldom name it, and its users do.
		parents, card.Title = headings.Split(card.Title)
		parents = t.Docs.Product + " " + parents
		t.Posts = []thread.Post{{Text: distinctLines(t.Posts)}}
	}
	for _, post := range t.Posts {
		parts = append(parts, post.Text)
		size += len(post.Text)
	}
	if size > maxIndexedBytes {
		for i := range parts {
			parts[i] = clip.End(parts[i], maxIndexedBytes/len(t.Posts))
		}
		parts = append(parts, card.Errors...)
	}
	if card.Draft != nil && card.Draft.Proposal != nil {
		parts = append(parts, card.Draft.Proposal.Cause, card.Draft.Proposal.Fix)
	}
	return index.Document{ID: card.Number, Parents: parents, Title: card.Title, Text: strings.Join(parts, "\n")}
}

// distinctLines joins the wordings of a section, so that one which many versions
// repeat counts as written once.
func distinctLines(wordings []thread.Post) string {
	var text strings.Builder
	seen := map[string]bool{}
	for _, wording := range wordings {
		for line := range strings.SplitSeq(wording.Text, "\n") {
			if !seen[line] {
				seen[line] = true
				text.WriteString(line + "\n")
			}
		}
	}
	return text.String()
}
