package text

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// DefaultTag names the language that has every message, and that the others fall back on.
const DefaultTag = "en"

// Core holds the words that belong to no game. Its folders are the languages that the bot speaks.
//
//go:embed words
var Core embed.FS

// Catalog is every language.
type Catalog struct {
	// Languages has the default first.
	Languages []*Language

	topics  []Topic
	locales func() locales
}

// NewCatalog reads the languages that the sources have under "words". Several may add to one language.
func NewCatalog(sources ...fs.FS) (*Catalog, error) {
	tags := []string{DefaultTag}
	for _, source := range sources {
		inputs, err := fs.Glob(source, wordsFolder+"*/input.toml")
		if err != nil {
			return nil, err
		}
		for _, input := range inputs {
			if tag := path.Base(path.Dir(input)); !slices.Contains(tags, tag) {
				tags = append(tags, tag)
			}
		}
	}
	c := &Catalog{}
	for _, tag := range tags {
		l, err := readLanguage(tag, sources)
		if err != nil {
			return nil, fmt.Errorf("text: %w", err)
		}
		if tag != DefaultTag {
			l.fallback = c.Default()
		}
		c.Languages = append(c.Languages, l)
		c.topics = slices.AppendSeq(c.topics, maps.Keys(l.words))
	}
	slices.Sort(c.topics)
	c.topics = slices.Compact(c.topics)
	c.locales = sync.OnceValue(func() locales { return newLocales(c.Languages) })
	return c, nil
}

// Default returns the default language.
func (c *Catalog) Default() *Language { return c.Languages[0] }

// Language returns the language that has a tag, or else the default.
func (c *Catalog) Language(tag string) *Language {
	at := slices.IndexFunc(c.Languages, func(l *Language) bool { return l.Tag == tag })
	return c.Languages[max(at, 0)]
}

// Match finds the language of a locale such as "zh-TW" or "en_GB.UTF-8". With none it returns the default language and false.
func (c *Catalog) Match(locale string) (*Language, bool) {
	if locale == "" {
		return c.Default(), false
	}
	if matched := c.locales().match(locale); matched != nil {
		return matched, true
	}
	return c.Default(), false
}

// Topics returns every topic that has words in any language, in order.
func (c *Catalog) Topics() []Topic { return c.topics }
