// Package simulate runs long seeded simulations on several cores, with the same result on any number.
//
// A run is cut into fixed blocks. Each has its own random stream and starts with a new shoe, and their
// tallies are joined in order.
package simulate

import (
	"cmp"
	"context"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"slices"
	"sort"
)

// Player plays the rounds of one block at a time.
type Player interface {
	// Start begins a block.
	Start(random rand.PCG)
	// Play plays on for some rounds and adds them to the tally.
	Play(rounds int64, tally *Tally)
	// Count returns the running count, or 0 in a game without one.
	Count() int
}

// Plan says how much to simulate.
type Plan struct {
	Rounds int64
	Seed   uint64
	// Threads is 0 for every core.
	Threads int
	// Progress, if set, is told the rounds done so far.
	Progress func(done int64)
	// Block is the number of rounds in a block, or 0 for the default. The result depends on it.
	Block int64
}

// defaultBlock is long enough that its last, unfinished shoe is lost among thousands.
const defaultBlock = 1 << 18

// marks is how many points the curve has. It is a multiple of the ten segments.
const marks = 500

// Mark is the state of a run after some rounds.
type Mark struct {
	Rounds, Net int64
	Count       int
}

// Result is a finished or interrupted run.
type Result struct {
	Tally
	// Curve starts at 0 rounds and ends at the last.
	Curve []Mark
}

// Segments returns the ten parts of the run, each with its own rounds and net, and the count at its end.
func (r *Result) Segments() (segments [10]Mark) {
	var previous Mark
	for i := range segments {
		end := share(r.Rounds, int64(i+1), 10)
		mark := r.Curve[sort.Search(len(r.Curve)-1, func(at int) bool { return r.Curve[at].Rounds >= end })]
		segments[i] = Mark{Rounds: mark.Rounds - previous.Rounds, Net: mark.Net - previous.Net, Count: mark.Count}
		previous = mark
	}
	return segments
}

// share returns total*part/whole without overflow.
func share(total, part, whole int64) int64 { return total/whole*part + total%whole*part/whole }

// piece is the part of a block up to a mark or to its end.
type piece struct {
	Tally
	count  int
	atMark bool
}

// Stream returns the random stream that a seed gives a block.
func Stream(seed uint64, block int64) rand.PCG {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(block))
	mixer := rand.NewChaCha8(key)
	return *rand.NewPCG(mixer.Uint64(), mixer.Uint64())
}

// Run plays the plan. If the context ends first it returns the blocks finished so far, at least one.
func Run(ctx context.Context, plan Plan, newPlayer func() Player) *Result {
	plan.Block = cmp.Or(plan.Block, defaultBlock)
	plan.Threads = cmp.Or(plan.Threads, runtime.GOMAXPROCS(0))
	// Each thread has a place in players, which is nil until a block first needs it.
	players := make(chan Player, plan.Threads)
	for range plan.Threads {
		players <- nil
	}
	// The queue's length bounds how far the workers run ahead of the joining, and so the memory.
	queue := make(chan chan []piece, 4*plan.Threads)
	go func() {
		defer close(queue)
		for block := int64(0); block*plan.Block < plan.Rounds && (block == 0 || ctx.Err() == nil); block++ {
			player := <-players
			if player == nil {
				player = newPlayer()
			}
			done := make(chan []piece, 1)
			queue <- done
			go func() {
				done <- plan.playBlock(player, block)
				players <- player
			}()
		}
	}()
	return plan.join(queue)
}

func (p Plan) playBlock(player Player, block int64) []piece {
	player.Start(Stream(p.Seed, block))
	at, end := block*p.Block, min((block+1)*p.Block, p.Rounds)
	var pieces []piece
	for at < end {
		next := sort.Search(marks, func(mark int) bool { return share(p.Rounds, int64(mark), marks) > at })
		mark := share(p.Rounds, int64(next), marks)
		pieces = append(pieces, piece{atMark: mark <= end})
		last := &pieces[len(pieces)-1]
		player.Play(min(mark, end)-at, &last.Tally)
		last.count = player.Count()
		at = min(mark, end)
	}
	return pieces
}

func (p Plan) join(queue <-chan chan []piece) *Result {
	result := &Result{Curve: []Mark{{}}}
	// An interrupted run may have passed few marks, so the ends of blocks are kept too, thinned as they mount up.
	blockEnds := []Mark{{}}
	stride := p.Block
	var mark Mark
	for done := range queue {
		for _, part := range <-done {
			result.Join(&part.Tally)
			mark = Mark{Rounds: result.Rounds, Net: result.Net, Count: part.count}
			if part.atMark {
				result.Curve = append(result.Curve, mark)
			}
		}
		if mark.Rounds%stride == 0 {
			blockEnds = append(blockEnds, mark)
		}
		if len(blockEnds) > marks {
			stride *= 2
			blockEnds = slices.DeleteFunc(blockEnds, func(m Mark) bool { return m.Rounds%stride != 0 })
		}
		if p.Progress != nil {
			p.Progress(result.Rounds)
		}
	}
	if result.Rounds < p.Rounds {
		result.Curve = append(append(result.Curve, blockEnds...), mark)
		slices.SortFunc(result.Curve, func(a, b Mark) int { return cmp.Compare(a.Rounds, b.Rounds) })
		result.Curve = slices.Compact(result.Curve)
	}
	return result
}
