package tournament

import (
	"slices"

	"croupier/games"
)

// Turnout says whether an entrant has played at all.
type Turnout string

// The turnouts.
const (
	// Present entrants have made a bet or a move of their own.
	Present Turnout = ""
	// Expected ones have not, but nor have they let a turn go by.
	Expected Turnout = "expected"
	// NoShow ones have only been played for. They rank below all the others.
	NoShow Turnout = "no-show"
)

// after returns the turnout once an entrant has made a move.
func (t Turnout) after(move games.Move) Turnout {
	if t != Present && (move == games.Timeout || move == games.Leave || move == Return) {
		return NoShow
	}
	return Present
}

// Away reports whether an entrant who is still in has let so many decisions time out that nobody waits for them.
func (t *Tournament) Away(entrant *Entrant) bool {
	return entrant.Exit == 0 && t.Config.AwayAfter > 0 && entrant.Missed >= t.Config.AwayAfter
}

// Abandoned reports whether the tournament has stopped short because all who were still in were away.
func (t *Tournament) Abandoned() bool {
	return t.Stage == Finished && t.Played < t.Config.Hands && len(t.playing()) > 1 && t.allAway()
}

func (t *Tournament) allAway() bool {
	return !slices.ContainsFunc(t.playing(), func(e *Entrant) bool { return !t.Away(e) })
}

// notePresence counts an entrant's timeouts in a row.
func (t *Tournament) notePresence(entrant *Entrant, move games.Move) {
	if move == games.Timeout && t.Config.AwayAfter > 0 {
		entrant.Missed++
	} else {
		entrant.Missed = 0
	}
}
