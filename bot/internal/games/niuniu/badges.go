package niuniu

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/niuniu"
	"croupier/games/rare"
)

var _ badges.Judge = Game{}

var (
	// handBadges have the titles of their hands.
	handBadges = []badges.Badge{
		{ID: "bull-bull", Kind: badges.Rare, Mark: "🐂", Title: "hand.bull-bull", How: "badge.bull-bull-how"},
		{ID: "five-flower", Kind: badges.Rare, Mark: "🌸", Title: "hand.five-flower", How: "badge.five-flower-how"},
		{ID: "five-small", Kind: badges.Rare, Mark: "🐜", Title: "hand.five-small", How: "badge.five-small-how"},
		{ID: "bomb", Kind: badges.Rare, Mark: "💣", Title: "hand.bomb", How: "badge.bomb-how"},
	}
	potBadge  = badges.Badge{ID: "computers-pot", Kind: badges.Computers, Mark: "🍯", Title: "badge.computers-pot", How: "badge.computers-pot-how"}
	bankBadge = badges.Badge{ID: "computers-bank", Kind: badges.Computers, Mark: "🏦", Title: "badge.computers-bank", How: "badge.computers-bank-how"}
)

var badgeHooks = []state.Hook{badges.Declare(handBadges...), badges.Declare(potBadge, bankBadge)}

// Feat implements badges.Judge.
func (Game) Feat(table games.Table, round games.View, seat games.Seat) (feat badges.Feat) {
	for _, hand := range handsOf(round, seat) {
		found := rare.Niuniu(table.(*niuniu.Table).Rules, [niuniu.HandSize]cards.Card(hand.Cards))
		if found.Kind == "" {
			continue
		}
		title := game.HandKey(string(found.Kind))
		if found.OneIn() > feat.OneIn {
			feat.Title, feat.Cards, feat.OneIn = title, hand.Cards, found.OneIn()
		}
		if at := slices.IndexFunc(handBadges, func(badge badges.Badge) bool { return badge.Title == title }); at >= 0 {
			feat.Badges = append(feat.Badges, handBadges[at])
		}
	}
	beatComputers := seat.FromComputers > 0 && len(round.Seats)-len(round.OfPeople().Seats) >= game.OfferedComputers
	switch {
	case beatComputers && round.Mode == string(niuniu.Pot):
		feat.Badges = append(feat.Badges, potBadge)
	case beatComputers && seat.Banker:
		feat.Badges = append(feat.Badges, bankBadge)
	}
	return feat
}

// handsOf returns a seat's own hand, or in a crowd those of the spots that it backed.
func handsOf(round games.View, seat games.Seat) []games.Hand {
	if round.Mode != string(niuniu.Crowd) {
		return seat.Hands
	}
	return slices.DeleteFunc(slices.Clone(round.House), func(dealt games.Hand) bool {
		return !slices.ContainsFunc(seat.Hands, func(bet games.Hand) bool { return bet.Spot == dealt.Spot })
	})
}
