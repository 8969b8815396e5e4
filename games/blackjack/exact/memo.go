package exact

// slotBits gives a memo more slots than there are sets of cards that do not bust, which is about 3,100.
const slotBits = 12

// memo remembers a figure for each hand that has not bust. It is a hash table that is quicker than a map to search and to clear.
type memo[Figure any] struct {
	// slots holds places in entries, counted from 1. A set is in the first slot from its hash on that no other has taken.
	slots   [1 << slotBits]uint16
	entries []memoEntry[Figure]
}

type memoEntry[Figure any] struct {
	set    multiset
	figure Figure
}

func (m *memo[Figure]) slot(set multiset) *uint16 {
	const goldenRatio = 0x9e3779b97f4a7c15
	for at := set * goldenRatio >> (64 - slotBits); ; at++ {
		if slot := &m.slots[at%(1<<slotBits)]; *slot == 0 || m.entries[*slot-1].set == set {
			return slot
		}
	}
}

// get returns nil for a set that has not been put.
func (m *memo[Figure]) get(set multiset) *Figure {
	if at := *m.slot(set); at > 0 {
		return &m.entries[at-1].figure
	}
	return nil
}

func (m *memo[Figure]) put(set multiset, figure Figure) *Figure {
	m.entries = append(m.entries, memoEntry[Figure]{set, figure})
	*m.slot(set) = uint16(len(m.entries))
	return &m.entries[len(m.entries)-1].figure
}

func (m *memo[Figure]) clear() {
	clear(m.slots[:])
	m.entries = m.entries[:0]
}
