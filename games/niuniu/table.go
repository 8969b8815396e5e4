package niuniu

import (
	"cmp"
	"slices"

	"croupier/games"
	"croupier/games/cards"
)

// MaxSeats is the most players that one deck serves beside the house.
const MaxSeats = 9

const usualSeats = 6

// Table is a niuniu table. Its fields are exported to be saved; use its methods.
type Table struct {
	Rules Rules      `json:"rules"`
	Cards cards.Shoe `json:"shoe"`
	Round int        `json:"round"`
	Book  games.Book `json:"book,omitempty"`
	// BookMode is the mode that the waiting bets will play.
	BookMode Mode `json:"book_mode,omitempty"`
	// Invited are the computers that were asked to play against the waiting bets.
	Invited []games.Player `json:"invited,omitempty"`
	Live    *round         `json:"live,omitempty"`
}

type round struct {
	Mode  Mode   `json:"mode"`
	Seats []seat `json:"seats"`
	// Banker is the seat that won the bidding, or undecided.
	Banker int `json:"banker"`
}

const undecided = -1

type seat struct {
	Player games.Player `json:"player"`
	Stake  games.Chips  `json:"stake"`
	// Held is nothing for a computer, which the house stands behind.
	Held games.Chips `json:"held"`
	// Reach is all the chips that the player had at the deal. No more can come into play once cards are seen.
	Reach games.Chips  `json:"reach"`
	Cards []cards.Card `json:"cards"`
	// Level is the bid and, once there is a banker, the others' raise.
	Level int `json:"level"`
}

// NewTable returns an empty table.
func NewTable(rules Rules) *Table { return &Table{Rules: rules} }

// SetRules changes the rules. It does nothing while a round is being played. Waiting bets keep their pay
// table if the new one would need them to hold another amount.
func (t *Table) SetRules(rules Rules) {
	if t.Live != nil {
		return
	}
	if len(t.Book) > 0 && rules.TopMultiplier() != t.Rules.TopMultiplier() {
		rules.Pays, rules.Extras = t.Rules.Pays, t.Rules.Extras
	}
	t.Rules = rules
}

func (t *Table) cover() games.Chips { return games.Chips(t.Rules.TopMultiplier()) }

func (t *Table) terms(mode Mode) games.Terms {
	if mode == Crowd {
		return games.Terms{Seats: crowdSeats, Cover: t.cover(), Spots: CrowdSpots()}
	}
	return games.Terms{Seats: usualSeats, Cover: t.cover(), Spots: []games.Spot{""}}
}

// matchesStakes reports whether everyone must bet the same in a mode.
func (m Mode) matchesStakes() bool { return m == Pot || m == Grab }

// Shoe returns the table's deck, which is shuffled for each round.
func (t *Table) Shoe() *cards.Shoe { return &t.Cards }

// Step applies an action.
func (t *Table) Step(action games.Action, env games.Env) (games.Outcome, error) {
	switch action.Move {
	case games.Bet:
		return t.bet(action, env)
	case games.Leave:
		return t.leave(action.Player)
	case games.Deal:
		if t.Live != nil || len(t.Book) == 0 {
			return games.Outcome{}, games.Refuse(games.NothingToDo)
		}
		if t.BookMode == Crowd {
			return t.dealCrowd(env), nil
		}
		return t.deal(env), nil
	default:
		return t.decide(action, env)
	}
}

func (t *Table) seatOf(player games.Player) int {
	if t.Live == nil {
		return -1
	}
	return slices.IndexFunc(t.Live.Seats, func(s seat) bool { return s.Player == player })
}

func (t *Table) leave(player games.Player) (games.Outcome, error) {
	outcome, err := t.Book.Withdraw(player, t.terms(t.BookMode), t.seatOf(player) >= 0)
	if len(t.Book) == 0 {
		t.Invited = nil
	}
	return outcome, err
}

