package live

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/games"
)

// Check refuses a viewer who has been banned or has left.
func Check(tx *state.Tx, viewer chat.Viewer) error {
	if bank.In(tx).ShutOut(games.Player(viewer.User.ID)) {
		return chat.ErrShutOut
	}
	return nil
}

// Admit gives a viewer a wallet, or refuses them.
func Admit(tx *state.Tx, admission chat.Admission) error {
	tx.CreateCommunity(admission.Locale)
	wallets, id := bank.In(tx), games.Player(admission.User.ID)
	issued := state.At(admission.Issued)
	// A link that was used by a clock that was ahead would bar every later one.
	if player := wallets.Of(id); player.LinkUsed > tx.Now.Add(state.StepBack) {
		player.LinkUsed = 0
	}
	switch {
	// Whoever holds a personal link was a member when it was issued, and need not be one now.
	case wallets.Banned(id), issued != 0 && wallets.Of(id).Departed:
		return chat.ErrShutOut
	case admission.Unconfirmed && !wallets.Of(id).Present():
		return chat.ErrUnconfirmed
	case issued != 0 && issued <= wallets.Of(id).LinkUsed:
		return chat.ErrLinkUsed
	case admission.ChoseName && isTaken(wallets, admission.User):
		return chat.ErrNameTaken
	}
	player := wallets.Open(admission.User)
	player.LinkUsed = max(player.LinkUsed, issued)
	// The adapter has just seen that they are a member, so they are back, though nobody said so.
	if player.Departed {
		bank.In(tx).SetDeparted(id, false)
	}
	return nil
}

// isTaken reports whether another player has a user's name. Once there are too many players to go through, every
// name counts as taken, which also bounds their number.
func isTaken(wallets bank.Wallets, user chat.User) bool {
	people, whole := wallets.Everyone()
	wanted := parse.NewWord(bank.DisplayName(user)).Text
	return !whole || slices.ContainsFunc(people, func(other chat.User) bool {
		return other.ID != user.ID && parse.NewWord(other.Name).Text == wanted
	})
}
