package live

import (
	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/text"
)

// FreeChips says whether a player will be given chips for the asking.
type FreeChips struct {
	Coming bool
	// From is when, or 0 if they can be had now.
	From state.Instant
}

// AskingFreeChips is the event of a page's needing to know that. The module that gives them fills in the Answer.
type AskingFreeChips struct {
	Player *bank.Player
	Answer *FreeChips
}

func freeChipsOf(tx *state.Tx, player *bank.Player) (free FreeChips) {
	state.Fire(tx, AskingFreeChips{Player: player, Answer: &free})
	return free
}

// control returns the button that takes them.
func (f FreeChips) control(lang *text.Language) Control {
	take := Control{Button: game.Link(lang.Say("button.free-chips"), "daily")}
	take.Colour = chat.Green
	if f.From != 0 {
		take.Off, take.Until, take.Note = true, f.From, lang.Say("live.comes-in", text.Var("n", "{n}"))
	}
	return take
}
