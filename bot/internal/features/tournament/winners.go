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
	"croupier/bot/internal/output/scene"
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
	sheet := scene.NewSheet(c.Lines())
	writeWinners(c, sheet)
	return c.Show(sheet), nil
}

func writeWinners(c *command.Call, sheet *scene.Sheet) {
	wins, lang := bookOf(c.Tx).Wins, c.Lang()
	sheet.ShowOnPage(scene.Block{Kind: scene.Heading, Words: lang.Say("board.winners")})
	if len(wins) == 0 {
		sheet.ShowOnPage(note(lang.Say("tournament.no-history-page"), ""), lang.Say("tournament.no-history"))
		return
	}
	list, lines := scene.Block{Kind: scene.List}, []string{lang.Say("tournament.history")}
	for _, won := range slices.Backward(wins) {
		row, line := writeWin(c, won)
		list.Rows, lines = append(list.Rows, row), append(lines, line)
	}
	sheet.ShowOnPage(list, lines...)
	sheet.Buttons = [][]chat.Button{{game.Link(lang.Say("metric.titles"), "top titles")}}
}

// writeWin returns a win as the page lists it, and as the chat says it.
func writeWin(c *command.Call, won win) (row scene.Row, line string) {
	lang, names := c.Lang(), format.Each(won.Winners, c.Wallets.Name)
	date, played := c.Tx.Local(won.At).Format(time.DateOnly), lang.Say(won.Game.Title())
	field, nobody := lang.Say("tournament.field-of", text.Count(won.Entrants)), lang.Say("log.forgotten")
	if won.Prize > 0 {
		row.Value = lang.Say("picture.prize", text.Var("prize", won.Prize))
	}
	row.Name, row.Notes = cmp.Or(lang.List(names), nobody), []string{format.Dotted(date, played, field)}
	line = format.Dotted(date, played, format.Bold(cmp.Or(lang.List(format.Each(names, markup.Name)), nobody)), field, row.Value)
	if won.Titled {
		row.Detail = "🏆"
		line += " 🏆"
	}
	return row, line
}
