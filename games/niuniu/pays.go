package niuniu

// PayTable names a scale of multipliers. The empty one is Standard.
type PayTable string

// The pay tables. Standard pays up to 5 stakes. Classic pays more for each better special hand, up to 10. Crazy pays
// a bull its number, and 10 for anything better.
const (
	Standard PayTable = "standard"
	Classic  PayTable = "classic"
	Crazy    PayTable = "crazy"
)

// The multipliers of each pay table are indexed by class.
var (
	standardPays = [classCount]int{1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 4, 4, 4, 5, 5, 5}
	classicPays  = [classCount]int{1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10}
	crazyPays    = [classCount]int{1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10, 10, 10, 10}
)

// Classes returns the classes that the rules know, best first.
func (r Rules) Classes() []Class {
	var classes []Class
	for class := StraightFlush; class >= NoBull; class-- {
		if r.Extras || !class.isExtra() {
			classes = append(classes, class)
		}
	}
	return classes
}

// Multiplier returns how many stakes a class wins.
func (r Rules) Multiplier(class Class) int {
	switch r.Pays {
	case Classic:
		return classicPays[class]
	case Crazy:
		return crazyPays[class]
	default:
		return standardPays[class]
	}
}

// TopMultiplier returns what the best hand pays, which is how many times its amount a bet holds.
func (r Rules) TopMultiplier() int {
	if r.Extras {
		return r.Multiplier(StraightFlush)
	}
	return r.Multiplier(FiveSmall)
}

// Duel returns how many stakes a wins from b, which is negative when b wins.
func (r Rules) Duel(a, b Hand) int {
	if Compare(a, b) > 0 {
		return r.Multiplier(a.Class)
	}
	return -r.Multiplier(b.Class)
}
