package badges

import (
	"slices"

	"croupier/bot/internal/engine/bank"
	"croupier/bot/internal/engine/dealer"
	"croupier/bot/internal/engine/state"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/cards"
)

const (
	// celebratedFrom is how rare a hand must be to be cheered every time. A commoner one is cheered only for its badge.
	celebratedFrom = 100
	rareMark       = "✨"
)

// Judge is a game that has rare hands, or badges for what happens in a round.
type Judge interface {
	// Feat says what a person's seat did in a round that one of the game's tables has just settled.
	Feat(table games.Table, round games.View, seat games.Seat) Feat
}

// Feat is what is notable about one seat in one round. It is usually zero.
type Feat struct {
	// Title, Cards and OneIn are as in a RareHand, and are set if the hand is uncommon.
	Title text.Key
	Cards []cards.Card
	OneIn int64
	// Badges are all that the seat deserves, whether or not its player has them.
	Badges []Badge
}

func cheerRound(tx *state.Tx, cheering dealer.Cheering) {
	table, result := cheering.Table, cheering.Result
	judge, judged := tx.Games.Find(table.Game).(Judge)
	// Others have yet to play the cards of a duplicate run, so nothing that they can see may depend on those.
	judged = judged && (!table.Duplicate || !table.InView())
	for _, seat := range cheering.Round.OfPeople().Seats {
		var feat Feat
		if judged {
			feat = judge.Feat(table.Own, cheering.Round, seat)
		}
		for _, badge := range feat.Badges {
			Award(tx, seat.Player, badge)
		}
		if feat.OneIn > 0 {
			state.Fire(tx, RareHand{Player: seat.Player, Game: table.Game, Title: feat.Title, Cards: slices.Clone(feat.Cards), OneIn: feat.OneIn})
		}
		result.Cheers = append(result.Cheers, cheersFor(tx, seat.Player, feat)...)
	}
}

// Cheers tells of a player's new badges, in a result that is not a hand's.
func Cheers(tx *state.Tx, player games.Player) []scene.Cheer {
	if player.IsComputer() {
		return nil
	}
	return cheersFor(tx, player, Feat{})
}

// cheersFor tells of a person's rare hand and new badges. A hand and the badge of the same title share one cheer.
func cheersFor(tx *state.Tx, player games.Player, feat Feat) (cheers []scene.Cheer) {
	own, isRare := recordOf(tx, player), feat.OneIn >= celebratedFrom
	if len(own.Untold) == 0 && !isRare {
		return nil
	}
	lang, name := tx.Catalog.Neutral(), bank.In(tx).Name(player)
	news := slices.DeleteFunc(Declared(tx.Schema), func(badge Badge) bool { return !slices.Contains(own.Untold, badge.ID) })
	own.Untold = nil
	if forHand := slices.IndexFunc(news, func(badge Badge) bool { return badge.Title == feat.Title }); forHand >= 0 {
		words := format.Dotted(feat.describe(lang), lang.Say("badges.new"))
		cheers = append(cheers, scene.Cheer{Name: name, Words: words, Mark: news[forHand].Mark, Rare: isRare})
		news = slices.Delete(news, forHand, forHand+1)
	} else if isRare {
		cheers = append(cheers, scene.Cheer{Name: name, Words: feat.describe(lang), Mark: rareMark, Rare: true})
	}
	for _, badge := range news {
		words := format.Dotted(lang.Say("badges.new-named", text.Var("title", badge.Title)), badge.Explain(lang))
		cheers = append(cheers, scene.Cheer{Name: name, Words: words, Mark: badge.Mark})
	}
	return cheers
}

func (f Feat) describe(lang *text.Language) string {
	return format.Dotted(lang.Say(f.Title), lang.Say("badges.one-in", text.Count(f.OneIn)))
}

// Tell adds a line to an answer or a post for each of some badges that is news to a player.
func Tell(tx *state.Tx, lines *text.Lines, player games.Player, among ...Badge) {
	own := recordOf(tx, player)
	for _, badge := range among {
		if at := slices.Index(own.Untold, badge.ID); at >= 0 {
			own.Untold = slices.Delete(own.Untold, at, at+1)
			name := text.Name("name", bank.In(tx).Name(player))
			lines.Add(badge.Mark + " " + lines.Lang.Say("badges.new-for", name, text.Var("title", badge.Title)))
		}
	}
}
