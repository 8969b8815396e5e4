package simtable

import (
	"math/rand/v2"

	"croupier/games/simulate"
)

const (
	// tablesInStep are played turn about, so that the processor has something to do while it waits for a lookup.
	tablesInStep = 4
	// shortRound is the fewest cards in a round.
	shortRound = 4
	// maxRounds is more than a shoe can hold, even with what findEnds writes in excess.
	maxRounds = shoeRoom / shortRound
)

// player is the simulate.Player of one thread. It tallies a whole shoe from each table in turn. Taking whichever
// ended first would favour some cards, and bias a short run.
type player struct {
	*Engine
	tables [tablesInStep]table
	// turn is the table whose shoe is tallied next.
	turn int
	// finished is the table whose shoe is being tallied. Its rounds are in ends, and those up to tallied are done.
	finished        *table
	ends            [maxRounds]uint16
	rounds, tallied uint
}

func (p *player) Start(random rand.PCG) {
	for i := range p.tables {
		t := &p.tables[i]
		t.Engine = p.Engine
		t.fill(*rand.NewPCG(random.Uint64(), random.Uint64()))
		t.startShoe()
	}
	// A random player sits only at the first table.
	p.tables[0].chance = random
	p.turn, p.finished = 0, nil
	p.rounds, p.tallied = 0, 0
}

// dealt returns how many cards of the finished shoe came before the next round to be tallied.
func (p *player) dealt() uint {
	if p.tallied == 0 {
		return p.finished.first
	}
	return uint(p.ends[p.tallied-1])
}

// Count returns the running count, with a half rounded toward zero.
func (p *player) Count() int {
	if p.finished == nil {
		return 0
	}
	p.finished.count()
	reading, _ := p.finished.readingAfter(p.dealt())
	return int(reading/p.meter.unit) / p.System.Scale()
}

func (p *player) Play(rounds int64, tally *simulate.Tally) {
	for rounds > 0 {
		if p.tallied == p.rounds {
			p.finishShoe()
		}
		ends := p.ends[p.tallied:p.rounds]
		ends = ends[:min(int64(len(ends)), rounds)]
		if p.Bets == nil {
			p.tallyFlat(ends, tally)
		} else {
			p.tallyRamped(ends, tally)
		}
		p.tallied += uint(len(ends))
		rounds -= int64(len(ends))
	}
}

// finishShoe takes the next table's shoe to its end.
func (p *player) finishShoe() {
	if p.finished != nil {
		p.finished.changeShoe()
	}
	p.finished, p.tallied = &p.tables[p.turn], 0
	if p.flat == nil && p.counted == nil {
		p.rounds = p.finished.playShoe(&p.ends)
		return
	}
	if p.turn == 0 {
		p.playInStep()
	}
	p.rounds = p.finished.findEnds(&p.ends)
	p.turn = (p.turn + 1) % tablesInStep
}

// playInStep runs the automaton at every table. One that is done early plays on past its cut card, to no effect.
func (p *player) playInStep() {
	for p.readyForBlock() {
		if p.flat != nil {
			p.flat.run(&p.tables[0], &p.tables[1])
			p.flat.run(&p.tables[2], &p.tables[3])
		} else {
			p.counted.run(&p.tables)
		}
	}
}

// readyForBlock frees the tables that are stuck. It reports whether all have room for a block, and any has use for one.
func (p *player) readyForBlock() bool {
	fewest, most := uint(room), uint(0)
	for i := range p.tables {
		t := &p.tables[i]
		if t.state == stuck {
			t.free()
		}
		fewest, most = min(fewest, t.dealt), max(most, t.dealt)
	}
	return fewest < p.cut+shortRound && most+block <= p.lastCounted
}

// course is the part of a Tally that changes with every round, kept where it can stay in registers.
type course struct{ net, peak, trough, drawdown int64 }

func courseOf(tally *simulate.Tally) course {
	return course{net: tally.Net, peak: tally.Peak, trough: tally.Trough, drawdown: tally.Drawdown}
}

func (c course) after(net int64) course {
	net += c.net
	peak := max(c.peak, net)
	return course{net: net, peak: peak, trough: min(c.trough, net), drawdown: max(c.drawdown, peak-net)}
}

func (c course) save(tally *simulate.Tally, rounds int, bets, squares int64) {
	tally.Net, tally.Peak, tally.Trough, tally.Drawdown = c.net, c.peak, c.trough, c.drawdown
	tally.Rounds += int64(rounds)
	tally.Staked += bets * simulate.Unit
	tally.Squares += float64(squares)
}

func (p *player) tallyFlat(ends []uint16, tally *simulate.Tally) {
	marks, nets := &p.finished.marks, &p.results.nets
	run, squares := courseOf(tally), int64(0)
	for _, end := range ends {
		net := nets[marks[(end-1)%room]]
		run = run.after(net)
		squares += net * net
	}
	bucket := &tally.Buckets[ZeroBucket]
	bucket.Rounds += int64(len(ends))
	bucket.Net += run.net - tally.Net
	bucket.Squares += squares
	run.save(tally, len(ends), int64(len(ends)), squares)
}

func (p *player) tallyRamped(ends []uint16, tally *simulate.Tally) {
	t, dealt := p.finished, p.dealt()
	run := courseOf(tally)
	var bets, squares int64
	for _, end := range ends {
		at := p.meter.bucket(t.readings[dealt%shoeRoom], p.size-dealt) % simulate.Buckets
		net, bucket := p.results.nets[t.marks[(end-1)%room]], &tally.Buckets[at]
		bucket.Rounds++
		bucket.Net += net
		bucket.Squares += net * net
		net *= p.Bets[at]
		run = run.after(net)
		bets += p.Bets[at]
		squares += net * net
		dealt = uint(end)
	}
	run.save(tally, len(ends), bets, squares)
}
