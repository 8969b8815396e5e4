package scenebuilder

import (
	"cmp"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// addTournament adds a tournament as it stands.
func (b *builder) addTournament() {
	switch t := b.table.Tournament; {
	case !t.Open():
		b.scene.Stage = scene.Over
	case b.View.Phase == games.Betting:
		b.addLobby()
	case t.Betting():
		b.addSealedBets()
		b.dress()
	default:
		b.addPlay()
		b.dress()
		b.addFieldInPlay()
	}
}

// HandResult returns the scene of a tournament's settled hand, which doubles as the standings.
func HandResult(tx *state.Tx, table *state.Table, settled games.View) *scene.Table {
	b := newBuilder(tx, table, settled)
	b.addSettled()
	b.dress()
	b.scene.Everyone = slices.Clone(b.scene.Seats)
	b.rankSeats()
	b.addFieldResult()
	return b.scene
}

// TournamentNews returns the scene of a tournament's start, end or cancellation, whichever has just happened.
func TournamentNews(tx *state.Tx, table *state.Table, lobbyClosed bool) *scene.Table {
	b := newBuilder(tx, table, table.View())
	switch stage := table.Tournament.Stage; {
	case stage == tournament.Finished:
		b.addFinalStandings()
	case stage == tournament.Cancelled && lobbyClosed:
		b.scene.Stage = scene.Undersubscribed
	case stage == tournament.Cancelled:
		b.scene.Stage = scene.Cancelled
	default:
		b.scene.Stage = scene.Started
		b.addEntrants()
	}
	return b.scene
}

// EntriesMoved returns the scene that takes the place of an announcement, once its lobby has opened.
func EntriesMoved(tx *state.Tx, early *state.Table) *scene.Table {
	b := newBuilder(tx, early, early.View())
	b.scene.Stage = scene.EntriesMoved
	return b.scene
}

func (b *builder) addTerms() {
	t := b.table.Tournament
	b.scene.Round = b.View.Round - t.Config.FirstRound
	b.scene.Tournament = &scene.Tournament{
		Hands:     t.Config.Hands,
		Stack:     t.Config.Stack,
		BuyIn:     t.Config.BuyIn,
		Pool:      t.Pool(),
		Least:     tournament.MinEntrants,
		Most:      t.Config.Seats,
		Cuts:      t.CutHands(),
		Duplicate: b.table.Duplicate,
	}
}

func (b *builder) entrantSeat(player games.Player) scene.Seat {
	return scene.Seat{Player: player, Name: b.table.Names[player]}
}

// addTitleNote says whether a title is at stake. Once it is over, it speaks only of one that was.
func (b *builder) addTitleNote() {
	var key text.Key
	switch t := b.table.Tournament; {
	case t.TitleAtStake() && t.Open():
		key = "tournament.title-at-stake"
	case t.TitleAtStake():
		key = text.Either(t.TitleWon(), "tournament.title-won", "tournament.title-missed")
	case t.Open():
		key = "tournament.title-none"
	default:
		return
	}
	b.scene.Tournament.TitleNote = b.Lang.Say(key, text.Var("entrants", tournament.TitleEntrants), text.Var("hands", tournament.TitleHands))
}

func (b *builder) addEntrants() {
	b.addTitleNote()
	for _, entrant := range b.table.Tournament.Entrants {
		b.scene.Seats = append(b.scene.Seats, b.entrantSeat(entrant.Player))
	}
	// Whoever has just joined a long list looks for their own name.
	if len(b.scene.Seats) > maxOnScreen {
		slices.Reverse(b.scene.Seats)
	}
	b.shortenList()
}

func (b *builder) addLobby() {
	b.scene.Stage = scene.Lobby
	if b.table.Slot == state.UpcomingSlot {
		b.scene.Stage = scene.Announced
	}
	b.addEntrants()
	b.addDeadline(cmp.Or(b.table.Starts, b.table.Closes))
	b.addJoin()
	b.addAction("button.leave", "tournament leave", "")
}

func (b *builder) addJoin() {
	label, buyIn := b.Lang.Say("button.join"), b.table.Tournament.Config.BuyIn
	if buyIn > 0 {
		label += game.CostMark + buyIn.String()
	}
	join := b.PricedButton(label, "tournament join", buyIn)
	join.Colour = chat.Green
	b.scene.Actions = append(b.scene.Actions, join)
}

func (b *builder) addSealedBets() {
	t, terms := b.table.Tournament, b.scene.Tournament
	b.scene.Stage = scene.SealedBets
	b.addClock()
	b.MinBet, b.MaxBet = t.MinimumBet(), games.MaxChips
	b.scene.MinBet = b.MinBet
	terms.Cover = int(b.View.Cover)
	terms.CutNow = len(b.View.Seats) > tournament.MinEntrants && slices.Contains(terms.Cuts, b.scene.Round)
	seats, entrants := b.seatIndex(), b.entrants()
	for _, standing := range t.Standings() {
		if at, in := seats[standing.Player]; in {
			seat := b.entrantSeat(standing.Player)
			seat.Awaited = len(b.View.Seats[at].Options) > 0
			seat.Chips = standing.Stack
			seat.Standing.Away = t.Away(entrants[standing.Player])
			b.scene.Seats = append(b.scene.Seats, seat)
		}
	}
	b.shortenList()
	if terms.Unlisted > 0 {
		b.addStandingButton()
	}
	b.addRolls()
	b.addSealedBetButtons()
}

func (b *builder) addSealedBetButtons() {
	spot := b.Info.DefaultSpot
	b.scene.Bets = [][]chat.Button{{
		b.BetButton(b.Lang.Say("button.min")+" "+b.MinBet.String(), spot, "min", b.MinBet),
		b.BetButton(b.Lang.Say("button.half"), spot, "half", 0),
		b.BetButton(b.Lang.Say("button.all"), spot, "all", 0),
	}}
	b.Amounts = []games.Chips{2 * b.MinBet, 3 * b.MinBet}
	// Where a bet holds several times its amount, a fixed amount is soon more than a stack can cover.
	if b.View.Cover == 1 {
		b.scene.Bets = append(b.scene.Bets, b.WagerButtons(spot, b.Amounts...))
	}
}

// rankSeats puts the seats of a hand's result in the order of the standings.
func (b *builder) rankSeats() {
	t := b.table.Tournament
	seats, entrants := b.seatIndex(), b.entrants()
	var ranked []scene.Seat
	for _, standing := range t.Standings() {
		at, played := seats[standing.Player]
		if !played {
			continue
		}
		seat := b.scene.Seats[at]
		seat.Chips = standing.Stack
		seat.Standing = scene.Standing{Place: standing.Place, Out: standing.Out && t.Open(), GivenAway: entrants[standing.Player].GivenAway}
		ranked = append(ranked, seat)
	}
	b.scene.Seats = ranked
}

func (b *builder) addFinalStandings() {
	t := b.table.Tournament
	b.scene.Stage = scene.Finished
	b.scene.Tournament.Abandoned = t.Abandoned()
	b.addTitleNote()
	entrants := b.entrants()
	for _, standing := range t.Standings() {
		entrant := entrants[standing.Player]
		if standing.Place == 1 {
			b.scene.Tournament.Winners++
		}
		final := scene.Standing{Place: standing.Place, Left: entrant.Left, Prize: standing.Prize, GivenAway: entrant.GivenAway}
		final.NoShow = entrant.Turnout == tournament.NoShow
		if standing.Out && entrant.Lasted < max(t.Played, t.Config.Hands) {
			final.OutAfter = entrant.Lasted
		}
		if standing.Prize > 0 {
			final.Wallet = b.tx.Wallets().Of(standing.Player).Balance
		}
		seat := b.entrantSeat(standing.Player)
		seat.Chips = standing.Stack
		seat.Standing = final
		b.scene.Seats = append(b.scene.Seats, seat)
	}
	if len(b.scene.Seats) > scene.Leaders {
		b.keepSeats(scene.Leaders)
		b.addStandingButton()
	}
}
