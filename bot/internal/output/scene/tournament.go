package scene

import "croupier/games"

// Tournament is a tournament's terms, and what is said of its field as a whole. It is here because it is stored with
// its scene. What it shows is up to the tournament's own layout.
type Tournament struct {
	Hands int         `json:"hands"`
	Stack games.Chips `json:"stack"`
	BuyIn games.Chips `json:"buy_in,omitempty"`
	Pool  games.Chips `json:"pool,omitempty"`
	// Least and Most bound the number of entrants.
	Least int `json:"least"`
	Most  int `json:"most"`
	// Cuts are the hands after which a knockout drops its shortest stacks, and CutNow says that this is one.
	Cuts   []int `json:"cuts,omitempty"`
	CutNow bool  `json:"cut_now,omitempty"`
	// Cover is how many times over a bet can lose.
	Cover int `json:"cover,omitempty"`
	// Duplicate says that everyone plays the same cards.
	Duplicate bool `json:"duplicate,omitempty"`
	// TitleNote says whether a title is at stake, or at the end whether it was won.
	TitleNote string `json:"title_note,omitempty"`

	// Unlisted counts the entrants whom the scene's seats leave out.
	Unlisted int `json:"unlisted,omitempty"`
	// Awaited are those who have yet to bet or to finish, and Away those who are played for.
	Awaited Roll `json:"awaited,omitzero"`
	Away    Roll `json:"away,omitzero"`
	// Tally counts how a hand went for the field.
	Tally Tally `json:"tally,omitzero"`
	// Common is the hand that everyone was dealt.
	Common *Hand `json:"common,omitempty"`
	// Plays are the commonest ways in which it was played, and OtherPlays counts the entrants who chose none of them.
	Plays      []Play `json:"plays,omitempty"`
	OtherPlays int    `json:"other_plays,omitempty"`
	// Best is the way that was worth most beforehand, if there was anything to decide.
	Best *Play `json:"best,omitempty"`
	// Winners counts those in first place at the end, and Abandoned says that it came early as everyone was away.
	Winners   int  `json:"winners,omitempty"`
	Abandoned bool `json:"abandoned,omitempty"`
}

// Roll is a number of entrants, with the names of the first few.
type Roll struct {
	Count int      `json:"count"`
	Names []string `json:"names,omitempty"`
}

// Tally counts the entrants who won, lost and broke even on a hand, and those whom it put out.
type Tally struct {
	Won  int `json:"won,omitempty"`
	Lost int `json:"lost,omitempty"`
	Even int `json:"even,omitempty"`
	Out  int `json:"out,omitempty"`
}

// Play is one way of playing the common hand.
type Play struct {
	// Moves names its decisions, and Hands are what came of them.
	Moves string `json:"moves"`
	Hands []Hand `json:"hands"`
	// Net is what it won on a bet of one chip.
	Net     games.Chips `json:"net,omitempty"`
	Players int         `json:"players,omitempty"`
	Best    bool        `json:"best,omitempty"`
}

// Standing is an entrant's place in a tournament.
type Standing struct {
	Place int `json:"place"`
	// Out marks an entrant who is out while the others play on.
	Out bool `json:"out,omitempty"`
	// NoShow, Left and OutAfter, a hand, explain a final place that the stack alone does not.
	NoShow   bool `json:"no_show,omitempty"`
	Left     bool `json:"left,omitempty"`
	OutAfter int  `json:"out_after,omitempty"`
	// Prize is what the entrant won, and Wallet their balance with it.
	Prize  games.Chips `json:"prize,omitempty"`
	Wallet games.Chips `json:"wallet,omitempty"`
	// GivenAway is what their mistakes have cost on average, in a duplicate tournament.
	GivenAway games.Chips `json:"given_away,omitempty"`
	Away      bool        `json:"away,omitempty"`
}
