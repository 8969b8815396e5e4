package scene

import "croupier/games"

// Illustration is what a picture is drawn from. An answer's may wait in the outbox.
type Illustration struct {
	Language string  `json:"language"`
	Blocks   []Block `json:"blocks,omitempty"`

	// One that was stored before there were blocks has these in their place.
	Title     string        `json:"title,omitempty"`
	Aside     string        `json:"aside,omitempty"`
	Owner     string        `json:"owner,omitempty"`
	Headline  string        `json:"headline,omitempty"`
	Hands     []Hand        `json:"hands,omitempty"`
	Tray      *Tray         `json:"tray,omitempty"`
	Rows      []Row         `json:"rows,omitempty"`
	Podium    bool          `json:"podium,omitempty"`
	Bars      []games.Chips `json:"bars,omitempty"`
	BarsTitle string        `json:"bars_title,omitempty"`
	Footer    string        `json:"footer,omitempty"`
}

// All returns the blocks, however they were stored. Some may be empty.
func (i *Illustration) All() []Block {
	if i.Blocks != nil {
		return i.Blocks
	}
	list := List
	if i.Podium {
		list = Podium
	}
	return []Block{
		{Kind: Heading, Words: i.Title, Aside: i.Aside, Name: i.Owner},
		{Kind: Banner, Words: i.Headline},
		{Kind: Cards, Hands: i.Hands},
		{Kind: Discards, Tray: i.Tray},
		{Kind: list, Rows: i.Rows},
		{Kind: Chart, Words: i.BarsTitle, Bars: i.Bars},
		{Kind: Note, Words: i.Footer},
	}
}

// Names returns every place where the illustration has a person's name.
func (i *Illustration) Names() []*string {
	names := []*string{&i.Owner}
	for at := range i.Blocks {
		names = append(names, &i.Blocks[at].Name)
	}
	for _, block := range i.All() {
		for at := range block.Rows {
			names = append(names, &block.Rows[at].Name, &block.Rows[at].Rival)
		}
	}
	return names
}
