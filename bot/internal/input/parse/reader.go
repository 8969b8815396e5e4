package parse

import (
	"strings"

	"croupier/bot/internal/text"
)

// Reader reads numbers, amounts, times, zones, cards and bets by the words of every language.
type Reader struct {
	*text.Catalog
	// cardSpelling turns the names of suits and ranks into their letters.
	cardSpelling *strings.Replacer
	// betSpelling makes each spot and each amount of a bet one word.
	betSpelling *strings.Replacer
	// notations are made when they are first needed, since few topics are shorthand.
	notations map[text.Topic]func() notation
}

// NewReader returns a reader, which is safe for concurrent use.
func NewReader(catalog *text.Catalog) *Reader {
	return &Reader{
		Catalog:      catalog,
		cardSpelling: newCardSpelling(catalog),
		betSpelling:  newBetSpelling(catalog),
		notations:    newNotations(catalog),
	}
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
