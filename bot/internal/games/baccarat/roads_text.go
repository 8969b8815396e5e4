package baccarat

import (
	"strings"

	"croupier/bot/internal/engine/game"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/baccarat"
)

// These are how many of its last marks a road has in words. The big road's cover a whole shoe.
const bigMarksWritten, derivedMarksWritten = 100, 12

// writeRoads says in lines of text what drawRoads draws. A road that has not begun is left out.
func writeRoads(lang *text.Language, history []baccarat.Coup) []string {
	lines := []string{lang.Say("roads.caption", tallyArgs(history)...)}
	add := func(name, marks string) {
		if marks != "" {
			lines = append(lines, lang.Say("roads.line", text.Var("name", name), text.Var("value", marks)))
		}
	}
	if len(baccarat.StreaksOf(history).Lengths) > 0 {
		add(lang.Say("roads.big"), writeMarks(baccarat.BigRoad(history), bigMarksWritten))
	}
	for at, road := range derivedRoads {
		add(lang.Say(road.name), writeMarks(baccarat.DerivedRoad(history, at+1), derivedMarksWritten))
	}
	for _, side := range []games.Spot{baccarat.Banker, baccarat.Player} {
		add(lang.Say("roads.if", text.Var("spot", game.SpotKey(side))), writeNextMarks(history, side))
	}
	return append(lines, lang.Say("roads.warning"))
}

// writeMarks writes a road's last marks, with a space between its columns.
func writeMarks(marks []baccarat.Mark, most int) string {
	var written strings.Builder
	if len(marks) > most {
		marks = marks[len(marks)-most:]
		written.WriteString("…")
	}
	for at, mark := range marks {
		if at > 0 && mark.Red != marks[at-1].Red {
			written.WriteString(" ")
		}
		written.WriteString(circle(mark))
	}
	return written.String()
}

// writeNextMarks writes what a win by one side would add to each derived road that it would mark.
func writeNextMarks(history []baccarat.Coup, winner games.Spot) string {
	var circles []string
	for at := range derivedRoads {
		if mark, gained := nextMark(history, winner, at+1); gained {
			circles = append(circles, circle(mark))
		}
	}
	return strings.Join(circles, " ")
}

func circle(mark baccarat.Mark) string {
	if mark.Red {
		return "🔴"
	}
	return "🔵"
}
