package staking

import "slices"

// negligible is a chance that the solver drops. All that it drops could not move a figure by 1e-12.
const negligible = 1e-30

// row holds the chances of the net results from low up to, but not including, high. These are counted in grains.
type row struct {
	low, high int64
	chances   []float64
}

func (r row) isEmpty() bool { return r.low == r.high }

func (r row) shifted(by int64) row {
	return row{low: r.low + by, high: r.high + by, chances: r.chances}
}

// cut returns the results below a point, and the others.
func (r row) cut(at int64) (below, rest row) {
	at = min(max(at, r.low), r.high)
	return row{low: r.low, high: at, chances: r.chances[:at-r.low]}, row{low: at, high: r.high, chances: r.chances[at-r.low:]}
}

// cover widens a row that has no chances yet, so that another will fit into it.
func (r *row) cover(other row) {
	if r.isEmpty() {
		r.low, r.high = other.low, other.high
	}
	r.low, r.high = min(r.low, other.low), max(r.high, other.high)
}

// trimmed returns the row without its negligible ends.
func (r row) trimmed() row {
	first := slices.IndexFunc(r.chances, func(chance float64) bool { return chance >= negligible })
	if first < 0 {
		return row{}
	}
	end := len(r.chances)
	for r.chances[end-1] < negligible {
		end--
	}
	return row{low: r.low + int64(first), high: r.low + int64(end), chances: r.chances[first:end]}
}

// sweep drops the negligible chances within the row, before they shrink to subnormal numbers, which are slow.
func (r row) sweep() {
	for at, chance := range r.chances {
		if chance < negligible {
			r.chances[at] = 0
		}
	}
}
