package discord

import (
	"testing"

	"croupier/internal/markup"
)

func TestAChannelIsMentionedOnlyByItsID(t *testing.T) {
	for span, want := range map[string]string{"#4194311": "<#4194311>", "#<@1>": "#\\<@\u200b1>"} {
		if got := render(markup.Channel.Wrap(span)); got != want {
			t.Errorf("%q became %q, want %q", span, got, want)
		}
	}
}
