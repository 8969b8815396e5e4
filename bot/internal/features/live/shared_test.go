package live

import (
	"testing"

	"croupier/bot/chat"
	"croupier/bot/internal/text"
)

func TestOnlyEqualPartsAreShared(t *testing.T) {
	lang := &text.Language{}
	offering := func(data string) *part {
		return &part{game: "baccarat", You: You{Actions: []Control{{Button: chat.Button{Data: data}}}}}
	}
	first := offering("host").shared(lang)
	if offering("host").shared(lang) != first {
		t.Error("an equal part is kept twice")
	}
	if other := offering("host stop"); other.shared(lang) != other {
		t.Error("a viewer was given another's buttons")
	}
}
