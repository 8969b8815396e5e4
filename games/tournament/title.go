package tournament

// A win is a title only if at least TitleEntrants people play, over at least TitleHands.
const (
	TitleEntrants = 4
	TitleHands    = 5
)

// TitleAtStake reports whether the terms and the field are enough for a title.
func (t *Tournament) TitleAtStake() bool {
	return t.Config.Hands >= TitleHands && t.People() >= TitleEntrants
}

// TitleWon reports whether first place in a finished tournament is a title. It is not if too few played, if the
// tournament ended before TitleHands, if all who played share that place, or if only computers have it.
func (t *Tournament) TitleWon() bool {
	if t.Stage != Finished || !t.TitleAtStake() || t.Played < TitleHands {
		return false
	}
	played := 0
	for _, entrant := range t.Entrants {
		if entrant.Turnout == Present && entrant.isPerson() {
			played++
		}
	}
	people := ofPeople(t.Standings())
	return played >= TitleEntrants && people[0].Place == 1 && people[played-1].Place > 1
}
