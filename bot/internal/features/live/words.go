package live

import (
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/internal/markup"
)

// pageKeys are the page's own messages. One may have the placeholder {{.n}}, which the page fills in.
var pageKeys = []text.Key{
	"page.back", "page.dismiss", "page.waits", "page.nothing-waits", "page.any-time", "page.try-again",
	"page.invite", "page.invite-how", "page.invite-link", "page.copied", "page.lobby-open", "page.go-there",
	"page.invite-channel", "page.invite-line", "page.to-discord", "page.to-telegram",
	"page.chips", "page.tables", "page.in-play", "page.menu",
	"page.sheet-back", "page.answer", "page.close", "page.reconnecting", "page.play-money",
	"page.name", "page.enter", "page.name-needed", "page.name-taken", "page.bad-name", "page.bad-link",
	"page.expired", "page.link-used", "page.not-member", "page.unconfirmed", "page.shut-out", "page.too-many", "page.busy", "page.too-big",
	"page.cross-site", "page.unavailable", "page.spades", "page.hearts", "page.clubs", "page.diamonds", "page.ace",
	"page.jack", "page.queen", "page.king", "page.face-down", "page.turn-card", "page.turn-all", "page.squeeze", "page.sound",
	"page.round", "page.hosted", "page.paused", "page.place-bets", "page.bets-closed",
	"page.limits", "page.bets", "page.next-round", "page.alone", "page.queue", "page.queued", "page.players",
	"page.winners", "page.losers", "page.deciding", "page.capped", "page.shoe-ended", "page.your-place",
	"page.you", "page.your-move", "page.waiting", "page.watching", "page.your-bet", "page.your-stack", "page.won",
	"page.lost", "page.even", "page.seconds", "page.minutes", "page.hours", "page.mode", "page.rack",
	"page.tap-chips", "page.tap-spot", "page.repeat",
	"page.holds", "page.undo", "page.all-in",
	"page.replaced", "page.needs-main", "page.terms-changed", "page.solo", "page.ready",
	"page.fair-yes", "page.fair-no", "page.fair-unknown", "page.fair-matches", "page.fair-differs",
	"page.fair-unchecked", "page.fair-noted", "page.fair-sound", "page.fair-other-commitment", "page.fair-other-seed",
	"page.fair-other-salt", "page.fair-other-cards", "page.fair-undealt", "page.fair-unfinished", "page.fair-no-commitment",
	"page.fair-no-cards", "page.fair-checked", "page.fair-saw", "page.fair-gives", "page.fair-shuffle",
	"page.fair-next", "page.fair-commitment", "page.fair-seed", "page.fair-hash", "page.fair-salt",
	"page.fair-late-salt", "page.fair-order",
}

// link is a button that the page has at every table.
type link struct {
	label   text.Key
	command string
}

var (
	rulesLink = link{"button.rules", "rules"}
	fairLink  = link{"fair.title", "fair"}
	soloLink  = link{"live.today", "solo menu"}
	// walletLink is where a tap on the viewer's balance leads.
	walletLink = link{"shop.heading", "shop"}
	oddsLink   = link{"live.odds", "odds"}
	trainLink  = link{"live.train", "drill menu"}
)

// shelf is some of the links under Me, each with an emoji.
type shelf struct {
	title text.Key
	links []markedLink
}

type markedLink struct {
	mark string
	link
}

var shelves = []shelf{
	{"live.your-play", []markedLink{
		{"🏆", link{"sheet.ranks", "leaderboard"}},
		{"🕘", link{"sheet.history", "history"}},
		{"📈", link{"sheet.stats", "stats"}},
		{"⭐", link{"bests.title", "bests"}},
		{"🎖️", link{"badges.title", "badges"}},
		{"🛍️", walletLink},
		{"🌐", link{"language.mine", "language"}},
	}},
	{"live.the-table", []markedLink{
		{"📖", rulesLink},
		{"⚖️", fairLink},
		{"🎁", link{"live.gifts", "form give"}},
		{"🧧", link{"live.packet", "packet"}},
		{"🎙️", link{"live.host-form", "host"}},
		{"🔔", link{"live.pings", "notify show"}},
		{"⏸️", link{"break.button", "break"}},
		{"🔒", link{"privacy.title", "privacy"}},
	}},
}

// pageWords is what PageWords encodes.
type pageWords struct {
	Language string              `json:"language"`
	Said     map[text.Key]string `json:"said"`
	// Places are those along the bottom, by the page's names for them. The page fills one that has no data by itself.
	Places  map[string]chat.Button `json:"places"`
	Shelves []pageShelf            `json:"shelves"`
	Wallet  chat.Button            `json:"wallet"`
}

type pageShelf struct {
	Title string     `json:"title"`
	Links []pageLink `json:"links"`
}

type pageLink struct {
	chat.Button
	Mark string `json:"mark"`
}

func (l link) button(lang *text.Language) chat.Button { return game.Link(lang.Say(l.label), l.command) }

func (s shelf) forPage(lang *text.Language) pageShelf {
	shown := pageShelf{Title: lang.Say(s.title)}
	for _, each := range s.links {
		shown.Links = append(shown.Links, pageLink{Button: each.button(lang), Mark: each.mark})
	}
	return shown
}

// encodedWords saves work after a restart, when every page asks at once. lru.New fails only on a size below 1.
var encodedWords, _ = lru.New[*text.Language, json.RawMessage](32)

// PageWords returns the JSON of a language's tag, and the page's messages and links in it. The result is shared.
func PageWords(lang *text.Language) json.RawMessage {
	if words, known := encodedWords.Get(lang); known {
		return words
	}
	said := make(map[text.Key]string, len(pageKeys))
	for _, key := range pageKeys {
		said[key] = markup.Strip(lang.Say(key, text.Var("n", "{n}")))
	}
	var shown []pageShelf
	for _, each := range shelves {
		shown = append(shown, each.forPage(lang))
	}
	// Strings always encode.
	words, _ := json.Marshal(pageWords{
		Language: lang.Tag,
		Said:     said,
		Places: map[string]chat.Button{
			"today":  soloLink.button(lang),
			"tables": {Label: lang.Say("page.tables")},
			"odds":   oddsLink.button(lang),
			"train":  trainLink.button(lang),
			"me":     {Label: lang.Say("live.me")},
		},
		Shelves: shown,
		Wallet:  walletLink.button(lang),
	})
	encodedWords.Add(lang, words)
	return words
}
