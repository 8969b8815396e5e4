package tournament

// Format is a way of running a tournament.
type Format string

// The formats.
const (
	// Points is won by the biggest stack after the last hand.
	Points Format = "points"
	// Knockout also drops the shortest stacks on the way.
	Knockout Format = "knockout"
	// Duplicate is for a table that deals everyone the same cards. If that is a Grader, better play breaks ties.
	Duplicate Format = "duplicate"
)

// Formats returns every format, the plain one first.
func Formats() []Format { return []Format{Points, Knockout, Duplicate} }

// formatRules are what one format does differently from another.
type formatRules interface {
	// cuts returns the hands, before the last, after which entrants are dropped.
	cuts(hands int) []int
	// survivors returns how many of those who began the hand just settled may go on, not counting ties.
	survivors(t *Tournament, began int) int
	// score notes whatever the hand just settled counts for, beyond its chips.
	score(t *Tournament)
}

func (c Config) rules() formatRules {
	switch {
	case c.Format == Duplicate:
		return duplicate{}
	case c.Format == Knockout, c.Format == "" && c.Knockout:
		return knockout{}
	default:
		return points{}
	}
}

// CutHands returns the hands after which a knockout drops its shortest stacks. Other formats have none.
func (t *Tournament) CutHands() []int { return t.Config.rules().cuts(t.Config.Hands) }
