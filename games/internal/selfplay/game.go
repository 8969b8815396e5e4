package selfplay

import (
	"math/rand/v2"

	"croupier/games/blackjack"
	"croupier/games/internal/handgraph"
	"croupier/games/simulate"
)

// Game deals rounds to one agent. It explores by choosing evenly among the legal moves, since Q-learning values the
// best play whatever is played.
type Game struct {
	rules blackjack.Rules
	empty *hand
	// legal is the moves that any hand has in each spot.
	legal [spotCount]handgraph.MoveSet
	shoe  shoe
	// explorer chooses the moves.
	explorer *rand.Rand
	// counting is false if every round is dealt off the top. The count is then always given as zero.
	counting  bool
	cut       int
	peeksLate bool

	// The rest is the round in play.
	agent      Agent
	up, splits int
	lessons    []Lesson
	finished   []finishedHand
}

// hand is noted with its spot against each upcard.
type hand = handgraph.Hand[[11]Spot]

// finishedHand waits for the dealer.
type finishedHand struct {
	*hand
	stake float64
	// lesson is the index of the move that finished it.
	lesson int
}

// OffTheTop returns a game that shuffles before every round. The rules must be valid.
func OffTheTop(rules blackjack.Rules, seed uint64) *Game {
	empty, all := handgraph.Compile[[11]Spot](rules)
	g := &Game{rules: rules, empty: empty, explorer: rand.New(new(simulate.Stream(seed, 2))), peeksLate: rules.PeeksLate()}
	for _, h := range all {
		g.noteSpots(h)
	}
	g.shoe.reset(rules.Decks, seed)
	return g
}

func (g *Game) noteSpots(h *hand) {
	for up := 1; up <= 10; up++ {
		spot := spotOf(stageOf(g.rules, h.Held), h.Held.Total, up)
		h.Notes[up] = spot
		g.legal[spot] |= h.Moves[up]
		if g.peeksLate && h.Held.Cards == 2 && h.Held.Splits == 0 {
			g.legal[spot.beforeCheck()] |= h.Moves[up]
		}
	}
}

// ThroughShoes returns a game that deals each shoe to its cut card, tells the agent the count, and offers insurance.
func ThroughShoes(rules blackjack.Rules, seed uint64) *Game {
	g := OffTheTop(rules, seed)
	g.counting = true
	g.cut = rules.Cut()
	g.legal[insuranceSpot] = 1 << handgraph.Insure
	return g
}

// Play deals a round, and teaches the agent each move that was made in it.
func (g *Game) Play(agent Agent) {
	if g.shoe.deck.Size-g.shoe.deck.Left > g.cut {
		g.shoe.shuffle()
	}
	g.agent = agent
	g.splits = 0
	g.lessons = g.lessons[:0]
	g.finished = g.finished[:0]

	player := g.empty.Next[g.shoe.draw()].Next[g.shoe.draw()]
	g.up = g.shoe.draw()
	// Without a hole card this one comes later, which changes no chance so long as nobody looks at it.
	hole := g.shoe.drawHidden()
	dealer := g.empty.Next[g.up].Next[hole]
	if g.counting && g.up == 1 {
		g.insure(dealer)
	}
	g.open(player, dealer)
	g.shoe.show(hole)
	g.settle(dealer)
	g.teach()
}

func (g *Game) count() float64 {
	if !g.counting {
		return 0
	}
	return g.shoe.trueCount()
}

// insure always takes the bet, because declining it wins nothing and teaches nothing.
func (g *Game) insure(dealer *hand) {
	won := -0.5
	if dealer.Natural {
		won = 1
	}
	g.agent.Learn(Lesson{Spot: insuranceSpot, Move: handgraph.Insure, Count: g.count(), Worth: won})
}

// open plays the first two cards, if there is anything to decide.
func (g *Game) open(player, dealer *hand) {
	if player.Moves[g.up] == 0 {
		return
	}
	switch {
	case g.rules.NoHole || !dealer.Natural:
		g.play(player, g.count())
	case g.peeksLate:
		// The blackjack is found before any move but a surrender takes effect, so it takes only the first bet.
		lesson := g.choose(player, g.count())
		g.lessons[lesson].Spot = player.Notes[g.up].beforeCheck()
		if g.lessons[lesson].Move == handgraph.Surrender {
			player = player.GivenUp
		}
		g.finish(player, 1, lesson)
	}
}

// choose picks a move, and returns the index of its lesson.
func (g *Game) choose(h *hand, count float64) int {
	moves := h.Moves[g.up]
	move := moves.Nth(g.explorer.IntN(moves.Size()))
	g.lessons = append(g.lessons, Lesson{Spot: h.Notes[g.up], Move: move, Count: count})
	return len(g.lessons) - 1
}

func (g *Game) play(h *hand, count float64) {
	switch lesson := g.choose(h, count); g.lessons[lesson].Move {
	case handgraph.Hit:
		g.drawTo(h, lesson)
	case handgraph.Double:
		g.finish(h.Next[g.shoe.draw()], 2, lesson)
	case handgraph.Split:
		g.splits++
		// The first half may be split again, which leaves the second fewer splits.
		g.drawTo(h.Halves[g.splits], lesson)
		g.drawTo(h.Halves[g.splits], lesson)
	case handgraph.Surrender:
		g.finish(h.GivenUp, 1, lesson)
	default:
		g.finish(h, 1, lesson)
	}
}

// drawTo deals a card to a hand, credits the move that called for it, and plays on.
func (g *Game) drawTo(h *hand, lesson int) {
	h = h.Next[g.shoe.draw()]
	if h.Moves[g.up] == 0 {
		g.finish(h, 1, lesson)
		return
	}
	count := g.count()
	_, value := best(g.agent, h.Notes[g.up], count, h.Moves[g.up])
	g.lessons[lesson].Worth += value
	g.play(h, count)
}

func (g *Game) finish(h *hand, stake float64, lesson int) {
	g.finished = append(g.finished, finishedHand{hand: h, stake: stake, lesson: lesson})
}

func (g *Game) settle(dealer *hand) {
	for _, f := range g.finished {
		for dealer.Draws && f.Contests {
			dealer = dealer.Next[g.shoe.draw()]
		}
		g.lessons[f.lesson].Worth += f.stake * float64(f.Tenths[dealer.Column]) * 0.1
	}
}

func (g *Game) teach() {
	for _, lesson := range g.lessons {
		g.agent.Learn(lesson)
	}
	// A first move that outlived a late check shows what it is worth before the check as well as after it.
	if g.peeksLate && len(g.lessons) > 0 && g.lessons[0].Spot.stage() != unchecked {
		first := g.lessons[0]
		first.Spot = first.Spot.beforeCheck()
		g.agent.Learn(first)
	}
}
