package strategy

import "strconv"

// Line is a row of a chart as it is usually printed.
type Line struct {
	// Hand is a hard total, or two cards such as "A,7" or "8,8".
	Hand string
	// Cells follow Upcards.
	Cells []Cell
}

// Upcards returns the column headings of a printed chart.
func Upcards() []string { return []string{"2", "3", "4", "5", "6", "7", "8", "9", "10", "A"} }

// Sections returns the hard totals 5 to 19, the soft hands and the pairs.
func (c *Chart) Sections() (sections [3][]Line) {
	add := func(section int, hand string, row Row) {
		sections[section] = append(sections[section], Line{Hand: hand, Cells: append(row[2:], row[1])})
	}
	for points := 5; points <= 19; points++ {
		add(0, strconv.Itoa(points), c.Hard[points])
	}
	for other := 2; other <= 9; other++ {
		add(1, "A,"+strconv.Itoa(other), c.Soft[11+other])
	}
	for at, name := range Upcards() {
		add(2, name+","+name, c.Pairs[(at+1)%10+1])
	}
	return sections
}

// Agrees reports whether two squares make the same first move.
func (c Cell) Agrees(other Cell) bool { return c.Code()[0] == other.Code()[0] }

// Agreement returns the share of the printed squares in which two charts agree.
func (c *Chart) Agreement(other *Chart) float64 {
	var same, all int
	theirs := other.Sections()
	for s, section := range c.Sections() {
		for l, line := range section {
			for at, cell := range line.Cells {
				all++
				if cell.Agrees(theirs[s][l].Cells[at]) {
					same++
				}
			}
		}
	}
	return float64(same) / float64(all)
}
