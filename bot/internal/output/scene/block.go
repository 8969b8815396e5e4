package scene

import (
	"croupier/bot/chat"
	"croupier/games"
)

// Kind says how a block is drawn, and so which of its fields count.
type Kind string

// The kinds of block. Each is drawn once in tableimage/blocks.go, and once in the page's blocks.js.
const (
	// Heading has Words, and an Aside at the other end of their line.
	Heading Kind = "heading"
	// Banner is a few Words, large.
	Banner Kind = "banner"
	// Note is a line of Words in a Tone.
	Note Kind = "note"
	// Prose is Words with their styles. Only the page draws it, since a picture has them in its caption.
	Prose Kind = "prose"
	// Figures are a few Rows side by side, each a Value under its Name.
	Figures Kind = "figures"
	// Plaques are Rows, a few to a line, each a Name between its Detail and its Value. The page lists them.
	Plaques Kind = "plaques"
	// List is Rows, one under another.
	List Kind = "list"
	// Podium is a List whose first three Rows stand on steps, unless they have NoMedal. The page lists those three as well.
	Podium Kind = "podium"
	// CardList is a List whose Rows have Hands.
	CardList Kind = "card-list"
	// Cards are Hands, each under its Spot.
	Cards Kind = "cards"
	// Deck is two cards, face down.
	Deck Kind = "deck"
	// Discards is a Tray.
	Discards Kind = "discards"
	// Chart has Bars, oldest first, under its Words.
	Chart Kind = "chart"
	// Looks are Rows side by side under their Words, each a sample of its Look above its Value.
	Looks Kind = "looks"
	// Subheading has the Words that name a part of a sheet. Only the page draws it, and the three kinds below.
	Subheading Kind = "subheading"
	// Grid has Squares, under its Words.
	Grid Kind = "grid"
	// Tiles are Rows side by side, each a Mark above a Name. Those that are not Marked are dim.
	Tiles Kind = "tiles"
	// Tags are the Names of Rows, each in a small frame.
	Tags Kind = "tags"
	// Fairness is the check of some Shuffles. Only the page draws it, and the three that follow.
	Fairness Kind = "fairness"
	// Steps are Rows as a progress bar, which Words describe. Each has a Gain once it is done, and one may be Marked.
	Steps Kind = "steps"
	// Countdown is a Timer.
	Countdown Kind = "countdown"
	// Answered is an earlier question's Hands, small, beside the Words that mark it.
	Answered Kind = "answered"
	// Felt is a Table, drawn as any round is.
	Felt Kind = "felt"
)

// Tone is the colour of a note. One that has none is faint.
type Tone string

// The tones.
const (
	Gold    Tone = "gold"
	Warning Tone = "warning"
)

// Block is one part of an answer or a table, as the picture and the page draw it.
type Block struct {
	Kind  Kind   `json:"kind"`
	Words string `json:"words,omitempty"`
	Aside string `json:"aside,omitempty"`
	Tone  Tone   `json:"tone,omitempty"`
	// Name is that of the person whom a Banner's words mention, or who is a Heading's title.
	Name  string        `json:"name,omitempty"`
	Rows  []Row         `json:"rows,omitempty"`
	Hands []Hand        `json:"hands,omitempty"`
	Tray  *Tray         `json:"tray,omitempty"`
	Bars  []games.Chips `json:"bars,omitempty"`
	// Squares are those of a Grid.
	Squares *Squares `json:"squares,omitempty"`
	// Shuffles and Timer go only to the page, and so are never stored.
	Shuffles *Shuffles `json:"shuffles,omitempty"`
	Timer    *Timer    `json:"timer,omitempty"`
	// Table is neither stored nor sent, since its scene is.
	Table *Table `json:"-"`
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
	// Rival is a second person's name, which a plaque has after its Value. It is kept apart so that it can be erased.
	Rival string `json:"rival,omitempty"`
	// Gain is above zero for a value that is good news, and below zero for bad.
	Gain games.Chips `json:"gain,omitempty"`
	// Marked picks the row out.
	Marked bool   `json:"marked,omitempty"`
	Hands  []Hand `json:"hands,omitempty"`
	Look   Look   `json:"look,omitzero"`
	// Notes are lines of plain text at the foot of the row. Only the page draws them.
	Notes []string `json:"notes,omitempty"`
	// Mark is an emoji before the name, Meter a bar under it, and Button does something about the row. Only the page draws them.
	Mark   string       `json:"mark,omitempty"`
	Meter  *Meter       `json:"meter,omitempty"`
	Button *chat.Button `json:"button,omitempty"`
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
