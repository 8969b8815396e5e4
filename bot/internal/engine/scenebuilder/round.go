package scenebuilder

import (
	"cmp"
	"slices"
	"strings"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// AddPlay adds a round in play, with its moves.
func (b *Builder) AddPlay() {
	b.Scene.Stage = scene.Playing
	b.AddClock()
	b.addRound()
	b.addWaiting()
	if b.forPage {
		return
	}
	moves := b.sharedMoves()
	if len(moves) == 0 {
		return
	}
	b.addMoves(moves)
	b.addPrompt(b.Info.Move(moves[0].Move))
}

// addPrompt asks for the decision that starts with a move, and says when its time runs out.
func (b *Builder) addPrompt(first game.Move) {
	var prompt []string
	if first.Prompt != "" {
		prompt = append(prompt, b.Lang.Say(first.Prompt))
	}
	if b.Scene.Seconds > 0 {
		prompt = append(prompt, b.Lang.Say(cmp.Or(first.Expiry, "table.clock"), caption.When(b.Lang, b.Scene)))
	}
	space := " "
	if len(prompt) > 0 && text.Unspaced(prompt[0]) {
		space = ""
	}
	b.Scene.Prompt = strings.Join(prompt, space)
}

// addRound adds the cards and the stakes of a round that has been dealt.
func (b *Builder) addRound() {
	b.addMode(b.View.Mode)
	for _, hand := range b.View.House {
		shown := b.hand(hand)
		if shown.Spot == "" {
			shown.Spot = b.Lang.Say("table.dealer")
		}
		b.Scene.House = append(b.Scene.House, shown)
	}
	for _, seat := range b.View.Seats {
		shown := scene.Seat{
			Player:  seat.Player,
			Name:    b.Name(seat.Player),
			Look:    b.Look(seat.Player),
			Awaited: IsAwaited(seat),
			Net:     seat.Net,
			Capped:  seat.Capped,
		}
		for at, hand := range seat.Hands {
			shown.Hands = append(shown.Hands, b.hand(hand))
			shown.Hands[at].Newest = b.Record.Drew == tables.Drawn{Player: seat.Player, Hand: at}
		}
		for _, bet := range seat.Sides {
			side := b.hand(bet)
			side.Worth = b.Lang.Say(game.SideKey(bet.Label))
			shown.Sides = append(shown.Sides, side)
		}
		b.Scene.Seats = append(b.Scene.Seats, shown)
	}
	for _, notice := range b.View.Shuffles {
		b.Scene.Shuffles = append(b.Scene.Shuffles, scene.Shuffle(notice))
	}
}

func (b *Builder) hand(hand games.Hand) scene.Hand {
	shown := scene.Hand{
		Stake:  hand.Amount,
		Cards:  slices.Clone(hand.Cards),
		Lead:   hand.Lead,
		Hidden: hand.Hidden,
		Active: hand.Active,
		Net:    hand.Net,
	}
	if hand.Spot != "" {
		shown.Spot = b.Lang.Say(game.SpotKey(hand.Spot))
	}
	if len(hand.Cards) > 0 && hand.Hidden == 0 {
		shown.Worth, shown.Note = b.game.NameHand(b.Lang, hand)
	}
	return shown
}

// IsAwaited reports whether everyone may know that the table is waiting for a seat.
func IsAwaited(seat games.Seat) bool { return len(seat.Options) > 0 && seat.Opening == nil }
