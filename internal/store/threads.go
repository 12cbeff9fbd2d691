package store

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	"github.com/dejalog/dejalog/kb/report"
	"github.com/dejalog/dejalog/kb/thread"
)

// Each version of a thread is stored under a number of its own, from the store's
// sequence. So whatever follows the store catches up by reading the cards and
// retirements that have a higher number than the last one it saw.
var (
	// ThreadCards holds a card for each thread, by number.
	ThreadCards = Table[ThreadCard]{"thread-cards"}
	// ThreadTexts holds each whole thread, by number.
	ThreadTexts = Table[thread.Thread]{"thread-texts"}
	// Cursors holds how far each source has been read.
	Cursors = Table[string]{"cursors"}

	// threadNumbers maps a thread's identity to its current number.
	threadNumbers = Table[string]{"thread-numbers"}
	// retirements maps the number of a change to the number that it ended.
	retirements = Table[string]{"thread-retirements"}
)

// A ThreadCard is what lists and matching need of a thread, without its posts.
type ThreadCard struct {
	Number     string    `json:"number"`
	ID         string    `json:"id"`
	Source     string    `json:"source"`
	URL        string    `json:"url,omitempty"`
	Title      string    `json:"title"`
	Updated    time.Time `json:"updated,omitzero"`
	Private    bool      `json:"private,omitempty"`
	Resolved   bool      `json:"resolved,omitempty"`
	Inferred   bool      `json:"inferred,omitempty"`
	Resolution string    `json:"resolution,omitempty"`
	Suggestion string    `json:"suggestion,omitempty"`
	Docs       bool      `json:"docs,omitempty"`
	Authors    []string  `json:"authors,omitempty"`
	// DocsProduct and Standing are those of a section of documentation.
	DocsProduct string          `json:"docs_product,omitempty"`
	Standing    thread.Standing `json:"standing,omitzero"`
	// Digest tells whether a copy of the thread differs from this one.
	Digest string `json:"digest"`
	// Errors are those of the problem posts, likeliest cause first, and Scores
	// says how likely each is.
	Errors []string  `json:"errors,omitempty"`
	Scores []float64 `json:"scores,omitempty"`
	// Context holds the title and the lines around the first errors.
	Context  []string     `json:"context,omitempty"`
	Products []string     `json:"products,omitempty"`
	Draft    *ThreadDraft `json:"draft,omitempty"`
}

// Summary returns the thread as reports and lists show it.
func (c ThreadCard) Summary() report.Thread {
	return report.Thread{
		ID: c.ID, Source: c.Source, Title: c.Title, URL: c.URL, Updated: c.Updated,
		Resolved: c.Resolved, Inferred: c.Inferred, Resolution: c.Resolution, Suggestion: c.Suggestion, Private: c.Private,
		Docs: c.Docs,
	}
}

// number formats a sequence number so that keys sort by it.
func number(sequence uint64) string { return fmt.Sprintf("%012x", sequence) }

// hashKey stands in for a name in a key: it has a fixed length, and what is
// kept about a removed thread or author does not name them.
func hashKey(name string) string {
	sum := sha256.Sum256([]byte(name))
	return base64.RawURLEncoding.EncodeToString(sum[:15])
}

func threadKey(source, id string) string { return hashKey(id) + hashKey(source) }

// Thread returns the card of a thread, and whether it is stored.
func (tx *Tx) Thread(source, id string) (ThreadCard, bool, error) {
	n, found, err := threadNumbers.Get(tx, threadKey(source, id))
	if !found {
		return ThreadCard{}, false, err
	}
	return ThreadCards.Get(tx, n)
}

// ThreadsWithID returns the threads of any source that have id.
func (tx *Tx) ThreadsWithID(id string) (cards []ThreadCard, err error) {
	err = threadNumbers.Scan(tx, hashKey(id), func(_, n string) error {
		card, found, err := ThreadCards.Get(tx, n)
		if found {
			cards = append(cards, card)
		}
		return err
	})
	return cards, err
}

// PutThread stores a thread in place of any earlier version, under a new number.
func (tx *Tx) PutThread(card ThreadCard, text thread.Thread) error {
	old, found, err := tx.Thread(card.Source, card.ID)
	if found {
		err = tx.DeleteThread(old)
	}
	if err != nil {
		return err
	}
	sequence, err := tx.NextSequence()
	if err != nil {
		return err
	}
	card.Number = number(sequence)
	err = errors.Join(
		ThreadCards.Put(tx, card.Number, card),
		ThreadTexts.Put(tx, card.Number, text),
		threadNumbers.Put(tx, threadKey(card.Source, card.ID), card.Number),
		tx.joinDraft(card),
	)
	if err != nil {
		return err
	}
	// Numbers only grow, so pages need no room for later insertions.
	ThreadCards.bucket(tx).FillPercent = 1
	ThreadTexts.bucket(tx).FillPercent = 1
	return nil
}

// DeleteThread removes a stored thread, from its draft too.
func (tx *Tx) DeleteThread(card ThreadCard) error {
	sequence, err := tx.NextSequence()
	if err != nil {
		return err
	}
	return errors.Join(
		retirements.Put(tx, number(sequence), card.Number),
		ThreadCards.Delete(tx, card.Number),
		ThreadTexts.Delete(tx, card.Number),
		threadNumbers.Delete(tx, threadKey(card.Source, card.ID)),
		tx.leaveDraft(card),
	)
}

// ThreadChanges visits the threads stored after a sequence number until visit
// returns false. It returns the sequence number that it got to, and the numbers
// of the threads that were replaced or removed on the way there.
func (tx *Tx) ThreadChanges(after uint64, visit func(ThreadCard, thread.Thread) bool) (reached uint64, retired []string, err error) {
	reached = tx.Sequence()
	err = ThreadCards.ScanFrom(tx, number(after+1), func(n string, card ThreadCard) error {
		text, _, err := ThreadTexts.Get(tx, n)
		if err != nil || visit(card, text) {
			return err
		}
		if _, err := fmt.Sscanf(n, "%x", &reached); err != nil {
			return damaged(tx.path, fmt.Sprintf("%q is not the number of a thread", n))
		}
		return Stop
	})
	if err != nil {
		return 0, nil, err
	}
	last := number(reached)
	err = retirements.ScanFrom(tx, number(after+1), func(n, ended string) error {
		if n > last {
			return Stop
		}
		retired = append(retired, ended)
		return nil
	})
	return reached, retired, err
}
