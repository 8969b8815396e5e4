package tournament

// points keeps everyone in until the last hand. After that, only a tie for first plays on.
type points struct{}

func (points) cuts(int) []int { return nil }

func (points) survivors(t *Tournament, began int) int {
	if t.Played >= t.Config.Hands {
		return 1
	}
	return began
}

func (points) score(*Tournament) {}
