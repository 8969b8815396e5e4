package wallet

import (
	"fmt"
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/command"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/actlog"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// grantName is how a button names a grant: by its time, its whole chips and its receiver's id.
const grantName = "%d/%d/%s"

func undoButton(c *command.Call, person chat.User, chips games.Chips) chat.Button {
	return game.Link(c.Lang().Say("give.undo"), "grant undo="+fmt.Sprintf(grantName, int64(c.Now), int64(chips/games.Chip), person.ID))
}

// undoGrant takes a grant back. That is logged as a take, which is what keeps it from being done twice.
func undoGrant(c *command.Call, name string) (command.Outcome, error) {
	var at, whole int64
	var person chat.User
	_, err := fmt.Sscanf(name, grantName, &at, &whole, &person.ID)
	chips := games.Chips(whole) * games.Chip
	if err != nil || !grantStands(actlog.Of(c.Tx), person, state.Instant(at), chips) {
		return command.Outcome{}, text.Refuse("give.undo-spent")
	}
	amount, err := c.Reader.Amount(parse.NewWord(game.TypeAmount(chips)))
	if err != nil {
		return command.Outcome{}, err
	}
	person.Name = c.Wallets.Of(games.Player(person.ID)).Name
	return takeFrom(c, person, amount)
}

// grantStands reports whether the log has a grant, and nothing after it that took chips from its receiver.
func grantStands(log actlog.Log, person chat.User, at state.Instant, chips games.Chips) bool {
	receiver := log.Party(person).Pseudonym
	for _, act := range slices.Backward(log.Acts()) {
		switch theirs := act.To.Pseudonym == receiver; {
		case act.Deed == actlog.ResetSeason, theirs && (act.Deed == actlog.Took || act.Deed == actlog.ResetWallet):
			return false
		case theirs && act.Deed == actlog.Granted && act.At == at && act.Chips == chips:
			return true
		}
	}
	return false
}
