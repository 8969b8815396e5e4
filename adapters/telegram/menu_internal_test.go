package telegram

import (
	"slices"
	"testing"

	"croupier/bot/chat"
)

func TestEachTwoLetterCodeGetsOneMenu(t *testing.T) {
	var menus []chat.Menu
	for _, tag := range []string{"en", "en-gb", "es", "fil", "pt-br", "ru", "zh", "zh-hant"} {
		menus = append(menus, chat.Menu{Language: tag})
	}
	var got []string
	for code, menu := range byCode(menus) {
		got = append(got, code+":"+menu.Language)
	}
	if want := []string{":en", "es:es", "pt:pt-br", "ru:ru", "zh:zh"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
