package packet

import (
	"slices"
	"strconv"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/internal/markup"
)

// The group has one message about a packet, which is edited as its shares go.

func postNew(tx *state.Tx, p *packet) { p.postOpen(tx, outbox.Notice{Afresh: true}) }

func postChange(tx *state.Tx, p *packet) { p.postOpen(tx, outbox.Notice{}) }

func (p *packet) postOpen(tx *state.Tx, notice outbox.Notice) {
	lines := p.write(tx)
	lines.Say("packet.left", text.Count(p.sharesLeft()), scenebuilder.DateArg(tx, p.Closes))
	p.post(tx, notice, chat.Message{Text: lines.String(), Buttons: [][]chat.Button{{p.button(tx.Lang())}}})
}

func postEnd(tx *state.Tx, p *packet) {
	lines := p.write(tx)
	switch {
	case p.sharesLeft() > 0:
		lines.Say(text.Either(p.isVoid(tx), "packet.void", "packet.returned"), text.Var("chips", p.rest()))
	case len(p.Shares) > 1:
		luckiest := p.Takers[slices.Index(p.Shares, slices.Max(p.Shares))]
		lines.Say("packet.luckiest", text.Var("name", nameOr(lines.Lang, luckiest.Name)))
	}
	p.post(tx, outbox.Notice{Last: true}, chat.Message{Text: lines.String()})
}

func (p *packet) post(tx *state.Tx, notice outbox.Notice, message chat.Message) {
	notice.Name = "packet " + strconv.Itoa(p.Number)
	notice.Post(tx, p.Place, outbox.Draft{Message: message})
}

// write starts the message with the packet and the shares that have gone.
func (p *packet) write(tx *state.Tx) *text.Lines {
	lines := &text.Lines{Lang: tx.Lang()}
	lines.Add(p.heading(tx, lines.Lang))
	for at, taker := range p.Takers {
		lines.Add(format.Indent + nameOr(lines.Lang, taker.Name) + " " + lines.Lang.Figure(format.Net(p.Shares[at])))
	}
	return lines
}

func (p *packet) heading(tx *state.Tx, lang *text.Language) string {
	var giver string
	if p.Giver != "" {
		giver = bank.In(tx).Name(p.Giver)
	}
	return lang.Say("packet.heading", text.Var("name", nameOr(lang, giver)), text.Var("chips", sum(p.Shares)), text.Count(len(p.Shares)))
}

func (p *packet) button(lang *text.Language) chat.Button {
	return game.Link(lang.Say("packet.open"), "packet open="+strconv.Itoa(p.Number))
}

// nameOr writes a name, or what stands for someone who has been forgotten.
func nameOr(lang *text.Language, name string) string {
	if name == "" {
		return lang.Say("log.forgotten")
	}
	return markup.Name(name)
}
