package tournament

import (
	"slices"

	"croupier/games"
)

func (e *Entrant) isPerson() bool { return !e.Player.IsComputer() }

// People counts the entrants who are not computers.
func (t *Tournament) People() (people int) {
	for at := range t.Entrants {
		if t.Entrants[at].isPerson() {
			people++
		}
	}
	return people
}

func (t *Tournament) hasPersonIn() bool { return slices.ContainsFunc(t.playing(), (*Entrant).isPerson) }

func (t *Tournament) buyInOf(player games.Player) games.Chips {
	if player.IsComputer() {
		return 0
	}
	return t.Config.BuyIn
}

// HasSeatFor reports whether the lobby has room for a newcomer. A computer gives up its seat to a person.
func (t *Tournament) HasSeatFor(player games.Player) bool {
	if player.IsComputer() {
		return len(t.Entrants) < t.Config.Seats
	}
	return t.People() < t.Config.Seats
}

// freeSeat takes the last computer out of a lobby that is full.
func (t *Tournament) freeSeat() {
	for at := len(t.Entrants) - 1; at >= 0 && len(t.Entrants) >= t.Config.Seats; at-- {
		if !t.Entrants[at].isPerson() {
			t.Entrants = slices.Delete(t.Entrants, at, at+1)
		}
	}
}

// ofPeople returns the people's standings, with their places in the whole field.
func ofPeople(standings []Standing) []Standing {
	return slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return s.Player.IsComputer() })
}

// awardToPeople shares the pool as if the computers had not played.
func awardToPeople(standings []Standing, pool games.Chips) {
	inField := ofPeople(standings)
	people := slices.Clone(inField)
	for at := range people {
		people[at].Place = at + 1
		if at > 0 && inField[at].Place == inField[at-1].Place {
			people[at].Place = people[at-1].Place
		}
	}
	award(people, pool)
	for at := range standings {
		if !standings[at].Player.IsComputer() {
			standings[at].Prize = people[0].Prize
			people = people[1:]
		}
	}
}

// Turn is a decision that a computer faces. It has nothing of the other entrants' bets.
type Turn struct {
	Entrant Entrant
	Config  Config
	// Table is the wrapped game's.
	Table games.Table
	// Offer is set if the decision is a bet.
	Offer *Offer
}

// ComputerTurn returns the decision of the first computer that the tournament is waiting for, if there is one.
func (t *Tournament) ComputerTurn() (Turn, bool) {
	if t.Stage != Running || t.People() == len(t.Entrants) {
		return Turn{}, false
	}
	for _, seat := range t.View("").Seats {
		if !seat.IsComputer() || len(seat.Options) == 0 {
			continue
		}
		turn := Turn{Entrant: *t.Entrant(seat.Player), Config: t.Config, Table: t.Table}
		// An offer is refused only while a hand is being played.
		if offer, err := t.Offer(seat.Player, nil); err == nil {
			turn.Offer = &offer
		}
		return turn, true
	}
	return Turn{}, false
}
