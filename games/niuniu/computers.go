package niuniu

import (
	"slices"

	"croupier/games"
)

// MaxComputers fills the usual table for one person.
const MaxComputers = usualSeats - 1

func (s seat) isComputer() bool { return s.Player.IsComputer() }

// admits reports whether a mode can seat some players as its computers.
func (m Mode) admits(computers []games.Player) bool {
	isPerson := func(player games.Player) bool { return !player.IsComputer() }
	return len(computers) == 0 || m.matchesStakes() && len(computers) <= MaxComputers && !slices.ContainsFunc(computers, isPerson)
}

// computers returns those of the invited who would be dealt in now. They take only seats that people have left free.
// In grab they play only someone who is alone, since two friends would beat them by letting the better hand bid.
func (t *Table) computers() []games.Player {
	if t.BookMode == Grab && len(t.Book) > 1 {
		return nil
	}
	free := max(usualSeats-len(t.Book), 0)
	return slices.Clone(t.Invited[:min(len(t.Invited), free)])
}

// waitsItsTurn reports whether a seat is a computer's, and an earlier one has yet to choose. People sit first, so
// nobody learns anything from a computer's choice before making their own.
func (r *round) waitsItsTurn(at int) bool {
	return r.Seats[at].isComputer() && slices.ContainsFunc(r.Seats[:at], func(s seat) bool { return s.Level == undecided })
}

// fromComputers returns the part of a person's net that computers paid or were paid.
func (r *round) fromComputers(at int, nets []games.Chips) (chips games.Chips) {
	// Every chip goes to or from the banker, or where there is none, to the winner.
	hub := r.Banker
	if hub == undecided {
		hub = slices.Index(nets, slices.Max(nets))
	}
	if r.Seats[hub].isComputer() {
		return nets[at]
	}
	for other, s := range r.Seats {
		if at == hub && s.isComputer() {
			chips -= nets[other]
		}
	}
	return chips
}
