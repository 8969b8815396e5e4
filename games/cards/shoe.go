package cards

import (
	"slices"
	"strconv"
)

// Source gives a shoe what it cannot make itself.
type Source struct {
	// NewSeed returns an unpredictable seed.
	NewSeed func() Seed
	// Stacked, if set, holds cards to deal ahead of the shuffled order, for scripts and tests.
	Stacked *[]Card
}

// Notice is what players are told about a shoe while its seed is secret.
type Notice struct {
	Number     int
	Commitment string
	Salt       string
	// MidRound says that it took over from one that ran out in the same round.
	MidRound bool
}

// Notice returns the public part of the proof.
func (p Proof) Notice() Notice {
	return Notice{Number: p.Number, Commitment: p.Seed.Commitment(), Salt: p.Salt}
}

const proofsKept = 3

// Shoe deals one committed shuffle after another. The zero value has no cards and no commitment yet.
type Shoe struct {
	// Current is the shuffle being dealt, or zero between shuffles.
	Current Proof `json:"current,omitzero"`
	// Undealt is what is left of Current.
	Undealt []Card `json:"undealt,omitempty"`
	// Last retires Current when the round being played ends, however many cards are left.
	Last bool `json:"last,omitempty"`
	// Shuffles counts the shuffles so far.
	Shuffles int    `json:"shuffles"`
	NextSeed Seed   `json:"next_seed"`
	NextSalt string `json:"next_salt,omitempty"`
	// Emptied holds shuffles that ran out in the round being played. They stay secret until it ends.
	Emptied []Proof `json:"emptied,omitempty"`
	// Revealed holds the last few finished shuffles, oldest first.
	Revealed []Proof `json:"revealed,omitempty"`
}

// Commit fixes the next seed, if that has not been done, and returns its commitment.
func (s *Shoe) Commit(source Source) string {
	if s.NextSeed == (Seed{}) {
		s.NextSeed = source.NewSeed()
	}
	return s.NextSeed.Commitment()
}

// Salt returns the salt that the next shuffle will use.
func (s *Shoe) Salt() string {
	if s.NextSalt != "" {
		return s.NextSalt
	}
	return strconv.Itoa(s.Shuffles + 1)
}

// InUse reports whether a shuffle has been started and not retired.
func (s *Shoe) InUse() bool { return s.Current.Number > 0 }

// Draw deals a card. With none left it first starts the next committed shuffle, of that many decks.
func (s *Shoe) Draw(decks int, source Source) Card {
	if len(s.Undealt) == 0 {
		s.shuffle(decks, source)
	}
	if source.Stacked != nil && len(*source.Stacked) > 0 {
		s.bringToTop((*source.Stacked)[0])
		*source.Stacked = (*source.Stacked)[1:]
	}
	card := s.Undealt[0]
	s.Undealt = s.Undealt[1:]
	return card
}

func (s *Shoe) shuffle(decks int, source Source) {
	if s.InUse() {
		s.Emptied = append(s.Emptied, s.Current)
	}
	s.Commit(source)
	s.Current = Proof{Number: s.Shuffles + 1, Decks: decks, Seed: s.NextSeed, Salt: s.Salt()}
	s.Undealt = s.Current.Order()
	s.Shuffles++
	s.NextSeed = source.NewSeed()
	s.NextSalt = ""
}

// bringToTop swaps when it can, so that a stacked shoe still holds what its counts say.
func (s *Shoe) bringToTop(card Card) {
	at := slices.Index(s.Undealt, card)
	if at < 0 {
		at = max(0, slices.IndexFunc(s.Undealt, func(c Card) bool { return c.Rank() == card.Rank() }))
	}
	s.Undealt[at] = s.Undealt[0]
	s.Undealt[0] = card
}

// Since returns the notices of the secret shuffles numbered above shuffles.
func (s *Shoe) Since(shuffles int) []Notice {
	var notices []Notice
	for at, proof := range append(slices.Clip(s.Emptied), s.Current) {
		if proof.Number > shuffles {
			notice := proof.Notice()
			notice.MidRound = at > 0
			notices = append(notices, notice)
		}
	}
	return notices
}

// EndRound reveals the shuffles that ran out in the round, and with retire the current one too.
func (s *Shoe) EndRound(retire bool) {
	s.Revealed = append(s.Revealed, s.Emptied...)
	s.Emptied = nil
	if (retire || s.Last) && s.InUse() {
		s.Revealed = append(s.Revealed, s.Current)
		s.Current = Proof{}
		s.Undealt = nil
		s.Last = false
	}
	s.Revealed = s.Revealed[max(0, len(s.Revealed)-proofsKept):]
}

// Left counts the undealt cards, or those of a new shoe between shuffles.
func (s *Shoe) Left(decks int) Counts {
	if !s.InUse() {
		return FullShoe(decks)
	}
	var counts Counts
	for _, card := range s.Undealt {
		counts[card.Value()-1]++
	}
	return counts
}
