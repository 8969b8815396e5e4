package solo

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

// Offering is the event of the menu being written. A module adds whatever the asker could play or take in their own time.
type Offering struct {
	Call   *command.Call
	offers *[]Offer
}

// Add puts some offers on the menu.
func (o Offering) Add(offers ...Offer) { *o.offers = append(*o.offers, offers...) }

// Urgency says how much of the asker's attention an offer deserves.
type Urgency string

// An offer with no urgency is only listed.
const (
	// Waiting is for the asker to act on, and puts a dot on the page's Today.
	Waiting Urgency = "waiting"
	// Passing will soon be gone, so the page also shows it as a banner.
	Passing Urgency = "passing"
)

// Offer is one thing on the menu. The chat has it as a line and a row of buttons, and the page as a card.
type Offer struct {
	// Words begin with an emoji and a space. The page takes that for the card's picture.
	Words   string
	Buttons []chat.Button
	// Subject is added to the first button in the chat, where a button is far from its line.
	Subject string
	// Verb, if set, is the first button's label on the page, where the card says the rest. It is not for one with a price.
	Verb    string
	Urgency Urgency
}

// Write adds offers to a message as lines and buttons.
func Write(sheet *scene.Sheet, offers []Offer) {
	for _, offer := range offers {
		sheet.Add(offer.Words)
		if buttons := slices.Clone(offer.Buttons); len(buttons) > 0 {
			buttons[0].Label = format.Dotted(buttons[0].Label, offer.Subject)
			sheet.Buttons = append(sheet.Buttons, buttons)
		}
	}
}

// News is the part of a community's record that changes when something new is on offer. Open pages then ask for the menu.
type News struct {
	state.Untimed
	Serial int `json:"menu_serial,omitempty"`
}

// RefreshMenus tells the open pages that someone has changed what is on other people's menus.
func RefreshMenus(tx *state.Tx) { state.Part[News](tx).Serial++ }

func showMenu(c *command.Call) command.Outcome {
	var own []chat.Button
	for _, id := range play.Offered(c.Games, c.Settings) {
		own = append(own, game.Link(c.Lang().Say(id.Title()), "solo "+string(id)))
	}
	var offers []Offer
	state.Fire(c.Tx, Offering{Call: c, offers: &offers})

	menu := scene.NewSheet(c.Lines())
	menu.Say("solo.menu")
	Write(menu, append([]Offer{{Words: c.Lang().Say("solo.offer"), Buttons: own}}, offers...))
	if !c.Request.Live {
		return c.Show(menu)
	}
	answer := c.Answer(menu.String())
	answer.Reply.Blocks = cards(append(offers, Offer{Words: c.Lang().Say("solo.card"), Buttons: own}))
	return answer
}

// card is an Offer as the page reads it. It is a block that only the page draws.
type card struct {
	Kind    scene.Kind    `json:"kind"`
	Mark    string        `json:"mark"`
	Spans   []markup.Run  `json:"spans"`
	Buttons []chat.Button `json:"buttons,omitempty"`
	Urgency Urgency       `json:"urgency,omitempty"`
}

func (o Offer) card() card {
	mark, words, _ := strings.Cut(o.Words, " ")
	buttons := slices.Clone(o.Buttons)
	if len(buttons) > 0 {
		buttons[0].Label = cmp.Or(o.Verb, strings.TrimPrefix(buttons[0].Label, mark+" "))
	}
	return card{Kind: "offer", Mark: mark, Spans: markup.Runs(words), Buttons: buttons, Urgency: o.Urgency}
}

// cards encodes the offers, with the most urgent first.
func cards(offers []Offer) json.RawMessage {
	var blocks []card
	for _, urgency := range []Urgency{Passing, Waiting, ""} {
		for _, offer := range offers {
			if offer.Urgency == urgency {
				blocks = append(blocks, offer.card())
			}
		}
	}
	encoded, _ := json.Marshal(blocks) // Strings and numbers always encode.
	return encoded
}
