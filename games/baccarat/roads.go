package baccarat

// RoadRows is the height of every road.
const RoadRows = 6

// Mark is one cell of a road.
type Mark struct {
	Column, Row int
	// Red is Banker on the big road, and a repeat of the pattern on a derived road.
	Red bool
	// Ties counts the ties drawn on a big road cell.
	Ties int
	// Coup is the deal that a bead or a big road cell stands for.
	Coup Coup
}

// BeadPlate lays out every coup, down and then right.
func BeadPlate(history []Coup) []Mark {
	marks := make([]Mark, len(history))
	for i, coup := range history {
		marks[i] = Mark{Column: i / RoadRows, Row: i % RoadRows, Red: coup.Winner() == Banker, Coup: coup}
	}
	return marks
}

// BigRoad starts a column at each change of winner. Ties go on the last cell, and opening ties on the first.
// A shoe of nothing but ties has one cell, whose Coup is a tie.
func BigRoad(history []Coup) []Mark {
	var marks []Mark
	opening := 0
	for _, coup := range history {
		switch {
		case coup.Winner() != Tie:
			marks = append(marks, Mark{Red: coup.Winner() == Banker, Ties: opening, Coup: coup})
			opening = 0
		case len(marks) == 0:
			opening++
		default:
			marks[len(marks)-1].Ties++
		}
	}
	if opening > 0 {
		return []Mark{{Ties: opening}}
	}
	return layOut(marks)
}

// DerivedRoad compares each streak with the one that came back streaks earlier:
// 1 is the big eye boy, 2 the small road and 3 the cockroach pig.
func DerivedRoad(history []Coup, back int) []Mark {
	var marks []Mark
	var lengths []int
	last := Tie
	for _, coup := range history {
		if coup.Winner() == Tie {
			continue
		}
		if coup.Winner() != last {
			lengths = append(lengths, 0)
			last = coup.Winner()
		}
		streak := len(lengths) - 1
		switch depth := lengths[streak]; {
		case depth == 0 && streak > back:
			marks = append(marks, Mark{Red: lengths[streak-1] == lengths[streak-1-back]})
		case depth > 0 && streak >= back:
			marks = append(marks, Mark{Red: lengths[streak-back] != depth})
		}
		lengths[streak]++
	}
	return layOut(marks)
}

// layOut runs each streak down a new column, and from wherever it is blocked to the right.
func layOut(marks []Mark) []Mark {
	type cell struct{ column, row int }
	taken := map[cell]bool{}
	var at cell
	start, turned := 0, false
	for i := range marks {
		switch {
		case i == 0 || marks[i].Red != marks[i-1].Red:
			for taken[cell{start, 0}] {
				start++
			}
			at = cell{start, 0}
			turned = false
		case turned || at.row == RoadRows-1 || taken[cell{at.column, at.row + 1}]:
			at.column++
			turned = true
		default:
			at.row++
		}
		taken[at] = true
		marks[i].Column, marks[i].Row = at.column, at.row
	}
	return marks
}
