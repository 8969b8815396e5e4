package exact

// mostPartials is a power of two above the longest dealerPlan.partial, so that a mask can replace bounds checks.
const mostPartials = 512

// mostRemoved is more cards than a hand, the others of its pair and the dealer can take from a shoe.
const mostRemoved = 40

// dealer computes the dealer's chances against one upcard, from a shoe that the player is drawing from.
type dealer struct {
	// wholeSize is the size of the shoe before the player drew. perOrder[n][r] is then the chance of n given
	// cards in a given order, once r have gone.
	wholeSize int
	perOrder  [mostDealerDraws + 1][mostRemoved]float64

	factors  [256]float64
	products [mostPartials]float64
	// sums is indexed by shape, and is zero between passes.
	sums [256]float64
}

func (d *dealer) reset(wholeSize int) {
	d.wholeSize = wholeSize
	var perCard [mostRemoved + mostDealerDraws]float64
	for removed := range min(len(perCard), wholeSize) {
		perCard[removed] = 1 / float64(wholeSize-removed)
	}
	for removed := range mostRemoved {
		d.perOrder[0][removed] = 1
	}
	for size := range mostDealerDraws {
		for removed := range mostRemoved {
			d.perOrder[size+1][removed] = d.perOrder[size][removed] * perCard[removed+size]
		}
	}
}

// threatByPoints holds twice the chance that the dealer beats some points, plus the chance of a tie, blackjack aside.
// It starts at 16, which stands for anything lower too.
type threatByPoints [6]float64

func (t *threatByPoints) to(points int) float64 { return t[max(points, 16)-16] }

// threat returns the threats to some points and to all that are higher. The plan must have no pivot.
func (d *dealer) threat(plan *dealerPlan, shoe *composition, size, lowest int) (threat threatByPoints) {
	d.setFactors(shoe)
	// Each product has the chance of the next card's place in it already, so an ending needs only that card's count.
	var perCard [16]float64
	copy(perCard[:], d.perOrder[1][d.wholeSize-size:])
	d.products[0] = perCard[0]
	for i, set := range plan.partial[1:] {
		d.products[uint(i+1)%mostPartials] = d.products[set.parent%mostPartials] * (d.factors[set.factor] * perCard[set.shape.size()])
	}
	higher := 0.0
	for final := 21; final >= max(17, lowest); final-- {
		chance := d.sum(plan.endings[final-17])
		threat[final-16] = 2*higher + chance
		higher += chance
	}
	threat[0] = 2 * higher
	return threat
}

// harm is how much worse than a win it is for the dealer to end on some points.
func harm(dealerPoints, points int) float64 {
	if dealerPoints == points {
		return 1
	}
	return 2
}

func (d *dealer) ways(set *draws) float64 {
	return set.orders * d.products[set.parent%mostPartials] * d.factors[set.factor]
}

// sum keeps two sums, since each addition waits for the one before.
func (d *dealer) sum(sets []draws) float64 {
	var even, odd float64
	for ; len(sets) >= 2; sets = sets[2:] {
		even += d.ways(&sets[0])
		odd += d.ways(&sets[1])
	}
	if len(sets) == 1 {
		even += d.ways(&sets[0])
	}
	return even + odd
}

// threats is threat with none, one and so on more cards of the plan's pivot value out of the shoe.
func (d *dealer) threats(plan *dealerPlan, shoe *composition, size, points int) (threats byExtra) {
	d.pass(plan, shoe, points)
	var ways [16]byExtra
	for extra := range threats {
		ways[0][extra] = 1
		for drawn := range min(mostDealerDraws, 20/plan.pivot) {
			ways[drawn+1][extra] = ways[drawn][extra] * (shoe[plan.pivot-1] - float64(extra+drawn))
		}
	}
	for _, shape := range plan.shapes {
		sum, pivotWays, perOrder := d.sums[shape], &ways[shape.pivots()], d.perOrder[shape.size()][d.wholeSize-size:]
		for extra, chance := range perOrder[:len(threats)] {
			threats[extra] += sum * pivotWays[extra] * chance
		}
		d.sums[shape] = 0
	}
	return threats
}

// pass fills sums with the harm of each way to finish, leaving out the counts of the pivot value.
func (d *dealer) pass(plan *dealerPlan, shoe *composition, points int) {
	d.setFactors(shoe)
	for drawn := range mostCopies[plan.pivot-1] {
		d.factors[(plan.pivot-1)*factorRow+drawn] = 1
	}
	d.products[0] = 1
	for i, set := range plan.partial[1:] {
		d.products[uint(i+1)%mostPartials] = d.products[set.parent%mostPartials] * d.factors[set.factor]
	}
	for final := max(17, points); final <= 21; final++ {
		sets, weight := plan.endings[final-17], harm(final, points)
		for i := range sets {
			d.sums[sets[i].shape] += weight * d.ways(&sets[i])
		}
	}
}

func (d *dealer) setFactors(shoe *composition) {
	for i, count := range shoe {
		row := d.factors[i*factorRow:][:mostCopies[i]]
		for drawn := range row {
			row[drawn] = count
			count--
		}
	}
}

// mostCopies bounds how many cards of each value, from the ace up, the dealer can draw without busting.
var mostCopies = [10]int{mostDealerDraws, 10, 6, 5, 4, 3, 2, 2, 2, 2}
