package terminal

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"croupier/bot/chat"
)

// keyboardsKept bounds how far back a button can be pressed.
const keyboardsKept = 200

// keyboard is the buttons of one post.
type keyboard struct {
	post    string
	channel string
	buttons []chat.Button
	// owner is set on a private view, whose buttons are nobody else's.
	owner string
	// replaced is set once an edit has taken the buttons away.
	replaced bool
}

// rememberButtons notes the buttons that a post has from here on. The caller holds the lock.
func (s *Screen) rememberButtons(post, owner, channel string, rows [][]chat.Button) {
	for i := range s.keyboards {
		if s.keyboards[i].post == post {
			s.keyboards[i].replaced = true
		}
	}
	// A link is printed to be opened, and cannot be pressed.
	buttons := slices.DeleteFunc(slices.Concat(rows...), func(b chat.Button) bool { return b.URL != "" })
	if len(buttons) == 0 {
		return
	}
	s.keyboards = append(s.keyboards, keyboard{post: post, channel: channel, owner: owner, buttons: buttons})
	if len(s.keyboards) > keyboardsKept {
		s.keyboards = s.keyboards[1:]
	}
}

// findButton returns the newest button with a label, looking first in the presser's own private view and then in their
// channel. One that an edit has taken away comes last, to be refused as stale.
func (s *Screen) findButton(presser string, in chat.Place, label string) (chat.Button, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, wanted := range []keyboard{{owner: presser}, {}, {replaced: true}} {
		for _, k := range slices.Backward(s.keyboards) {
			if k.replaced != wanted.replaced || k.owner != wanted.owner {
				continue
			}
			if k.owner == "" && k.channel != in.Chat {
				continue
			}
			if button, found := k.find(label); found {
				return button, true
			}
		}
	}
	return chat.Button{}, false
}

// findCurrentButton looks only at the newest keyboard, and only if no edit has taken that away.
func (s *Screen) findCurrentButton(label string) (chat.Button, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.keyboards) - 1; last >= 0 && !s.keyboards[last].replaced {
		return s.keyboards[last].find(label)
	}
	return chat.Button{}, false
}

// plainLabel leaves out letter case, and symbols such as a plus sign or an emoji.
func plainLabel(label string) string {
	isDecoration := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsSymbol(r) || unicode.Is(unicode.Variation_Selector, r)
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(label), isDecoration), " ")
}

// labelAmount matches the amount on a bet's button.
var labelAmount = regexp.MustCompile(` [\d,.–]+$`)

// withoutNote is plainLabel without the price of a button, or the translation on a setting's.
func withoutNote(label string) string {
	label, _, _ = strings.Cut(label, " · ")
	return plainLabel(label)
}

// find returns the button whose label was typed. Symbols and a suffix may be left out.
func (k keyboard) find(typed string) (chat.Button, bool) {
	plain := plainLabel(typed)
	if plain == "" {
		return chat.Button{}, false
	}
	// The closest kind of match is tried first.
	for _, matches := range []func(chat.Button) bool{
		func(b chat.Button) bool { return strings.EqualFold(b.Label, typed) },
		func(b chat.Button) bool { return plainLabel(b.Label) == plain },
		func(b chat.Button) bool { return withoutNote(b.Label) == plain },
		func(b chat.Button) bool { return labelAmount.ReplaceAllString(withoutNote(b.Label), "") == plain },
	} {
		if at := slices.IndexFunc(k.buttons, matches); at >= 0 {
			return k.buttons[at], true
		}
	}
	return chat.Button{}, false
}
