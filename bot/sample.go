package bot

import (
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/scene"
	"croupier/games"
	"croupier/games/cards"
)

// SampleTables draws a made-up hand before and after a hit, as a real one would be drawn. It needs no store.
// The heading goes above each caption, and the prefix starts each button's data.
func SampleTables(limits chat.Limits, heading, prefix string) (dealt, hit chat.Message) {
	hand := []cards.Card{cards.New(5, cards.Spades), cards.New(4, cards.Hearts), cards.New(7, cards.Clubs)}
	return sampleTable(hand[:2], limits, heading, prefix), sampleTable(hand, limits, heading, prefix)
}

func sampleTable(hand []cards.Card, limits chat.Limits, heading, prefix string) chat.Message {
	all := modules.Get()
	lang := all.Catalog.Default()
	move := func(move games.Move, colour chat.Colour) chat.Button {
		return chat.Button{Label: lang.Say(game.MoveKey(move)), Data: prefix + "-" + string(move), Colour: colour}
	}
	dealer, own := sampleHand([]cards.Card{cards.New(cards.Ten, cards.Diamonds)}), sampleHand(hand)
	dealer.Spot, dealer.Hidden = lang.Say("table.dealer"), 1
	own.Stake, own.Active = 100*games.Chip, true
	table := &scene.Table{
		Language: lang.Tag,
		Stage:    scene.Playing,
		Pictured: true,
		Game:     lang.Say(all.Games[0].Info().ID.Title()),
		Round:    1,
		House:    []scene.Hand{dealer},
		Seats:    []scene.Seat{{Name: lang.Say("page.you"), Hands: []scene.Hand{own}, Awaited: true}},
		Moves:    [][]chat.Button{{move("hit", chat.Green), move("stand", chat.Red)}},
	}
	message := outbox.Artwork{Scene: table}.Illustrate(all.Writer(), chat.Message{}, limits)
	message.Text = heading + "\n" + message.Text
	message.Alt = heading + "\n" + message.Alt
	return message
}

func sampleHand(held []cards.Card) scene.Hand {
	total := 0
	for _, card := range held {
		total += card.Value()
	}
	return scene.Hand{Cards: held, Figure: strconv.Itoa(total), Worth: strconv.Itoa(total)}
}
