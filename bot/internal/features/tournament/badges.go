package tournament

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/tournament"
)

var (
	titleBadge = badges.Badge{ID: "title", Kind: badges.Skill, Mark: "🏆", Title: "badge.title", How: "badge.title-how"}
	sweepBadge = badges.Badge{ID: "computers-sweep", Kind: badges.Computers, Mark: "🔌", Title: "badge.computers-sweep", How: "badge.computers-sweep-how"}
)

var badgeHooks = []state.Hook{badges.Declare(titleBadge, sweepBadge), state.On(awardTitleBadge)}

func awardTitleBadge(tx *state.Tx, ended Ended) {
	for _, player := range ended.Titled {
		badges.Award(tx, player, titleBadge)
	}
}

// tellTitleBadges adds to the podium of a tournament that had a window.
func tellTitleBadges(tx *state.Tx, lines *text.Lines, final []tournament.Standing) {
	for _, standing := range final[:min(len(final), maxLeaders)] {
		if standing.Place == 1 {
			badges.Tell(tx, lines, standing.Player, titleBadge)
		}
	}
}

// outplayed is the event of a person having finished above a computer.
type outplayed struct {
	game     game.ID
	player   games.Player
	strategy games.Strategy
}

// AwardForOutplaying returns the hook by which a game gives a badge for finishing above one of its computers.
func AwardForOutplaying(id game.ID, strategy games.Strategy, badge badges.Badge) state.Hook {
	return state.On(func(tx *state.Tx, event outplayed) {
		if event.game == id && event.strategy == strategy {
			badges.Award(tx, event.player, badge)
		}
	})
}

// finalCheers awards the badges for beating computers, and returns the cheers of a tournament that has finished.
func (t *Contest) finalCheers(tx *state.Tx, id game.ID) (cheers []scene.Cheer) {
	final := t.Standings()
	computers := slices.DeleteFunc(slices.Clone(final), func(standing tournament.Standing) bool { return !standing.Player.IsComputer() })
	for _, standing := range final {
		if len(computers) > 0 && t.playedInEarnest(standing.Player) {
			awardAgainst(tx, id, standing, computers)
		}
		cheers = append(cheers, badges.Cheers(tx, standing.Player)...)
	}
	return cheers
}

// playedInEarnest reports whether a person stayed for a tournament that was long enough for a title.
func (t *Contest) playedInEarnest(player games.Player) bool {
	entrant := t.Entrant(player)
	stayed := entrant.Turnout == tournament.Present && !entrant.Left && !t.Abandoned()
	return stayed && !player.IsComputer() && t.Config.Hands >= tournament.TitleHands
}

// awardAgainst is given the computers' standings, best first.
func awardAgainst(tx *state.Tx, id game.ID, own tournament.Standing, computers []tournament.Standing) {
	for _, rival := range computers {
		if own.Place < rival.Place {
			strategy, _ := rival.Player.Strategy()
			state.Fire(tx, outplayed{game: id, player: own.Player, strategy: strategy})
		}
	}
	if own.Place == 1 && computers[0].Place > 1 && len(computers) >= game.OfferedComputers {
		badges.Award(tx, own.Player, sweepBadge)
	}
}
