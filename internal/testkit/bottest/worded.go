package bottest

import (
	"slices"
	"strings"

	"croupier/bot/chat"
)

// phraseStart opens a message that has not been put into any language.
const phraseStart = "\u0098"

// ExpectWorded fails the test if something that is shown still has a phrase in it. Every post and reply is held to this.
func (h *House) ExpectWorded(shown ...string) {
	for _, said := range shown {
		if strings.Contains(said, phraseStart) {
			h.Errorf("a phrase was shown: %q", said)
		}
	}
}

func (h *House) expectMessageWorded(message chat.Message) {
	h.ExpectWorded(message.Text, message.Alt)
	for _, button := range slices.Concat(message.Buttons...) {
		h.ExpectWorded(button.Label, button.Menu)
	}
}
