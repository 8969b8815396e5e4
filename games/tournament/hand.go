package tournament

import (
	"fmt"
	"slices"

	"croupier/games"
)

// MaxExtraHands is how many hands a tie for first may add before it is shared.
const MaxExtraHands = 3

func (t *Tournament) playing() []*Entrant {
	in := make([]*Entrant, 0, len(t.Entrants))
	for i := range t.Entrants {
		if t.Entrants[i].Exit == 0 {
			in = append(in, &t.Entrants[i])
		}
	}
	return in
}

// step is one action on a running tournament, with all that follows from it.
type step struct {
	*Tournament
	entrants map[games.Player]*Entrant
	// inner is what the wrapped table borrows.
	inner   games.Env
	outcome games.Outcome
}

func (t *Tournament) newStep(env games.Env) *step {
	s := &step{Tournament: t, entrants: make(map[games.Player]*Entrant, len(t.Entrants))}
	for i := range t.Entrants {
		s.entrants[t.Entrants[i].Player] = &t.Entrants[i]
	}
	stack := func(player games.Player) games.Chips { return s.entrants[player].Stack }
	s.inner = games.Env{Funds: stack, Source: env.Source, Seats: t.Config.Seats, FullCover: true}
	return s
}

func (t *Tournament) stepHand(action games.Action, env games.Env) (games.Outcome, error) {
	entrant := t.Entrant(action.Player)
	if entrant == nil || entrant.Exit > 0 {
		return games.Outcome{}, games.Refuse(games.NoSeat)
	}
	s := t.newStep(env)
	// The move may settle a hand and bring on a cut, which must already count it.
	turnout := entrant.Turnout
	entrant.Turnout = t.turnoutAfter(*entrant, action.Move)
	if err := s.apply(entrant, action); err != nil {
		entrant.Turnout = turnout
		return games.Outcome{}, err
	}
	t.notePresence(entrant, action.Move)
	s.advance()
	return s.outcome, nil
}

func (s *step) apply(entrant *Entrant, action games.Action) error {
	view := s.Table.View("")
	betting := view.Phase != games.Playing
	switch {
	case action.Move == games.Leave:
		s.Exits++
		entrant.Exit = s.Exits
		entrant.Lasted = s.Played
		entrant.Left = true
		if len(view.Waiting.Of(entrant.Player).Wagers) > 0 {
			s.force(action)
		}
		return nil
	case action.Move == Return && s.Away(entrant):
		return nil
	case action.Move == Return, action.Move == games.Deal, action.Move == games.Bet && !betting:
		return games.Refuse(games.NothingToDo)
	case betting:
		bet, err := s.sealedBet(entrant, action, view)
		if err != nil {
			return err
		}
		return s.placeBet(entrant, bet)
	default:
		return s.forward(action)
	}
}

func (s *step) placeBet(entrant *Entrant, bet games.Action) error {
	err := s.forward(bet)
	if err == nil && !entrant.isPerson() {
		entrant.LastBet = games.Entry{Wagers: bet.Wagers}.Total()
	}
	return err
}

// forward passes an action to the wrapped table and applies its transfers to the stacks.
func (s *step) forward(action games.Action) error {
	result, err := s.Table.Step(action, s.inner)
	if err != nil {
		return err
	}
	for _, transfer := range result.Transfers {
		s.entrants[transfer.Player].Stack += transfer.Amount
	}
	if s.outcome.Acted == nil {
		s.outcome.Acted = result.Acted
	}
	if result.Settled == nil {
		return nil
	}
	s.Played++
	s.outcome.Settled = result.Settled
	s.outcome.Settled.Round = s.Config.FirstRound + s.Played
	for _, seat := range result.Settled.Seats {
		s.entrants[seat.Player].Net = seat.Net
	}
	s.Config.rules().score(s.Tournament)
	s.eliminate()
	return nil
}

func (s *step) force(action games.Action) {
	if err := s.forward(action); err != nil {
		panic(fmt.Sprintf("tournament: the table refused %s, which its view offered: %v", action.Move, err))
	}
}

// advance deals once every bet is in, plays for the absent, and pays when the tournament is decided.
func (s *step) advance() {
	view := s.playForAbsent()
	if !s.decided() && s.dealIfReady(view) {
		view = s.playForAbsent()
	}
	if s.decided() || view.Phase != games.Playing && s.allAway() {
		s.pay(&s.outcome)
	}
}

// playForAbsent makes every open decision of those who have left or are away, and returns the view after that.
func (s *step) playForAbsent() games.View {
	for {
		view := s.Table.View("")
		// A move may settle the hand, after which the rest of the view is out of date.
		played := s.Played
		moved := false
		for _, seat := range view.Seats {
			entrant := s.entrants[seat.Player]
			absent := entrant.Exit > 0 || s.Away(entrant)
			if absent && len(seat.Options) > 0 && s.Played == played {
				s.force(games.Action{Player: seat.Player, Move: games.Timeout})
				moved = true
			}
		}
		if !moved {
			return view
		}
	}
}

// dealIfReady bets for those who are away only at the last moment, so that until then they may bet for themselves.
func (s *step) dealIfReady(view games.View) bool {
	if view.Phase == games.Playing || len(view.Waiting) == 0 {
		return false
	}
	hasBet := bettors(view)
	missing := slices.DeleteFunc(s.playing(), func(e *Entrant) bool { return hasBet[e.Player] })
	if slices.ContainsFunc(missing, func(e *Entrant) bool { return !s.Away(e) }) {
		return false
	}
	for _, entrant := range missing {
		s.force(s.absentBet(entrant, view.Cover))
	}
	s.force(games.Action{Move: games.Deal})
	return true
}

func (t *Tournament) decided() bool {
	if t.Config.Alone {
		return len(t.playing()) == 0 || t.Played >= t.Config.Hands
	}
	return len(t.playing()) <= 1 || !t.hasPersonIn() || t.Played >= t.Config.Hands+MaxExtraHands
}

// eliminate takes out, after a hand, those who cannot bet a chip and then those whom the format drops.
func (t *Tournament) eliminate() {
	t.stopExpecting()
	began := len(t.playing())
	cover := t.Table.View("").Cover
	// The broke keep their stack from before the hand, which ranks them among themselves.
	t.drop(func(e *Entrant) bool { return e.Stack < cover*games.Chip })
	var ranked []Entrant
	for _, entrant := range t.playing() {
		entrant.Before = entrant.Stack
		ranked = append(ranked, *entrant)
	}
	slices.SortFunc(ranked, t.rank)
	if keep := t.Config.rules().survivors(t, began); keep < len(ranked) {
		t.drop(func(e *Entrant) bool { return t.rank(*e, ranked[keep-1]) > 0 })
	}
}

func (t *Tournament) drop(out func(*Entrant) bool) {
	t.Exits++
	for _, entrant := range t.playing() {
		if out(entrant) {
			entrant.Exit = t.Exits
			entrant.Lasted = t.Played
		}
	}
}
