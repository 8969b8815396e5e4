package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/engine/tables"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

// The stages that only a tournament has. They are stored with its results.
const (
	stageLobby     scene.Stage = "lobby"
	stageStarted   scene.Stage = "started"
	stageFinished  scene.Stage = "finished"
	stageCancelled scene.Stage = "cancelled"
	// stageUndersubscribed is a lobby that closed with too few entrants.
	stageUndersubscribed scene.Stage = "undersubscribed"
	// stageAnnounced is a scheduled tournament that takes early entries, and stageEntriesMoved one whose lobby has taken them in.
	stageAnnounced    scene.Stage = "announced"
	stageEntriesMoved scene.Stage = "entries-moved"
	// stageFieldPlaying and stageFieldSettled are a hand with too many entrants to give each a line.
	stageFieldPlaying scene.Stage = "field-playing"
	stageFieldSettled scene.Stage = "field-settled"
	// stageCommonPlaying and stageCommonSettled are a hand whose cards are the same for everyone.
	stageCommonPlaying scene.Stage = "common-playing"
	stageCommonSettled scene.Stage = "common-settled"
)

// stage is the scene of a tournament being built.
type stage struct {
	*scenebuilder.Builder
	contest *Contest
}

func newStage(tx *state.Tx, table *tables.Table, view games.View) stage {
	return stage{Builder: scenebuilder.New(tx, table, view), contest: At(table)}
}

// Begin implements scenebuilder.Presenter.
func (t *Contest) Begin(builder *scenebuilder.Builder) {
	stage{Builder: builder, contest: t}.addTerms()
}

// Present implements scenebuilder.Presenter.
func (t *Contest) Present(builder *scenebuilder.Builder) {
	b := stage{Builder: builder, contest: t}
	switch {
	case !t.Open():
		b.Scene.Stage = scene.Over
	case b.View.Phase == games.Betting:
		b.addLobby()
	case t.Betting():
		b.addSealedBets()
		b.Dress()
	default:
		b.AddPlay()
		b.Dress()
		b.addFieldInPlay()
	}
}

// handResult returns the scene of a tournament's settled hand, which doubles as the standings.
func handResult(tx *state.Tx, table *tables.Table, settled games.View) *scene.Table {
	b := newStage(tx, table, settled)
	b.AddSettled()
	b.Dress()
	b.Scene.Everyone = slices.Clone(b.Scene.Seats)
	b.rankSeats()
	b.addFieldResult()
	return b.Scene
}

// news returns the scene of a tournament's start, end or cancellation, whichever has just happened.
func news(tx *state.Tx, table *tables.Table, lobbyClosed bool) *scene.Table {
	b := newStage(tx, table, table.View())
	switch reached := b.contest.Stage; {
	case reached == tournament.Finished:
		b.addFinalStandings()
		b.addRematch("button.rematch", withComputers(len(b.contest.Entrants)-b.contest.People()))
	case reached == tournament.Cancelled && lobbyClosed:
		b.Scene.Stage = stageUndersubscribed
		if b.contest.People() < len(b.contest.Entrants) {
			b.Scene.Tournament.Least = 1
		}
		b.addRematch("button.reopen", "window=24h")
		if b.contest.Config.Prize > 0 {
			b.Scene.Notes = append(b.Scene.Notes, b.Lang.Say("window.offer-prize"))
		}
		if b.offersComputers() {
			b.addRematch("button.against-computers", withComputers(game.OfferedComputers))
		}
	case reached == tournament.Cancelled:
		b.Scene.Stage = stageCancelled
	default:
		b.Scene.Stage = stageStarted
		b.addEntrants()
	}
	return b.Scene
}

// entriesMoved returns the scene that takes the place of an announcement, once its lobby has opened.
func entriesMoved(tx *state.Tx, early *tables.Table) *scene.Table {
	b := newStage(tx, early, early.View())
	b.Scene.Stage = stageEntriesMoved
	return b.Scene
}

func (b stage) addTerms() {
	t := b.contest
	b.Scene.Round = b.View.Round - t.Config.FirstRound
	b.Scene.Tournament = &scene.Tournament{
		Hands:     t.Config.Hands,
		Stack:     t.Config.Stack,
		BuyIn:     t.Config.BuyIn,
		Pool:      t.Pool(),
		Least:     tournament.MinEntrants,
		Most:      t.Config.Seats,
		Cuts:      t.CutHands(),
		Duplicate: b.Record.Duplicate,
	}
}

func (b stage) entrantSeat(player games.Player) scene.Seat {
	return scene.Seat{Player: player, Name: b.Name(player), Look: b.Look(player)}
}

// addTitleNote says whether a title is at stake. Once it is over, it speaks only of one that was.
func (b stage) addTitleNote() {
	var key text.Key
	switch t := b.contest; {
	case t.TitleAtStake() && t.Open():
		key = "tournament.title-at-stake"
	case t.TitleAtStake() && !t.TitleWon() && t.Standings()[0].Player.IsComputer():
		key = "computer.no-title"
	case t.TitleAtStake():
		key = text.Either(t.TitleWon(), "tournament.title-won", "tournament.title-missed")
	case t.Open():
		key = "tournament.title-none"
	default:
		return
	}
	b.Scene.Tournament.TitleNote = b.Lang.Say(key, text.Var("entrants", tournament.TitleEntrants), text.Var("hands", tournament.TitleHands))
}

