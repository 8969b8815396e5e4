package dealer

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/tables"
	"croupier/games"
)

// Frequented returns this channel, and any other in which a player may hold a seat that has been noted for them.
func (c Channel) Frequented(id games.Player) []Channel {
	channels := []Channel{c}
	player := bank.In(c.tx).Of(id)
	if player.Tables == 0 {
		return channels
	}
	for _, key := range player.SeatedAt {
		place, _ := tables.ParseKey(key)
		place.Community = c.place.Community
		if !slices.ContainsFunc(channels, func(known Channel) bool { return known.place.Channel() == place.Channel() }) {
			channels = append(channels, At(c.tx, place, Asker{}))
		}
	}
	return channels
}
