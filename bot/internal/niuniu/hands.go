package niuniu

import (
	"context"
	"slices"
	"strconv"

	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/text"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

// readHands reads one hand, or two with "vs" between, that one deck could deal.
func readHands(r *parse.Reader, words parse.Word) ([][]parse.Card, error) {
	left, right, versus := r.Versus(words)
	sides := []parse.Word{left}
	if versus {
		sides = append(sides, right)
	}
	var all []parse.Card
	for _, side := range sides {
		typed, err := r.Cards(side)
		if err != nil && r.IsFigure(side) {
			return nil, text.Refuse("cards.not-five", text.Word(side.Raw))
		}
		if err != nil {
			return nil, err
		}
		if len(typed) != niuniu.HandSize {
			return nil, text.Refuse("cards.five", text.Count(len(typed)))
		}
		all = append(all, typed...)
	}
	if err := fillSuits(all); err != nil {
		return nil, err
	}
	hands := slices.Collect(slices.Chunk(all, niuniu.HandSize))
	for _, hand := range hands {
		breakFlush(hand, all)
	}
	return hands, nil
}

// breakFlush changes a suit that was filled in, so that a hand is a flush only if it was typed as one.
func breakFlush(hand, dealt []parse.Card) {
	if slices.ContainsFunc(hand, func(card parse.Card) bool { return card.Suit() != hand[0].Suit() }) {
		return
	}
	for i, card := range hand {
		for suit := cards.Spades; suit <= cards.Diamonds && !card.Suited; suit++ {
			other := cards.New(card.Rank(), suit)
			if !slices.ContainsFunc(dealt, func(taken parse.Card) bool { return taken.Card == other }) {
				hand[i].Card = other
				return
			}
		}
	}
}

// fillSuits gives each card without a suit one that the deck still has, and refuses what one deck cannot deal.
func fillSuits(typed []parse.Card) error {
	var used [cards.DeckSize]bool
	for _, card := range typed {
		if card.Suited && used[card.Card] {
			return text.Refuse("cards.twice", text.Var("card", format.Card(card.Card)))
		}
		used[card.Card] = used[card.Card] || card.Suited
	}
	for i, card := range typed {
		if card.Suited {
			continue
		}
		suit := cards.Spades
		for suit <= cards.Diamonds && used[cards.New(card.Rank(), suit)] {
			suit++
		}
		if suit > cards.Diamonds {
			return text.Refuse("cards.rank", text.Var("rank", format.Rank(card.Rank())))
		}
		typed[i].Card = cards.New(card.Rank(), suit)
		used[typed[i].Card] = true
	}
	return nil
}

// typedHand is a hand whose suits may have been filled in.
type typedHand struct {
	niuniu.Hand
	typed      []parse.Card
	multiplier int
}

func classify(inForce niuniu.Rules, typed []parse.Card) typedHand {
	var five [niuniu.HandSize]cards.Card
	for i, card := range typed {
		five[i] = card.Card
	}
	hand := inForce.Classify(five)
	return typedHand{Hand: hand, typed: typed, multiplier: inForce.Multiplier(hand.Class)}
}

func (h typedHand) suited(card cards.Card) bool {
	return slices.ContainsFunc(h.typed, func(typed parse.Card) bool { return typed.Card == card && typed.Suited })
}

// write leaves out a suit that was not typed.
func (h typedHand) write(card cards.Card) string {
	if h.suited(card) {
		return format.Card(card)
	}
	return format.Rank(card.Rank())
}

// topIsCertain reports whether the hand's best suit of its highest rank was typed, and could not be bettered.
func (h typedHand) topIsCertain() bool {
	return !slices.ContainsFunc(h.typed, func(card parse.Card) bool { return card.Rank() == h.Top.Rank() && !card.Suited })
}

type handFigures struct {
	Hand       string `json:"hand"`
	Multiplier int    `json:"multiplier"`
	// Versus and Winner, "first" or "second", are set for a comparison. Winner is absent when unknown suits decide.
	Versus *handFigures `json:"versus,omitempty"`
	Winner string       `json:"winner,omitempty"`
}

func (h typedHand) say(r *command.Report) *handFigures {
	r.Say("niuniu.hand",
		text.Var("cards", format.Grouped(h.Cards[:], h.Lead, h.write)),
		text.Var("name", game.HandKey(h.Label())),
		text.Var("times", h.multiplier),
	)
	if sums := arithmetic(r.Lang, h.Hand); sums != "" {
		r.Add(format.Indent + sums)
	}
	return &handFigures{Hand: h.Class.String(), Multiplier: h.multiplier}
}

// arithmetic shows the sums that make a hand. It is empty for a hand that is made by its pattern.
func arithmetic(lang *text.Language, hand niuniu.Hand) string {
	name := classKey(hand.Class)
	switch {
	case hand.Class == niuniu.NoBull:
		return lang.Say("niuniu.no-three", text.Var("name", name))
	case hand.Class <= niuniu.BullBull:
		return lang.Say("niuniu.sums", text.Var("three", sum(hand.Cards[:hand.Lead])), text.Var("two", sum(hand.Cards[hand.Lead:])), text.Var("name", name))
	case hand.Class == niuniu.FiveSmall:
		return lang.Say("niuniu.sum", text.Var("five", sum(hand.Cards[:])), text.Var("name", name))
	default:
		return ""
	}
}

// sum writes cards as "3+7+K = 20".
func sum(added []cards.Card) string {
	total := 0
	for _, card := range added {
		total += card.Value()
	}
	return format.Join(added, "+", func(card cards.Card) string { return format.Rank(card.Rank()) }) + " = " + strconv.Itoa(total)
}

func (b *betOrName) nameHands(_ context.Context, r *command.Report) error {
	first := classify(b.rules.played(), b.hands[0])
	figures := first.say(r)
	if len(b.hands) > 1 {
		second := classify(b.rules.played(), b.hands[1])
		figures.Versus = second.say(r)
		figures.Winner = explainDuel(r, first, second)
	}
	return command.Figures(r, figures)
}

// explainDuel returns "first" or "second", or "" if suits that were not typed would decide.
func explainDuel(r *command.Report, first, second typedHand) string {
	winner, loser := first, second
	side, name := "first", text.Key("niuniu.first")
	if niuniu.Compare(first.Hand, second.Hand) < 0 {
		winner, loser = second, first
		side, name = "second", "niuniu.second"
	}
	because := func(reason text.Key, high, low string) {
		r.Say(reason, text.Var("winner", name), text.Var("high", high), text.Var("low", low))
	}
	highRank, lowRank := format.Rank(winner.Top.Rank()), format.Rank(loser.Top.Rank())
	unbeatableSuit := winner.suited(winner.Top) && winner.Top.Suit() == cards.Spades
	switch {
	case winner.Class != loser.Class:
		because("niuniu.by-class", r.Lang.Say(game.HandKey(winner.Label())), r.Lang.Say(game.HandKey(loser.Label())))
	case winner.Class == niuniu.Bomb:
		because("niuniu.by-bomb", highRank, lowRank)
	case winner.Class == niuniu.FullHouse:
		because("niuniu.by-three", highRank, lowRank)
	case highRank != lowRank:
		because("niuniu.by-rank", highRank, lowRank)
	case winner.topIsCertain() && loser.topIsCertain(), unbeatableSuit:
		because("niuniu.by-suit", format.Card(winner.Top), loser.write(loser.Top))
	default:
		r.Say("niuniu.needs-suits", text.Var("rank", highRank))
		return ""
	}
	return side
}
