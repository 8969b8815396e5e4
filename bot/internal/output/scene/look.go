package scene

// Look is what a player has chosen to be seen with. It changes nothing in the play.
type Look struct {
	// Title follows the player's name.
	Title string `json:"title,omitempty"`
	// Colour is the ground of the player's seat.
	Colour Paint `json:"colour,omitempty"`
	// Back lies beside the player's name, and is on any cards that they hold face down.
	Back Back `json:"back,omitzero"`
}

// Paint is a colour written as 0xRRGGBB. Zero leaves a thing in its usual colour.
type Paint uint32

// Back is the design of a card that lies face down. The zero Back is the house's plain one.
type Back struct {
	Ground Paint  `json:"ground"`
	Ink    Paint  `json:"ink"`
	Emblem Emblem `json:"emblem"`
}

// Plain reports whether the back is the house's.
func (b Back) Plain() bool { return b == Back{} }

// Emblem is the shape in the middle of a Back.
type Emblem string

// The emblems. Each has an outline in package picture, and one in the page's looks.css.
const (
	Clover Emblem = "clover"
	Moon   Emblem = "moon"
	Star   Emblem = "star"
	Crown  Emblem = "crown"
)

// Deck returns the back of the house's cards. Most hands lie face up, so the house deals with its players' backs,
// which take turns from round to round.
func (t *Table) Deck() Back {
	players := t.Seats
	if len(players) == 0 {
		players = t.Waiting
	}
	var backs []Back
	for _, seat := range players {
		if !seat.Look.Back.Plain() {
			backs = append(backs, seat.Look.Back)
		}
	}
	if len(backs) == 0 {
		return Back{}
	}
	return backs[t.Round%len(backs)]
}

// EraseLook takes the look from whoever has a name, since it could tell who they were once the name is gone.
func (t *Table) EraseLook(name string) {
	for _, seats := range [][]Seat{t.Seats, t.Waiting} {
		for at := range seats {
			if seats[at].Name == name {
				seats[at].Look = Look{}
			}
		}
	}
}
