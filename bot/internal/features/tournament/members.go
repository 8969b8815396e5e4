package tournament

import (
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/text"
)

// A channel has one tournament at a time, and a live one pauses the ordinary table of its game. So a member may start
// only one that others can afford, and that is soon over.
const (
	membersHands                  = 20
	membersLobby settings.Seconds = 180
	membersDays                   = 3
)

// mayOrganise refuses terms that only an admin may set.
func mayOrganise(c *command.Call, terms terms, lobby settings.Seconds) error {
	if err := c.MayOrganise(); err != nil || c.Admin {
		return err
	}
	switch mostBuyIn := max(c.Settings.MaxBet, usualBuyIn); {
	case terms.Prize > 0:
		return text.Refuse("tournament.prize-admin")
	case terms.BuyIn > mostBuyIn:
		return text.Refuse("tournament.members-buyin", text.Var("chips", mostBuyIn))
	case terms.Window == 0 && terms.Hands > membersHands:
		return text.Refuse("tournament.members-hands", text.Count(membersHands))
	case terms.Window.Duration() > membersDays*day:
		return text.Refuse("tournament.members-window", text.Count(membersDays))
	case lobby > membersLobby:
		return text.Refuse("tournament.members-lobby", text.Count(int(membersLobby)))
	default:
		return nil
	}
}
