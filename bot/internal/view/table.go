package view

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/niuniu"
	"croupier/games/tournament"
	"croupier/internal/markup"
)

// drawing is one table being turned into a message.
type drawing struct {
	Lines
	tx       *state.Tx
	settings *settings.Settings
	table    *state.Table
	contest  *tournament.Tournament
	view     games.View
	// brief leaves out detail that a crowded table has no room for. The result shows it all.
	brief bool
}

func newDrawing(tx *state.Tx, table *state.Table, view games.View) *drawing {
	return &drawing{Lines: Lines{Lang: tx.Lang()}, tx: tx, settings: tx.Settings(), table: table, contest: table.Tournament(), view: view}
}

func (d *drawing) name(player games.Player) string { return d.table.Names[player] }

// Table draws a table's public view in one message.
func Table(tx *state.Tx, table *state.Table, view games.View) chat.Message {
	d := newDrawing(tx, table, view)
	if d.drawTable(); markup.Length(d.String()) > chat.MaxText {
		d.lines, d.brief = nil, true
		d.drawTable()
	}
	return chat.Message{Text: markup.Clip(d.String(), chat.MaxText), Buttons: d.buttons()}
}

func (d *drawing) drawTable() {
	switch {
	case d.contest != nil && !d.contest.Open():
		d.Say("tournament.none")
	case d.contest != nil && d.contest.Stage == tournament.Lobby:
		d.drawLobby()
	case d.contest != nil && d.contest.Betting():
		d.drawSealedBets()
	case d.view.Phase == games.Playing:
		d.drawPlay()
	default:
		d.drawBetting()
	}
}

func (d *drawing) heading(mode string) {
	title := d.Lang.Say(d.table.Game.Key())
	if mode != "" && mode != string(niuniu.House) {
		title += " · " + d.Lang.Say(ModeKey(mode))
	}
	switch {
	case d.contest == nil:
		d.Say("table.heading", title, d.view.Round+1)
	case d.handNumber() > d.contest.Config.Hands:
		d.Say("tournament.extra-heading", title, d.handNumber()-d.contest.Config.Hands)
	default:
		d.Say("tournament.hand-heading", title, d.handNumber(), d.contest.Config.Hands)
	}
}

func (d *drawing) handNumber() int { return d.view.Round - d.contest.Config.FirstRound }

func (d *drawing) entry(entry games.Entry) string {
	if d.brief {
		return d.name(entry.Player) + " · " + entry.Total().String()
	}
	return d.name(entry.Player) + " · " + Wagers(d.Lang, entry.Wagers)
}

func (d *drawing) drawBetting() {
	d.heading(d.view.WaitingMode)
	if len(d.view.Waiting) == 0 {
		d.Say("table.empty", d.settings.MinBet, d.settings.MaxBet)
		return
	}
	for _, entry := range d.view.Waiting {
		d.Add(d.entry(entry))
	}
	if len(d.view.Waiting) == 1 && d.view.Matched > 0 {
		d.Say("table.alone")
	}
	d.Say("table.open", int(max(1, (d.table.Closes-d.tx.Now+999)/1000)))
}

func (d *drawing) drawPlay() {
	d.heading(d.view.Mode)
	d.drawHouse()
	for _, seat := range d.view.Seats {
		mark := "✅ "
		if len(seat.Options) > 0 {
			mark = "⏳ "
		}
		d.Add(mark + Bold(d.name(seat.Player)) + " · " + d.stakes(seat))
		for _, hand := range seat.Hands {
			if len(hand.Cards) > 0 && (hand.Active || !d.brief) {
				d.Add(d.handLine(seat, hand))
			}
		}
	}
	d.Say(d.prompt(), int(d.settings.DecisionTime))
	if len(d.view.Waiting) > 0 {
		d.Say("table.next", Join(d.view.Waiting, "; ", d.entry))
	}
	d.drawShuffles()
}

func (d *drawing) drawHouse() {
	for _, hand := range d.view.House {
		owner := d.Lang.Say("table.dealer")
		if hand.Spot != "" {
			owner = d.Lang.Say(SpotKey(hand.Spot))
		}
		d.Say("table.house-hand", owner, Hand(d.Lang, d.table.Game, hand))
	}
}

func (d *drawing) stakes(seat games.Seat) string {
	line := Join(seat.Hands, " + ", func(hand games.Hand) string { return hand.Amount.String() })
	return line + d.role(seat)
}

// role describes a seat's insurance, bid or raise.
func (d *drawing) role(seat games.Seat) string {
	bankerChosen := slices.ContainsFunc(d.view.Seats, func(s games.Seat) bool { return s.Banker })
	switch {
	case seat.Insurance > 0:
		return " · " + d.Lang.Say("table.insured", seat.Insurance)
	case d.view.Mode != string(niuniu.Grab) || seat.Level < 0:
		return ""
	case seat.Banker:
		return " · " + d.Lang.Say("table.banks", seat.Level)
	case bankerChosen:
		return " · " + Option(d.Lang, games.Option{Move: niuniu.Raise, Level: seat.Level})
	default:
		return " · " + Option(d.Lang, games.Option{Move: niuniu.Bid, Level: seat.Level})
	}
}

func (d *drawing) handLine(seat games.Seat, hand games.Hand) string {
	line := Indent + Hand(d.Lang, d.table.Game, hand)
	switch {
	case len(seat.Hands) == 1:
		return line
	case d.view.Phase == games.Settled:
		return line + " (" + Net(hand.Net) + ")"
	case hand.Active:
		return line + " ◀"
	default:
		return line
	}
}

func (d *drawing) drawShuffles() {
	for _, notice := range d.view.Shuffles {
		d.Say("table.shuffle", notice.Number, notice.Commitment, notice.Salt)
	}
}
