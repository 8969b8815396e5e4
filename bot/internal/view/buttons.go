package view

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/blackjack"
	"croupier/games/niuniu"
	"croupier/games/tournament"
)

// BetCommand returns the command that bets at a game.
func BetCommand(game settings.Game) string {
	if game == settings.Blackjack {
		return "deal"
	}
	return string(game)
}

// Option names a move, with its size if it has one.
func Option(lang text.Lang, option games.Option) string {
	switch {
	case option.Move == niuniu.Bid && option.Level == 0:
		return lang.Say("button.pass")
	case option.Level > 0:
		return lang.Say(MoveKey(option.Move)) + " x" + strconv.Itoa(option.Level)
	default:
		return lang.Say(MoveKey(option.Move))
	}
}

func optionCommand(option games.Option) string {
	switch option.Move {
	case blackjack.Insure:
		return "insurance"
	case blackjack.Decline:
		return "insurance no"
	case niuniu.Bid, niuniu.Raise:
		return string(option.Move) + " " + strconv.Itoa(option.Level)
	default:
		return string(option.Move)
	}
}

var moveOrder = []games.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

// options returns every move that any seat may make. One set of buttons serves the whole table.
func (d *drawing) options() []games.Option {
	var all []games.Option
	for _, seat := range d.view.Seats {
		for _, option := range seat.Options {
			if option.Cost = 0; !slices.Contains(all, option) {
				all = append(all, option)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b games.Option) int {
		return cmp.Compare(slices.Index(moveOrder, a.Move), slices.Index(moveOrder, b.Move))
	})
	return all
}

func (d *drawing) prompt() text.Key {
	switch d.options()[0].Move {
	case blackjack.Insure:
		return "table.insure"
	case niuniu.Bid:
		return "table.bid"
	case niuniu.Raise:
		return "table.raise"
	default:
		return "table.decide"
	}
}

func (d *drawing) button(label, command string) chat.Button {
	return chat.Button{Label: label, Data: parse.Button{Table: string(d.table.Slot), Round: d.view.Round, Command: command}.Data()}
}

func (d *drawing) buttons() [][]chat.Button {
	switch {
	case d.contest != nil && !d.contest.Open():
		return nil
	case d.contest != nil && d.contest.Stage == tournament.Lobby:
		return [][]chat.Button{{d.button(d.Lang.Say("button.join"), "tournament join"), d.button(d.Lang.Say("button.leave"), "tournament leave")}}
	case d.contest != nil && d.contest.Betting():
		return d.sealedBetButtons()
	case d.view.Phase == games.Playing:
		return d.moveButtons()
	case d.view.Phase == games.Betting:
		return append(d.betButtons(), []chat.Button{d.button(d.Lang.Say("button.deal-now"), "dealnow"), d.button(d.Lang.Say("button.withdraw"), "leave")})
	default:
		return d.betButtons()
	}
}

func (d *drawing) moveButtons() [][]chat.Button {
	var buttons []chat.Button
	for _, option := range d.options() {
		buttons = append(buttons, d.button(Option(d.Lang, option), optionCommand(option)))
	}
	if d.table.Game == settings.Niuniu {
		buttons = append(buttons, d.button(d.Lang.Say("button.cards"), "cards"))
	} else if d.settings.Hints && d.contest == nil {
		buttons = append(buttons, d.button(d.Lang.Say("button.hint"), "hint"))
	}
	return slices.Collect(slices.Chunk(buttons, 3))
}

func (d *drawing) betButton(label string, spot games.Spot, amount string) chat.Button {
	return d.button(label, BetCommand(d.table.Game)+" "+string(spot)+" "+amount)
}

func (d *drawing) wagerButton(wager games.Wager) chat.Button {
	label := Wager(d.Lang, wager)
	if wager.Spot == "" {
		label = d.Lang.Say("button.bet", wager.Amount)
	}
	return d.betButton(label, wager.Spot, strconv.FormatInt(int64(wager.Amount/games.Chip), 10))
}

func (d *drawing) wagerRow(spot games.Spot, amounts ...games.Chips) (row []chat.Button) {
	for _, amount := range slices.Compact(amounts) {
		row = append(row, d.wagerButton(games.Wager{Spot: spot, Amount: amount}))
	}
	return row
}

func (d *drawing) spotRow(spots ...games.Spot) (row []chat.Button) {
	for _, spot := range spots {
		row = append(row, d.betButton(d.Lang.Say(SpotKey(spot)), spot, ""))
	}
	return row
}

// sideBet names its amount, since a player's usual bet is seldom what they mean for a long shot.
func (d *drawing) sideBet(spot games.Spot) chat.Button {
	return d.wagerButton(games.Wager{Spot: spot, Amount: min(2*d.settings.MinBet, d.settings.MaxBet)})
}

func (d *drawing) betButtons() [][]chat.Button {
	if d.view.Matched > 0 {
		return [][]chat.Button{d.wagerRow("", d.view.Matched)}
	}
	base := max(d.settings.MinBet, min(100*games.Chip, (d.settings.MaxBet/10).Whole()))
	middle, top := min(5*base, d.settings.MaxBet), min(10*base, d.settings.MaxBet)
	if d.table.Game != settings.Baccarat {
		return [][]chat.Button{d.wagerRow("", base, middle, top)}
	}
	return [][]chat.Button{
		append(d.spotRow(baccarat.Banker, baccarat.Player), d.sideBet(baccarat.Tie)), {d.sideBet(baccarat.BankerPair), d.sideBet(baccarat.PlayerPair)},
		d.wagerRow(baccarat.Banker, base, middle), d.wagerRow(baccarat.Player, base, middle),
	}
}

func (d *drawing) sealedBetButtons() [][]chat.Button {
	least := d.contest.MinimumBet()
	if d.table.Game != settings.Baccarat {
		rows := [][]chat.Button{{
			d.betButton(d.Lang.Say("button.min"), "", "min"), d.betButton(d.Lang.Say("button.half"), "", "half"), d.betButton(d.Lang.Say("button.all"), "", "all"),
		}}
		if d.view.Cover == 1 {
			rows = append(rows, d.wagerRow("", 2*least, 3*least))
		}
		return rows
	}
	rows := [][]chat.Button{d.spotRow(baccarat.Banker, baccarat.Player, baccarat.Tie)}
	for _, spot := range []games.Spot{baccarat.Banker, baccarat.Player} {
		name := d.Lang.Say(SpotKey(spot)) + " · "
		rows = append(rows, append(d.wagerRow(spot, 3*least),
			d.betButton(name+d.Lang.Say("button.half"), spot, "half"), d.betButton(name+d.Lang.Say("button.all"), spot, "all")))
	}
	return rows
}
