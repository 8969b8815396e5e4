package games

// Reason says why a table refused an action.
type Reason string

// The reasons for a refusal.
const (
	ShortOfChips  Reason = "short"
	BadAmount     Reason = "amount"
	BelowMinimum  Reason = "minimum"
	TableFull     Reason = "full"
	NoBet         Reason = "no-bet"
	NoSeat        Reason = "no-seat"
	CardsSeen     Reason = "cards-seen"
	NothingToDo   Reason = "nothing-to-do"
	IllegalMove   Reason = "illegal"
	ModeFixed     Reason = "mode-fixed"
	AlreadySeated Reason = "seated"
	Closed        Reason = "closed"
	BothSides     Reason = "both-sides"
)

// Refusal is the error of an action that a table did not accept.
type Refusal struct {
	Reason Reason
	// Need and Have are set for ShortOfChips, and Need for BelowMinimum.
	Need, Have Chips
	// Seats is set for TableFull.
	Seats int
}

// Refuse returns a refusal that needs no figures.
func Refuse(reason Reason) error { return &Refusal{Reason: reason} }

func (r *Refusal) Error() string { return "refused: " + string(r.Reason) }
