package niuniu

import (
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games/niuniu"
)

// betOrName bets, unless it is given cards to name or to value.
type betOrName struct {
	amount    parse.Amount
	mode      niuniu.Mode
	computers int
	spots     play.SpotBets
	hands     [][]parse.Card
	rules     rules
}

func notAMode(typed string) error { return text.Refuse("input.mode", text.Word(typed)) }

// Args offers the typed words to the amount, then to the spots, and last to the cards.
func (b *betOrName) Args(env command.Env) arg.List {
	b.rules = rulesOf(env.Settings)
	mode := arg.OneOf("mode", &b.mode, "mode", modes...).Labelled(game.ModeKey("")).Joined("mode").Or("banker").RefuseWith(notAMode)
	cards := arg.Spec{Name: "cards", Position: arg.Rest, Set: func(r *parse.Reader, words parse.Word) (err error) {
		b.hands, err = readHands(r, words)
		return err
	}}
	if env.InForm {
		five := func(label text.Key) arg.Hand { return arg.Hand{Label: label, Most: niuniu.HandSize, Suited: true} }
		return arg.List{cards.Picked(five("form.five-cards"), five("form.other-hand")).Explained("form.name-hand"), b.rules.arg()}
	}
	if env.InShell {
		return arg.List{mode.Hide(), cards.Require(text.Refuse("cards.five", text.Count(0))), b.rules.arg()}
	}
	spot, more := b.spots.Args(info)
	more.Recognizes = b.namesSpots
	return arg.List{
		b.amountArg(),
		mode,
		spot.Explained("niuniu.option-spot"),
		more.Explained("niuniu.option-more"),
		cards.Whole(),
		b.computersArg(),
		b.rules.arg(),
	}
}

// amountArg takes the words that are neither spots nor cards.
func (b *betOrName) amountArg() arg.Spec {
	spec := arg.Amount("bet", &b.amount)
	spec.Recognizes = func(r *parse.Reader, words parse.Word) bool {
		namesCards := b.mode == "" && looksLikeCards(r, words)
		return !namesCards && !b.namesSpots(r, words)
	}
	setAmount := spec.Set
	spec.Set = func(r *parse.Reader, words parse.Word) error {
		err := setAmount(r, words)
		if second, isMode := mistypedMode(r, words); err != nil && isMode {
			return notAMode(second)
		}
		return err
	}
	return spec
}

func (b *betOrName) namesSpots(r *parse.Reader, words parse.Word) bool {
	return r.NamesSpot(info.SpotChoices(), words) || b.mode == niuniu.Crowd && !r.IsAmount(words)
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
	if b.amount.Given() || b.spots.Given() || b.computers > 0 {
		return command.Outcome{}, arg.Blame("", text.Refuse("input.bet-or-cards"))
	}
	if len(b.hands[0]) == niuniu.SeenCards {
		return fourCards{typed: b.hands[0], inForce: b.rules.played()}.run(c)
	}
	return c.Later(b.nameHands), nil
}

func (b *betOrName) bet(c *command.Call) (command.Outcome, error) {
	if err := c.Given.Only("bet", "mode", "spot", "more", "computers"); err != nil {
		return command.Outcome{}, err
	}
	switch {
	case b.computers > 0:
		return b.betAgainstComputers(c)
	case b.mode == niuniu.Crowd, b.mode == "" && (b.spots.Given() || meansCrowd(c)):
		return b.betInCrowd(c)
	case b.spots.Given():
		return command.Outcome{}, arg.Blame("mode", text.Refuse("niuniu.spots-need-crowd"))
	default:
		return play.Bet(c, id, string(b.mode), parse.Bet{Amount: b.amount})
	}
}
