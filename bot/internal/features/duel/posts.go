package duel

import (
	"cmp"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/scenebuilder"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/host"
	"croupier/bot/internal/features/runs"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/tournament"
	"croupier/internal/markup"
)

// The group has one message about a duel. It is posted afresh only when it has someone to ping.

func answerButtons(lang *text.Language, event *runs.Event) []chat.Button {
	return []chat.Button{
		game.PricedLink(lang, lang.Say("duel.accept"), line(accepts, event), event.Config.BuyIn),
		game.Link(lang.Say("duel.decline"), line(declines, event)),
	}
}

func playButton(lang *text.Language, event *runs.Event) chat.Button {
	return game.Link(lang.Say("duel.play"), line(plays, event))
}

func ping(tx *state.Tx, event *runs.Event, words string, buttons ...[]chat.Button) {
	notice := event.Notice()
	notice.Afresh, notice.Last = true, !event.IsOpen()
	notice.Post(tx, event.Place, outbox.Draft{Message: chat.Message{Text: words, Buttons: buttons}})
}

func postInvitation(tx *state.Tx, event *runs.Event) {
	lines := &text.Lines{Lang: tx.Lang()}
	asker, asked := nameArg(tx, "name", event.Parties[0]), text.Var("rival", host.Mention(tx, event.Parties[1]))
	lines.Add(tx.Lang().Say("duel.invitation", asker, asked, text.Var("game", event.Game.Title()), text.Var("chips", event.Config.BuyIn)))
	terms := text.Either(event.Duplicate(), "duel.terms-duplicate", "duel.terms")
	lines.Say(terms, text.Count(hands), scenebuilder.DateArg(tx, event.Closes))
	ping(tx, event, lines.String(), answerButtons(tx.Lang(), event))
}

func postAccepted(tx *state.Tx, event *runs.Event) {
	asker, asked := text.Var("rival", host.Mention(tx, event.Parties[0])), nameArg(tx, "name", event.Parties[1])
	words := tx.Lang().Say("duel.accepted",
		asker, asked, text.Var("game", event.Game.Title()), text.Var("chips", event.Config.BuyIn), scenebuilder.DateArg(tx, event.Closes))
	ping(tx, event, words, []chat.Button{playButton(tx.Lang(), event)})
}

func remind(tx *state.Tx, reminding runs.Reminding) {
	if event := reminding.Event; event.Use == runs.Duel {
		people := format.Join(reminding.Unfinished, " ", func(player games.Player) string { return host.Mention(tx, player) })
		words := tx.Lang().Say("duel.reminder", scenebuilder.DateArg(tx, event.Closes), text.Var("people", people))
		ping(tx, event, words, []chat.Button{playButton(tx.Lang(), event)})
	}
}

// showState ends a run that is finished. The result is sealed until the rival's is too.
func showState(tx *state.Tx, showing runs.Showing) {
	event, run, lang := showing.Event, showing.Run, showing.Lang
	if event.Use != runs.Duel || !event.IsOpen() || run.Open() {
		return
	}
	rival := nameArg(tx, "name", rivalIn(event, run.Player()))
	note := lang.Say("duel.sealed", rival, scenebuilder.DateArg(tx, event.Closes))
	for _, other := range event.Leaders {
		if other.Player != run.Player() {
			note = lang.Say(verdicts[cmp.Compare(run.Score().Stack, other.Stack)], rival, text.Var("stack", other.Stack))
		}
	}
	showing.Scene.Notes = append(showing.Scene.Notes, note)
}

var verdicts = map[int]text.Key{1: "duel.you-won", 0: "duel.you-tied", -1: "duel.you-lost"}

// postResult takes the place of the invitation. A duel that was never played ends in an edit, which disturbs nobody.
func postResult(tx *state.Tx, closed runs.Closed) {
	event, lang := closed.Event, tx.Lang()
	if event.Use != runs.Duel {
		return
	}
	walkover := len(closed.Scores) == 1 && !event.Waiting
	if walkover && event.Forfeited == 0 || !walkover && !closed.Played {
		notice := event.Notice()
		notice.Last = true
		why := text.Either(closed.Cancelled || walkover, "duel.called-off", "duel.lapsed")
		names := format.Join(event.Parties, " – ", func(party games.Player) string { return markup.Name(bank.In(tx).Name(party)) })
		notice.Post(tx, event.Place, outbox.Draft{Message: chat.Message{Text: lang.Say(why, text.Var("names", names))}})
		return
	}
	lines, title := &text.Lines{Lang: lang}, text.Var("game", event.Game.Title())
	if winner := settle(tx, closed); winner == "" {
		lines.Add(lang.Say("duel.tied", title))
	} else {
		lines.Add(lang.Say("duel.won", title, nameArg(tx, "name", winner), text.Var("chips", closed.Pool-event.Config.BuyIn)))
	}
	if walkover {
		lines.Say("duel.walkover", text.Var("people", host.Mention(tx, closed.Scores[0].Player)))
		ping(tx, event, lines.String())
		return
	}
	for _, score := range closed.Scores {
		lines.Add(writeScore(tx, score))
	}
	lines.Add(writeRecord(tx, event.Parties[0], event.Parties[1]))
	awardBadge(tx, lines, closed)
	ping(tx, event, lines.String(), []chat.Button{game.PricedLink(lang, lang.Say("button.rematch"), line(rematches, event), event.Config.BuyIn)})
}

func writeScore(tx *state.Tx, score tournament.Score) string {
	name := format.Indent + host.Mention(tx, score.Player)
	switch {
	case !score.Begun:
		return name + " " + tx.Lang().Say("tournament.note-no-show")
	case score.Forfeited > 0:
		return format.Dotted(name, tx.Lang().Chips(score.Stack), tx.Lang().Say("run.forfeited", text.Count(score.Forfeited)))
	default:
		return format.Dotted(name, tx.Lang().Chips(score.Stack))
	}
}

func writeRecord(tx *state.Tx, player, rival games.Player) string {
	all := recordOf(tx, player).against(rival)
	names := []text.Arg{nameArg(tx, "name", player), nameArg(tx, "rival", rival)}
	written := tx.Lang().Say("duel.record", append(names, text.Var("won", all.Won), text.Var("lost", all.Lost))...)
	if all.Tied == 0 {
		return written
	}
	return format.Dotted(written, tx.Lang().Say("duel.ties", text.Count(all.Tied)))
}
