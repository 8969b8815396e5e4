// Package settings is what a community's admins can change, and how each value is typed.
package settings

import (
	"slices"
	"sync"
	"time"
	_ "time/tzdata" // the binary must know every zone on a machine that has no zone files

	"croupier/bot/chat"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/niuniu"
)

// Game names a game.
type Game string

// The games.
const (
	Blackjack Game = "blackjack"
	Baccarat  Game = "baccarat"
	Niuniu    Game = "niuniu"
)

// Games lists the games.
var Games = []Game{Blackjack, Baccarat, Niuniu}

// GameNames maps what users call the games to the games.
var GameNames = map[string]Game{
	"blackjack": Blackjack, "bj": Blackjack, "21": Blackjack, "21点": Blackjack, "二十一点": Blackjack,
	"baccarat": Baccarat, "bac": Baccarat, "百家乐": Baccarat,
	"niuniu": Niuniu, "nn": Niuniu, "斗牛": Niuniu, "牛牛": Niuniu,
}

// Key names the game's title.
func (g Game) Key() text.Key { return "game." + text.Key(g) }

// Settings are one community's choices.
type Settings struct {
	Language text.Lang `json:"language"`
	Zone     string    `json:"zone"`
	// Channels, unless empty, are the only places to play.
	Channels      []chat.Place    `json:"channels,omitempty"`
	MinBet        games.Chips     `json:"min_bet"`
	MaxBet        games.Chips     `json:"max_bet"`
	StartChips    games.Chips     `json:"start_chips"`
	DailyChips    games.Chips     `json:"daily_chips"`
	BetTime       Seconds         `json:"bet_time"`
	DecisionTime  Seconds         `json:"decision_time"`
	Hints         bool            `json:"hints"`
	Blackjack     blackjack.Rules `json:"blackjack"`
	BaccaratDecks int             `json:"baccarat_decks"`
	Niuniu        niuniu.Rules    `json:"niuniu"`
	Leaderboard   Schedule        `json:"leaderboard,omitzero"`
	Recurring     Schedule        `json:"recurring,omitzero"`
	// Tournament describes the recurring tournament.
	Tournament Tournament `json:"tournament"`
}

// Tournament is what its starter chooses about a tournament.
type Tournament struct {
	Game     Game        `json:"game"`
	Hands    int         `json:"hands"`
	BuyIn    games.Chips `json:"buy_in"`
	Stack    games.Chips `json:"stack"`
	Prize    games.Chips `json:"prize,omitempty"`
	Knockout bool        `json:"knockout,omitempty"`
}

// Seconds is a timer's length.
type Seconds int

// Duration converts the length.
func (s Seconds) Duration() time.Duration { return time.Duration(s) * time.Second }

// Default returns the settings of a new community.
func Default() Settings {
	return Settings{
		Language: text.English, Zone: "UTC", Hints: true,
		MinBet: 10 * games.Chip, MaxBet: 5000 * games.Chip, StartChips: 10_000 * games.Chip, DailyChips: 1000 * games.Chip,
		BetTime: 10, DecisionTime: 30,
		Blackjack: blackjack.DefaultRules(), BaccaratDecks: baccarat.DefaultDecks, Niuniu: niuniu.DefaultRules(),
		Tournament: Tournament{Game: Blackjack, Hands: 10, BuyIn: 100 * games.Chip, Stack: 1000 * games.Chip},
	}
}

// Allows reports whether a place, or the chat that it is a thread of, is open for play.
func (s *Settings) Allows(place chat.Place, parent string) bool {
	return len(s.Channels) == 0 || slices.ContainsFunc(s.Channels, func(allowed chat.Place) bool {
		return allowed.Channel() == place.Channel() || allowed.Chat == parent
	})
}

// locations is bounded by the zones that exist, since only names that load are kept.
var locations sync.Map

// Location returns the community's time zone.
func (s *Settings) Location() *time.Location {
	if cached, ok := locations.Load(s.Zone); ok {
		return cached.(*time.Location)
	}
	location, err := loadZone(s.Zone)
	if err != nil {
		return time.UTC
	}
	locations.Store(s.Zone, location)
	return location
}
