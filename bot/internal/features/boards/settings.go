package boards

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/text"
)

var section = settings.Section{
	Name: "leaderboard", Title: "group.leaderboard", Order: 1, OnlyRead: true,
	Defaults: func(game.List) settings.Values { return &posting{Board: Net} },
}

// posting is when and where a board is posted, and which.
type posting struct {
	settings.Schedule `json:"leaderboard"`
	Board             Metric `json:"board"`
}

func postingIn(s *settings.Settings) *posting { return settings.Of[posting](s) }

// Fields implements settings.Values.
func (p *posting) Fields(_ game.List, here chat.Place) []settings.Field {
	board := arg.OneOf("board", &p.Board, "metric", metrics...).Labelled("metric.")
	return append(p.WhenAndWhere(here, "off", settings.Daily, settings.Weekly), settings.FieldsOf(board)...)
}

// Upcoming implements admin.Planner.
func (*posting) Upcoming(tx *state.Tx) (text.Key, state.Instant) {
	return "settings.next-leaderboard", calendarOf(tx).Next
}
