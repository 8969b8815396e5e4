package shop

import (
	"slices"

	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/text"
)

const wardrobePrefix = "wardrobe/"

// wardrobe is what a player has bought. It has each item at most once, and no reset of wallets touches it.
type wardrobe struct {
	state.Untimed
	Items []bank.Item `json:"items,omitempty"`
}

// customer is whoever is using the shop.
type customer struct {
	*command.Call
	wardrobe *wardrobe
}

func customerOf(c *command.Call) customer {
	return customer{Call: c, wardrobe: state.Open[wardrobe](c.Tx, wardrobePrefix+string(c.Player))}
}

func (c customer) owns(wanted item) bool { return slices.Contains(c.wardrobe.Items, wanted.id) }

// worn returns the part of their outfit that a shelf's items go in.
func (c customer) worn(kind shelf) *bank.Item { return kind.in(&c.Wallet().Outfit) }

func (c customer) wears(wanted item) bool { return *c.worn(wanted.shelf) == wanted.id }

// buy sells an item only to a press that showed its price, so no words can spend a chip. It returns what to say.
func (c customer) buy(wanted item) (string, error) {
	price, wallet, named := wanted.price(c.Settings), c.Wallet(), text.Var("item", wanted.key())
	switch {
	case c.owns(wanted):
		return c.wear(wanted), nil
	case c.Price == 0:
		return c.Lang().Say("shop.press", named, text.Var("chips", price)), nil
	case c.Price < price:
		return c.Lang().Say("shop.price-changed", named, text.Var("chips", price)), nil
	}
	if err := c.Tables.MustBeFresh(); err != nil {
		return "", err
	}
	if err := play.Spendable(wallet); err != nil {
		return "", err
	}
	if wallet.Balance < price {
		return "", text.Refuse("shop.short", named, text.Var("chips", price), text.Var("have", wallet.Balance))
	}
	c.Wallets.Spend(c.Player, price)
	c.wardrobe.Items = append(c.wardrobe.Items, wanted.id)
	*c.worn(wanted.shelf) = wanted.id
	return c.Lang().Say("shop.bought", named, text.Var("chips", price)), nil
}

// wear puts on an item if they own it, and returns what to say.
func (c customer) wear(wanted item) string {
	named := text.Var("item", wanted.key())
	if !c.owns(wanted) {
		return c.Lang().Say("shop.not-owned", named)
	}
	*c.worn(wanted.shelf) = wanted.id
	return c.Lang().Say("shop.now-worn", named)
}

// takeOff takes off whichever of some items they wear, and returns what to say.
func (c customer) takeOff(items []item) string {
	var names []string
	for _, each := range items {
		if c.wears(each) {
			*c.worn(each.shelf) = ""
			names = append(names, c.Lang().Say(each.key()))
		}
	}
	if len(names) == 0 {
		return c.Lang().Say("shop.not-worn")
	}
	return c.Lang().Say("shop.taken-off", text.Var("items", c.Lang().List(names)))
}
