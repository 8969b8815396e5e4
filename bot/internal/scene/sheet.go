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
	Rows     []Row  `json:"rows,omitempty"`
	// Bars are results, oldest first, under the heading BarsTitle.
	Bars      []games.Chips `json:"bars,omitempty"`
	BarsTitle string        `json:"bars_title,omitempty"`
	Footer    string        `json:"footer,omitempty"`
}

// Row is one line of a list.
type Row struct {
	// Place is a rank, or 0.
	Place int `json:"place,omitempty"`
	// Name may be a person's.
	Name   string `json:"name"`
	Detail string `json:"detail,omitempty"`
	Value  string `json:"value,omitempty"`
	// Gain is above zero for a value that is good news, and below zero for bad.
	Gain games.Chips `json:"gain,omitempty"`
	// Marked picks the row out.
	Marked bool `json:"marked,omitempty"`
}
