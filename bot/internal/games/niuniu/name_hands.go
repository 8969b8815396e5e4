package niuniu

import (
	"context"
	"slices"
	"strconv"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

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

// show also leaves out a suit that was not typed.
func (h typedHand) show() scene.Hand {
	return scene.Hand{Cards: h.Cards[:], Lead: h.Lead, Suitless: slices.DeleteFunc(slices.Clone(h.Cards[:]), h.suited)}
}

// topIsCertain reports whether every card of the hand's top rank was typed with its suit.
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
	grouped := format.Grouped(h.Cards[:], h.Lead, h.write)
	r.TellChat("niuniu.hand",
		text.Var("cards", grouped),
		text.Var("name", game.HandKey(h.Label())),
		text.Var("times", h.multiplier),
	)
	r.ShowOnPage(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{h.show()}})
	r.Headline(r.Row("report.hand", r.Lang.Say(game.HandKey(h.Label()))), r.Row("report.pays", "×"+strconv.Itoa(h.multiplier)))
	sums := arithmetic(r.Lang, h.Hand)
	if sums != "" {
		r.ShowOnPage(scene.Block{Kind: scene.Note, Words: sums}, format.Indent+sums+" → "+r.Lang.Say(classKey(h.Class)))
	}
	return &handFigures{Hand: h.Class.String(), Multiplier: h.multiplier}
}

// arithmetic shows the sums that make a hand. It is empty for a hand that is made by its pattern.
func arithmetic(lang *text.Language, hand niuniu.Hand) string {
	switch {
	case hand.Class == niuniu.NoBull:
		return lang.Say("niuniu.no-three")
	case hand.Class <= niuniu.BullBull:
		return lang.Say("niuniu.sums", text.Var("three", sum(hand.Cards[:hand.Lead])), text.Var("two", sum(hand.Cards[hand.Lead:])))
	case hand.Class == niuniu.FiveSmall:
		return sum(hand.Cards[:])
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
	r.Head(id.Title())
	first := classify(b.rules.played(), b.hands[0])
	figures := first.say(r)
	if len(b.hands) > 1 {
		second := classify(b.rules.played(), b.hands[1])
		figures.Versus = second.say(r)
		figures.Winner = explainDuel(r, first, second)
	}
	return command.Figures(r, figures)
}

// explainDuel says why one hand beats the other. It returns "first" or "second", or "" if suits that were not typed
// would decide.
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
