package tournament

import "slices"

// knockout drops a quarter of the field at each quarter of the way.
type knockout struct{ points }

func (knockout) cuts(hands int) []int {
	var cuts []int
	for quarter := 1; quarter <= 3; quarter++ {
		if hand := (hands*quarter + 3) / 4; hand < hands {
			cuts = append(cuts, hand)
		}
	}
	return slices.Compact(cuts)
}

func (k knockout) survivors(t *Tournament, began int) int {
	if !slices.Contains(k.cuts(t.Config.Hands), t.Played) {
		return k.points.survivors(t, began)
	}
	return max(MinEntrants, began-max(1, began/4))
}
