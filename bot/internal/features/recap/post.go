package recap

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/engine/outbox"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/features/boards"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/internal/markup"
)

const (
	// mostFeats is three lines of plaques, which keeps the picture to one screen of a phone.
	mostFeats = 9
	mostDuels = 2
)

// post queues a period's recap, unless nobody played or there is nothing to tell.
func post(tx *state.Tx, due boards.PostDue) {
	s, played := gather(tx, due.Query)
	if !played {
		return
	}
	w := writer{story: s, lang: tx.Lang(), wallets: bank.In(tx)}
	feats := w.feats()
	// The board that the settings name may be empty, though people have played.
	if len(s.board.Rows)+len(s.Hands)+len(feats) == 0 {
		return
	}
	sheet := w.sheet(feats)
	// A caption that is too long would cost the post its picture.
	room := tx.Limits(tx.Address(due.Place)).Caption
	for len(feats) > 0 && markup.Length(sheet.String()) > room {
		feats = feats[:len(feats)-1]
		sheet = w.sheet(feats)
	}
	// A channel that is only for announcements would refuse every press.
	if tx.Settings().Allows(due.Place, "") {
		sheet.Buttons = [][]chat.Button{{due.Button, game.Link(w.lang.Say("board.bests"), "bests")}}
	}
	outbox.AnnounceSheet(tx, due.Place, sheet)
}

// writer puts a story into words and blocks, under the players' current names.
type writer struct {
	story
	lang    *text.Language
	wallets bank.Wallets
}

func (w writer) sheet(feats []feat) *scene.Sheet {
	sheet := scene.BlankSheet(w.lang)
	title, when := w.lang.Say("recap.title"), w.query.When
	heading := scene.Block{Kind: scene.Heading, Words: title, Aside: when}
	// The board's headline has the period too, if the board has one.
	if len(w.board.Rows) > 0 && !w.query.Metric.Timeless() {
		when = ""
	}
	sheet.Show(heading, "📰 "+format.Dotted(format.Bold(title), when, w.counts()))
	if len(w.board.Rows) > 0 {
		sheet.Show(scene.Block{Kind: scene.Note, Words: w.lang.Say(w.query.Metric.Key()), Tone: scene.Gold}, w.board.Headline)
		sheet.Put(scene.Block{Kind: scene.List, Rows: w.board.Rows})
		sheet.AddIfAny(w.board.Footnote)
	}
	if len(w.Hands)+len(feats) > 0 {
		sheet.Gap()
	}
	if len(w.Hands) > 0 {
		hand, name, label := w.Hands[0].Hand, w.wallets.Name(w.Hands[0].Player), w.lang.Say("recap.hand")
		sheet.Show(scene.Block{Kind: scene.Note, Words: label, Tone: scene.Gold})
		sheet.Show(hand.block(w.lang, name, w.lang.Say(hand.Title)), w.line("🃏", label, name, hand.write(w.lang)))
	}
	plaques := scene.Block{Kind: scene.Plaques}
	for _, f := range feats {
		plaques.Rows = append(plaques.Rows, f.Row)
	}
	sheet.Show(plaques, format.Each(feats, func(f feat) string { return f.said })...)
	sheet.Show(scene.Block{Kind: scene.Note, Words: w.counts()})
	return sheet
}

// counts says how much happened, including what the post has no room to name.
func (w writer) counts() string {
	count := func(key text.Key, n int) string {
		if n == 0 {
			return ""
		}
		return w.lang.Say(key, text.Count(n))
	}
	return format.Dotted(count("recap.players", w.players), count("recap.duels", w.DuelCount), count("recap.badges", w.BadgeCount))
}

func (w writer) line(mark, label, name, fact string) string {
	return mark + " " + labelled(w.lang, label, format.Dotted(format.Bold(markup.Name(name)), fact))
}

// feat is one thing that one player did, as a plaque and as a line of the caption.
type feat struct {
	scene.Row
	said string
}

// feat has a brief fact for the plaque, and more for the caption to add.
func (w writer) feat(mark, label string, player games.Player, fact, more string) feat {
	name := w.wallets.Name(player)
	return feat{Row: scene.Row{Detail: label, Name: name, Value: fact}, said: w.line(mark, label, name, format.Dotted(fact, more))}
}

// feats has the badges last, since they are the most plentiful and the first to make room.
func (w writer) feats() (feats []feat) {
	if w.rise.player != "" {
		feats = append(feats, w.moved("📈", "recap.rose", w.rise))
	}
	if w.fall.player != "" {
		feats = append(feats, w.moved("📉", "recap.fell", w.fall))
	}
	if w.luckiest != "" {
		ahead := w.lang.Say("recap.bets-up", text.Fixed("bets", float64(w.luck.Ahead)/oneBet, 1))
		feats = append(feats, w.feat("🍀", w.lang.Say("recap.luckiest"), w.luckiest, ahead, w.lang.Say("picture.rounds", text.Count(w.luck.Rounds))))
	}
	if top := w.accurate; top.Member != "" {
		label := w.lang.Say(text.Either(w.players > 1, "recap.most-accurate", "stats.accuracy-row"))
		feats = append(feats, w.feat("🎯", label, games.Player(top.Member), boards.Accuracy.Write(w.lang, top.Points), ""))
	}
	if len(w.Wins) > 0 {
		won := w.Wins[0]
		field := w.lang.Say("tournament.field-of", text.Count(won.Entrants))
		feats = append(feats, w.feat("🏆", w.lang.Say("recap.tournament"), won.Winner, w.lang.Say(won.Game.Title()), field))
	}
	for _, won := range w.Duels[:min(len(w.Duels), mostDuels)] {
		feats = append(feats, w.dueled(won))
	}
	for at, e := range w.Earners {
		// One coup may give a whole table the same badge.
		alike := func(other earner) bool { return other.Title == e.Title && other.Count == e.Count }
		if slices.IndexFunc(w.Earners, alike) == at {
			feats = append(feats, w.earned(e, slices.ContainsFunc(w.Earners[at+1:], alike)))
		}
	}
	return feats[:min(len(feats), mostFeats)]
}

func (w writer) moved(mark string, label text.Key, m move) feat {
	places := w.lang.Say("recap.new-at", text.Var("to", m.to))
	if m.from > 0 {
		places = w.lang.Say("recap.moved", text.Var("from", m.from), text.Var("to", m.to))
	}
	f := w.feat(mark, w.lang.Say(label), m.player, places, "")
	f.Gain = games.Chips(m.gained)
	return f
}

func (w writer) dueled(won duelWon) feat {
	label, loser, beat := w.lang.Say("duel.title"), w.wallets.Name(won.Loser), w.lang.Say("recap.beat")
	var stake string
	if won.Stake > 0 {
		stake = w.lang.Figure(format.Net(won.Stake))
	}
	f := w.feat("⚔️", label, won.Winner, beat+" "+markup.Name(loser), stake)
	f.Detail, f.Value, f.Rival = format.Dotted(label, stake), beat, loser
	return f
}

func (w writer) earned(e earner, shared bool) feat {
	label, title := w.lang.Say("recap.earned"), w.lang.Say(e.Title)
	if shared {
		title = w.lang.Say("recap.with-others", text.Var("title", title))
	}
	if e.Count == 1 {
		return w.feat(e.Mark, label, e.Player, title, "")
	}
	f := w.feat(e.Mark, label, e.Player, w.lang.Say("recap.and-more", text.Var("title", title), text.Count(e.Count-1)), "")
	f.Detail, f.Value = w.lang.Say("recap.badges", text.Count(e.Count)), title
	return f
}
