package trainer

import (
	"fmt"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/games/blackjack/phrase"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// moveButtons lays a position's legal moves out as the table does.
func moveButtons(lang *text.Language, position *practice.Position, button func(label string, move games.Move) chat.Button) [][]chat.Button {
	const inFirstRow = 2
	var all []chat.Button
	for _, worth := range position.Worths {
		made := button(lang.Say(game.MoveKey(worth.Move)), worth.Move)
		move := game.Info{Moves: phrase.Decisions}.Move(worth.Move)
		made.Colour, made.Shortcut = move.Colour, move.Shortcut
		all = append(all, made.As(chat.Answers))
	}
	return game.Rows(all[:inFirstRow], all[inFirstRow:])
}

// showPosition adds the cards of a position, and its count if it has one.
func showPosition(sheet *scene.Sheet, position *practice.Position) {
	var count string
	if position.Count != nil {
		count = sheet.Lang.Say("trainer.count", text.Var("at", phrase.Signed(*position.Count)))
		sheet.Show(scene.Block{Kind: scene.Banner, Words: count})
	}
	showCards(sheet, position)
	sheet.Tell(count)
}

func showCards(sheet *scene.Sheet, position *practice.Position) {
	lang := sheet.Lang
	dealer := scene.Hand{Spot: lang.Say("table.dealer"), Cards: []cards.Card{position.Up}}
	if !position.Rules.NoHole {
		dealer.Hidden = 1
	}
	total := blackjack.TotalOf(position.Cards)
	own := scene.Hand{Spot: lang.Say("trainer.you"), Cards: position.Cards, Figure: strconv.Itoa(total.Points())}
	if total.Soft() {
		own.Figure = fmt.Sprintf("%d/%d", total.Hard, total.Points())
	}
	said := lang.Say("trainer.position",
		text.Var("cards", format.Cards(position.Cards)), text.Var("total", phrase.Total(lang, total)), text.Var("up", format.Card(position.Up)))
	sheet.Show(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{dealer, own}}, said)
}

// smallHands returns the player's cards and the upcard, to go beside a verdict.
func smallHands(position *practice.Position) []scene.Hand {
	return []scene.Hand{{Cards: position.Cards}, {Cards: []cards.Card{position.Up}}}
}

// nameSquare writes a position as "16 vs 10", "soft 18 vs 9" or "8,8 vs A".
func nameSquare(lang *text.Language, position *practice.Position) string {
	row := practice.RowOf(position.Values())
	square := lang.Say("learn.hand", text.Var("hand", phrase.Row(lang, row)), text.Var("up", phrase.Value(position.Up.Value())))
	if position.Count == nil {
		return square
	}
	return lang.Say("trainer.square-at", text.Var("square", square), text.Var("at", phrase.Signed(*position.Count)))
}

func percentOfBet(share float64) text.Arg {
	const smallestShown = 0.0001
	if share < 0.01 {
		return text.Fixed("cost", 100*max(share, smallestShown), 2)
	}
	return text.Fixed("cost", 100*share, 1)
}

// judge says whether a move was right, what it gained or cost, and why.
func judge(lang *text.Language, position *practice.Position, move games.Move, right bool) (verdict, reason string) {
	inOrder := position.Worths.Ranked()
	other := move
	if right {
		other = inOrder[1].Move
	}
	cost, _ := position.Cost(other)
	key := text.Either(right, "trainer.right", "trainer.wrong")
	if right && move != inOrder[0].Move {
		key, other = "trainer.sound", move
	}
	verdict = lang.Say(key,
		text.Var("square", nameSquare(lang, position)),
		text.Var("best", game.MoveKey(inOrder[0].Move)),
		text.Var("other", game.MoveKey(other)),
		percentOfBet(cost),
	)
	return verdict, whyNot(lang, position, other)
}
