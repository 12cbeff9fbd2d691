package threads

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/internal/text/redact"
	"github.com/dejalog/dejalog/internal/text/tidy"
	"github.com/dejalog/dejalog/kb/internal/clip"
	"github.com/dejalog/dejalog/kb/thread"
)

// maxResolutionBytes bounds a resolution in a report; the thread keeps it whole.
const maxResolutionBytes = 4000

// redacted returns a tidy copy of t that holds no secret.
func redacted(t thread.Thread) (thread.Thread, error) {
	if t.ID == "" {
		return t, errors.New("a thread has no id")
	}
	t = tidy.Thread(t)
	clean := func(text string) string { return redact.Text(strings.ToValidUTF8(text, "\uFFFD")) }
	if address, err := url.Parse(t.URL); err == nil && t.Source == "" {
		t.Source = strings.ToLower(address.Host)
	}
	ref := Ref{ID: t.ID, Source: t.Source}.stored()
	t.ID, t.Source = ref.ID, ref.Source
	t.URL, t.Title, t.Suggestion = clean(t.URL), clean(t.Title), clean(t.Suggestion)

	for i := range t.Posts {
		p := &t.Posts[i]
		p.Author, p.ReplyTo = pseudonym(p.Author), pseudonym(p.ReplyTo)
		p.Role, p.Text = clean(p.Role), clean(p.Text)
		if p.Time.After(t.Updated) {
			t.Updated = p.Time
		}
		if p.Accepted && t.Resolution == nil {
			t.Resolution = &thread.Resolution{Post: i, Text: p.Text}
		}
	}
	if t.Docs != nil {
		t.Docs = &thread.Docs{Product: clean(t.Docs.Product), Editions: slices.Clone(t.Docs.Editions), Standing: t.Docs.Standing, Caution: clean(t.Docs.Caution)}
		t.Docs.Standing.DroppedAfter = clean(t.Docs.Standing.DroppedAfter)
		for i, e := range t.Docs.Editions {
			if e.Post < 0 || e.Post >= len(t.Posts) {
				return t, fmt.Errorf("thread %q: an edition names post %d, which it does not have", t.ID, e.Post)
			}
			t.Docs.Editions[i] = thread.Edition{Version: clean(e.Version), URL: clean(e.URL), Post: e.Post, Title: clean(e.Title)}
		}
	}
	t.Questions = slices.Clone(t.Questions)
	for i, question := range t.Questions {
		t.Questions[i] = clean(question)
	}
	if t.Resolution != nil {
		r := *t.Resolution
		r.Text, r.Cause = clean(r.Text), clean(r.Cause)
		t.Resolution = &r
	}
	return t, nil
}

// pseudonym replaces a name that must not be stored, such as an e-mail address,
// by one that still tells authors apart and by which they can be removed.
func pseudonym(author string) string {
	author = strings.TrimSpace(strings.ToValidUTF8(author, "\uFFFD"))
	if redact.Text(author) == author {
		return author
	}
	sum := sha256.Sum256([]byte(strings.ToLower(author)))
	return "user-" + hex.EncodeToString(sum[:5])
}

// stored returns the names under which the thread is stored.
func (r Ref) stored() Ref {
	return Ref{ID: storedName(r.ID), Source: storedName(r.Source)}
}

// storedName returns name or, if that holds a secret, a hash of it.
// Redacting it would make different names the same.
func storedName(name string) string {
	if name = strings.ToValidUTF8(name, "\uFFFD"); redact.Text(name) == name {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return "redacted-" + hex.EncodeToString(sum[:8])
}

// newCard returns the card of a clean thread, without what is read from its logs.
func newCard(t thread.Thread) (store.ThreadCard, error) {
	card := store.ThreadCard{ID: t.ID, Source: t.Source, URL: t.URL, Title: t.Title, Updated: t.Updated, Private: t.Private, Docs: t.Docs != nil}
	if t.Docs != nil {
		card.DocsProduct, card.Standing = t.Docs.Product, t.Docs.Standing
	}
	if r := t.Resolution; r != nil {
		card.Resolved, card.Inferred, card.Resolution = true, r.Inferred, clip.End(r.Text, maxResolutionBytes)
	} else {
		card.Suggestion = clip.End(t.Suggestion, maxResolutionBytes)
	}
	for _, post := range t.Posts {
		if post.Author != "" && !slices.Contains(card.Authors, post.Author) {
			card.Authors = append(card.Authors, post.Author)
		}
	}
	t.Private = false // compared on its own
	data, err := json.Marshal(t)
	if err != nil {
		return card, fmt.Errorf("thread %q: %w", t.ID, err)
	}
	sum := sha256.Sum256(data)
	card.Digest = hex.EncodeToString(sum[:16])
	return card, nil
}
