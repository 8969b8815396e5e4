package baccarat

import (
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
	"croupier/games/computer"
	"croupier/games/rare"
)

var _ badges.Judge = Game{}

var rareTitles = map[rare.Kind]text.Key{
	rare.Dragon:    "spot-name.dragon7",
	rare.Panda:     "spot-name.panda8",
	rare.TwoNines:  "rare.two-nines",
	rare.TwoPairs:  "rare.two-pairs",
	rare.FourAlike: "rare.four-alike",
	rare.SixTens:   "rare.six-tens",
}

var (
	dragonBadge     = badges.Badge{ID: "dragon", Kind: badges.Rare, Mark: "🐉", Title: "spot-name.dragon7", How: "badge.dragon-how"}
	pandaBadge      = badges.Badge{ID: "panda", Kind: badges.Rare, Mark: "🐼", Title: "spot-name.panda8", How: "badge.panda-how"}
	ninesBadge      = badges.Badge{ID: "two-nines", Kind: badges.Rare, Mark: "🤝", Title: "rare.two-nines", How: "badge.two-nines-how"}
	martingaleBadge = badges.Badge{ID: "outplay-martingale", Kind: badges.Computers, Mark: "🐢", Title: "badge.outplay-martingale", How: "badge.outplay-martingale-how"}
)

var badgeHooks = []state.Hook{
	badges.Declare(pandaBadge, dragonBadge, ninesBadge, martingaleBadge),
	tournament.AwardForOutplaying(id, computer.Martingale, martingaleBadge),
}

// Feat implements badges.Judge. A coup belongs to everyone who did not lose on it, so no side bet is needed.
func (Game) Feat(table games.Table, round games.View, seat games.Seat) badges.Feat {
	if seat.Net < 0 {
		return badges.Feat{}
	}
	played, player, banker := table.(*baccarat.Table), round.House[0].Cards, round.House[1].Cards
	found := rare.Baccarat(played.Decks, player, banker)
	if found.Kind == "" {
		return badges.Feat{}
	}
	feat := badges.Feat{Title: rareTitles[found.Kind], Cards: slices.Concat(player, banker), OneIn: found.OneIn()}
	// A coup with two pairs is named for those, and may be a dragon or a panda as well.
	switch coup := played.History[len(played.History)-1]; {
	case coup.Wins(baccarat.Dragon7):
		feat.Badges = []badges.Badge{dragonBadge}
	case coup.Wins(baccarat.Panda8):
		feat.Badges = []badges.Badge{pandaBadge}
	case found.Kind == rare.TwoNines:
		feat.Badges = []badges.Badge{ninesBadge}
	}
	return feat
}
