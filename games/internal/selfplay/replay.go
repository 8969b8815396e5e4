package selfplay

// replay is all the lessons about one move in one spot. These five sums are enough to give the gradient of the squared
// error of any straight line in the count, so every update can replay them all at the cost of one.
type replay struct {
	lessons, counts, squares, worths, products float64
}

func (r *replay) add(count, worth float64) {
	r.lessons++
	r.counts += count
	r.squares += count * count
	r.worths += worth
	r.products += count * worth
}

// fade leaves every lesson so far with a share of its weight.
func (r *replay) fade(share float64) {
	r.lessons *= share
	r.counts *= share
	r.squares *= share
	r.worths *= share
	r.products *= share
}

// blame returns the derivatives of half the squared error of a line, by its level and by its slope.
func (r *replay) blame(level, slope float64) (byLevel, bySlope float64) {
	return level*r.lessons + slope*r.counts - r.worths, level*r.counts + slope*r.squares - r.products
}
