package baccarat

import "croupier/games"

// RoadRows is the height of every road.
const RoadRows = 6

// DerivedRoads is how many derived roads there are. Each is named by how many streaks it looks back:
// 1 is the big eye boy, 2 the small road and 3 the cockroach pig.
const DerivedRoads = 3

// WonBy returns a coup of which only the winner is known.
func WonBy(winner games.Spot) Coup {
	switch winner {
	case Banker:
		return bankerWon
	case Player:
		return playerWon
	default:
		return 0
	}
}

// Opposite returns Player for Banker, and Banker for Player.
func Opposite(side games.Spot) games.Spot {
	if side == Banker {
		return Player
	}
	return Banker
}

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

// DerivedRoad compares each streak with the one that came back streaks earlier.
func DerivedRoad(history []Coup, back int) []Mark {
	var marks []Mark
	var streaks Streaks
	for _, coup := range history {
		if red, marked := streaks.NextMark(coup, back); marked {
			marks = append(marks, Mark{Red: red})
		}
		streaks.Add(coup)
	}
	return layOut(marks)
}

// Streaks are a shoe's runs of one winner, which are all that the derived roads depend on. A tie does not end a run.
type Streaks struct {
	Lengths []int
	// last has only the winner of the latest run.
	last Coup
}

// StreaksOf returns the streaks of some coups.
func StreaksOf(history []Coup) *Streaks {
	streaks := &Streaks{Lengths: []int{}}
	for _, coup := range history {
		streaks.Add(coup)
	}
	return streaks
}

// Clear starts a new shoe.
func (s *Streaks) Clear() { *s = Streaks{Lengths: s.Lengths[:0]} }

// Add records a coup.
func (s *Streaks) Add(coup Coup) {
	switch won := coup & (bankerWon | playerWon); won {
	case 0:
	case s.last:
		s.Lengths[len(s.Lengths)-1]++
	default:
		s.Lengths = append(s.Lengths, 1)
		s.last = won
	}
}

// NextMark returns the colour of the mark that a next coup would add to a derived road, if it would add one.
func (s *Streaks) NextMark(next Coup, back int) (red, marked bool) {
	switch {
	case next&(bankerWon|playerWon) == 0:
		return false, false
	case next&s.last != 0:
		return s.markAt(len(s.Lengths)-1, s.Lengths[len(s.Lengths)-1], back)
	default:
		return s.markAt(len(s.Lengths), 0, back)
	}
}

// markAt is the rule of the derived roads, for the entry at some depth of a streak. Both count from 0.
func (s *Streaks) markAt(streak, depth, back int) (red, marked bool) {
	switch {
	case depth == 0 && streak > back:
		return s.Lengths[streak-1] == s.Lengths[streak-1-back], true
	case depth > 0 && streak >= back:
		return s.Lengths[streak-back] != depth, true
	default:
		return false, false
	}
}

// Follow returns the side whose win would repeat the colour of a road's last mark, or false while the road is empty.
// With a back of 0 that is the big road, and so the last winner.
func (s *Streaks) Follow(back int) (side games.Spot, marked bool) {
	if len(s.Lengths) == 0 {
		return "", false
	}
	side = s.last.Winner()
	if back == 0 {
		return side, true
	}
	streak := len(s.Lengths) - 1
	last, marked := s.markAt(streak, s.Lengths[streak]-1, back)
	// The two sides always add opposite colours, so only one need be asked about.
	if next, _ := s.markAt(streak, s.Lengths[streak], back); next != last {
		side = Opposite(side)
	}
	return side, marked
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
