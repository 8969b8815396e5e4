// Package tournament runs a tournament over any games.Table.
//
// A Tournament is itself a Table. To its caller the funds are wallets and the only stakes are buy-ins;
// to the table that it wraps the funds are the entrants' stacks.
package tournament

import (
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// The moves of a tournament, beside those of the game. Deal closes the lobby, and Leave retires an entrant.
const (
	Join   games.Move = "join"
	Cancel games.Move = "cancel"
	// Return brings back an entrant who is away, so that the table waits for them again. Any bet does that too.
	Return games.Move = "return"
)

// MinEntrants is the fewest entrants with whom a tournament starts.
const MinEntrants = 2

// Config describes a tournament.
type Config struct {
	Hands int         `json:"hands"`
	BuyIn games.Chips `json:"buy_in"`
	Stack games.Chips `json:"stack"`
	// Prize is added to the pool by the house.
	Prize games.Chips `json:"prize,omitempty"`
	// Format may be left empty. The format is then Knockout if that field is set, and Points if it is not.
	Format   Format `json:"format,omitempty"`
	Knockout bool   `json:"knockout,omitempty"`
	Seats    int    `json:"seats"`
	// AwayAfter, if positive, is how many timeouts in a row make an entrant away. Those who are away are played for
	// at once, and the tournament ends when nobody else is left.
	AwayAfter int `json:"away_after,omitempty"`
	// Spot is where the minimum bet goes for an absent player.
	Spot games.Spot `json:"spot,omitempty"`
	// Sides, if set, are two spots that cancel out. Backing both would dodge the minimum bet, so a bet on
	// both is refused, and a bet on one takes the place of a bet on the other.
	Sides [2]games.Spot `json:"sides,omitzero"`
	// FirstRound numbers the lobby. Each hand takes the next number.
	FirstRound int `json:"first_round"`
	// Alone marks one entrant's run, as NewRun makes it.
	Alone bool `json:"alone,omitempty"`
	// Flat, if set, is the only bet.
	Flat games.Chips `json:"flat,omitempty"`
}

// Stage is how far a tournament has come.
type Stage string

// The stages of a tournament.
const (
	Lobby     Stage = "lobby"
	Running   Stage = "running"
	Finished  Stage = "finished"
	Cancelled Stage = "cancelled"
)

// Tournament is a lobby, then a series of hands. Its fields are exported to be saved and read; change it
// only by Step. Before decoding one from JSON, set Table to an empty table of the right game.
type Tournament struct {
	Config   Config      `json:"config"`
	Table    games.Table `json:"table"`
	Stage    Stage       `json:"stage"`
	Entrants []Entrant   `json:"entrants,omitempty"`
	// Played counts the settled hands.
	Played int `json:"played"`
	// Exits counts the moments at which entrants went out.
	Exits int `json:"exits"`
}

// Entrant is one player in a tournament.
type Entrant struct {
	Player games.Player `json:"player"`
	// Stack is the chips not staked, and Before all the chips at the start of the hand.
	Stack  games.Chips `json:"stack"`
	Before games.Chips `json:"before"`
	// Exit is the moment at which the player went out, or 0 while playing.
	Exit int `json:"exit,omitempty"`
	// Lasted is how many hands had been settled by then, and Left says that the player chose to go.
	Lasted int  `json:"lasted,omitempty"`
	Left   bool `json:"left,omitempty"`
	// Net is what the player won on their latest hand.
	Net games.Chips `json:"net,omitempty"`
	// LastBet is a computer's latest bet, which its next may depend on.
	LastBet games.Chips `json:"last_bet,omitempty"`
	// Missed counts the player's timeouts since they last acted.
	Missed  int     `json:"missed,omitempty"`
	Turnout Turnout `json:"turnout,omitempty"`
	// GivenAway is what the player's mistakes have cost on average, in a format that counts that.
	GivenAway games.Chips `json:"given_away,omitempty"`
}

// New opens a lobby over an empty table.
func New(config Config, table games.Table) *Tournament {
	return &Tournament{Config: config, Table: table, Stage: Lobby}
}

// Open reports whether the tournament is in its lobby or running.
func (t *Tournament) Open() bool { return t.Stage == Lobby || t.Stage == Running }

// HasField reports whether there are enough entrants to play, with a person among them.
func (t *Tournament) HasField() bool { return len(t.Entrants) >= MinEntrants && t.People() > 0 }

// Shoe returns the shoe of the wrapped table.
func (t *Tournament) Shoe() *cards.Shoe { return t.Table.Shoe() }

// Entrant returns a player's entry, or nil.
func (t *Tournament) Entrant(player games.Player) *Entrant {
	if at := slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.Player == player }); at >= 0 {
		return &t.Entrants[at]
	}
	return nil
}

