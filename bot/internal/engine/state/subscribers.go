package state

import (
	"slices"

	"croupier/games"
)

// Subscribers are the people who have asked to be told when a hosted table or a tournament opens.
type Subscribers struct {
	untimed
	// In lists them for each channel, oldest first.
	In map[string][]games.Player `json:"in,omitempty"`
	// Pinged is when each channel's subscribers were last told.
	Pinged map[string]Instant `json:"pinged,omitempty"`
}

// Subscribers returns the community's subscribers.
func (tx *Tx) Subscribers() *Subscribers {
	return open[Subscribers](tx, "subscribers")
}

// Add subscribes a player to a channel.
func (s *Subscribers) Add(channel string, player games.Player) {
	if s.In == nil {
		s.In = map[string][]games.Player{}
	}
	if !slices.Contains(s.In[channel], player) {
		s.In[channel] = append(s.In[channel], player)
	}
}

// Remove ends a player's subscription to a channel.
func (s *Subscribers) Remove(channel string, player games.Player) {
	rest := slices.DeleteFunc(s.In[channel], func(other games.Player) bool { return other == player })
	if len(rest) > 0 {
		s.In[channel] = rest
	} else {
		delete(s.In, channel)
		delete(s.Pinged, channel)
	}
}

func (s *Subscribers) forget(player games.Player) {
	for channel := range s.In {
		s.Remove(channel, player)
	}
}
