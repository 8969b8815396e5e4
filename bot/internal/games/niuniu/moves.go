package niuniu

import (
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// move is a bid or a raise, which is x1 unless it says otherwise.
type move struct {
	option games.Option
	levels parse.Range
}

func newMove(kind games.Move, least, most int64) func() command.Handler {
	return func() command.Handler {
		return &move{option: games.Option{Move: kind, Level: 1}, levels: parse.Range{Title: game.MoveKey(kind), Least: least, Most: most}}
	}
}

func (m *move) Args(command.Env) arg.List {
	level := arg.Spec{Name: "level", Position: arg.Next, Set: func(r *parse.Reader, word parse.Word) error {
		for _, mark := range r.Vocabulary("mark").Words("times") {
			word.Text = strings.TrimSuffix(strings.TrimPrefix(word.Text, mark), mark)
		}
		n, err := r.Int(word, m.levels)
		m.option.Level = int(n)
		return err
	}}
	for n := m.levels.Least; n <= m.levels.Most; n++ {
		level.Choices = append(level.Choices, arg.Choice{Value: strconv.FormatInt(n, 10)})
	}
	return arg.List{level.Require(nil)}
}

func (m *move) Run(c *command.Call) (command.Outcome, error) {
	_, err := play.Move(c, id, m.option)
	return c.Receipt("move.chosen", text.Var("move", info.NameOption(c.Lang(), m.option))), err
}

func ownCards(c *command.Call) (command.Outcome, error) {
	table, err := c.Tables.Pressed()
	if err != nil {
		return command.Outcome{}, err
	}
	if table == nil {
		table = c.Tables.Table(id)
	}
	seat := table.ViewFor(c.Player).Seat(c.Player)
	if seat == nil || len(seat.Hands) == 0 {
		return command.Outcome{}, games.Refuse(games.NoSeat)
	}
	return c.Say("move.cards", text.Var("cards", format.Cards(seat.Hands[0].Cards))).As(chat.Secret), nil
}
