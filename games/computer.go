package games

import (
	"strconv"
	"strings"
)

// computerMark starts the id of a computer player. No platform gives a person such an id.
const computerMark = "#"

// Strategy names the way in which a computer player bets and decides.
type Strategy string

// Computers returns the ids of so many computer players, who take some strategies in turn.
func Computers(count int, strategies []Strategy) []Player {
	players := make([]Player, count)
	for at := range players {
		players[at] = Player(computerMark + string(strategies[at%len(strategies)]) + computerMark + strconv.Itoa(at/len(strategies)+1))
	}
	return players
}

// IsComputer reports whether a player is one. A computer has no wallet: any chips that it plays are the house's.
func (p Player) IsComputer() bool { return strings.HasPrefix(string(p), computerMark) }

// Strategy returns a computer's strategy, and which of those that play it this one is, from 1.
func (p Player) Strategy() (strategy Strategy, nth int) {
	name, number, _ := strings.Cut(strings.TrimPrefix(string(p), computerMark), computerMark)
	nth, _ = strconv.Atoi(number) // Only a person's id has none, and gets 0.
	return Strategy(name), nth
}
