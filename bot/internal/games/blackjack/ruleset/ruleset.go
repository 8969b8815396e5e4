// Package ruleset declares blackjack's rules as settings, and as arguments that change them for one answer.
package ruleset

import (
	"math/big"
	"strings"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// GameID is the id of the game.
const GameID game.ID = "blackjack"

// Rules are the settings as they are stored. They convert to blackjack.Rules, so the compiler keeps the two in step.
type Rules struct {
	Decks            int                 `json:"decks"`
	Penetration      int                 `json:"penetration"`
	HitSoft17        bool                `json:"hit_soft17"`
	SixToFive        bool                `json:"six_to_five"`
	DoubleAfterSplit bool                `json:"das"`
	Hands            int                 `json:"hands"`
	LateSurrender    bool                `json:"surrender"`
	EarlySurrender   blackjack.EarlyRule `json:"early_surrender"`
	NoHole           bool                `json:"no_hole"`
	DoubleFrom       int                 `json:"double_from"`
	ResplitAces      bool                `json:"resplit_aces"`
	SplitAces        blackjack.AceRule   `json:"split_aces"`
	NaturalPays      int                 `json:"natural_pays"`
	Charlie          int                 `json:"charlie"`
	Sides            bool                `json:"sides"`
}

// In returns a copy of a community's rules, which arguments may change.
func In(s *settings.Settings) Rules {
	return Rules(s.Games[GameID].(interface{ Engine() blackjack.Rules }).Engine())
}

// Engine returns the rules as the table and the analyzer take them.
func (r *Rules) Engine() blackjack.Rules { return blackjack.Rules(*r) }

// DecksSetting declares the number of decks alone.
func (r *Rules) DecksSetting() arg.Spec {
	return arg.Int("decks", &r.Decks, 1, cards.MaxDecks).Suggest("1", "2", "4", "6", "8")
}

// Settings implements game.Rules.
func (r *Rules) Settings() arg.List {
	return arg.List{
		r.DecksSetting(),
		r.penetrationSetting(),
		arg.Toggle("soft17", &r.HitSoft17, "", "stand", "hit"),
		r.payoutSetting(),
		arg.OnOff("das", &r.DoubleAfterSplit),
		arg.Int("splits", &r.Hands, blackjack.MinHands, blackjack.MaxHands).Suggest("2", "3", "4"),
		arg.Among("surrender", r, "",
			surrenderRule("none", false, ""),
			surrenderRule("late", true, ""),
			surrenderRule("early", false, blackjack.EarlyAgainstAll),
			surrenderRule("early10", false, blackjack.EarlyUpToTen),
		),
		arg.Toggle("hole", &r.NoHole, "hole", "peek", "none"),
		arg.Among("double", &r.DoubleFrom, "", arg.Is("any", 0), arg.Is("9-11", 9), arg.Is("10-11", 10)),
		arg.OnOff("rsa", &r.ResplitAces),
		arg.Among("aces", &r.SplitAces, "aces",
			arg.Is[blackjack.AceRule]("one", ""),
			arg.Is("hit", blackjack.AcesHit),
			arg.Is("double", blackjack.AcesDouble),
		),
		arg.Among("charlie", &r.Charlie, "charlie", arg.Is("off", 0), arg.Is("5", 5), arg.Is("6", 6), arg.Is("7", 7)),
		arg.OnOff("sides", &r.Sides),
	}
}

// penetrationSetting also takes a share of the shoe, such as 0.75 or 4.5/6, to the nearest percent.
func (r *Rules) penetrationSetting() arg.Spec {
	spec := arg.Int("penetration", &r.Penetration, blackjack.MinPenetration, blackjack.MaxPenetration)
	readPercent := spec.Set
	spec.Set = func(reader *parse.Reader, word parse.Word) error {
		share, isNumber := reader.Ratio(parse.NewWord(parse.Unpunctuated(word.Text)))
		if !isNumber || share.Cmp(big.NewRat(1, 1)) > 0 {
			return readPercent(reader, word)
		}
		// Some write the decks that are dealt over those in the shoe, and others the decks that are cut off.
		if strings.Contains(word.Text, "/") && share.Cmp(big.NewRat(1, 2)) < 0 {
			return text.Refuse("input.dealt-or-cut", text.Word(word.Raw))
		}
		word.Text = share.Mul(share, big.NewRat(100, 1)).FloatString(0)
		return readPercent(reader, word)
	}
	return spec.Or("pen").Suggest("50", "65", "75", "85")
}

func (r *Rules) payoutSetting() arg.Spec {
	pays := func(name string, sixToFive bool, bets int) arg.Variant[Rules] {
		return arg.Variant[Rules]{Name: name, Set: func(r *Rules) { r.SixToFive, r.NaturalPays = sixToFive, bets }}
	}
	spec := arg.Among("payout", r, "", pays("3:2", false, 0), pays("6:5", true, 0), pays("1:1", false, 1), pays("2:1", false, 2))
	return spec.Continued((*parse.Reader).ContinuesRange)
}

func surrenderRule(name string, late bool, early blackjack.EarlyRule) arg.Variant[Rules] {
	return arg.Variant[Rules]{Name: name, Set: func(r *Rules) { r.LateSurrender, r.EarlySurrender = late, early }}
}

// Arg declares the rules as arguments that change them for one answer.
func (r *Rules) Arg() arg.Spec {
	group := arg.Group("rules", game.Overrides(GameID, r))
	group.Shorthand = "rule"
	return group
}

// NewTable implements game.Rules.
func (r *Rules) NewTable() games.Table { return blackjack.NewTable(r.Engine()) }

// Apply implements game.Rules.
func (r *Rules) Apply(table games.Table) { table.(*blackjack.Table).SetRules(r.Engine()) }

// NewTournamentTable has the largest shoe, to deal to so many seats, and no side bets.
func (r *Rules) NewTournamentTable() games.Table {
	largest := *r
	largest.Decks = cards.MaxDecks
	largest.Sides = false
	return largest.NewTable()
}
