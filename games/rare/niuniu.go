package rare

import (
	"sync"

	"croupier/games/cards"
	"croupier/games/niuniu"
)

// Niuniu returns a hand's class if it is bull-bull or better, with the class's id as its kind. A hand has only one
// class, so the chance of each leaves out the hands that the rules count as something better.
func Niuniu(rules niuniu.Rules, five [niuniu.HandSize]cards.Card) Hand {
	class := rules.Classify(five).Class
	if class < niuniu.BullBull {
		return Hand{}
	}
	census := censusOf(rules)
	return Hand{Kind: Kind(class.String()), Ways: int64(census.Of(class)), Deals: int64(census.Total)}
}

// censuses holds the niuniu.Census of each niuniu.Rules, of which there are under a hundred.
var censuses sync.Map

func censusOf(rules niuniu.Rules) niuniu.Census {
	census, known := censuses.Load(rules)
	if !known {
		census, _ = censuses.LoadOrStore(rules, rules.Census())
	}
	return census.(niuniu.Census)
}
