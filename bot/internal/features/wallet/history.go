package wallet

import (
	"slices"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/input/arg"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/output/caption"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
)

// history lists a page of a player's rounds from the latest back, with whatever else moved the wallet between them.
type history struct {
	person command.Handler
	page   int
	// owner is the id that a button carries, so that it turns the same person's pages for whoever presses it.
	owner parse.Word
}

func (h *history) Args(env command.Env) arg.List {
	h.person, h.page = lookUp(h.show)(), 1
	return append(h.person.Args(env), arg.Int("page", &h.page, 1, 99), arg.Text("of", &h.owner).Hide())
}

func (h *history) Run(c *command.Call) (command.Outcome, error) {
	if id := games.Player(h.owner.Raw); id != "" && c.Wallets.Of(id).Exists() {
		return h.show(c, id), nil
	}
	return h.person.Run(c)
}

func (h *history) show(c *command.Call, id games.Player) command.Outcome {
	player, since, rounds := c.Wallets.Of(id), c.Wallets.History(id).Since, c.Wallets.Rounds(id)
	if len(rounds) == 0 && since == (bank.Flows{}) {
		return noRounds(c, "sheet.history", id)
	}
	// Older pages go after a while, and a button may still ask for one.
	pages := max(1, (len(rounds)+bank.RoundsOnAPage-1)/bank.RoundsOnAPage)
	page := min(h.page, pages)
	sheet := scene.NewSheet(c.Lines())
	sheet.HeadFor("sheet.history", player.Name)
	sheet.Tell(c.Lang().Say(text.Either(id == c.Player, "history.heading", "history.their-heading"), text.Name("name", player.Name)))
	if page == 1 && since != (bank.Flows{}) {
		showFlows(sheet, since, player.Worth())
	}
	for _, round := range rounds[(page-1)*bank.RoundsOnAPage : min(page*bank.RoundsOnAPage, len(rounds))] {
		showRound(c, sheet, round)
		if round.Before != (bank.Flows{}) && round.Balance != nil {
			showFlows(sheet, round.Before, *round.Balance-round.Net)
		}
	}
	if player.Staked > 0 && page == 1 {
		sheet.Say("history.staked", text.Var("staked", player.Staked))
	}
	sheet.Buttons = game.Turners(c.Lang(), "history of="+string(id), page, pages)
	switch {
	case id != c.Player:
	case c.Request.Live:
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("sheet.stats"), "stats"), play.TableButton(c.Lang(), play.LastGame(c))})
	default:
		sheet.Buttons = append(sheet.Buttons, []chat.Button{game.Link(c.Lang().Say("break.button"), "break")})
	}
	return c.Show(sheet)
}

func noRounds(c *command.Call, title text.Key, id games.Player) command.Outcome {
	if id == c.Player {
		return play.Invite(c, title, "history.empty")
	}
	return c.Say("history.their-empty", text.Name("name", c.Wallets.Of(id).Name))
}

func showRound(c *command.Call, sheet *scene.Sheet, round bank.Round) {
	// A newer release may have recorded a game that this one lacks.
	played := c.Games.Find(round.Game)
	if played == nil {
		return
	}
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
	details := describeRound(lang, played.Info(), round)
	// The page draws the cards, which are the last of the details.
	if row.Hands = handsOf(lang, played.Info(), round); row.Hands == nil {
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
	sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{row}}, said...)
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

// showFlows adds what moved a wallet between two rounds, and the balance that it left.
func showFlows(sheet *scene.Sheet, flows bank.Flows, balance games.Chips) {
	row := scene.Row{Mark: "💰", Name: listFlows(sheet.Lang, flows), Value: "→ " + sheet.Lang.Chips(balance)}
	sheet.ShowOnPage(scene.Block{Kind: scene.List, Rows: []scene.Row{row}},
		sheet.Lang.Say("history.between", text.Var("flows", row.Name), text.Var("balance", balance)))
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
		return []string{game.NameWagers(lang, round.Wagers), strings.Join(against, " · ")}
	case len(against) == 0:
		return []string{own}
	default:
		return []string{lang.Say("history.versus", text.Var("own", own), text.Var("against", strings.Join(against, " / ")))}
	}
}
