package simtable

import "croupier/games/blackjack"

// round is the ordinary code for one round: it plays what the automaton cannot.
type round struct {
	*table
	// reading counts the cards that are face up, and holeOut says that the shoe is short of one more.
	reading int32
	holeOut bool
	up      int

	// contested says that the dealer's total matters to someone.
	contested bool
	// splits are those of the seat being played, which is the simulated player's if own.
	splits int
	own    bool
	// hands holds the player's finished hands.
	hands    [blackjack.MaxHands]stakedHand
	finished int
}

type stakedHand struct {
	*hand
	stakes int
}

func (r *round) drawFaceDown() int {
	if r.deck.Dealt == r.size {
		r.count()
		r.shuffle()
		r.ranOut = true
		r.reading = r.meter.start
		r.holeOut = false
	}
	return int(r.deck.Draw()) + 1
}

func (r *round) draw() int {
	value := r.drawFaceDown()
	r.reading += r.meter.tags[value-1]
	return value
}

// play returns the player's result in tenths of the bet.
func (r *round) play() (tenths int) {
	var most [MaxSeats]*hand
	seats := most[:r.Others+1]
	for i := range seats {
		seats[i] = r.empty.next[r.draw()]
	}
	r.up = r.draw()
	for i := range seats {
		seats[i] = seats[i].next[r.draw()]
	}
	dealer := r.empty.next[r.up]
	if !r.Rules.NoHole {
		dealer = dealer.next[r.drawFaceDown()]
		r.holeOut = true
	}
	insured := r.up == 1 && len(r.Playbook) > 0 && r.page().Insure
	r.playSeats(seats, dealer.natural)
	for dealer.held.Cards < 2 || r.contested && dealer.draws {
		dealer = dealer.next[r.draw()]
	}
	for _, h := range r.hands[:r.finished] {
		tenths += h.stakes * int(h.tenths[dealer.column])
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

// playSeats takes the player's early surrender before anyone else has drawn, as a casino does.
func (r *round) playSeats(seats []*hand, naturalInHole bool) {
	own, early := seats[r.Others], r.Rules.PeeksLate()
	r.own = true
	first := varies
	if early {
		first = r.choose(own)
	}
	if first == surrender {
		own = own.givenUp
	}
	if naturalInHole {
		r.finish(own, 1)
		return
	}
	r.own = false
	for _, other := range seats[:r.Others] {
		r.splits = 0
		r.playHand(other, other.others[r.up])
	}
	r.own = true
	r.splits = 0
	if !early || first == surrender {
		first = r.choose(own)
	}
	r.playHand(own, first)
}

// playHand plays a hand from its first move on, and any split from it.
func (r *round) playHand(h *hand, chosen move) {
	for ; chosen == hit; chosen = r.choose(h) {
		h = h.next[r.draw()]
	}
	switch chosen {
	case surrender:
		r.finish(h.givenUp, 1)
	case double:
		r.finish(h.next[r.draw()], 2)
	case split:
		r.splits++
		for range 2 {
			half := h.halves[r.splits].next[r.draw()]
			r.playHand(half, r.choose(half))
		}
	default:
		r.finish(h, 1)
	}
}

func (r *round) finish(h *hand, stakes int) {
	r.contested = r.contested || h.contests
	if r.own {
		r.hands[r.finished] = stakedHand{h, stakes}
		r.finished++
	}
}

func (r *round) choose(h *hand) move {
	switch {
	case !r.own:
		return h.others[r.up]
	case h.own[r.up] != varies:
		return h.own[r.up]
	case len(r.Playbook) == 0:
		return r.chooseAtRandom(h.choices[r.up])
	default:
		return h.chosen(r.page().Chart, r.up)
	}
}

func (r *round) page() *Page {
	if len(r.Playbook) == 1 {
		return &r.Playbook[0]
	}
	unseen := r.size - r.deck.Dealt
	if r.holeOut {
		unseen++
	}
	return &r.Playbook[r.Playbook.find(int(r.reading), int(r.meter.divisors[unseen]))]
}

func (r *round) chooseAtRandom(choices blackjack.Choices) move {
	legal := [...]bool{stand: true, hit: choices.Hit, double: choices.Double, split: choices.Split, surrender: choices.Surrender}
	var moves [len(legal)]move
	count := 0
	for candidate, isLegal := range legal {
		if isLegal {
			moves[count] = move(candidate)
			count++
		}
	}
	return moves[r.deck.Below(count)]
}
