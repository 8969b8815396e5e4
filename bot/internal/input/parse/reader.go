package parse

import (
	"strings"
	"sync"

	"croupier/bot/internal/text"
)

// Reader reads numbers, amounts, times, zones, cards and bets by the words of one speaker in one group. It is safe for
// concurrent use. Its parts are made when they are first needed, so that a shell command pays only for what it reads.
type Reader struct {
	*text.Lexicon
	customs func() customs
	// cardSpelling turns the names of suits and ranks into their letters.
	cardSpelling func() *strings.Replacer
	// betSpelling makes each spot and each amount of a bet one word.
	betSpelling func() *strings.Replacer
	notations   map[text.Topic]func() notation
	// family has the reader of every pair of languages.
	family map[languagePair]func() *Reader
}

type languagePair struct{ speaker, group *text.Language }

// NewReader returns the reader of the default language, which is also the one for text that the bot itself wrote.
func NewReader(catalog *text.Catalog) *Reader {
	family := map[languagePair]func() *Reader{}
	for _, speaker := range catalog.Languages {
		for _, group := range catalog.Languages {
			family[languagePair{speaker, group}] = sync.OnceValue(func() *Reader {
				return newReader(catalog.NewLexicon(speaker, group), family)
			})
		}
	}
	return family[languagePair{catalog.Default(), catalog.Default()}]()
}

func newReader(lexicon *text.Lexicon, family map[languagePair]func() *Reader) *Reader {
	return &Reader{
		Lexicon:      lexicon,
		customs:      sync.OnceValue(func() customs { return customsOf(lexicon.Speaker.Separators(), lexicon.Group.Separators()) }),
		cardSpelling: sync.OnceValue(func() *strings.Replacer { return newCardSpelling(lexicon) }),
		betSpelling:  sync.OnceValue(func() *strings.Replacer { return newBetSpelling(lexicon) }),
		notations:    newNotations(lexicon),
		family:       family,
	}
}

// For returns the reader of a speaker's language in a group's.
func (r *Reader) For(speaker, group *text.Language) *Reader {
	return r.family[languagePair{speaker, group}]()
}

// Means reports whether a word is a meaning itself, or one of the words for it.
func (r *Reader) Means(topic text.Topic, word Word, meaning string) bool {
	return word.Text == meaning || r.Vocabulary(topic).Meaning(word.Text) == meaning
}

// CutMark takes a mark such as the "s" of "30s" off the end of a word, and reports whether there was one.
func (r *Reader) CutMark(word Word, mark string) (Word, bool) {
	marks := r.Vocabulary("mark")
	for _, written := range marks.All() {
		if rest, found := strings.CutSuffix(word.Text, written); found && marks.Meaning(written) == mark {
			word.Text = strings.TrimSpace(rest)
			return word, true
		}
	}
	return word, false
}
