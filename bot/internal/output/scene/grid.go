package scene

// Squares are the cells of a Grid, and what their colours and shapes mean.
type Squares struct {
	// Columns head the cells of each line. Without them the grid is a drawing, and its lines have no names.
	Columns []string `json:"columns,omitempty"`
	Lines   []Line   `json:"lines,omitempty"`
	Keys    []Key    `json:"keys,omitempty"`
}

// Line is one row of a grid.
type Line struct {
	Name  string `json:"name,omitempty"`
	Cells []Cell `json:"cells"`
}

// Cell is one square of a grid. The zero Cell is empty.
type Cell struct {
	Words string `json:"words,omitempty"`
	// Aside is smaller, and under the Words.
	Aside string `json:"aside,omitempty"`
	// Paint is a colour written as 0xRRGGBB. A cell with no Shape has dark letters on it, and a Disc light ones.
	Paint uint32 `json:"paint,omitempty"`
	// LeftPaint, if set, colours the left half.
	LeftPaint uint32 `json:"left_paint,omitempty"`
	Shape     Shape  `json:"shape,omitempty"`
	// Small shrinks the shape, so that two of them differ without their colours.
	Small bool `json:"small,omitempty"`
	// Struck, RedDot and BlueDot are drawn as a Mark's ties and dots are.
	Struck  bool `json:"struck,omitempty"`
	RedDot  bool `json:"red_dot,omitempty"`
	BlueDot bool `json:"blue_dot,omitempty"`
}

// Shape is what is drawn in a cell. With none, the whole cell is painted.
type Shape string

// The shapes.
const (
	Disc  Shape = "disc"
	Ring  Shape = "ring"
	Slash Shape = "slash"
)

// Key says what some cells mean.
type Key struct {
	Name  string `json:"name"`
	Cells []Cell `json:"cells"`
}

// Meter is a bar from one point of a track to another. The track runs from 0 to 1.
type Meter struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// Filled returns the meter of a part of a whole.
func Filled[T ~int | ~int64](part, whole T) *Meter {
	return &Meter{To: min(1, float64(part)/float64(max(whole, 1)))}
}

// Compared returns a meter for each of some gains and losses. They share a scale, and each has one end at zero.
func Compared(values ...float64) (meters []*Meter) {
	var least, most float64
	for _, value := range values {
		least, most = min(least, value), max(most, value)
	}
	along := func(value float64) float64 {
		if most == least {
			return 0
		}
		return (value - least) / (most - least)
	}
	for _, value := range values {
		meters = append(meters, &Meter{From: along(min(value, 0)), To: along(max(value, 0))})
	}
	return meters
}
