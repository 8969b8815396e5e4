package live

import (
	"embed"
	"encoding/json"

	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// Words has what the page says, in each language.
//
//go:embed words
var Words embed.FS

// pageKeys are the page's own messages. One may have the placeholder {{.n}}, which the page fills in.
var pageKeys = []text.Key{
	"page.chips",
}

// PageWords returns the JSON of a language's tag and the page's messages in it.
func PageWords(lang *text.Language) json.RawMessage {
	said := make(map[text.Key]string, len(pageKeys))
	for _, key := range pageKeys {
		said[key] = markup.Strip(lang.Say(key, text.Var("n", "{n}")))
	}
	// Strings always encode.
	words, _ := json.Marshal(struct {
		Language string              `json:"language"`
		Said     map[text.Key]string `json:"said"`
	}{lang.Tag, said})
	return words
}