// bet lets a lone bettor choose the mode, the stake and the computers. Where later bettors must match that stake,
// a larger bet is cut to it and a smaller one refused, so nobody risks more than they offered.
func (t *Table) bet(action games.Action, env games.Env) (games.Outcome, error) {
	mode := t.BookMode
	if len(t.Book) == 0 {
		mode = t.Rules.Banker
	}
	asked := cmp.Or(Mode(action.Mode), mode)
	opens := len(t.Book) == 0 || len(t.Book) == 1 && t.Book[0].Player == action.Player
	switch {
	case !slices.Contains([]Mode{House, Pot, Grab, Crowd}, asked), !asked.admits(action.Computers):
		return games.Outcome{}, games.Refuse(games.IllegalMove)
	case !opens && asked != mode:
		return games.Outcome{}, games.Refuse(games.ModeFixed)
	case !opens && mode.matchesStakes() && len(action.Wagers) > 0:
		stake := t.Book[0].Total()
		if action.Wagers[0].Amount < stake {
			return games.Outcome{}, &games.Refusal{Reason: games.BelowMinimum, Need: stake}
		}
		action.Wagers = []games.Wager{{Amount: stake}}
	}
	if asked != Crowd {
		env.Seats = min(env.Seats, MaxSeats)
	}
	// A bet that changes the mode may be on other spots than the one that it replaces.
	action.Replace = action.Replace || asked != mode
	outcome, err := t.Book.Place(action, env, t.terms(asked))
	if err != nil {
		return outcome, err
	}
	// A bet that only changes the stake keeps the computers.
	if opens && (asked != mode || len(action.Computers) > 0) {
		t.Invited = slices.Clone(action.Computers)
	}
	t.BookMode = asked
	return outcome, nil
}

func (t *Table) drawHand(env games.Env) []cards.Card {
	hand := make([]cards.Card, HandSize)
	for i := range hand {
		hand[i] = t.Cards.Draw(1, env.Source)
	}
	return hand
}

func (t *Table) deal(env games.Env) games.Outcome {
	t.Live = &round{Mode: t.BookMode, Banker: undecided}
	computers, asked := t.computers(), t.BookMode
	if len(t.Book)+len(computers) == 1 {
		t.Live.Mode = House
	}
	unopposed := t.Live.Mode != asked
	for _, entry := range t.Book {
		stake := entry.Total()
		held := stake * t.cover()
		t.Live.Seats = append(t.Live.Seats, seat{
			Player: entry.Player,
			Stake:  stake,
			Held:   held,
			Reach:  held + env.Funds(entry.Player),
			Cards:  t.drawHand(env),
			Level:  undecided,
		})
	}
	for _, computer := range computers {
		t.Live.Seats = append(t.Live.Seats, seat{Player: computer, Stake: t.Book[0].Total(), Cards: t.drawHand(env), Level: undecided})
	}
	t.Book, t.BookMode, t.Invited = nil, "", nil
	var outcome games.Outcome
	if t.Live.Mode != Grab {
		t.settle(&outcome, env)
	}
	if unopposed {
		outcome.Settled.Unopposed = string(asked)
	}
	return outcome
}

// View shows a seated viewer four of their own cards, and nobody else's.
func (t *Table) View(viewer games.Player) games.View {
	view := t.Book.View(t.Round, t.terms(t.BookMode), t.Live != nil)
	view.UsualMode = string(t.Rules.Banker)
	if len(t.Book) > 0 {
		view.WaitingMode = string(t.BookMode)
		if t.BookMode.matchesStakes() {
			view.Matched = t.Book[0].Total()
			view.Computers = t.computers()
		}
	}
	if t.Live == nil {
		return view
	}
	view.Mode = string(t.Live.Mode)
	view.Shuffles = t.Cards.Since(0)
	view.OpenEnded = t.Live.Banker == undecided
	for at, s := range t.Live.Seats {
		hand := games.Hand{Wager: games.Wager{Amount: s.Stake}, Hidden: HandSize}
		if s.Player == viewer {
			hand.Cards, hand.Hidden = slices.Clone(s.Cards[:SeenCards]), 1
		}
		shown := games.Seat{Player: s.Player, Hands: []games.Hand{hand}, Level: s.Level, Banker: at == t.Live.Banker, Options: t.options(at)}
		if t.Live.Banker != undecided {
			shown.Decision = 1
		}
		view.Seats = append(view.Seats, shown)
		if !s.isComputer() {
			view.Hold(s.Player, s.Held)
		}
	}
	return view
}
