package command

import (
	"context"
	"slices"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/picture"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

func (c *Call) baccaratTable() *baccarat.Table {
	return c.table(state.Slot(settings.Baccarat)).Play.(*baccarat.Table)
}

func roads(c *Call) error {
	table := c.baccaratTable()
	if contest := c.contest(settings.Baccarat); contest != nil {
		table = contest.Tournament().Table.(*baccarat.Table)
	}
	coups := slices.Clone(table.History)
	if len(coups) == 0 {
		return text.Refuse("roads.empty")
	}
	return c.later(func(_ context.Context, r *report) error {
		wins := map[games.Spot]int{}
		for _, coup := range coups {
			wins[coup.Winner()]++
		}
		r.Say("roads.caption", wins[baccarat.Banker], wins[baccarat.Player], wins[baccarat.Tie])
		r.draw(func() []byte { return picture.Roads(coups) })
		return nil
	})
}

// wantsLiveShoe takes the word "shoe", and refuses it where there is no table to look at or advice is off.
func (c *Call) wantsLiveShoe(game settings.Game) (bool, error) {
	switch {
	case !c.args.Flag("shoe", "牌靴"):
		return false, nil
	case c.Request.Shell != nil:
		return false, text.Refuse("odds.no-table")
	default:
		return true, c.mayCoach(game)
	}
}

type spotFigures struct {
	Ways        int64   `json:"ways"`
	Probability float64 `json:"probability"`
	EV          float64 `json:"ev"`
}

func (c *Call) takeBaccaratDecks() (int, error) {
	rules, err := c.rules(settings.Baccarat)
	if word, given := c.args.Next(); given && err == nil {
		decks, err := parse.Int(word, "decks", 1, cards.MaxDecks)
		return int(decks), err
	}
	return rules.BaccaratDecks, err
}

func oddsBaccarat(c *Call) error {
	live, err := c.wantsLiveShoe(settings.Baccarat)
	shoe := c.baccaratTable().Left()
	if !live && err == nil {
		var decks int
		decks, err = c.takeBaccaratDecks()
		shoe = baccarat.FullShoe(decks)
	}
	if err != nil {
		return err
	}
	return c.later(func(_ context.Context, r *report) error {
		counted, err := baccarat.Enumerate(shoe)
		if err != nil {
			return err
		}
		r.Say("odds.baccarat", counted.Cards, counted.Total)
		data := map[games.Spot]spotFigures{}
		for _, spot := range baccarat.Spots() {
			data[spot] = spotFigures{counted.Ways(spot), counted.Probability(spot), counted.EV(spot)}
			r.Say("odds.spot", view.SpotKey(spot), 100*counted.Probability(spot), view.Edge(counted.EV(spot), 4), counted.Ways(spot))
		}
		r.Say("odds.ev-meaning")
		return figures(r, data)
	})
}

type censusFigures struct {
	Total     int            `json:"total"`
	Hands     map[string]int `json:"hands"`
	FourBombs int            `json:"four_bombs"`
}

func oddsNiuniu(c *Call) error {
	rules, err := c.rules(settings.Niuniu)
	if err != nil {
		return err
	}
	c.args.Flag("shoe", "牌靴") // the deck is whole again each round
	return c.later(func(_ context.Context, r *report) error {
		census := rules.Niuniu.Census()
		data := censusFigures{Total: census.Total, Hands: map[string]int{}, FourBombs: census.FourBombs}
		r.Say("odds.niuniu", census.Total)
		for class := niuniu.FiveSmall; class >= niuniu.NoBull; class-- {
			n := census.Classes[class]
			data.Hands[class.String()] = n
			r.Say("odds.class", view.HandKey(class.String()), class.Multiplier(), n, view.Percent(float64(n)/float64(census.Total)))
			if class == niuniu.Bomb {
				r.Add(view.Indent + r.Lang.Say("odds.four-bombs", census.FourBombs))
			}
		}
		r.Say("odds.niuniu-meaning")
		return figures(r, data)
	})
}

type edgeFigures struct {
	EV float64 `json:"ev"`
}

func oddsBlackjack(c *Call) error {
	live, err := c.wantsLiveShoe(settings.Blackjack)
	table := c.blackjackTable()
	rules, shoe := table.Rules, table.Unseen()
	if !live && err == nil {
		if word, given := c.args.Next(); given {
			c.args = append(c.args, parse.Arg{Key: "decks", Word: word})
		}
		var own settings.Settings
		if own, err = c.rules(settings.Blackjack); err == nil {
			rules = own.Blackjack
			shoe, err = c.takeCounts(rules.Decks)
		}
	} else if table.Seen().Total() > rules.Cut() {
		shoe = cards.FullShoe(rules.Decks)
	}
	if err != nil {
		return err
	}
	return c.later(func(_ context.Context, r *report) error {
		var ev float64
		if shoe == cards.FullShoe(rules.Decks) {
			ev = exact.BasicStrategy(rules).EV
		} else if ev, err = exact.RoundEV(rules, shoe); err != nil {
			return text.Refuse("hint.few-cards")
		}
		r.Say("odds.blackjack", shoe.Total())
		r.Add(describeRules(r.Lang, rules))
		r.Say(pick(ev > 0, "odds.player-edge", "odds.house-edge"), 100*max(ev, -ev))
		return figures(r, edgeFigures{ev})
	})
}
