package staking

import "encoding/binary"

// node is a state of a system that the solver has reached.
type node struct {
	State
	// after holds the node that follows each outcome of the bet. It is nil until the state is first played.
	after []*node
	// now has the chances before the round in play, and next those after it.
	now, next row
}

// graph finds each state of a session's system once, when it is first needed.
type graph struct {
	session *Session
	nodes   map[stateKey]*node
	// bytes is about what the nodes take up.
	bytes int
}

// stateKey is a State that can be compared.
type stateKey struct {
	stake, memory int64
	line          string
}

// nodeBytes is about the size of a node and its place in the map, without its line.
const nodeBytes = 320

func (g *graph) find(state State) *node {
	var line []byte
	bytes := nodeBytes
	if state.line != nil {
		for _, number := range *state.line {
			line = binary.AppendVarint(line, number)
		}
		bytes += 8*cap(*state.line) + len(line)
	}
	key := stateKey{stake: state.Stake, memory: state.memory, line: string(line)}
	found := g.nodes[key]
	if found == nil {
		found = &node{State: state}
		g.nodes[key] = found
		g.bytes += bytes
	}
	return found
}

// successors returns the node that follows each outcome.
func (g *graph) successors(from *node) []*node {
	if from.after == nil {
		for _, outcome := range g.session.Bet {
			from.after = append(from.after, g.find(g.session.after(from.clone(), outcome.Pays)))
		}
	}
	return from.after
}