func (b stage) addEntrants() {
	b.addTitleNote()
	for _, entrant := range b.contest.Entrants {
		b.Scene.Seats = append(b.Scene.Seats, b.entrantSeat(entrant.Player))
	}
	// Whoever has just joined a long list looks for their own name.
	if len(b.Scene.Seats) > maxOnScreen {
		slices.Reverse(b.Scene.Seats)
	}
	b.shortenList()
}

func (b stage) addLobby() {
	b.Scene.Stage = stageLobby
	if b.Record.Slot == UpcomingSlot {
		b.Scene.Stage = stageAnnounced
	}
	b.addEntrants()
	b.AddDeadline(cmp.Or(b.Record.Starts, b.Record.Closes))
	b.addJoin()
	b.AddAction("button.leave", "tournament leave", forEntrants)
	if b.Record.Slot == Slot && b.offersComputers() {
		b.AddAction("button.computers", "tournament computers", forEntrants)
	}
}

func withComputers(count int) string { return "computers=" + strconv.Itoa(count) }

func (b stage) addRematch(label text.Key, option string) {
	line := "tournament rematch " + string(b.Record.Game) + " " + option
	b.Scene.Actions = append(b.Scene.Actions, game.PricedLink(b.Lang, b.Lang.Say(label), line, b.contest.Config.BuyIn))
}

func (b stage) addJoin() {
	label, buyIn := b.Lang.Say("button.join"), b.contest.Config.BuyIn
	if buyIn > 0 {
		label += game.CostMark + b.Lang.Chips(buyIn)
	}
	join := b.PricedButton(label, "tournament join", buyIn)
	join.Colour = chat.Green
	b.Scene.Actions = append(b.Scene.Actions, join.As(chat.Enters))
}

func (b stage) addSealedBets() {
	t, terms := b.contest, b.Scene.Tournament
	b.Scene.Stage = scene.SealedBets
	b.AddClock()
	terms.Cover = int(b.View.Cover)
	terms.CutNow = len(b.View.Seats) > tournament.MinEntrants && slices.Contains(terms.Cuts, b.Scene.Round)
	seats, entrants := b.seatIndex(), b.entrants()
	for _, standing := range t.Standings() {
		if at, in := seats[standing.Player]; in {
			seat := b.entrantSeat(standing.Player)
			seat.Awaited = len(b.View.Seats[at].Options) > 0
			seat.Chips = standing.Stack
			seat.Standing.Away = t.Away(entrants[standing.Player])
			b.Scene.Seats = append(b.Scene.Seats, seat)
		}
	}
	b.shortenList()
	if terms.Unlisted > 0 {
		b.addStandingButton()
	}
	b.addRolls()
	b.AddStackBets(t.MinimumBet())
}

// rankSeats puts the seats of a hand's result in the order of the standings.
func (b stage) rankSeats() {
	t := b.contest
	seats, entrants := b.seatIndex(), b.entrants()
	var ranked []scene.Seat
	for _, standing := range t.Standings() {
		at, played := seats[standing.Player]
		if !played {
			continue
		}
		seat := b.Scene.Seats[at]
		seat.Chips = standing.Stack
		seat.Standing = scene.Standing{Place: standing.Place, Out: standing.Out && t.Open(), GivenAway: entrants[standing.Player].GivenAway}
		seat.Standing.NoShow = entrants[standing.Player].Turnout == tournament.NoShow
		ranked = append(ranked, seat)
	}
	b.Scene.Seats = ranked
}

func (b stage) addFinalStandings() {
	t := b.contest
	b.Scene.Stage = stageFinished
	b.Scene.Tournament.Abandoned = t.Abandoned()
	b.addTitleNote()
	entrants, standings := b.entrants(), t.Standings()
	b.addPrizeNote(standings)
	for _, standing := range standings {
		entrant := entrants[standing.Player]
		if standing.Place == 1 {
			b.Scene.Tournament.Winners++
		}
		final := scene.Standing{Place: standing.Place, Left: entrant.Left, Prize: standing.Prize, GivenAway: entrant.GivenAway}
		final.NoShow = entrant.Turnout == tournament.NoShow
		if standing.Out && entrant.Lasted < max(t.Played, t.Config.Hands) {
			final.OutAfter = entrant.Lasted
		}
		if standing.Prize > 0 {
			final.Wallet = bank.In(b.Tx).Of(standing.Player).Balance
		}
		seat := b.entrantSeat(standing.Player)
		seat.Chips = standing.Stack
		seat.Standing = final
		b.Scene.Seats = append(b.Scene.Seats, seat)
	}
	if len(b.Scene.Seats) > maxLeaders {
		b.keepSeats(maxLeaders)
		b.addStandingButton()
	}
}
