package tournament

import (
	"fmt"
	"slices"

	"croupier/games"
)

// MaxExtraHands is how many hands a tie for first may add before it is shared.
const MaxExtraHands = 3

// CutHands returns the hands after which a knockout drops its shortest stacks.
func (t *Tournament) CutHands() []int {
	var hands []int
	for quarter := 1; quarter <= 3 && t.Config.Knockout; quarter++ {
		if hand := (t.Config.Hands*quarter + 3) / 4; hand < t.Config.Hands {
			hands = append(hands, hand)
		}
	}
	return slices.Compact(hands)
}

func (t *Tournament) playing() []*Entrant {
	var in []*Entrant
	for i := range t.Entrants {
		if t.Entrants[i].Exit == 0 {
			in = append(in, &t.Entrants[i])
		}
	}
	return in
}

func (t *Tournament) stepHand(action games.Action, env games.Env) (games.Outcome, error) {
	entrant := t.Entrant(action.Player)
	if entrant == nil || entrant.Exit > 0 {
		return games.Outcome{}, games.Refuse(games.NoSeat)
	}
	inner := games.Env{
		Funds:  func(player games.Player) games.Chips { return t.Entrant(player).Stack },
		Source: env.Source, Seats: t.Config.Seats, FullCover: true,
	}
	var outcome games.Outcome
	var err error
	view := t.Table.View("")
	betting := view.Phase != games.Playing
	switch {
	case action.Move == games.Leave:
		t.Exits++
		entrant.Exit, entrant.Lasted, entrant.Left = t.Exits, t.Played, true
	case action.Move == games.Deal, action.Move == games.Bet && !betting:
		err = games.Refuse(games.NothingToDo)
	case betting:
		if action, err = t.sealedBet(entrant, action, view); err == nil {
			err = t.forward(action, inner, &outcome)
		}
	default:
		err = t.forward(action, inner, &outcome)
	}
	if err != nil {
		return games.Outcome{}, err
	}
	t.advance(inner, &outcome)
	return outcome, nil
}

// forward passes an action to the wrapped table and applies its transfers to the stacks.
func (t *Tournament) forward(action games.Action, inner games.Env, outcome *games.Outcome) error {
	result, err := t.Table.Step(action, inner)
	if err != nil {
		return err
	}
	for _, transfer := range result.Transfers {
		t.Entrant(transfer.Player).Stack += transfer.Amount
	}
	if outcome.Acted == nil {
		outcome.Acted = result.Acted
	}
	if result.Settled != nil {
		t.Played++
		outcome.Settled = result.Settled
		outcome.Settled.Round = t.Config.FirstRound + t.Played
		t.eliminate()
	}
	return nil
}

// advance plays for those who have left, deals once every bet is in, and pays when the tournament is decided.
func (t *Tournament) advance(inner games.Env, outcome *games.Outcome) {
	view := t.Table.View("")
	force := func(action games.Action) {
		if err := t.forward(action, inner, outcome); err != nil {
			panic(fmt.Sprintf("tournament: the table refused %s, which its view offered: %v", action.Move, err))
		}
		view = t.Table.View("")
	}
	for _, entrant := range t.Entrants {
		if entrant.Exit > 0 && len(view.Waiting.Of(entrant.Player).Wagers) > 0 {
			force(games.Action{Player: entrant.Player, Move: games.Leave})
		}
		for entrant.Exit > 0 && view.Awaits(entrant.Player) {
			force(games.Action{Player: entrant.Player, Move: games.Timeout})
		}
	}
	everyBetIsIn := view.Phase != games.Playing && len(view.Waiting) == len(t.playing())
	if everyBetIsIn && !t.decided() {
		force(games.Action{Move: games.Deal})
	}
	if t.decided() {
		t.pay(outcome)
	}
}

func (t *Tournament) decided() bool {
	return len(t.playing()) <= 1 || t.Played >= t.Config.Hands+MaxExtraHands
}

// eliminate takes out, after a hand, those who cannot bet a chip and then those whom the format drops.
func (t *Tournament) eliminate() {
	in, cover := t.playing(), t.Table.View("").Cover
	// The broke keep their stack from before the hand, which ranks them among themselves.
	t.drop(func(e *Entrant) bool { return e.Stack < cover*games.Chip })
	var stacks []games.Chips
	for _, entrant := range t.playing() {
		entrant.Before = entrant.Stack
		stacks = append(stacks, entrant.Stack)
	}
	slices.Sort(stacks)
	keep := len(stacks)
	if t.Played >= t.Config.Hands {
		keep = 1
	} else if slices.Contains(t.CutHands(), t.Played) {
		keep = max(MinEntrants, len(in)-max(1, len(in)/4))
	}
	if keep < len(stacks) {
		t.drop(func(e *Entrant) bool { return e.Stack < stacks[len(stacks)-keep] })
	}
}

func (t *Tournament) drop(out func(*Entrant) bool) {
	t.Exits++
	for _, entrant := range t.playing() {
		if out(entrant) {
			entrant.Exit, entrant.Lasted = t.Exits, t.Played
		}
	}
}
