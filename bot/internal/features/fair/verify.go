package fair

import (
	"context"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
)

// Shoed is a game that deals from several decks. The first such game gives /verify its default.
type Shoed interface {
	Decks(*settings.Settings) int
}

func usualDecks(env command.Env) int {
	for _, g := range env.Games {
		if shoed, ok := g.(Shoed); ok {
			return shoed.Decks(env.Settings)
		}
	}
	return 1
}

type verify struct {
	proof cards.Proof
	salt  parse.Word
}

func (v *verify) Args(env command.Env) arg.List {
	v.proof.Decks = usualDecks(env)
	v.salt = parse.NewWord("1")
	notASeed := text.Refuse("input.seed")
	seed := arg.Spec{Name: "seed", Position: arg.Next, Set: func(_ *parse.Reader, word parse.Word) error {
		if v.proof.Seed.UnmarshalText([]byte(word.Text)) != nil {
			return notASeed
		}
		return nil
	}}
	return arg.List{seed.Require(notASeed), arg.Text("salt", &v.salt).Verbatim(), arg.Int("decks", &v.proof.Decks, 1, cards.MaxDecks)}
}

func (v *verify) Run(c *command.Call) (command.Outcome, error) {
	v.proof.Salt = v.salt.Raw
	return c.Later(v.report), nil
}

type verifyFigures struct {
	Commitment string   `json:"commitment"`
	Cards      []string `json:"cards"`
}

func (v *verify) report(_ context.Context, r *command.Report) error {
	commitment, order := v.proof.Seed.Commitment(), v.proof.Order()
	r.Say("fair.verified", text.Var("commitment", commitment), text.Var("salt", v.proof.Salt), text.Count(v.proof.Decks))
	r.Add(format.Cards(order))
	return command.Figures(r, verifyFigures{Commitment: commitment, Cards: format.Each(order, cards.Card.String)})
}
