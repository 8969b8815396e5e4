package tournament

import (
	"slices"

	"croupier/games"
)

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
