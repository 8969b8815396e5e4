package scene

import "croupier/games"

// Sheet is a list of figures to be drawn as a picture, such as a leaderboard. The message that it goes with says
// the same in words.
type Sheet struct {
	Language string `json:"language"`
	// Title is followed by Aside on its line. Owner, if set, is the name of the person whose sheet it is.
	Title string `json:"title"`
	Aside string `json:"aside,omitempty"`
	Owner string `json:"owner,omitempty"`
	// Headline is one figure that is shown large.
	Headline string `json:"headline,omitempty"`
	// Hands are laid out one under another, each below its Spot.
	Hands []Hand `json:"hands,omitempty"`
	Tray  *Tray  `json:"tray,omitempty"`
	Rows  []Row  `json:"rows,omitempty"`
	// Podium puts the first three Rows on steps.
	Podium bool `json:"podium,omitempty"`
	// Bars are results, oldest first, under the heading BarsTitle.
	Bars      []games.Chips `json:"bars,omitempty"`
	BarsTitle string        `json:"bars_title,omitempty"`
	Footer    string        `json:"footer,omitempty"`
}

// Row is one line of a list.
type Row struct {
	// Place is a rank, or 0.
	Place int `json:"place,omitempty"`
	// NoMedal has one of the first places shown as a plain number.
	NoMedal bool `json:"no_medal,omitempty"`
	// Name may be a person's.
	Name   string `json:"name"`
	Detail string `json:"detail,omitempty"`
	Value  string `json:"value,omitempty"`
	// Gain is above zero for a value that is good news, and below zero for bad.
	Gain games.Chips `json:"gain,omitempty"`
	// Marked picks the row out.
	Marked bool `json:"marked,omitempty"`
}

// Tray is the cards that have been dealt from a shoe, seen from the side.
type Tray struct {
	Cards int `json:"cards"`
	// Room is how many the shoe has in all.
	Room int `json:"room"`
	// Label names the tray, and DeckLabel the one deck that stands beside it.
	Label     string `json:"label"`
	DeckLabel string `json:"deck_label"`
}
