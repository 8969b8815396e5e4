package blackjack

import (
	"slices"

	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/badges"
	"croupier/bot/internal/features/tournament"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/trainer"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/cards"
	"croupier/games/computer"
	"croupier/games/rare"
)

var _ badges.Judge = Game{}

var rareTitles = map[rare.Kind]text.Key{
	rare.Natural:             "hand.natural",
	rare.SuitedNatural:       "rare.suited-natural",
	rare.SpadeNatural:        "rare.spade-natural",
	rare.TwoNaturals:         "rare.two-naturals",
	rare.SixSevenEight:       "rare.six-seven-eight",
	rare.SuitedSixSevenEight: "rare.suited-six-seven-eight",
	rare.Sevens:              "rare.sevens",
	rare.SuitedSevens:        "rare.suited-sevens",
}

var (
	naturalBadge = badges.Badge{ID: "natural", Kind: badges.Rare, Mark: "🃏", Title: "hand.natural", How: "badge.natural-how"}
	spadesBadge  = badges.Badge{ID: "spade-natural", Kind: badges.Rare, Mark: "🎩", Title: "rare.spade-natural", How: "badge.spade-natural-how"}
	stairsBadge  = badges.Badge{ID: "six-seven-eight", Kind: badges.Rare, Mark: "📶", Title: "rare.six-seven-eight", How: "badge.six-seven-eight-how"}
	sevensBadge  = badges.Badge{ID: "sevens", Kind: badges.Rare, Mark: "🎰", Title: "rare.sevens", How: "badge.sevens-how"}

	chartBadge   = badges.Badge{ID: "outplay-chart", Kind: badges.Computers, Mark: "📋", Title: "badge.outplay-chart", How: "badge.outplay-chart-how"}
	counterBadge = badges.Badge{ID: "outplay-counter", Kind: badges.Computers, Mark: "🕵️", Title: "badge.outplay-counter", How: "badge.outplay-counter-how"}
)

var badgeHooks = []state.Hook{
	badges.Declare(slices.Concat(coach.Badges, trainer.Badges)...),
	badges.Declare(naturalBadge, stairsBadge, spadesBadge, sevensBadge, chartBadge, counterBadge),
	tournament.AwardForOutplaying(id, computer.Chart, chartBadge),
	tournament.AwardForOutplaying(id, computer.Counter, counterBadge),
}

// Feat implements badges.Judge. A split hand is never rare, since its chance would depend on how its player splits.
func (Game) Feat(table games.Table, round games.View, seat games.Seat) badges.Feat {
	if len(seat.Hands) != 1 {
		return badges.Feat{}
	}
	played, _ := inForce(table)
	own, dealer := seat.Hands[0].Cards, round.House[0].Cards
	found := rare.Blackjack(played.Decks, own, dealer)
	return badges.Feat{Title: rareTitles[found.Kind], Cards: own, OneIn: found.OneIn(), Badges: badgesFor(found.Kind, dealer[0])}
}

// badgesFor gives none for a third card against a low upcard, so that no badge is a reason to misplay.
func badgesFor(kind rare.Kind, up cards.Card) []badges.Badge {
	rightToHit := up.Value() >= 8 || up.Rank() == cards.Ace
	switch kind {
	case rare.Natural, rare.SuitedNatural, rare.TwoNaturals:
		return []badges.Badge{naturalBadge}
	case rare.SpadeNatural:
		return []badges.Badge{naturalBadge, spadesBadge}
	case rare.SixSevenEight, rare.SuitedSixSevenEight:
		if rightToHit {
			return []badges.Badge{stairsBadge}
		}
	case rare.Sevens, rare.SuitedSevens:
		if rightToHit {
			return []badges.Badge{sevensBadge}
		}
	}
	return nil
}
