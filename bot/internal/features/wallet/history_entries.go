package wallet

import (
	"slices"
	"strconv"
	"strings"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// historyEntry is a round, or what moved a wallet between two, as the page's row and as the chat's lines.
type historyEntry struct {
	row     scene.Row
	said    []string
	isRound bool
}

func roundEntry(c *command.Call, info game.Info, round bank.Round) historyEntry {
	lang := c.Lang()
	title := lang.Say(round.Game.Title())
	when := caption.BriefDate(lang, c.Tx.Local(round.At))
	row := scene.Row{Name: title, Detail: when, Value: lang.Figure(format.Net(round.Net)), Gain: round.Net}
	if round.Number > 0 {
		row.Detail = format.Dotted("#"+strconv.Itoa(round.Number), when)
		title = lang.Say("history.numbered", text.Var("game", title), text.Var("round", round.Number))
	}
	line := lang.Say("history.round", text.Var("time", when), text.Var("game", title), text.Var("net", format.Net(round.Net)))
	if round.Balance != nil {
		line += " → " + lang.Chips(*round.Balance)
		row.Value += " → " + lang.Chips(*round.Balance)
	}
	details := describeRound(lang, info, round)
	// The page draws the cards, which are the last of the details.
	if row.Hands = handsOf(lang, info, round); row.Hands == nil {
		row.Notes = slices.Clone(details)
	} else {
		row.Notes = slices.Clone(details[:len(details)-1])
	}
	for _, reason := range format.Each(round.Why, lang.Render) {
		details, row.Notes = append(details, reason), append(row.Notes, reason)
	}
	for _, side := range round.Sides {
		bet := game.NameWager(lang, games.Wager{Spot: side.Spot, Amount: side.Stake})
		made := lang.Say("table.side", text.Var("bet", bet), text.Var("made", game.SideKey(side.Made)), text.Var("net", format.Net(side.Net)))
		details, row.Notes = append(details, made), append(row.Notes, made)
	}
	said := []string{line}
	for _, detail := range details {
		said = append(said, format.Indent+detail)
	}
	return historyEntry{row: row, said: said, isRound: true}
}

// handsOf returns a round's cards, with each group under the name of whoever held it.
func handsOf(lang *text.Language, info game.Info, round bank.Round) (hands []scene.Hand) {
	if round.Duel || round.Place > 0 {
		return nil
	}
	if len(round.Wagers) == 0 {
		for _, held := range round.Own {
			hands = append(hands, scene.Hand{Cards: held})
		}
	}
	for at, held := range round.Against {
		hand := scene.Hand{Cards: held}
		if len(round.Wagers) > 0 && at < len(info.HouseSpots) {
			hand.Spot = lang.Say(game.SpotKey(info.HouseSpots[at]))
		} else if at == 0 {
			hand.Spot = lang.Say("history.against")
		}
		hands = append(hands, hand)
	}
	return hands
}

// flowsEntry tells what moved a wallet between two rounds, and the balance that it left.
func flowsEntry(lang *text.Language, flows bank.Flows, balance games.Chips) historyEntry {
	row := scene.Row{Mark: "💰", Name: listFlows(lang, flows), Value: "→ " + lang.Chips(balance)}
	return historyEntry{row: row, said: []string{lang.Say("history.between", text.Var("flows", row.Name), text.Var("balance", balance))}}
}

func listFlows(lang *text.Language, flows bank.Flows) string {
	var listed []string
	list := func(name text.Key, chips games.Chips) {
		if chips != 0 {
			listed = append(listed, lang.Say(name)+" "+lang.Figure(format.Net(chips)))
		}
	}
	list("history.daily", flows.Daily)
	list("history.received", flows.Received)
	list("history.given", flows.Given)
	list("shop.history", flows.Spent)
	list("history.granted", flows.Granted)
	list("history.taken", flows.Taken)
	list("history.reset", flows.Reset)
	return lang.List(listed)
}

// describeRound returns the lines that tell how a round went.
func describeRound(lang *text.Language, info game.Info, round bank.Round) []string {
	own := format.Join(round.Own, " / ", format.Cards)
	against := format.Each(round.Against, format.Cards)
	switch {
	case round.Duel:
		return []string{lang.Say("duel.title")}
	case round.Place > 0:
		return []string{lang.Say("history.tournament", text.Var("place", round.Place), text.Count(round.Entrants))}
	case len(round.Wagers) > 0:
		for i := range min(len(against), len(info.HouseSpots)) {
			against[i] = lang.Say(game.SpotKey(info.HouseSpots[i])) + " " + against[i]
		}
		// A round that has its reasons names each wager there.
		if round.Why != nil {
			return []string{strings.Join(against, " · ")}
		}
		return []string{game.NameWagers(lang, round.Wagers), strings.Join(against, " · ")}
	case len(against) == 0:
		return []string{own}
	default:
		return []string{lang.Say("history.versus", text.Var("own", own), text.Var("against", strings.Join(against, " / ")))}
	}
}
