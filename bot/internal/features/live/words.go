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
	"page.chips", "page.tables", "page.in-play", "page.menu",
	"page.sheet-back", "page.answer", "page.close", "page.reconnecting", "page.play-money",
	"page.name", "page.enter", "page.name-needed", "page.name-taken", "page.bad-name", "page.bad-link",
	"page.expired", "page.link-used", "page.not-member", "page.unconfirmed", "page.shut-out", "page.too-many", "page.busy", "page.too-big",
	"page.cross-site", "page.unavailable", "page.spades", "page.hearts", "page.clubs", "page.diamonds", "page.ace",
	"page.jack", "page.queen", "page.king", "page.face-down", "page.turn-card", "page.turn-all", "page.squeeze",
	"page.round", "page.hosted", "page.asleep", "page.paused", "page.place-bets", "page.bets-closed",
	"page.limits", "page.bets", "page.next-round", "page.alone", "page.queue", "page.queued", "page.players",
	"page.winners", "page.losers", "page.deciding", "page.capped", "page.shoe-ended", "page.your-place",
	"page.you", "page.your-move", "page.waiting", "page.watching", "page.your-bet", "page.your-stack", "page.won",
	"page.lost", "page.even", "page.seconds", "page.minutes", "page.hours", "page.mode", "page.rack",
	"page.tap-chips", "page.tap-spot", "page.repeat",
	"page.holds", "page.undo", "page.all-in",
	"page.replaced", "page.needs-main", "page.terms-changed", "page.solo", "page.ready",
}

// link is a button that the page has at every table.
type link struct {
	label   text.Key
	command string
}

var (
	rulesLink = link{"live.rules", "rules"}
	fairLink  = link{"live.fair", "fair"}
	soloLink  = link{"live.solo", "solo menu"}
	// walletLink is where a tap on the viewer's balance leads.
	walletLink = link{"live.shop", "shop"}
	footer     = []link{
		{"live.ranks", "leaderboard"}, {"live.history", "history"}, {"live.stats", "stats"}, {"live.daily", "daily"},
		{"live.train", "drill menu"}, rulesLink, fairLink, soloLink,
	}
)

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
	var links []chat.Button
	for _, link := range footer {
		links = append(links, game.Link(lang.Say(link.label), link.command))
	}
	// Strings always encode.
	words, _ := json.Marshal(struct {
		Language string              `json:"language"`
		Said     map[text.Key]string `json:"said"`
		Links    []chat.Button       `json:"links"`
		Wallet   chat.Button         `json:"wallet"`
	}{Language: lang.Tag, Said: said, Links: links, Wallet: game.Link(lang.Say(walletLink.label), walletLink.command)})
	encodedWords.Add(lang, words)
	return words
}
