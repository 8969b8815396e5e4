// Package settings is what a community's admins can change, and how each value is typed.
package settings

import (
	"embed"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
)

// Words has the settings' names and what their panel says, in each language.
//
//go:embed words
var Words embed.FS

// MostChips bounds a setting or a grant, in whole chips. It keeps every total far from overflow.
const MostChips = 1_000_000_000

// Settings are one community's choices.
//
// Only what differs from Default is stored, so a new field needs only its default. No field may have omitempty.
type Settings struct {
	// Language is the tag of a text.Language.
	Language string `json:"language"`
	Zone     string `json:"zone"`
	// Channels, unless empty, are the only places to play.
	Channels   []chat.Place `json:"channels"`
	Roles      Roles        `json:"roles"`
	MinBet     games.Chips  `json:"min_bet"`
	MaxBet     games.Chips  `json:"max_bet"`
	StartChips games.Chips  `json:"start_chips"`
	DailyChips games.Chips  `json:"daily_chips"`
	// StreakBonus adds to the daily chips for each day in a row. Gifts lets players give each other chips.
	StreakBonus  bool    `json:"streak_bonus"`
	Gifts        bool    `json:"gifts"`
	BetTime      Seconds `json:"bet_time"`
	DecisionTime Seconds `json:"decision_time"`
	// EarlyClose lets the betting end soon after the last round's players are all back, and at once for someone who
	// has been playing alone.
	EarlyClose bool `json:"early_close"`
	// SwitchedOff are the games that take no new bets.
	SwitchedOff []game.ID `json:"switched_off"`
	Hints       bool      `json:"hints"`
	// TextTables turns off the pictures of tables and boards.
	TextTables bool `json:"text_tables"`
	// Tidy has a sitting's older messages cleared away.
	Tidy     bool      `json:"tidy"`
	Overhear Overhear  `json:"overhear"`
	Games    GameRules `json:"games"`
	// Features are in the order of their pages.
	Features []Feature `json:"-"`
}

// Overhear says which of a group's messages count though they have no slash and are not addressed to the bot.
type Overhear string

// The choices.
const (
	// OverhearChinese takes Chinese bets and commands, and an awaited player's move in any language.
	OverhearChinese Overhear = "chinese"
	// OverhearAll also takes bets in Latin shorthand.
	OverhearAll Overhear = "all"
	OverhearOff Overhear = "off"
)

// GameRules holds the rules of every game that the bot offers.
type GameRules map[game.ID]game.Rules

// Seconds is a timer's length.
type Seconds int

// Duration converts the length.
func (s Seconds) Duration() time.Duration { return time.Duration(s) * time.Second }

// Default returns the settings of a new community.
func Default(offered game.List, sections []*Section) *Settings {
	s := &Settings{
		Language:     text.DefaultTag,
		Zone:         "UTC",
		MinBet:       10 * games.Chip,
		MaxBet:       5000 * games.Chip,
		StartChips:   10_000 * games.Chip,
		DailyChips:   1000 * games.Chip,
		StreakBonus:  true,
		Gifts:        true,
		BetTime:      10,
		DecisionTime: 30,
		EarlyClose:   true,
		Hints:        true,
		Tidy:         true,
		Overhear:     OverhearChinese,
		Games:        make(GameRules, len(offered)),
	}
	for _, g := range offered {
		s.Games[g.Info().ID] = g.DefaultRules()
	}
	for _, section := range sections {
		s.Features = append(s.Features, Feature{Section: section, Values: section.Defaults(offered)})
	}
	return s
}

// Offers reports whether a game takes new bets.
func (s *Settings) Offers(id game.ID) bool { return !slices.Contains(s.SwitchedOff, id) }

// setOffered leaves the list nil when it is empty, so that it equals the default and is not stored.
func (s *Settings) setOffered(id game.ID, offered bool) {
	var off []game.ID
	for _, other := range s.SwitchedOff {
		if other != id {
			off = append(off, other)
		}
	}
	if !offered {
		off = append(off, id)
	}
	s.SwitchedOff = off
}

// Validate checks what no single field can.
func (s *Settings) Validate() error {
	if s.MinBet > s.MaxBet {
		return text.Refuse("settings.limits", text.Var("least", s.MinBet), text.Var("most", s.MaxBet))
	}
	return s.Check(Checked.Validate)
}

// Check returns the first fault that a check finds in the features' values.
func (s *Settings) Check(check func(Checked, *Settings) error) error {
	for _, feature := range s.Features {
		if values, checked := feature.Values.(Checked); checked {
			if err := check(values, s); err != nil {
				return err
			}
		}
	}
	return nil
}
