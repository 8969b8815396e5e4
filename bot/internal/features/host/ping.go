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
	tx.Fetch(format.Each(players, bank.PlayerKey)...)
	var mentions []string
	for _, id := range players {
		if player := bank.In(tx).Of(id); player.Present() {
			mentions = append(mentions, markup.Ping(string(id), markup.Name(player.Name)))
		}
	}
	word := func(mentions []string) string {
		return tx.Lang().Say("notify.ping", text.Var("news", news), text.Var("people", strings.Join(mentions, " ")))
	}
	limits := tx.Limits(place)
	for delay := time.Duration(0); len(mentions) > 0; delay += pingGap {
		count := min(len(mentions), cmp.Or(limits.Mentions, maxSubscribers))
		for count > 1 && markup.Length(word(mentions[:count])) > limits.Text {
			count--
		}
		outbox.AnnounceAfter(tx, place, outbox.Draft{Message: chat.Message{Text: word(mentions[:count])}}, delay)
		mentions = mentions[count:]
	}
}
