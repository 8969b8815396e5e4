package blackjack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/output/scene"
	"croupier/bot/internal/text"
	"croupier/bot/internal/text/format"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/blackjack/exact"
	"croupier/games/cards"
	"croupier/games/tournament"
)

// duplicateTable is the table of a duplicate tournament, with the analyzer to judge its play.
type duplicateTable struct {
	blackjack.Duplicate
	// analysed lasts for one transaction. Entrants who play alike meet the same positions, so it stays small.
	analysed map[position]exact.Values
}

// position is what the values of a decision depend on, at one table.
type position struct {
	unseen           cards.Counts
	hand             blackjack.Total
	up, cards, hands int
	legal            string
}

var (
	_ tournament.Grader = (*duplicateTable)(nil)
	_ game.Duplicable   = (*rules)(nil)
)

// NewDuplicateTable implements game.Duplicable.
func (r *rules) NewDuplicateTable() games.Table {
	played := r.Engine()
	played.Sides = false
	return &duplicateTable{Duplicate: *blackjack.NewDuplicate(played)}
}

// values is empty for a position that the analyzer cannot value, which then costs nobody anything.
func (d *duplicateTable) values(faced blackjack.Situation) exact.Values {
	key := position{
		unseen: faced.Unseen,
		hand:   blackjack.Sum(faced.Hand...),
		up:     faced.Up,
		cards:  len(faced.Hand),
		hands:  faced.Hands,
		legal:  fmt.Sprint(faced.Legal),
	}
	values, known := d.analysed[key]
	if !known {
		values, _ = exact.Analyze(faced)
		if d.analysed == nil {
			d.analysed = map[position]exact.Values{}
		}
		d.analysed[key] = values
	}
	return values
}

// GivenAway implements tournament.Grader.
func (d *duplicateTable) GivenAway() map[games.Player]games.Chips {
	costs := map[games.Player]games.Chips{}
	d.Review(func(player games.Player, bet games.Chips, faced blackjack.Situation, move games.Move) {
		if values := d.values(faced); len(values) > 0 {
			costs[player] += format.Round((values.Best().EV - values.Of(move)) * bet.Float())
		}
	})
	return costs
}

// line is a series of moves, and how many entrants made it.
type line struct {
	moves   []games.Move
	players int
}

// lines returns the ways in which the settled hand was played, the commonest first.
func (d *duplicateTable) lines(seats []games.Seat) []line {
	made := map[games.Player][]games.Move{}
	d.Review(func(player games.Player, _ games.Chips, _ blackjack.Situation, move games.Move) {
		made[player] = append(made[player], move)
	})
	var lines []line
	for _, seat := range seats {
		at := slices.IndexFunc(lines, func(l line) bool { return slices.Equal(l.moves, made[seat.Player]) })
		if at < 0 {
			at = len(lines)
			lines = append(lines, line{moves: made[seat.Player]})
		}
		lines[at].players++
	}
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.players, a.players) })
	return lines
}

// bestMoves are those of someone who always takes the move worth most, and can afford it.
func (d *duplicateTable) bestMoves() (moves []games.Move) {
	d.Replay(games.Chip, func(faced blackjack.Situation) games.Move {
		move := blackjack.Stand
		if values := d.values(faced); len(values) > 0 {
			move = values.Best().Move
		}
		moves = append(moves, move)
		return move
	})
	return moves
}

// mostPlays is how many of the field's lines a result has room for.
const mostPlays = 3

// addPlays says how the field played the settled hand, and how it was best played.
func (d *duplicateTable) addPlays(field *scene.Tournament, m game.Moment) {
	best := line{moves: d.bestMoves()}
	shown := len(best.moves) == 0
	for at, played := range d.lines(m.View.Seats) {
		isBest := len(best.moves) > 0 && slices.Equal(played.moves, best.moves)
		switch {
		case at < mostPlays:
			field.Plays = append(field.Plays, d.play(m.Lang, played, isBest))
			shown = shown || isBest
		case isBest:
			best.players = played.players
		default:
			field.OtherPlays += played.players
		}
	}
	if !shown {
		field.Best = new(d.play(m.Lang, best, true))
	}
}

func (d *duplicateTable) play(lang *text.Language, played line, best bool) scene.Play {
	next := 0
	seat, _ := d.Replay(games.Chip, func(blackjack.Situation) games.Move {
		next++
		return played.moves[next-1]
	})
	play := scene.Play{Moves: nameMoves(lang, played.moves), Net: seat.Net, Players: played.players, Best: best}
	for _, hand := range seat.Hands {
		shown := scene.Hand{Cards: hand.Cards}
		shown.Worth, shown.Note = Game{}.NameHand(lang, hand)
		dressHand(lang, &shown, hand)
		play.Hands = append(play.Hands, shown)
	}
	return play
}

// nameMoves writes the start of a line. The hands that it made tell the rest.
func nameMoves(lang *text.Language, moves []games.Move) string {
	const most = 5
	if len(moves) == 0 {
		return lang.Say("blackjack.no-decision")
	}
	names := format.Each(moves[:min(len(moves), most)], func(move games.Move) string { return lang.Say(game.MoveKey(move)) })
	if len(moves) > most {
		names = append(names, "…")
	}
	return strings.Join(names, " → ")
}
