package command

import (
	"errors"

	"croupier/bot/internal/dealer"
	"croupier/bot/internal/parse"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/bot/internal/text"
	"croupier/games"
)

// ErrTalk says that an overheard message was not meant for the bot after all. Nothing is changed or said.
var ErrTalk = errors.New("the message was only talk")

// quietWord is the meaning, under "everyday", of a command's word that people also say to each other. Overheard,
// it is carried out if it can be, and otherwise taken for talk.
const quietWord = "quiet"

// overheard is what the words alone tell of a message that has no slash and was said to the whole group.
type overheard struct {
	// shorthand counts only where a community overhears everything.
	shorthand bool
	// doubtful words are taken for talk if they would be refused.
	doubtful bool
	// figure says that the command was given just a number, or a stake, so that it is plainly meant even if that is wrong.
	figure bool
}

// overhear reports whether the whole of a message is a bet, a move, or an unspaced command word with its arguments.
func (inv *Invocation) overhear() bool {
	reader := inv.table.reader
	words, bare := inv.words()
	if fit := inv.findUnnamed(reader.OverheardBet); fit != parse.Talk && bare {
		inv.overheard = &overheard{shorthand: fit == parse.Shorthand, doubtful: fit == parse.Doubtful, figure: fit != parse.Doubtful}
		return true
	}
	inv.unnamed = false
	// One game's name with a number after it is also a time of day.
	everyday := reader.Vocabulary("everyday")
	if len(inv.args) == 1 && reader.IsTimeOfDay(words) || everyday.Meaning(parse.Unpunctuated(words.Text)) == parse.UnheardWord {
		return false
	}
	name := inv.findNamed()
	if name == "" {
		name = inv.findSoftenedMove(words)
	}
	if name == "" {
		name = inv.findJoined(true)
	}
	if name == "" || everyday.Meaning(name) == parse.UnheardWord || !text.Unspaced(name) && !inv.command().Moves {
		return false
	}
	rest, _ := inv.words()
	inv.overheard = &overheard{doubtful: everyday.Meaning(name) == quietWord || !text.Unspaced(name)}
	if command := inv.command(); command.Stakes || command.Moves && !inv.overheard.doubtful {
		inv.overheard.figure = reader.IsStake(rest)
	}
	return true
}

// findSoftenedMove returns the name of a move that has a particle after it, or "".
func (inv *Invocation) findSoftenedMove(words parse.Word) string {
	bare, softened := inv.table.reader.CutMark(parse.NewWord(parse.Unpunctuated(words.Text)), "particle")
	trial := Invocation{table: inv.table, args: parse.Split(bare.Text)}
	if !softened || len(trial.args) == 0 {
		return ""
	}
	name := trial.findNamed()
	if name == "" || !trial.command().Moves {
		return ""
	}
	inv.named, inv.args = trial.named, trial.args
	return name
}

// MayBeTalk reports whether a request could be only talk, which no fault or limit is worth interrupting.
func (inv *Invocation) MayBeTalk() bool {
	return inv.overheard != nil && (!inv.overheard.figure || inv.overheard.shorthand)
}

// isHeard applies the community's setting, and takes a move only from a player who is being waited for.
func (inv *Invocation) isHeard(tx *state.Tx) bool {
	switch chosen := tx.Settings().Overhear; {
	case chosen == settings.OverhearOff, inv.overheard.shorthand && chosen != settings.OverhearAll:
		return false
	case inv.command().Moves:
		return dealer.At(tx, inv.request.Place, dealer.Asker{}).Awaits(games.Player(inv.request.User.ID))
	default:
		return true
	}
}

// deservesRefusal reports whether a request that cannot be carried out was plainly meant for the bot.
// Mistyped says that its arguments were the trouble.
func (inv *Invocation) deservesRefusal(mistyped bool) bool {
	heard := inv.overheard
	return heard == nil || heard.figure || !heard.doubtful && !mistyped
}
