package host

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

const subscribersKey = "subscribers"

// subscribers are the people who have asked to be told when a hosted table or a tournament opens.
type subscribers struct {
	state.Untimed
	// In lists them for each channel, oldest first.
	In map[string][]games.Player `json:"in,omitempty"`
	// Pinged is when each channel's subscribers were last told.
	Pinged map[string]state.Instant `json:"pinged,omitempty"`
}

func subscribersOf(tx *state.Tx) *subscribers { return state.Open[subscribers](tx, subscribersKey) }

// Add subscribes a player to a channel.
func (s *subscribers) Add(channel string, player games.Player) {
	if s.In == nil {
		s.In = map[string][]games.Player{}
	}
	if !slices.Contains(s.In[channel], player) {
		s.In[channel] = append(s.In[channel], player)
	}
}

// Remove ends a player's subscription to a channel.
func (s *subscribers) Remove(channel string, player games.Player) {
	rest := slices.DeleteFunc(s.In[channel], func(other games.Player) bool { return other == player })
	if len(rest) > 0 {
		s.In[channel] = rest
	} else {
		delete(s.In, channel)
		delete(s.Pinged, channel)
	}
}

func forgetSubscriber(tx *state.Tx, person bank.Forgetting) {
	all := subscribersOf(tx)
	for channel := range all.In {
		all.Remove(channel, person.Player)
	}
}
