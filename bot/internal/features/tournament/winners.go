package tournament

import (
	"cmp"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/tournament"
	"croupier/internal/markup"
)

const (
	bookKey = "tournaments"
	// winsKept is how many tournaments the history has, and winnersKept how many who shared one it names.
	winsKept    = 15
	winnersKept = 3
)

// book is a community's tournaments: those with a window that are open, and the latest of any kind that were won.
type book struct {
	state.Untimed
	// Windows has an event's id for each channel that has one.
	Windows map[string]int `json:"windows,omitempty"`
	// Wins are oldest first.
	Wins []win `json:"wins,omitempty"`
}

type win struct {
	At       state.Instant  `json:"at"`
	Game     game.ID        `json:"game"`
	Entrants int            `json:"entrants"`
	Winners  []games.Player `json:"winners,omitempty"`
	Prize    games.Chips    `json:"prize,omitempty"`
	Titled   bool           `json:"titled,omitempty"`
}

func bookOf(tx *state.Tx) *book { return state.Open[book](tx, bookKey) }

func (b *book) open(place chat.Place, id int) {
	if b.Windows == nil {
		b.Windows = map[string]int{}
	}
	b.Windows[place.Channel()] = id
}

// Ended is the event of a tournament being played to its end.
type Ended struct {
	Game game.ID
	// Winners are the first few in first place, and Entrants counts the whole field. Both include computers.
	Winners  []games.Player
	Entrants int
	// Titled are the winners, if the win counts as a title.
	Titled []games.Player
}

// crown records who won a tournament.
func crown(tx *state.Tx, id game.ID, final []tournament.Standing, titled bool) {
	ended, won := Ended{Game: id}, win{At: tx.Now, Game: id, Entrants: len(final), Prize: final[0].Prize, Titled: titled}
	for _, standing := range final {
		if standing.Place > 1 {
			break
		}
		if len(won.Winners) < winnersKept {
			won.Winners = append(won.Winners, standing.Player)
		}
		if titled && !standing.Player.IsComputer() {
			bank.In(tx).History(standing.Player).Titles++
			ended.Titled = append(ended.Titled, standing.Player)
		}
	}
	kept := bookOf(tx)
	kept.Wins = append(kept.Wins[max(0, len(kept.Wins)+1-winsKept):], won)
	ended.Winners, ended.Entrants = slices.Clone(won.Winners), won.Entrants
	state.Fire(tx, ended)
}

func forgetWinner(tx *state.Tx, person bank.Forgetting) {
	wins := bookOf(tx).Wins
	for at := range wins {
		wins[at].Winners = slices.DeleteFunc(wins[at].Winners, func(winner games.Player) bool { return winner == person.Player })
	}
}

// pastWinners is /tournament history.
func pastWinners(c *command.Call) (command.Outcome, error) {
	wins, lines := bookOf(c.Tx).Wins, c.Lines()
	if len(wins) == 0 {
		return c.Say("tournament.no-history"), nil
	}
	lines.Say("tournament.history")
	for _, won := range slices.Backward(wins) {
		names := c.Lang().List(format.Each(won.Winners, func(winner games.Player) string { return markup.Name(c.Wallets.Name(winner)) }))
		line := format.Dotted(
			c.Tx.Local(won.At).Format(time.DateOnly),
			c.Lang().Say(won.Game.Title()),
			format.Bold(cmp.Or(names, c.Lang().Say("log.forgotten"))),
			c.Lang().Say("tournament.field-of", text.Count(won.Entrants)),
		)
		if won.Prize > 0 {
			line = format.Dotted(line, c.Lang().Say("picture.prize", text.Var("prize", won.Prize)))
		}
		if won.Titled {
			line += " 🏆"
		}
		lines.Add(line)
	}
	return c.Answer(lines.String(), []chat.Button{game.Link(c.Lang().Say("metric.titles"), "top titles")}), nil
}
