package command

import (
	"errors"

	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/settings"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/input/parse"
	"croupier/bot/internal/text"
	"croupier/games"
)

// ErrTalk says that an overheard message was not meant for the bot after all. Nothing is changed or said.
var ErrTalk = errors.New("the message was only talk")

// overheard is what the words alone tell of a message that has no slash and was said to the whole group.
type overheard struct {
	// shorthand counts only where a community overhears everything.
	shorthand bool
	// doubtful words are taken for talk if they would be refused.
	doubtful bool
	// certain says that the words are a bet, or a command with just a stake. They are answered even if they are wrong.
	certain bool
}

// overhear reports whether the whole of a message is a bet, a move, or an unspaced command word with its arguments.
func (inv *Invocation) overhear() bool {
	reader := inv.reader
	words, allBare := inv.words()
	if fit := inv.findUnnamed(reader.OverheardBet); fit != parse.Talk && allBare {
		inv.overheard = &overheard{shorthand: fit == parse.Shorthand, doubtful: fit == parse.Doubtful, certain: fit != parse.Doubtful}
		return true
	}
	inv.unnamed = false
	// One game's name with a number after it is also a time of day.
	if len(inv.args) == 1 && reader.IsTimeOfDay(words) || reader.IsUnheard(parse.Unpunctuated(words.Text)) {
		return false
	}
	name := inv.findSoftenedMove()
	if name == "" {
		name = inv.findNamed()
	}
	if name == "" {
		name = inv.findJoined(true)
	}
	if name == "" || reader.IsUnheard(name) || !text.Unspaced(name) && inv.command().Play != Move {
		return false
	}
	rest, _ := inv.words()
	inv.overheard = &overheard{doubtful: reader.IsQuiet(name) || !text.Unspaced(name)}
	if play := inv.command().Play; play == Bet || play == Move && !inv.overheard.doubtful {
		inv.overheard.certain = reader.IsStake(rest)
	}
	return true
}

// findSoftenedMove returns the name of a move that has a particle after it, or "".
func (inv *Invocation) findSoftenedMove() string {
	words, allBare := inv.words()
	bare, softened := inv.reader.CutMark(parse.NewWord(parse.Unpunctuated(words.Text)), "particle")
	if !softened || !allBare {
		return ""
	}
	trial := Invocation{table: inv.table, reader: inv.reader, slashed: inv.slashed, args: parse.Split(bare.Text)}
	if len(trial.args) == 0 {
		return ""
	}
	name := trial.findNamed()
	if name == "" || trial.command().Play != Move {
		return ""
	}
	inv.named = trial.named
	inv.args = trial.args
	return name
}

// MayBeTalk reports whether a request could be only talk. The chat is then not told of a fault or a limit.
func (inv *Invocation) MayBeTalk() bool {
	// Another language's words may mean nothing in this group.
	isGuess := inv.guessedFrom != "" || inv.reader != inv.table.reader
	if isGuess && !inv.request.Addressed {
		return true
	}
	return inv.overheard != nil && (!inv.overheard.certain || inv.overheard.shorthand || inv.needsOpenTable())
}

// needsOpenTable reports whether an overheard bet is on spots whose names are everyday words.
func (inv *Invocation) needsOpenTable() bool {
	return inv.overheard != nil && inv.unnamed && inv.named.Expects != nil
}

// isHeard applies the community's setting, and takes a move only from a player who is being waited for.
func (inv *Invocation) isHeard(tx *state.Tx) bool {
	switch chosen := tx.Settings().Overhear; {
	case chosen == settings.OverhearOff, inv.overheard.shorthand && chosen != settings.OverhearAll:
		return false
	case inv.command().Play == Move:
		return dealer.At(tx, inv.request.Place, dealer.Asker{}).Awaits(games.Player(inv.request.User.ID))
	default:
		return true
	}
}

// deservesRefusal reports whether a request that cannot be carried out was plainly meant for the bot.
// Mistyped says that its arguments were the trouble.
func (inv *Invocation) deservesRefusal(mistyped bool) bool {
	heard := inv.overheard
	return heard == nil || heard.certain || !heard.doubtful && !mistyped
}
