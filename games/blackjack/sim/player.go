package sim

import (
	"math/bits"
	"math/rand/v2"

	"croupier/games/cards"
	"croupier/games/simulate"
)

const (
	room = simulate.DeckRoom
	// tenth converts tenths of a bet to a Tally's amounts.
	tenth = simulate.Unit / 10
	// pastTheCut is how many cards are shuffled beyond the cut, enough for nearly every last round.
	pastTheCut = 6
)

// player is one thread's seat. Its deck holds each card as its value less one.
type player struct {
	*method
	deck simulate.Deck
	// running[i] is the running count of the first i cards, known up to counted.
	running [room]int16
	counted int
	shoes   int
	// ends holds, for each round that the machine has just played, the cards dealt by its end and its end state.
	ends [room / 4]struct{ dealt, state uint16 }
	// stack, if set, puts each new shoe in a given order.
	stack func(*simulate.Deck)
}

func (p *player) Start(random rand.PCG) {
	p.deck.Reset(p.Rules.Decks, random, func(card cards.Card) cards.Card { return cards.Card(card.Value() - 1) })
	p.shuffle()
}

func (p *player) shuffle() {
	p.deck.Gather()
	p.counted = 0
	p.shoes++
	if p.stack != nil {
		p.stack(&p.deck)
	}
	p.deck.ShuffleTo(p.Rules.Cut() + pastTheCut)
}

func (p *player) Count() int { return p.runningAt(p.deck.Dealt) }

func (p *player) runningAt(dealt int) int {
	if p.counted < dealt {
		var tags [16]int16
		for i, tag := range p.system.Tags {
			tags[i] = int16(tag)
		}
		sum := p.running[p.counted]
		for at := uint(p.counted); at < uint(p.deck.Shuffled); at++ {
			sum += tags[p.deck.Cards[at%room]%16]
			p.running[(at+1)%room] = sum
		}
		p.counted = p.deck.Shuffled
	}
	return int(p.running[dealt])
}

// bucket rounds the true count down. The offset keeps the division's operands positive.
func (p *player) bucket(running, unseen int) int {
	const offset = 256
	divisor := unseen * p.system.Level
	floor := int(uint32(running*cards.DeckSize+offset*divisor)/uint32(divisor)) - offset
	return min(max(floor+zeroBucket, 0), simulate.Buckets-1)
}

func (p *player) Play(rounds int64, tally *simulate.Tally) {
	for cut := p.Rules.Cut(); rounds > 0; {
		if p.deck.Dealt > cut {
			p.shuffle()
		}
		if p.machine != nil {
			played := min(int64(p.runMachine(cut)), rounds)
			p.tallyEnds(int(played), tally)
			rounds -= played
		}
		if rounds > 0 && p.deck.Dealt <= cut {
			bucket := zeroBucket
			if p.counting {
				bucket = p.bucket(p.runningAt(p.deck.Dealt), p.deck.Size-p.deck.Dealt)
			}
			net := int64(p.playRound()) * tenth
			tally.Add(p.bets[bucket]*simulate.Unit, p.bets[bucket]*net)
			tally.Buckets[bucket].Rounds++
			tally.Buckets[bucket].Net += net
			rounds--
		}
	}
}

// runMachine fills ends, up to a split, the cut or the last shuffled card, and returns how many rounds that is.
func (p *player) runMachine(cut int) int {
	next, shoe, ends := &p.machine.next, &p.deck.Cards, &p.ends
	var state uint16
	var rounds uint
	at := uint(p.deck.Dealt)
	for ; at < uint(p.deck.Shuffled) && state != splitState; at++ {
		state = next[shoe[at%room]%16][state]
		end := &ends[rounds%uint(len(ends))]
		end.dealt, end.state = uint16(at+1), state
		rounds += (uint(state) - endStates) >> (bits.UintSize - 1)
	}
	for rounds > 1 && int(ends[rounds-2].dealt) > cut {
		rounds--
	}
	return int(rounds)
}

// tallyEnds is Tally.Add for a batch, with the running sums kept in registers.
func (p *player) tallyEnds(rounds int, tally *simulate.Tally) {
	if rounds == 0 {
		return
	}
	ends, nets := p.ends[:rounds], &p.machine.nets
	dealt := p.deck.Dealt
	p.deck.Dealt = int(ends[rounds-1].dealt)
	if p.counting {
		p.runningAt(p.deck.Dealt)
	}
	sum, peak, trough, drawdown := tally.Net, tally.Peak, tally.Trough, tally.Drawdown
	var squares, staked int64
	for _, end := range ends {
		net := nets[end.state%endStates] * tenth
		if p.counting {
			bucket := uint(p.bucket(int(p.running[uint(dealt)%room]), p.deck.Size-dealt)) % simulate.Buckets
			tally.Buckets[bucket].Rounds++
			tally.Buckets[bucket].Net += net
			net, staked, dealt = net*p.bets[bucket], staked+p.bets[bucket], int(end.dealt)
		}
		sum, squares = sum+net, squares+net*net
		peak, trough = max(peak, sum), min(trough, sum)
		drawdown = max(drawdown, peak-sum)
	}
	if !p.counting {
		staked = int64(rounds)
		tally.Buckets[zeroBucket].Rounds += staked
		tally.Buckets[zeroBucket].Net += sum - tally.Net
	}
	tally.Net, tally.Peak, tally.Trough, tally.Drawdown = sum, peak, trough, drawdown
	tally.Rounds, tally.Staked, tally.Squares = tally.Rounds+int64(rounds), tally.Staked+staked*simulate.Unit, tally.Squares+float64(squares)
}
