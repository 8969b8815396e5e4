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
	// Expected ones have not, but nor have they had a fair chance to.
	Expected Turnout = "expected"
	// NoShow ones have gone away, left or reached the last hand without one. They rank below the others.
	NoShow Turnout = "no-show"
)

// turnoutAfter returns an entrant's turnout once they have made a move.
func (t *Tournament) turnoutAfter(entrant Entrant, move games.Move) Turnout {
	if entrant.Turnout == Present || move != games.Timeout && move != games.Leave && move != Return {
		return Present
	}
	if t.notePresence(&entrant, move); move == games.Leave || t.Away(&entrant) {
		return NoShow
	}
	return entrant.Turnout
}

// stopExpecting makes no-shows of those who have let the whole tournament go by.
func (t *Tournament) stopExpecting() {
	for _, entrant := range t.playing() {
		if entrant.Turnout == Expected && t.Played >= t.Config.Hands {
			entrant.Turnout = NoShow
		}
	}
}

// forfeits reports whether an entrant ranks below even those who went out earlier. One missed bet is too little
// for that, and if nobody has played then there is nobody to give way to.
func (t *Tournament) forfeits(entrant Entrant) bool {
	dealt := t.Played
	if entrant.Exit > 0 {
		dealt = entrant.Lasted
	}
	played := func(e Entrant) bool { return e.Turnout == Present }
	return entrant.Turnout == NoShow && (entrant.Left || dealt > 1) && slices.ContainsFunc(t.Entrants, played)
}

// Away reports whether a person who is still in has let so many decisions time out that nobody waits for them.
func (t *Tournament) Away(entrant *Entrant) bool {
	return entrant.Exit == 0 && entrant.isPerson() && t.Config.AwayAfter > 0 && entrant.Missed >= t.Config.AwayAfter
}

// Abandoned reports whether the tournament has stopped short because all the people who were still in were away.
func (t *Tournament) Abandoned() bool {
	return t.Stage == Finished && t.Played < t.Config.Hands && len(t.playing()) > 1 && t.hasPersonIn() && t.allAway()
}

func (t *Tournament) allAway() bool {
	return !slices.ContainsFunc(t.playing(), func(e *Entrant) bool { return e.isPerson() && !t.Away(e) })
}

// notePresence counts an entrant's timeouts in a row.
func (t *Tournament) notePresence(entrant *Entrant, move games.Move) {
	if move == games.Timeout && t.Config.AwayAfter > 0 {
		entrant.Missed++
	} else {
		entrant.Missed = 0
	}
}
