package command

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"croupier/bot/internal/coach"
	"croupier/bot/internal/dealer"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
)

const blackjackSlot = state.Slot(settings.Blackjack)

func (c *Call) blackjackTable() *blackjack.Table {
	return c.table(blackjackSlot).Play.(*blackjack.Table)
}

// mayCoach refuses advice that is switched off. Advice on a table is also off during a tournament of its game.
func (c *Call) mayCoach(game settings.Game) error {
	switch contest := c.contest(game); {
	case contest != nil && dealer.Pauses(contest):
		return text.Refuse("hint.tournament")
	case !c.Settings().Hints:
		return text.Refuse("hint.off")
	default:
		return nil
	}
}

// takeCounts takes shoe=4,4,...: the counts of aces, twos and so on to tens.
func (c *Call) takeCounts(decks int) (cards.Counts, error) {
	word, given := c.args.Option("shoe")
	if !given {
		return cards.FullShoe(decks), nil
	}
	var shoe cards.Counts
	parts := strings.Split(word.Text, ",")
	if len(parts) != len(shoe) {
		return shoe, text.Refuse("input.shoe")
	}
	for i, part := range parts {
		n, err := parse.Int(parse.NewWord(part), "shoe", 0, 1000)
		if err != nil {
			return shoe, err
		}
		shoe[i] = int(n)
	}
	return shoe, nil
}

var totalOnly = regexp.MustCompile(`^\s*(hard|硬|soft|软|)\s*([5-9]|1\d|20)\s*点?\s*$`)

// spellOutTotal turns "16" or "soft 18" into two typical cards, and leaves anything else as it is.
func spellOutTotal(words []parse.Word) []parse.Word {
	parts := totalOnly.FindStringSubmatch(parse.Join(words).Text)
	if parts == nil {
		return words
	}
	points, _ := strconv.Atoi(parts[2])
	first, second := 10, points-10
	if parts[1] == "soft" || parts[1] == "软" {
		first, second = 1, points-11
	} else if points < 12 {
		first, second = points/2+1, points-points/2-1
	}
	return []parse.Word{parse.NewWord(strconv.Itoa(first)), parse.NewWord(strconv.Itoa(second))}
}

func (c *Call) typedSituation() (blackjack.Situation, error) {
	rules, rulesErr := c.rules(settings.Blackjack)
	shoe, shoeErr := c.takeCounts(rules.Blackjack.Decks)
	left, right, _ := parse.Versus(c.args.Rest())
	hand, handErr := parse.Cards(spellOutTotal(left))
	up, upErr := parse.Cards(right)
	if err := cmp.Or(rulesErr, shoeErr, handErr, upErr); err != nil {
		return blackjack.Situation{}, err
	}
	if len(hand) < 2 || len(up) != 1 {
		return blackjack.Situation{}, text.Refuse("cards.hint")
	}
	var values []int
	for _, card := range hand {
		values = append(values, card.Value())
	}
	if points := blackjack.Sum(values...).Points(); points > 21 {
		return blackjack.Situation{}, text.Refuse("cards.bust", points)
	}
	situation, possible := blackjack.NewSituation(rules.Blackjack, shoe, values, up[0].Value())
	if !possible {
		return situation, text.Refuse("cards.not-in-shoe")
	}
	return situation, nil
}

func hint(c *Call) error {
	if _, err := c.pressedTable(); err != nil {
		return err
	}
	table, atTable := c.table(blackjackSlot), len(c.args) == 0 && c.Request.Shell == nil
	situation, deciding := coach.Facing(c.Tx, table, c.id())
	contest := c.contest(settings.Blackjack)
	if atTable || !c.Settings().Hints || c.competes(contest) {
		if err := c.mayCoach(settings.Blackjack); err != nil {
			return err
		}
	}
	if atTable && !deciding {
		return text.Refuse("hint.no-hand")
	}
	if !atTable {
		var err error
		if situation, err = c.typedSituation(); err != nil {
			return err
		}
	}
	coach.MarkHinted(c.Tx, table, c.id(), !atTable)
	return c.later(func(_ context.Context, r *report) error { return advise(r, situation, atTable) })
}

type hintFigures struct {
	Basic games.Move             `json:"basic"`
	Best  games.Move             `json:"best"`
	EV    map[games.Move]float64 `json:"ev"`
}

func valueName(value int) string { return view.Rank(cards.Rank(value)) }

func describeSituation(lang text.Lang, hand []int, up int) string {
	return lang.Say("hint.situation", view.Join(hand, " ", valueName), view.Total(lang, blackjack.Sum(hand...)), valueName(up))
}

func advise(r *report, situation blackjack.Situation, atTable bool) error {
	basic := exact.BasicStrategy(situation.Rules).Chart.Play(situation)
	values, err := exact.Analyze(situation)
	r.Add(describeSituation(r.Lang, situation.Hand, situation.Up))
	switch {
	case errors.Is(err, exact.ErrDealerMustHaveBlackjack):
		return text.Refuse("hint.only-blackjack")
	case errors.Is(err, exact.ErrTooFewCards) && !atTable:
		return text.Refuse("hint.few-cards")
	case errors.Is(err, exact.ErrTooFewCards):
		r.Say("hint.basic-only", view.MoveKey(basic))
		return nil
	}
	slices.SortStableFunc(values, func(a, b exact.Value) int { return cmp.Compare(b.EV, a.EV) })
	data := hintFigures{Basic: basic, Best: values[0].Move, EV: map[games.Move]float64{}}
	brief := view.Lines{Lang: r.Lang}
	for at, value := range values {
		data.EV[value.Move] = value.EV
		if at > 0 && blackjack.Sum(situation.Hand...).Points() == 21 && !atTable {
			continue // 21 stands by itself
		}
		line := r.Lang.Say(view.MoveKey(value.Move)) + " " + view.Edge(value.EV, 2)
		if at == 0 {
			line = "⭐ " + view.Bold(line)
		}
		r.Add(line)
		brief.Add(line)
	}
	verdict := r.Lang.Say("hint.agrees")
	if data.Best != basic {
		verdict = explainHint(r.Lang, situation, data.Best, basic)
	}
	r.Add(verdict)
	brief.Add(verdict)
	r.Say("hint.meaning")
	r.reply.Alert = brief.String()
	if !atTable && situation.Up == 1 && len(situation.Hand) == 2 {
		situation.Legal = []games.Move{blackjack.Insure, blackjack.Decline}
		if side, err := exact.Analyze(situation); err == nil {
			r.Say("hint.insurance", view.Edge(side.Of(blackjack.Insure), 2))
		}
	}
	return figures(r, data)
}

func explainHint(lang text.Lang, situation blackjack.Situation, best, basic games.Move) string {
	if best == blackjack.Insure {
		return lang.Say("hint.why-insure", view.Percent(float64(situation.Unseen[9])/float64(situation.Unseen.Total())))
	}
	cause := coach.Why(situation, best, basic)
	if cause.Value == 0 {
		return lang.Say("hint.why-cards", view.MoveKey(basic))
	}
	return lang.Say("hint.why-shoe", view.MoveKey(basic), valueName(cause.Value), 100*cause.Share, 100*cause.Usual)
}
