package live

import (
	"slices"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/output/scene"
	"croupier/games"
)

// offers returns the ways to build a bet on a board's next round. A stake that all must match leaves nothing to build.
func (b *board) offers() (offers []Offer) {
	m := b.moment
	if !b.takesBets() || m.View.Matched > 0 {
		return nil
	}
	most := m.MaxBet
	if m.InContest {
		most = b.contest.FirstStack()
	}
	for _, mode := range b.modes() {
		offer := Offer{
			Prefix: m.Button("", m.Info.BetCommand).Data,
			Suffix: mode,
			Spots:  b.targets(mode),
			Chips:  chipsWithin(m.MinBet, most),
			Cover:  int(m.Cover),
		}
		if mode != "" {
			offer.Name = m.Lang.Say(game.ModeKey(mode))
		}
		offers = append(offers, offer)
	}
	return offers
}

func spotsOf(offers []Offer) [][]games.Spot {
	spots := make([][]games.Spot, len(offers))
	for at, offer := range offers {
		for _, target := range offer.Spots {
			spots[at] = append(spots[at], target.ID)
		}
	}
	return spots
}

func (b *board) takesBets() bool {
	if b.moment.InContest {
		return b.scene.Stage == scene.SealedBets
	}
	return b.tx.Settings().Offers(b.table.Game)
}

// modes returns those that a bet may ask for. A game that has none has one with no name.
func (b *board) modes() []string {
	m := b.moment
	switch {
	case len(m.Info.Modes) == 0 || m.InContest:
		return []string{""}
	case m.View.WaitingMode != "" || b.scene.Host != nil:
		return []string{m.Mode}
	case b.private:
		needsRival := func(mode string) bool { return m.Info.Unusual(mode) && mode != m.Info.CrowdMode }
		return slices.DeleteFunc(slices.Clone(m.Info.Modes), needsRival)
	default:
		others := slices.DeleteFunc(slices.Clone(m.Info.Modes), func(mode string) bool { return mode == m.Mode })
		return append([]string{m.Mode}, others...)
	}
}

func (b *board) targets(mode string) (targets []Target) {
	info, spots := b.moment.Info, b.scene.Spots
	if info.CrowdMode != "" && mode != info.CrowdMode {
		return nil
	}
	if len(spots) == 0 && len(info.Spots) > 0 {
		spots = scenebuilder.SpotsOf(b.tx, b.moment.Lang, b.table, mode)
	}
	if sides := b.scene.SideBets; len(sides) > 0 {
		main := scene.Spot{Name: b.moment.Lang.Say("live.main-bet"), Colour: scene.Green}
		spots = append([]scene.Spot{main}, sides...)
	}
	for _, spot := range spots {
		target := Target{ID: spot.ID, Spot: spot}
		if side := slices.Index(info.Sides[:], spot.ID); side >= 0 && b.moment.InContest {
			target.Opposes = info.Sides[1-side]
		}
		targets = append(targets, target)
	}
	return targets
}

// chipsWithin returns the least bet, and then a casino's usual chips above it, as many as fit across a phone.
func chipsWithin(least, most games.Chips) []games.Chips {
	const across = 5
	chips := append(make([]games.Chips, 0, across), least)
	for power := games.Chip; power <= most; power *= 10 {
		for _, chip := range []games.Chips{power, 5 * power} {
			if chip > least && chip <= most && len(chips) < across {
				chips = append(chips, chip)
			}
		}
	}
	return chips
}
