package shop

import (
	"cmp"
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
)

// shelf is a kind of item. A player wears at most one of each.
type shelf string

const (
	backs   shelf = "backs"
	colours shelf = "colours"
	titles  shelf = "titles"
)

var shelves = []shelf{backs, colours, titles}

// namePrefix starts the key of a shelf's or an item's name.
const namePrefix text.Key = "shop-name."

func (s shelf) key() text.Key { return namePrefix + text.Key(s) }

// in returns the part of an outfit that the shelf's items go in.
func (s shelf) in(outfit *bank.Outfit) *bank.Item {
	switch s {
	case backs:
		return &outfit.Back
	case colours:
		return &outfit.Colour
	default:
		return &outfit.Title
	}
}

func (s shelf) items() []item {
	return slices.DeleteFunc(slices.Clone(goods), func(other item) bool { return other.shelf != s })
}

// item is one thing for sale.
type item struct {
	// id is stored, so it must never change.
	id    bank.Item
	shelf shelf
	// days is the price, in days of free chips.
	days   games.Chips
	back   scene.Back
	colour scene.Paint
}

// goods are in order of price on each shelf. A newcomer can afford the first of each. With the bonus for a streak,
// the daily chips pay for the dearest in seven weeks, and for them all in six months.
var goods = []item{
	{id: "clover", shelf: backs, days: 3, back: scene.Back{Ground: 0x1c7a3c, Ink: 0xb8f5d0, Emblem: scene.Clover}},
	{id: "moon", shelf: backs, days: 12, back: scene.Back{Ground: 0x1b2a6b, Ink: 0xdfe8ff, Emblem: scene.Moon}},
	{id: "star", shelf: backs, days: 30, back: scene.Back{Ground: 0x7a1fa2, Ink: 0xffd9f4, Emblem: scene.Star}},
	{id: "crown", shelf: backs, days: 75, back: scene.Back{Ground: 0x17181c, Ink: 0xffd45a, Emblem: scene.Crown}},

	// None is a plain red or blue, which on a row of bets would pass for the side that was backed.
	{id: "ocean", shelf: colours, days: 2, colour: 0x08526b},
	{id: "plum", shelf: colours, days: 8, colour: 0x5e2585},
	{id: "copper", shelf: colours, days: 20, colour: 0x74380c},
	{id: "onyx", shelf: colours, days: 45, colour: 0x121318},

	{id: "regular", shelf: titles, days: 5},
	{id: "owl", shelf: titles, days: 15},
	{id: "shark", shelf: titles, days: 40},
	{id: "legend", shelf: titles, days: 100},
}

func find(id bank.Item) (found item, sold bool) {
	at := slices.IndexFunc(goods, func(other item) bool { return other.id == id })
	if at < 0 {
		return item{}, false
	}
	return goods[at], true
}

func (i item) key() text.Key { return namePrefix + text.Key(i.id) }

// price follows the community's settings. A day's worth is at least a tenth of the starting chips, so that a rich
// start does not buy the whole shop. Where no chips are given at all, it is the least bet.
func (i item) price(rules *settings.Settings) games.Chips {
	day := max(rules.DailyChips, (rules.StartChips / 10).Whole())
	return i.days * cmp.Or(day, rules.MinBet)
}

// look returns how the item looks when it is worn alone.
func (i item) look(lang *text.Language) scene.Look {
	var outfit bank.Outfit
	*i.shelf.in(&outfit) = i.id
	return lookOf(lang, outfit)
}

// lookOf leaves out any item that this release does not sell.
func lookOf(lang *text.Language, outfit bank.Outfit) scene.Look {
	back, _ := find(outfit.Back)
	colour, _ := find(outfit.Colour)
	look := scene.Look{Back: back.back, Colour: colour.colour}
	if title, sold := find(outfit.Title); sold {
		look.Title = lang.Say(title.key())
	}
	return look
}
