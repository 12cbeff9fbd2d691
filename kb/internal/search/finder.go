package search

import (
	"context"

	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/store"
	"github.com/dejalog/dejalog/kb/internal/threadindex"
)

// A finder is the index and the store as one query sees them.
type finder struct {
	Asker
	corpus   *index.Corpus
	keys     *index.Keys
	tx       *store.Tx
	synonyms index.Synonyms
	cards    map[string]store.ThreadCard
}

// find runs a query, unless no thread was ever stored.
func (s *Searcher) find(ctx context.Context, asker Asker, query func(*finder) error) error {
	return s.threads.Use(ctx, func(corpus *index.Corpus) error {
		return corpus.Keys(ctx, func(keys *index.Keys) error {
			return s.db.View(func(tx *store.Tx) error {
				return query(&finder{asker, corpus, keys, tx, s.synonyms.of(asker.Library), map[string]store.ThreadCard{}})
			})
		})
	})
}

// hiddenKey returns the key of the threads that the query must not find.
func (f *finder) hiddenKey() string {
	if f.Private {
		return ""
	}
	return threadindex.PrivateKey
}

// card returns a thread's card, and whether the query may show it. The store has
// the last word on that: the index may be a moment behind.
func (f *finder) card(number string) (store.ThreadCard, bool, error) {
	if card, ok := f.cards[number]; ok {
		return card, true, nil
	}
	card, found, err := store.ThreadCards.Get(f.tx, number)
	if !found || card.Private && !f.Private {
		return store.ThreadCard{}, false, err
	}
	f.cards[number] = card
	return card, true, nil
}
