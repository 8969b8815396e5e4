package simtable

import (
	"math/rand/v2"

	"croupier/games/blackjack"
	"croupier/games/internal/handgraph"
)

// round is the ordinary code, which plays what the automaton cannot. It holds its shoes, and is used for one round after
// another, which spares every draw a pointer.
type round struct {
	shoes
	// toHole is how many cards were out once the hole card was. It is 0 if the rules have none.
	toHole uint
	up     byte
	// chance makes a random player's moves. It is apart from the shuffle's, so that a round played again repeats them.
	chance rand.PCG

	// contested says that the dealer's total matters to someone.
	contested bool
	// splits are those of the seat being played.
	splits int
	// hands holds the player's finished hands.
	hands    [blackjack.MaxHands]stakedHand
	finished int
}

type stakedHand struct {
	*hand
	stakes int
}

func (r *round) draw() byte {
	r.dealt++
	return r.cards[(r.dealt-1)%room]
}

// dealAround gives a card to each of the other seats, and then one to the player.
func (r *round) dealAround() (others []byte, own byte) {
	others = r.cards[r.dealt:][:r.Others]
	r.dealt += uint(len(others))
	return others, r.draw()
}

// playRound plays the next round, and returns the mark of the player's result.
func (r *round) playRound() (mark byte) {
	start, chance := r.dealt, r.chance
	r.contested, r.splits, r.finished = false, 0, 0
	firsts, first := r.dealAround()
	r.up = r.draw()
	seconds, second := r.dealAround()
	own, dealer := r.empty.Next[first].Next[second], r.dealer.next[r.up]
	if !r.Rules.NoHole {
		dealer = dealer.next[r.draw()]
		r.toHole = r.dealt
	}
	insured := r.up == 1 && r.insures()
	// An early surrender comes before anyone else has drawn, as in a casino.
	planned := varies
	if r.peeksLate {
		planned = r.choose(own)
	}
	if !dealer.natural {
		r.playOthers(firsts, seconds)
	}
	switch {
	case planned == handgraph.Surrender:
		r.finish(own.GivenUp, 1)
	case dealer.natural:
		r.finish(own, 1)
	default:
		// The other seats' draws count now, but it is too late to change to an early surrender.
		opening := r.choose(own)
		if opening == handgraph.Surrender && r.peeksLate {
			opening = planned
		}
		r.playHand(own, opening)
	}
	switch {
	case r.contested:
		dealer, r.dealt = dealer.drawOut(&r.cards, r.dealt)
	case r.Rules.NoHole:
		dealer = dealer.next[r.draw()]
	}
	if r.dealt > r.shuffled {
		// The round read stale cards.
		r.dealt, r.chance = start, chance
		r.shuffleMore()
		return r.playRound()
	}
	return r.results.mark(r.settle(dealer, insured))
}

// settle returns the result in tenths of the bet.
func (r *round) settle(dealer *drawer, insured bool) (tenths int) {
	for _, h := range r.hands[:r.finished] {
		tenths += h.stakes * int(h.Tenths[dealer.column])
	}
	switch {
	case insured && dealer.natural:
		return tenths + 10
	case insured:
		return tenths - 5
	default:
		return tenths
	}
}

func (r *round) playOthers(firsts, seconds []byte) {
	empty := r.others[r.up]
	for seat, first := range firsts {
		r.playOther(empty.next[first].next[seconds[seat]])
		r.splits = 0
	}
}

func (r *round) playOther(d *drawer) {
	d, r.dealt = d.drawOut(&r.cards, r.dealt)
	if d.halves == nil {
		r.contested = r.contested || d.contests
		return
	}
	r.splits++
	for range 2 {
		r.playOther(d.halves[r.splits])
	}
}

// playHand plays one of the player's hands from its first move on, and any split from it.
func (r *round) playHand(h *hand, chosen handgraph.Move) {
	for ; chosen == handgraph.Hit; chosen = r.choose(h) {
		h = h.Next[r.draw()]
	}
	switch chosen {
	case handgraph.Surrender:
		r.finish(h.GivenUp, 1)
	case handgraph.Double:
		r.finish(h.Next[r.draw()], 2)
	case handgraph.Split:
		r.splits++
		for range 2 {
			half := h.Halves[r.splits].Next[r.draw()]
			r.playHand(half, r.choose(half))
		}
	default:
		r.finish(h, 1)
	}
}

func (r *round) finish(h *hand, stakes int) {
	r.contested = r.contested || h.Contests
	r.hands[r.finished] = stakedHand{h, stakes}
	r.finished++
}

func (r *round) choose(h *hand) handgraph.Move {
	if chosen := h.Notes.own[r.up]; chosen != varies {
		return chosen
	}
	return r.weigh(h)
}

// weigh makes a move that varies.
func (r *round) weigh(h *hand) handgraph.Move {
	if len(r.Playbook) == 0 {
		moves := h.Moves[r.up]
		return moves.Nth(rand.New(&r.chance).IntN(moves.Size()))
	}
	return h.Notes.byCount[r.up].at(r.seenCount())
}

func (r *round) insures() bool {
	return r.insurance != nil && r.insurance.at(r.seenCount()) == handgraph.Insure
}

// seenCount returns the count of the cards that are face up, in tenths, as a fraction.
func (r *round) seenCount() (tenths, divisor int) {
	reading, shoeStart := r.readingAfter(r.dealt)
	unseen := shoeStart + r.size - r.dealt
	if r.toHole > shoeStart {
		reading -= r.meter.tags[r.cards[(r.toHole-1)%room]]
		unseen++
	}
	return int(reading), int(r.meter.divisors[unseen%shoeRoom])
}
