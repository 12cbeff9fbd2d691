package search

import (
	"sync"

	"github.com/dejalog/dejalog/index"
	"github.com/dejalog/dejalog/internal/engine/catalog"
)

// A synonymCache holds the synonyms of the library's products until that changes.
type synonymCache struct {
	mu       sync.Mutex
	lib      *catalog.Catalog
	synonyms index.Synonyms
}

func (c *synonymCache) of(lib *catalog.Catalog) index.Synonyms {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.lib != lib {
		var groups [][]string
		for _, p := range lib.Products {
			for _, group := range p.Synonyms {
				groups = append(groups, group)
			}
		}
		c.lib, c.synonyms = lib, index.NewSynonyms(groups)
	}
	return c.synonyms
}
