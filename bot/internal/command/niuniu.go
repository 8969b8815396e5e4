package command

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/bot/internal/view"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

var joinedMode = regexp.MustCompile(`明牌抢庄|抢庄|通比`)

// niuniuCommand bets, unless it is given cards to name.
func niuniuCommand(c *Call) error {
	for at, arg := range slices.Backward(c.args) {
		if arg.Key == "banker" || arg.Key == "mode" {
			if c.args[at].Key = ""; modeNames[arg.Text] == "" {
				return text.Refuse("input.mode", arg.Quoted())
			}
		} else if arg.Key == "" && joinedMode.MatchString(arg.Text) {
			c.args = slices.Replace(c.args, at, at+1, parse.Split(joinedMode.ReplaceAllString(arg.Text, " $0 "))...)
		}
	}
	mode, hasMode := parse.Pick(&c.args, modeNames)
	rest := slices.Clone(c.args)
	words := rest.Rest()
	if _, notCards := parse.Cards(words); notCards != nil && len(words) == 2 && !looksLikeCards(words[:1]) && words[0].Text != "all" {
		return text.Refuse("input.mode", words[1].Quoted())
	}
	if c.Request.Shell != nil || !hasMode && looksLikeCards(words) {
		return c.nameHands()
	}
	if c.Request.User.Shared {
		return text.Refuse("command.anonymous")
	}
	c.Wallet(c.Request.User)
	bets, err := c.takeBet()
	if err != nil {
		return err
	}
	return c.bet(settings.Niuniu, bets, mode)
}

func looksLikeCards(words []parse.Word) bool {
	word := parse.Join(words)
	_, numeric := parse.Decimal(word)
	_, err := parse.ReadAmount(word)
	return len(words) > 0 && err != nil && !numeric && (len(words) > 1 || !strings.Contains(word.Text, "."))
}

// typedHand is a hand whose suits may have been filled in.
type typedHand struct {
	niuniu.Hand
	typed []parse.Card
}

func (h typedHand) suited(card cards.Card) bool {
	return slices.Contains(h.typed, parse.Card{Card: card, Suited: true})
}

func (h typedHand) write(card cards.Card) string {
	if h.suited(card) {
		return view.Card(card)
	}
	return view.Rank(card.Rank())
}

func (h typedHand) line(lang text.Lang) string {
	return view.Bull(lang, games.Hand{Cards: h.Cards[:], Lead: h.Lead, Label: h.Label(), Multiplier: h.Class.Multiplier()}, h.write)
}

// fillSuits gives each card without a suit one that the deck still has, and refuses what one deck cannot deal.
func fillSuits(typed []parse.Card) error {
	var used [cards.DeckSize]bool
	for _, card := range typed {
		if card.Suited && used[card.Card] {
			return text.Refuse("cards.twice", view.Card(card.Card))
		}
		used[card.Card] = used[card.Card] || card.Suited
	}
	for i, card := range typed {
		for suit := cards.Spades; !card.Suited; suit++ {
			if suit > cards.Diamonds {
				return text.Refuse("cards.rank", view.Rank(card.Rank()))
			}
			if free := cards.New(card.Rank(), suit); !used[free] {
				used[free], typed[i].Card = true, free
				break
			}
		}
	}
	return nil
}

func readHands(words []parse.Word, rules niuniu.Rules) ([]typedHand, error) {
	left, right, versus := parse.Versus(words)
	sides := [][]parse.Word{left}
	if versus {
		sides = append(sides, right)
	}
	var all []parse.Card
	for _, side := range sides {
		typed, err := parse.Cards(side)
		if err != nil {
			return nil, err
		}
		if len(typed) != niuniu.HandSize {
			return nil, text.Refuse("cards.five", len(typed))
		}
		all = append(all, typed...)
	}
	if err := fillSuits(all); err != nil {
		return nil, err
	}
	var hands []typedHand
	for typed := range slices.Chunk(all, niuniu.HandSize) {
		var five [niuniu.HandSize]cards.Card
		for i, card := range typed {
			five[i] = card.Card
		}
		hands = append(hands, typedHand{rules.Classify(five), typed})
	}
	return hands, nil
}

type handFigures struct {
	Hand       string `json:"hand"`
	Multiplier int    `json:"multiplier"`
	// Versus and Winner, "first" or "second", are set for a comparison. Winner is absent when unknown suits decide.
	Versus *handFigures `json:"versus,omitempty"`
	Winner string       `json:"winner,omitempty"`
}

func (c *Call) nameHands() error {
	rules, err := c.rules(settings.Niuniu)
	if err != nil {
		return err
	}
	hands, err := readHands(c.args.Rest(), rules.Niuniu)
	if err != nil {
		return err
	}
	return c.later(func(_ context.Context, r *report) error {
		data := handFigures{Hand: hands[0].Class.String(), Multiplier: hands[0].Class.Multiplier()}
		r.Add(hands[0].line(r.Lang))
		if len(hands) > 1 {
			r.Add(hands[1].line(r.Lang))
			data.Versus = &handFigures{Hand: hands[1].Class.String(), Multiplier: hands[1].Class.Multiplier()}
			data.Winner = explainDuel(r, hands[0], hands[1])
		}
		return figures(r, data)
	})
}

// topIsCertain reports whether the hand's best suit of its highest rank was typed, and could not be bettered.
func (h typedHand) topIsCertain() bool {
	return !slices.ContainsFunc(h.typed, func(card parse.Card) bool { return card.Rank() == h.Top.Rank() && !card.Suited })
}

func explainDuel(r *report, winner, loser typedHand) (side string) {
	side, name := "first", text.Key("niuniu.first")
	if niuniu.Compare(winner.Hand, loser.Hand) < 0 {
		winner, loser, side, name = loser, winner, "second", "niuniu.second"
	}
	switch high, low := view.Rank(winner.Top.Rank()), view.Rank(loser.Top.Rank()); {
	case winner.Class != loser.Class:
		r.Say("niuniu.by-class", name, view.HandKey(winner.Label()), view.HandKey(loser.Label()))
	case winner.Class == niuniu.Bomb:
		r.Say("niuniu.by-bomb", name, high, low)
	case high != low:
		r.Say("niuniu.by-rank", name, high, low)
	case winner.topIsCertain() && loser.topIsCertain(), winner.suited(winner.Top) && winner.Top.Suit() == cards.Spades:
		r.Say("niuniu.by-suit", name, view.Card(winner.Top), loser.write(loser.Top))
	default:
		r.Say("niuniu.needs-suits", high)
		return ""
	}
	return side
}
