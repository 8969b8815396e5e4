package dealer

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"croupier/bot/chat"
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
func (c Channel) Ping(news string) {
	if last := c.tx.Subscribers().Pinged[c.place.Channel()]; last.Remaining(pingPause, c.tx.Now) == 0 {
		c.pingNow(news)
	}
}

// pingNow is for news that an admin has scheduled, which no member's ping may silence.
func (c Channel) pingNow(news string) {
	subscribers, channel := c.tx.Subscribers(), c.place.Channel()
	players := subscribers.In[channel]
	if len(players) == 0 {
		return
	}
	if subscribers.Pinged == nil {
		subscribers.Pinged = map[string]state.Instant{}
	}
	subscribers.Pinged[channel] = c.tx.Now
	c.tx.Fetch(format.Each(players, state.PlayerKey)...)
	var mentions []string
	for _, id := range players {
		if player := c.tx.Wallets().Of(id); player.Present() {
			mentions = append(mentions, markup.Ping(string(id), markup.Name(player.Name)))
		}
	}
	word := func(mentions []string) string {
		return c.tx.Lang().Say("notify.ping", text.Var("news", news), text.Var("people", strings.Join(mentions, " ")))
	}
	limits := c.tx.Limits(c.place)
	for delay := time.Duration(0); len(mentions) > 0; delay += pingGap {
		count := min(len(mentions), cmp.Or(limits.Mentions, maxSubscribers))
		for count > 1 && markup.Length(word(mentions[:count])) > limits.Text {
			count--
		}
		outbox.AnnounceAfter(c.tx, c.place, outbox.Letter{Message: chat.Message{Text: word(mentions[:count])}}, delay)
		mentions = mentions[count:]
	}
}

// Subscribed reports whether a player has asked to be pinged here.
func (c Channel) Subscribed(player games.Player) bool {
	return slices.Contains(c.tx.Subscribers().In[c.place.Channel()], player)
}

// Subscribe turns a player's pings in this channel on or off.
func (c Channel) Subscribe(player games.Player, wanted bool) error {
	subscribers, channel := c.tx.Subscribers(), c.place.Channel()
	switch {
	case !wanted:
		subscribers.Remove(channel, player)
	case len(subscribers.In[channel]) >= maxSubscribers && !c.Subscribed(player):
		return text.Refuse("notify.full", text.Count(maxSubscribers))
	default:
		subscribers.Add(channel, player)
	}
	return nil
}