// Step applies an action. Outcome.Settled holds a hand of the wrapped game, in tournament chips.
func (t *Tournament) Step(action games.Action, env games.Env) (games.Outcome, error) {
	switch {
	case !t.Open(), action.Move == Join && t.Stage != Lobby:
		return games.Outcome{}, games.Refuse(games.Closed)
	case action.Move == Cancel:
		return t.cancel(), nil
	case t.Stage == Lobby:
		return t.stepLobby(action, env)
	default:
		return t.stepHand(action, env)
	}
}

func (t *Tournament) stepLobby(action games.Action, env games.Env) (outcome games.Outcome, err error) {
	entered := t.Entrant(action.Player) != nil
	switch {
	case action.Move == Join && entered:
		err = games.Refuse(games.AlreadySeated)
	case action.Move == Join && !t.HasSeatFor(action.Player):
		err = &games.Refusal{Reason: games.TableFull, Seats: t.Config.Seats}
	case action.Move == Join:
		if err = outcome.Take(env, action.Player, t.buyInOf(action.Player)); err == nil {
			t.freeSeat()
			t.Entrants = append(t.Entrants, Entrant{Player: action.Player, Stack: t.Config.Stack, Before: t.Config.Stack, Turnout: Expected})
		}
	case action.Move == games.Leave && entered:
		outcome.Pay(action.Player, t.buyInOf(action.Player))
		t.Entrants = slices.DeleteFunc(t.Entrants, func(e Entrant) bool { return e.Player == action.Player })
	case action.Move == games.Deal && !t.HasField():
		outcome = t.cancel()
	case action.Move == games.Deal:
		t.Stage = Running
	case entered:
		err = games.Refuse(games.NothingToDo)
	default:
		err = games.Refuse(games.NoSeat)
	}
	return outcome, err
}

func (t *Tournament) cancel() games.Outcome {
	var outcome games.Outcome
	for _, entrant := range t.Entrants {
		outcome.Pay(entrant.Player, t.buyInOf(entrant.Player))
	}
	t.Stage = Cancelled
	t.Shoe().EndRound(true)
	return outcome
}

// Dissolve forgets who played in a tournament that is over. It keeps the shoe's proofs and the round
// numbers, in an empty table of the caller's.
func (t *Tournament) Dissolve(empty games.Table) {
	*empty.Shoe() = *t.Shoe()
	t.Table, t.Entrants = empty, nil
}

// View shows the hand in play. While bets are open each entrant still in has a seat, with Bet as the one
// option until they have bet, unless they are away; the bets themselves stay sealed.
func (t *Tournament) View(viewer games.Player) games.View {
	view := t.Table.View(viewer)
	switch {
	case !t.Open():
		return games.View{Round: t.Config.FirstRound + t.Played + 2}
	case t.Stage == Lobby:
		view = games.View{Round: t.Config.FirstRound, Phase: games.Betting}
	case view.Phase == games.Playing:
		view.Round = t.Config.FirstRound + t.Played + 1
	default:
		hasBet := bettors(view)
		view = games.View{Round: t.Config.FirstRound + t.Played + 1, Phase: games.Playing, Cover: view.Cover}
		for _, entrant := range t.playing() {
			seat := games.Seat{Player: entrant.Player, Decision: -1}
			if !hasBet[entrant.Player] && !t.Away(entrant) {
				seat.Options = []games.Option{{Move: games.Bet}}
			}
			view.Seats = append(view.Seats, seat)
		}
	}
	view.Stakes = nil
	if t.Config.Alone {
		return unconcealed(view)
	}
	for _, entrant := range t.Entrants {
		if entrant.isPerson() {
			view.Stakes = append(view.Stakes, games.Transfer{Player: entrant.Player, Amount: t.Config.BuyIn})
		}
	}
	return view
}
