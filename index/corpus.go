package index

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/document"
	"github.com/blevesearch/bleve/v2/index/scorch"
	"github.com/blevesearch/bleve/v2/mapping"
	api "github.com/blevesearch/bleve_index_api"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	wordsField = "words"
	titleField = "title"
	keysField  = "keys"
	// corpusFormat changes whenever the same documents would be indexed otherwise.
	corpusFormat = "3 "
	markKey      = "mark"
)

var (
	// ErrBusy reports that another process holds the corpus.
	ErrBusy = errors.New("the index is in use by another process")
	// ErrUnusable reports a corpus that is missing, damaged or in another format.
	ErrUnusable = errors.New("the index must be rebuilt")
)

// A Document is what a Corpus finds.
type Document struct {
	ID          string
	Title, Text string
	// Parents makes it a section of a larger work: it holds the headings above Title.
	Parents string
	// Keys are matched exactly. They hold no white space.
	Keys []string
}

// A Corpus finds documents by their words and keys. It keeps none of their
// text. It is safe for concurrent use.
type Corpus struct {
	bleve bleve.Index
}

// NewCorpus returns an empty corpus in dir, replacing whatever is there, or in
// memory if dir is empty.
func NewCorpus(dir string) (*Corpus, error) {
	if err := os.RemoveAll(dir); err != nil {
		return nil, err
	}
	m := mapping.NewIndexMapping()
	m.ScoringModel = api.BM25Scoring
	b, err := bleve.NewUsing(dir, m, scorch.Name, scorch.Name, nil)
	if err != nil {
		return nil, err
	}
	c := &Corpus{bleve: b}
	if dir != "" {
		// bleve leaves this one file readable by all.
		err = os.Chmod(filepath.Join(dir, "index_meta.json"), 0o600)
	}
	if err := errors.Join(err, c.Update(nil, nil, "")); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

// OpenCorpus opens the corpus in dir. Readers share it; a writer has it alone.
func OpenCorpus(dir string, readOnly bool) (*Corpus, error) {
	c := new(Corpus)
	err := guard(func() (err error) {
		c.bleve, err = bleve.OpenUsing(dir, map[string]any{"read_only": readOnly, "bolt_timeout": "200ms"})
		if err != nil {
			c.bleve = nil
			return err
		}
		if _, err := c.Mark(); err != nil {
			return err
		}
		return c.verify(readOnly)
	})
	if err == nil {
		return c, nil
	}
	if c.bleve != nil {
		_ = c.Close() // err says more
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrBusy
	}
	return nil, unusable(err)
}

// Close releases the corpus.
func (c *Corpus) Close() error { return c.bleve.Close() }

// Update adds and removes documents and records mark, all or nothing.
func (c *Corpus) Update(add []Document, remove []string, mark string) error {
	batch := c.bleve.NewBatch()
	for _, d := range add {
		const options = api.IndexField
		words := strings.Repeat(d.Title+"\n", d.titleWeight()) + strings.Repeat(d.Parents+"\n", parentsWeight) + d.Text
		doc := document.NewDocument(d.ID).
			AddField(document.NewTextFieldCustom(wordsField, nil, []byte(words), options, analyzer(terms))).
			AddField(document.NewTextFieldCustom(titleField, nil, []byte(d.Title), options|api.SkipFreqNorm, analyzer(terms))).
			AddField(document.NewTextFieldCustom(keysField, nil, []byte(strings.Join(d.Keys, " ")), options|api.SkipFreqNorm, analyzer(strings.Fields)))
		if err := batch.IndexAdvanced(doc); err != nil {
			return err
		}
	}
	for _, id := range remove {
		batch.Delete(id)
	}
	batch.SetInternal([]byte(markKey), []byte(corpusFormat+mark))
	// After a failed write bleve refuses all others, as when its files were deleted.
	if err := guard(func() error { return c.bleve.Batch(batch) }); err != nil {
		return unusable(err)
	}
	return nil
}

// Mark returns what the last Update recorded.
func (c *Corpus) Mark() (string, error) {
	value, err := c.bleve.GetInternal([]byte(markKey))
	if err != nil {
		return "", err
	}
	mark, ok := strings.CutPrefix(string(value), corpusFormat)
	if !ok {
		return "", unusable(errors.New("it is in another format"))
	}
	return mark, nil
}

// read runs fn on a snapshot.
func (c *Corpus) read(fn func(api.IndexReader) error) error {
	engine, err := c.bleve.Advanced()
	if err != nil {
		return err
	}
	reader, err := engine.Reader()
	if err != nil {
		return err
	}
	defer reader.Close()
	return guard(func() error { return fn(reader) })
}

// guard turns the crash that a damaged memory-mapped file causes into an error.
func guard(fn func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = unusable(fmt.Errorf("reading it failed: %v", r))
		}
	}()
	return fn()
}

func unusable(cause error) error {
	if errors.Is(cause, ErrUnusable) {
		return cause
	}
	return fmt.Errorf("%w: %w", ErrUnusable, cause)
}

// An analyzer splits text for bleve without a place in its global registry.
type analyzer func(string) []string

func (split analyzer) Analyze(text []byte) analysis.TokenStream {
	parts := split(string(text))
	tokens := make([]analysis.Token, len(parts))
	stream := make(analysis.TokenStream, len(parts))
	for i, part := range parts {
		tokens[i] = analysis.Token{Term: []byte(part), Position: i + 1}
		stream[i] = &tokens[i]
	}
	return stream
}
