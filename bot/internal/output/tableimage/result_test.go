package tableimage_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/modules"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/output/tableimage"
	"croupier/games"
	"croupier/games/cards"
)

func TestEveryReasonIsDrawn(t *testing.T) {
	dealt, _ := cards.Parse("TS 4D")
	table := &scene.Table{
		Stage: scene.Settled, House: []scene.Hand{{Cards: dealt}}, Seats: []scene.Seat{{Hands: []scene.Hand{{Cards: dealt}}}},
		Cheers: []scene.Cheer{{Rare: true}, {}},
	}
	felt, house, hand := &scene.Block{Kind: scene.Felt, Table: table}, &table.House[0], &table.Seats[0].Hands[0]
	rare, badge := &table.Cheers[0], &table.Cheers[1]
	expectDrawn(t, felt, []*string{&house.Sum, &hand.Sum, &hand.Why, &rare.Name, &rare.Words, &badge.Name, &badge.Words})

	table.Spots = []scene.Spot{{Name: house.Spot, Colour: scene.Red}}
	expectDrawn(t, felt, []*string{&house.Sum, &house.Why, &hand.Why}, &hand.Stake, &hand.Net)
	table.Crowd = &scene.Crowd{Totals: []scene.Hand{{}}}
	total := &table.Crowd.Totals[0]
	expectDrawn(t, felt, []*string{&total.Spot, &total.Why}, &total.Stake, &total.Net)

	table.Stage = scene.Empty
	expectDrawn(t, felt, []*string{&table.Warning})
}

func TestCheers(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		dealt, _ := cards.Parse("9S 9H 9C 9D KS")
		hand := scene.Hand{Stake: 100 * games.Chip, Cards: dealt, Lead: 4, Worth: "Bomb", Note: "x5"}
		table := &scene.Table{Language: e.language, Stage: scene.Settled, Game: "Niuniu", Round: 7}
		table.Cheers = []scene.Cheer{{Name: player(0), Words: "Bomb · 1 in 4,165", Mark: "💣", Rare: true}}
		for at := range 6 {
			table.Seats = append(table.Seats, scene.Seat{Name: player(at), Hands: []scene.Hand{hand}, Net: 500 * games.Chip})
			table.Cheers = append(table.Cheers, scene.Cheer{Name: player(at), Words: fmt.Sprint("New badge: 新徽章 ", at/4), Mark: "🏅"})
		}
		all := modules.Get()
		e.check("cheers", chat.Message{
			Text:    all.Writer().Within(table, caption.Essentials, e.Holds.Caption).Text,
			Picture: tableimage.Draw(all.Catalog, all.Writer().Draw(table, caption.Essentials).Illustration()),
			Table:   true,
		})
	})
}

// TestTheFullestResultsNameEveryone has the longest listed results, whose reasons must give way to the players.
func TestTheFullestResultsNameEveryone(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		e.Do("admin /settings baccarat.sides=on blackjack.sides=on")
		for at, c := range []struct {
			players   int
			bet, then string
		}{
			{10, "/baccarat banker N tie 10 pairs 10 lucky6 10 dragon7 10 panda8 10", ""},
			{10, "/niuniu north N east 10 south 10 west 10", ""},
			{7, "/deal N pairs=10 trio=10", "/insurance"},
			{6, "/niuniu 100 grab", "/grab 4"},
		} {
			if c.then == "/insurance" {
				e.Stack("TS 6H AS 8C AD QS 2C AH 9H 6D 5C KH 7D 7C JD 7H")
			}
			e.everyone(c.players, c.bet)
			e.Wait(10 * time.Second)
			if c.then != "" {
				e.everyone(c.players, c.then)
			}
			e.Wait(2 * time.Minute)
			e.look(fmt.Sprint("fullest-", at))
			if said := e.LastPost().Text; strings.Count(said, "→") != c.players {
				e.Errorf("%d players have the result:\n%s", c.players, said)
			}
		}
	})
}

func TestAFirstHandOfEachGame(t *testing.T) {
	inEachLanguage(t, func(e evening) {
		for _, c := range []struct {
			game, cards string
			lines       []string
		}{
			{"blackjack", "8S AH 8D 7C KS 3D 9D", []string{"/deal 100", "/insurance", "/split", "/stand", "/double"}},
			{"baccarat", "8S KH 6D 7C 8C", []string{"/baccarat player 100 tie 20"}},
			{"niuniu", "4S 3H KH 3D 5D 5S 5H KS 3C 5C", []string{"/niuniu 100"}},
		} {
			e.Stack(c.cards)
			for step, line := range append([]string{"/solo " + c.game}, c.lines...) {
				e.Send("alice", line, func(r *chat.Request) { r.Private = true })
				e.look(fmt.Sprint("first-", c.game, "-", step))
			}
		}
	})
}
