package text

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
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

	vocabularies map[Topic]Vocabulary
}

// NewCatalog reads the languages that the first source has under "words", and adds to each from the other sources.
func NewCatalog(sources ...fs.FS) (*Catalog, error) {
	inputs, err := fs.Glob(sources[0], wordsFolder+"*/input.toml")
	if err != nil {
		return nil, err
	}
	tags := []string{DefaultTag}
	for _, input := range inputs {
		if tag := path.Base(path.Dir(input)); tag != DefaultTag {
			tags = append(tags, tag)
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
	}
	c.vocabularies = gatherVocabularies(c.Languages)
	return c, nil
}

// Default returns the default language.
func (c *Catalog) Default() *Language { return c.Languages[0] }

// Language returns the language that has a tag, or else the default.
func (c *Catalog) Language(tag string) *Language {
	at := slices.IndexFunc(c.Languages, func(l *Language) bool { return l.Tag == tag })
	return c.Languages[max(at, 0)]
}

// Match finds the language of a locale such as "zh-TW" or "en_GB.UTF-8". The longest match wins.
// With none it returns the default language and false.
func (c *Catalog) Match(locale string) (*Language, bool) {
	locale = strings.ReplaceAll(strings.ToLower(locale), "_", "-")
	best, longest := c.Default(), 0
	for _, l := range c.Languages {
		for _, name := range append([]string{l.Tag}, l.Locales...) {
			if len(name) > longest && strings.HasPrefix(locale, strings.ToLower(name)) {
				best, longest = l, len(name)
			}
		}
	}
	return best, longest > 0
}

// Vocabulary returns the words of every language on a topic.
func (c *Catalog) Vocabulary(topic Topic) Vocabulary { return c.vocabularies[topic] }

// Topics returns every topic that has words, in order.
func (c *Catalog) Topics() []Topic { return slices.Sorted(maps.Keys(c.vocabularies)) }
