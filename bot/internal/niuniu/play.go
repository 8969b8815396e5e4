package niuniu

import (
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/arg"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/play"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/niuniu"
)

// betOrName bets, unless it is given cards to name.
type betOrName struct {
	amount parse.Amount
	mode   niuniu.Mode
	crowd  crowdBets
	hands  [][]parse.Card
	rules  rules
}

func notAMode(typed string) error { return text.Refuse("input.mode", text.Word(typed)) }

func (b *betOrName) Args(env command.Env) arg.List {
	b.rules = rulesOf(env.Settings)
	namesCards := func(r *parse.Reader, words parse.Word) bool {
		return env.InShell || b.mode == "" && looksLikeCards(r, words)
	}
	namesSpots := func(r *parse.Reader, words parse.Word) bool {
		return r.NamesSpot(info.SpotChoices(), words) || b.mode == niuniu.Crowd && !r.IsAmount(words)
	}
	spot, more := b.crowd.args()
	more.Recognizes = namesSpots
	bet := arg.Amount("bet", &b.amount)
	bet.Recognizes = func(r *parse.Reader, words parse.Word) bool { return !namesSpots(r, words) && !namesCards(r, words) }
	setAmount := bet.Set
	bet.Set = func(r *parse.Reader, words parse.Word) error {
		err := setAmount(r, words)
		if second, isMode := mistypedMode(r, words); err != nil && isMode {
			return notAMode(second)
		}
		return err
	}
	mode := arg.OneOf("mode", &b.mode, "mode", modes...).Labelled(game.ModeKey("")).Joined("mode").Or("banker").RefuseWith(notAMode)
	cards := arg.Spec{Name: "cards", Position: arg.Rest, Set: func(r *parse.Reader, words parse.Word) (err error) {
		b.hands, err = readHands(r, words)
		return err
	}}
	if env.InShell {
		return arg.List{mode.Hide(), cards.Require(text.Refuse("cards.five", text.Count(0))), b.rules.arg()}
	}
	return arg.List{bet, mode, spot, more, cards.Whole(), b.rules.arg()}
}

// looksLikeCards is true of whatever is plainly no amount.
func looksLikeCards(r *parse.Reader, words parse.Word) bool {
	_, isMode := mistypedMode(r, words)
	return !isMode && !looksLikeAmount(r, words)
}

func looksLikeAmount(r *parse.Reader, words parse.Word) bool {
	if !strings.Contains(words.Text, " ") {
		return r.IsAmount(words) || strings.Contains(words.Text, ".")
	}
	// "23 456" is five cards before it is a number.
	hand, _ := r.Cards(words)
	return r.IsAmount(words) && len(hand) != niuniu.HandSize
}

// mistypedMode returns the second of two words that are an amount and something that is no card.
func mistypedMode(r *parse.Reader, words parse.Word) (string, bool) {
	typed := strings.Fields(words.Raw)
	if _, err := r.Cards(words); err == nil || len(typed) != 2 {
		return "", false
	}
	return typed[1], looksLikeAmount(r, parse.NewWord(typed[0]))
}

func (b *betOrName) Run(c *command.Call) (command.Outcome, error) {
	if b.hands == nil {
		return b.bet(c)
	}
	if b.amount.Given() || b.crowd.given() {
		return command.Outcome{}, arg.Blame("", text.Refuse("input.bet-or-cards"))
	}
	return c.Later(b.nameHands), nil
}

func (b *betOrName) bet(c *command.Call) (command.Outcome, error) {
	if err := c.Given.Only("bet", "mode", "spot", "more"); err != nil {
		return command.Outcome{}, err
	}
	switch {
	case b.mode == niuniu.Crowd, b.mode == "" && (b.crowd.given() || meansCrowd(c)):
		return b.crowd.place(c, b.amount)
	case b.crowd.given():
		return command.Outcome{}, arg.Blame("mode", text.Refuse("niuniu.spots-need-crowd"))
	default:
		return play.Bet(c, id, string(b.mode), parse.Bet{Amount: b.amount})
	}
}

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
