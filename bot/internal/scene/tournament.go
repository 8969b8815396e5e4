package scene

import "croupier/games"

// The stages that only a tournament has.
const (
	// Over is a channel's tournament table when none is open.
	Over       Stage = "over"
	Lobby      Stage = "lobby"
	Started    Stage = "started"
	SealedBets Stage = "sealed-bets"
	Finished   Stage = "finished"
	Cancelled  Stage = "cancelled"
	// Undersubscribed is a lobby that closed with too few entrants.
	Undersubscribed Stage = "undersubscribed"
)

// Tournament is a tournament's terms.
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
}

// Standing is an entrant's place in a tournament.
type Standing struct {
	Place int `json:"place"`
	// Out marks an entrant who is out while the others play on.
	Out bool `json:"out,omitempty"`
	// Left and OutAfter, a hand, explain a final place that the stack alone does not.
	Left     bool `json:"left,omitempty"`
	OutAfter int  `json:"out_after,omitempty"`
	// Prize is what the entrant won, and Wallet their balance with it.
	Prize  games.Chips `json:"prize,omitempty"`
	Wallet games.Chips `json:"wallet,omitempty"`
}
