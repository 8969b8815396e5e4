package host

import (
	"cmp"
	"strings"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

const (
	// maxSubscribers is how many people a channel can ping.
	maxSubscribers = 200
	// pingGap spaces the messages of one ping, so that the table has a turn between them at the slowest platform's pace.
	pingGap = 6 * time.Second
	// pingPause keeps anyone from ringing the same phones over and over.
	pingPause = 30 * time.Minute
)

// Ping tells the channel's subscribers some news, unless someone has had them pinged lately.
func Ping(tx *state.Tx, place chat.Place, news string) {
	if last := subscribersOf(tx).Pinged[place.Channel()]; last.Remaining(pingPause, tx.Now) == 0 {
		PingNow(tx, place, news)
	}
}

// PingNow is for news that an admin has scheduled, which no member's ping may silence.
func PingNow(tx *state.Tx, place chat.Place, news string) {
	subscribers, channel := subscribersOf(tx), place.Channel()
	players := subscribers.In[channel]
	if len(players) == 0 {
		return
	}
	if subscribers.Pinged == nil {
		subscribers.Pinged = map[string]state.Instant{}
	}
	subscribers.Pinged[channel] = tx.Now
	Call(tx, place, players, func(people string) string {
		return tx.Lang().Say("notify.ping", text.Var("news", news), text.Var("people", people))
	})
}

// Mention writes a player's name so that it rings their phone.
func Mention(tx *state.Tx, id games.Player) string {
	return markup.Ping(string(id), markup.Name(bank.In(tx).Of(id).Name))
}

// Call pings some players, up to maxSubscribers of them, in as many messages as the platform needs. Write makes each
// from its mentions.
func Call(tx *state.Tx, place chat.Place, players []games.Player, write func(people string) string, buttons ...[]chat.Button) {
	players = players[:min(len(players), maxSubscribers)]
	tx.Fetch(format.Each(players, bank.PlayerKey)...)
	var mentions []string
	for _, id := range players {
		if bank.In(tx).Of(id).Available(tx.Now) {
			mentions = append(mentions, Mention(tx, id))
		}
	}
	word := func(mentions []string) string { return write(strings.Join(mentions, " ")) }
	// A place that was stored does not say which platform it is on.
	limits := tx.Limits(chat.Place{Community: tx.ID})
	for delay := time.Duration(0); len(mentions) > 0; delay += pingGap {
		count := min(len(mentions), cmp.Or(limits.Mentions, maxSubscribers))
		for count > 1 && markup.Length(word(mentions[:count])) > limits.Text {
			count--
		}
		outbox.AnnounceAfter(tx, place, outbox.Draft{Message: chat.Message{Text: word(mentions[:count]), Buttons: buttons}}, delay)
		mentions = mentions[count:]
	}
}
