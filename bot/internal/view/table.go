// Package view builds the scene of a table, inside a transaction. It asks the table's game for whatever is
// particular to that game.
package view

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// builder is one scene being built.
type builder struct {
	game.Moment
	tx    *state.Tx
	table *state.Table
	game  game.Game
	scene *scene.Table
}

func newBuilder(tx *state.Tx, table *state.Table, view games.View) *builder {
	played, lang, rules := tx.Games.Find(table.Game), tx.Lang(), tx.Settings()
	b := &builder{
		tx:    tx,
		table: table,
		game:  played,
		scene: &scene.Table{Language: lang.Tag, Game: lang.Say(table.Game.Title()), Round: view.Round + 1},
		Moment: game.Moment{
			Lang:         lang,
			Info:         played.Info(),
			Table:        table.Own,
			View:         view,
			InTournament: table.Tournament != nil,
			Hints:        rules.Hints,
			MinBet:       rules.MinBet,
			MaxBet:       rules.MaxBet,
			Amounts:      game.UsualAmounts(rules.MinBet, rules.MaxBet),
			// A private table deals at the first bet, and a sealed one is the player's last word.
			Adds: table.Tournament == nil && !table.Private,
			Tie:  parse.Button{Table: string(table.Slot), Round: view.Round},
		},
	}
	if b.InTournament {
		b.addTerms()
	}
	return b
}

// Table returns the scene of a table as it stands.
func Table(tx *state.Tx, table *state.Table) *scene.Table {
	b := newBuilder(tx, table, table.View())
	switch {
	case b.InTournament && !table.Tournament.Open():
		b.scene.Stage = scene.Over
		return b.scene
	case b.InTournament && b.View.Phase == games.Betting:
		b.addLobby()
		return b.scene
	case b.InTournament && table.Tournament.Betting():
		b.addSealedBets()
	case b.View.Phase == games.Playing:
		b.addPlay()
	default:
		b.addBetting()
	}
	b.game.Dress(b.scene, b.Moment)
	return b.scene
}

// Result returns the scene of a settled round, with each player's new balance. In a tournament it doubles as
// the standings.
func Result(tx *state.Tx, table *state.Table, settled games.View) *scene.Table {
	b := newBuilder(tx, table, settled)
	b.scene.Stage = scene.Settled
	b.scene.ShoeEnded = settled.ShoeEnded
	b.addRound()
	if !b.InTournament {
		for i, seat := range settled.Seats {
			b.scene.Seats[i].Chips = tx.Wallets().Of(seat.Player).Balance
		}
		b.addAgain()
	}
	b.game.Dress(b.scene, b.Moment)
	if b.InTournament {
		b.rankSeats()
	}
	return b.scene
}

// addAgain ties the result's buttons to the round after it. One button repeats each player's own bet, so it
// shows the range of them.
func (b *builder) addAgain() {
	b.Tie.Round++
	var stakes []games.Chips
	for _, seat := range b.View.Seats {
		last := games.Entry{Wagers: b.tx.Wallets().Of(seat.Player).LastWagers[b.table.Game]}
		stakes = append(stakes, max(last.Total(), games.Chip))
	}
	least, most := slices.Min(stakes), slices.Max(stakes)
	again := "again lo=" + game.TypeAmount(least) + " hi=" + game.TypeAmount(most)
	if b.Info.Unusual(b.View.Mode) {
		again += " " + b.View.Mode
	}
	shown := format.Join(slices.Compact([]games.Chips{least, most}), "–", games.Chips.String)
	b.scene.Actions = append(b.scene.Actions, b.Button(b.Lang.Say("button.again")+" "+shown, again))
}

func (b *builder) addAction(label text.Key, command string) {
	b.scene.Actions = append(b.scene.Actions, b.Button(b.Lang.Say(label), command))
}

func (b *builder) addMode(mode string) {
	if b.Info.Unusual(mode) {
		b.scene.Mode = b.Lang.Say(game.ModeKey(mode))
	}
}

func (b *builder) addCloses() {
	b.scene.Closes = b.tx.Local(b.table.Closes)
	b.scene.Zone = b.tx.Settings().Zone
	b.scene.Seconds = int(max(1, (b.table.Closes-b.tx.Now+999)/1000))
}

func (b *builder) addBetting() {
	b.scene.Stage = scene.Empty
	b.scene.MinBet, b.scene.MaxBet = b.MinBet, b.MaxBet
	b.addMode(b.View.WaitingMode)
	if b.View.Matched > 0 {
		b.Amounts, b.Adds = []games.Chips{b.View.Matched}, false
	}
	b.scene.Bets = [][]chat.Button{b.WagerButtons(b.Info.DefaultSpot, b.Amounts...)}
	if len(b.View.Waiting) == 0 {
		return
	}
	b.scene.Stage = scene.Betting
	b.scene.Alone = len(b.View.Waiting) == 1 && b.View.Matched > 0
	b.addWaiting()
	b.addCloses()
	b.addAction("button.deal-now", "dealnow")
	b.addAction("button.withdraw", "leave")
}

func (b *builder) addWaiting() {
	for _, entry := range b.View.Waiting {
		seat := scene.Seat{Name: b.table.Names[entry.Player]}
		for _, wager := range entry.Wagers {
			seat.Hands = append(seat.Hands, b.hand(games.Hand{Wager: wager}))
		}
		b.scene.Waiting = append(b.scene.Waiting, seat)
	}
}

func (b *builder) addPlay() {
	b.scene.Stage = scene.Playing
	b.scene.Seconds = int(b.tx.Settings().DecisionTime)
	b.addRound()
	b.addWaiting()
	options := b.options()
	for _, option := range options {
		b.scene.Moves = append(b.scene.Moves, b.Button(b.Info.NameOption(b.Lang, option), b.Info.OptionCommand(option)))
	}
	if len(options) == 0 {
		return
	}
	if prompt := b.Info.Move(options[0].Move).Prompt; prompt != "" {
		b.scene.Prompt = b.Lang.Say(prompt, text.Count(b.scene.Seconds))
	}
}

// options returns every move that any seat may make. One set of buttons serves the whole table.
func (b *builder) options() []games.Option {
	var all []games.Option
	for _, seat := range b.View.Seats {
		for _, option := range seat.Options {
			option.Cost = 0
			if !slices.Contains(all, option) {
				all = append(all, option)
			}
		}
	}
	slices.SortStableFunc(all, func(x, y games.Option) int {
		return cmp.Compare(b.Info.MoveIndex(x.Move), b.Info.MoveIndex(y.Move))
	})
	return all
}

// addRound adds the cards and the stakes of a round that has been dealt.
func (b *builder) addRound() {
	b.addMode(b.View.Mode)
	for _, hand := range b.View.House {
		shown := b.hand(hand)
		if shown.Spot == "" {
			shown.Spot = b.Lang.Say("table.dealer")
		}
		b.scene.House = append(b.scene.House, shown)
	}
	for _, seat := range b.View.Seats {
		shown := scene.Seat{Name: b.table.Names[seat.Player], Awaited: len(seat.Options) > 0, Net: seat.Net, Capped: seat.Capped}
		for _, hand := range seat.Hands {
			shown.Hands = append(shown.Hands, b.hand(hand))
		}
		b.scene.Seats = append(b.scene.Seats, shown)
	}
	for _, notice := range b.View.Shuffles {
		b.scene.Shuffles = append(b.scene.Shuffles, scene.Shuffle{Number: notice.Number, Commitment: notice.Commitment, Salt: notice.Salt})
	}
}

func (b *builder) hand(hand games.Hand) scene.Hand {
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
