package sim

import (
	"encoding/binary"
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
	pastTheCut = 12
	// stride is how many cards are played, and how many shuffled, turn about.
	stride = simulate.Batch
)

// player is one thread's seat. Its deck holds each card as its value less one.
type player struct {
	*method
	// spare is the next shoe, which is shuffled while deck is played.
	deck, spare *simulate.Deck
	// running[i] is the running count of the first i cards, known up to counted.
	running [room]int16
	counted int
	shoes   int
	// marks holds the high byte of the machine's state after each card, and ends the cards dealt by the end of
	// each round that it has just played.
	marks [room]byte
	ends  [room / 4]uint16
	// stack, if set, puts each new shoe in a given order.
	stack func(*simulate.Deck)
}

func (p *player) Start(random rand.PCG) {
	if p.deck == nil {
		p.deck, p.spare = &simulate.Deck{}, &simulate.Deck{}
	}
	for _, deck := range []*simulate.Deck{p.deck, p.spare} {
		deck.Reset(p.Rules.Decks, *rand.NewPCG(random.Uint64(), random.Uint64()), func(card cards.Card) cards.Card { return cards.Card(card.Value() - 1) })
	}
	p.shuffle()
}

func (p *player) shuffle() {
	p.deck.Gather()
	p.deck, p.spare = p.spare, p.deck
	p.counted = 0
	p.shoes++
	if p.stack != nil {
		p.stack(p.deck)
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
	next, from, at := &p.machine.next, p.deck.Dealt, p.deck.Dealt
	var state uint16
	for last := p.deck.Shuffled - stride; at <= last && state != splitState; at += stride {
		// Each lookup waits for the one before, which leaves the processor free to shuffle at the same time.
		if p.spare.Shuffled < cut+pastTheCut {
			p.spare.ShuffleBatch()
		}
		shoe, marks := (*[stride]cards.Card)(p.deck.Cards[at:]), (*[stride]byte)(p.marks[at:])
		step := func(i int) {
			state = next[shoe[i]%16][state]
			marks[i] = byte(state >> 8)
		}
		step(0)
		step(1)
		step(2)
		step(3)
		step(4)
		step(5)
	}
	clear(p.marks[at:][:64])
	return p.findEnds(from, at, cut)
}

// findEnds gathers the top bits of 64 marks at a time into a word, and visits those that are set.
func (p *player) findEnds(from, to, cut int) int {
	rounds := 0
	for ; from < to; from += 64 {
		marks := (*[64]byte)(p.marks[from:])
		var ended uint64
		for i := range 8 {
			tops := binary.LittleEndian.Uint64(marks[8*i:]) & 0x8080808080808080
			ended |= tops * 0x0002040810204081 >> 56 << (8 * i)
		}
		for ; ended != 0; ended &= ended - 1 {
			dealt := from + bits.TrailingZeros64(ended) + 1
			p.ends[uint(rounds)%uint(len(p.ends))] = uint16(dealt)
			if rounds++; dealt > cut {
				return rounds
			}
		}
	}
	return rounds
}

// tallyEnds is Tally.Add for a batch, with the running sums kept in registers.
func (p *player) tallyEnds(rounds int, tally *simulate.Tally) {
	if rounds == 0 {
		return
	}
	ends, nets := p.ends[:rounds], &p.machine.nets
	dealt := p.deck.Dealt
	p.deck.Dealt = int(ends[rounds-1])
	if p.counting {
		p.runningAt(p.deck.Dealt)
	}
	sum, peak, trough, drawdown := tally.Net, tally.Peak, tally.Trough, tally.Drawdown
	var squares, staked int64
	for _, end := range ends {
		net := nets[p.marks[(end-1)%room]%endStates]
		if p.counting {
			bucket := uint(p.bucket(int(p.running[uint(dealt)%room]), p.deck.Size-dealt)) % simulate.Buckets
			tally.Buckets[bucket].Rounds++
			tally.Buckets[bucket].Net += net
			net, staked, dealt = net*p.bets[bucket], staked+p.bets[bucket], int(end)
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
