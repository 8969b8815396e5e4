package badges

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/games"
)

const prefix = "badges/"

// record is one player's badges. It has at most two entries for each badge that is declared.
type record struct {
	state.Untimed
	// Earned are oldest first. Untold are those of them that the player has yet to hear of.
	Earned []ID `json:"earned,omitempty"`
	Untold []ID `json:"untold,omitempty"`
	// Toward has the badges with a goal that are begun and not earned.
	Toward map[ID]progress `json:"toward,omitempty"`
}

type progress struct {
	Best int `json:"best,omitempty"`
	// Run is the count that Extend keeps.
	Run int `json:"run,omitempty"`
}

// Key returns the key of a player's badges, for a job to read with its other records.
func Key(player games.Player) string { return prefix + string(player) }

func recordOf(tx *state.Tx, player games.Player) *record { return state.Open[record](tx, Key(player)) }

func (r *record) has(badge Badge) bool { return slices.Contains(r.Earned, badge.ID) }

// mayEarn is false for a computer, for someone who has been forgotten, and for a badge that is earned already.
func mayEarn(tx *state.Tx, player games.Player, badge Badge) bool {
	return !player.IsComputer() && !recordOf(tx, player).has(badge) && bank.In(tx).Of(player).Exists()
}

// Award gives a player a badge, unless they have it. Their next result tells of it, if Tell has not by then.
func Award(tx *state.Tx, player games.Player, badge Badge) {
	if !mayEarn(tx, player, badge) {
		return
	}
	own := recordOf(tx, player)
	own.Earned = append(own.Earned, badge.ID)
	own.Untold = append(own.Untold, badge.ID)
	delete(own.Toward, badge.ID)
	state.Fire(tx, Earned{Player: player, Title: badge.Title, Mark: badge.Mark})
}

// Count notes a count that a player has reached, and awards those of some badges whose goal it meets.
func Count(tx *state.Tx, player games.Player, count int, toward ...Badge) {
	for _, badge := range toward {
		advance(tx, player, badge, func(made *progress) { made.Best = max(made.Best, count) })
	}
}

// Extend is Count for a run that the module does not keep itself. It makes the run one longer, or else ends it.
func Extend(tx *state.Tx, player games.Player, goesOn bool, toward ...Badge) {
	for _, badge := range toward {
		advance(tx, player, badge, func(made *progress) {
			made.Run++
			if !goesOn {
				made.Run = 0
			}
			made.Best = max(made.Best, made.Run)
		})
	}
}

func advance(tx *state.Tx, player games.Player, badge Badge, change func(*progress)) {
	if !mayEarn(tx, player, badge) {
		return
	}
	own := recordOf(tx, player)
	made := own.Toward[badge.ID]
	switch change(&made); {
	case made.Best >= badge.Goal:
		Award(tx, player, badge)
	case made.Best == 0:
	case own.Toward == nil:
		own.Toward = map[ID]progress{badge.ID: made}
	default:
		own.Toward[badge.ID] = made
	}
}
