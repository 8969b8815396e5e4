package niuniu

import (
	"context"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/features/play"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games/cards"
	"croupier/games/niuniu"
)

var _ play.Adviser = Game{}

// Advise implements play.Adviser. Even the best bid tells of hidden cards, so the answer is a secret.
func (Game) Advise(c *command.Call) (command.Outcome, error) {
	decision, deciding := c.Tables.Table(id).Own.(*niuniu.Table).Decision(c.Player, c.Wallet().Balance)
	if !deciding {
		return command.Outcome{}, text.Refuse("niuniu.hint-none")
	}
	// The answer would have to be posted in the group.
	if c.Request.Respond == nil && !c.Request.Private {
		return command.Outcome{}, text.Refuse("niuniu.hint-button")
	}
	return c.Soon(func(_ context.Context, r *command.Report) error {
		advise(r, decision)
		return nil
	}).As(chat.Secret), nil
}

func advise(r *command.Report, decision *niuniu.Decision) {
	advice := decision.Advise()
	best := advice.Choices[0]
	words := play.Advice{
		Why:      r.Lang.Say(reason(advice), text.Var("win", format.Percent(advice.Outlook.Win()))),
		Position: r.Lang.Say("move.cards", text.Var("cards", format.Cards(decision.Four[:]))),
		Heading:  r.Lang.Say("hint.on-bet", text.Var("bet", decision.Stake)),
		Caveat:   r.Lang.Say("niuniu.hint-blind"),
	}
	if best.Move == niuniu.Bid {
		words.Heading = r.Lang.Say("niuniu.hint-bids")
	}
	rough := false
	for _, choice := range advice.Choices {
		words.Choices = append(words.Choices, play.Choice{Name: info.NameOption(r.Lang, choice.Option), Worth: choice.EV})
		rough = rough || choice.Rough
	}
	r.Head("hint.title")
	// An active hand has the page drop the hint once the decision is made.
	own := scene.Hand{Spot: r.Lang.Say("page.you"), Cards: decision.Four[:], Hidden: 1, Active: true}
	r.ShowOnPage(scene.Block{Kind: scene.Cards, Hands: []scene.Hand{own}})
	words.Show(r)
	if rough {
		r.Say("niuniu.hint-rough")
	}
	fifths := game.Link(r.Lang.Say("niuniu.hint-fifths"), info.BetCommand+" "+format.Join(decision.Four[:], " ", cards.Card.String))
	r.Buttons = [][]chat.Button{{fifths}}
}

// reason explains the advice that would surprise someone who knew only their chance of winning.
func reason(advice niuniu.Advice) text.Key {
	best, gains := advice.Choices[0], advice.Outlook.EV() > 0
	switch likely := advice.Outlook.Win() > 0.5; {
	case gains && best.Move == niuniu.Bid && best.Level == 0 && len(advice.Choices) > 1:
		return "niuniu.hint-wait"
	case gains && !likely:
		return "niuniu.hint-big-wins"
	case likely && !gains:
		return "niuniu.hint-big-losses"
	default:
		return "niuniu.hint-wins"
	}
}
