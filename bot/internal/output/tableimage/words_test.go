package tableimage_test

import (
	"bytes"
	"testing"

	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/games/cards"
)

// expectDrawn changes each of a block's words and amounts in turn, and expects another picture each time.
// The digits are equally wide, so nothing but the writing itself can differ.
func expectDrawn(t *testing.T, block *scene.Block, words []*string, amounts ...*games.Chips) {
	t.Helper()
	const low, high = 60 * games.Chip, 90 * games.Chip
	for _, word := range words {
		*word = "60"
	}
	for _, amount := range amounts {
		*amount = low
	}
	before := draw(*block)
	for at, word := range words {
		if *word = "90"; bytes.Equal(draw(*block), before) {
			t.Errorf("%s: word %d is not drawn", block.Kind, at)
		}
		*word = "60"
	}
	for at, amount := range amounts {
		if *amount = high; bytes.Equal(draw(*block), before) {
			t.Errorf("%s: amount %d is not drawn", block.Kind, at)
		}
		*amount = low
	}
}

func TestEveryWordOfABlockIsDrawn(t *testing.T) {
	dealt, _ := cards.Parse("TS 4D")
	hands := []scene.Hand{{Cards: dealt}}
	rows := []scene.Row{{Place: 1, Hands: hands}}
	block := &scene.Block{Rows: rows, Hands: hands, Tray: &scene.Tray{Room: 312}, Bars: []games.Chips{1}}
	row, hand := &rows[0], &hands[0]
	for kind, words := range map[scene.Kind][]*string{
		scene.Heading:  {&block.Words, &block.Aside},
		scene.Banner:   {&block.Words},
		scene.Note:     {&block.Words},
		scene.Figures:  {&row.Name, &row.Value},
		scene.Plaques:  {&row.Name, &row.Detail, &row.Value, &row.Rival},
		scene.List:     {&row.Name, &row.Detail, &row.Value},
		scene.Podium:   {&row.Name, &row.Detail, &row.Value},
		scene.CardList: {&row.Name, &row.Value, &hand.Figure},
		scene.Cards:    {&hand.Spot, &hand.Figure, &hand.Status},
		scene.Discards: {&block.Tray.Label, &block.Tray.DeckLabel},
	} {
		block.Kind = kind
		expectDrawn(t, block, words)
	}
	block.Kind = scene.Chart
	expectDrawn(t, block, []*string{&block.Words}, &block.Bars[0])
}

func TestEveryWordOnTheFeltIsDrawn(t *testing.T) {
	dealt, _ := cards.Parse("TS 4D")
	seats := []scene.Seat{{Hands: []scene.Hand{{Cards: dealt}}}}
	table := &scene.Table{House: []scene.Hand{{Cards: dealt}}, Seats: seats}
	felt, house, seat, hand := &scene.Block{Kind: scene.Felt, Table: table}, &table.House[0], &seats[0], &seats[0].Hands[0]

	table.Stage = scene.Playing
	expectDrawn(t, felt, []*string{&house.Spot, &house.Figure, &table.Motto, &table.Goal, &seat.Name, &seat.Role, &hand.Figure, &hand.Status}, &hand.Stake)
	table.Stage = scene.Settled
	expectDrawn(t, felt, []*string{&house.Status, &seat.Name}, &seat.Net)

	table.Spots, table.Road = []scene.Spot{{Name: house.Spot, Colour: scene.Red}}, &scene.Road{Marks: []scene.Mark{{Colour: scene.Red}}}
	expectDrawn(t, felt, []*string{&table.Verdict, &table.Road.Tally, &seat.Name, &hand.Spot}, &seat.Net)
	table.Stage, table.Waiting = scene.Betting, seats
	expectDrawn(t, felt, []*string{&table.Spots[0].Name, &table.Spots[0].Pays, &seat.Name}, &table.Spots[0].Staked, &table.MinBet, &table.MaxBet, &hand.Stake)
}
