package trainer

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"croupier/bot/chat"
	"croupier/bot/internal/blackjack/coach"
	"croupier/bot/internal/blackjack/phrase"
	"croupier/bot/internal/blackjack/practice"
	"croupier/bot/internal/command"
	"croupier/bot/internal/format"
	"croupier/bot/internal/game"
	"croupier/bot/internal/scene"
	"croupier/bot/internal/text"
	"croupier/games"
	"croupier/games/blackjack/strategy"
	"croupier/games/cards"
	"croupier/internal/markup"
)

// numberChoices is how many buttons answer a question about a count.
const numberChoices = 5

// question is one of a Position, a Stream and a Tray.
type question struct {
	Subject  subject            `json:"subject"`
	Position *practice.Position `json:"position,omitempty"`
	// Key is that of the position's item, if it has one.
	Key    practice.Key     `json:"key,omitempty"`
	Stream *practice.Stream `json:"stream,omitempty"`
	Tray   *practice.Tray   `json:"tray,omitempty"`
	// Lowest is the number on the first button.
	Lowest int `json:"lowest,omitempty"`
}

// session is one step of a player's drill.
type session struct {
	*command.Call
	record   *Record
	syllabus *practice.Syllabus
	random   *rand.Rand
}

// ask returns nil if there is no mistake to drill.
func (s session) ask(about subject, previous *question) *question {
	progress, items := &s.record.Progress, s.syllabus.Squares
	switch about {
	case mistakesDrill:
		return s.askMistake()
	case countDrill:
		from := 0
		if previous != nil && previous.Stream != nil {
			from = previous.Stream.Answer()
		}
		stream := practice.NewStream(from, progress.Rating(), s.random)
		return &question{Subject: about, Stream: stream, Lowest: stream.Answer() - s.random.IntN(numberChoices)}
	case trueCountDrill:
		tray := practice.NewTray(s.syllabus.Rules.Decks, s.random)
		// Buttons of the wrong sign would be no choice at all.
		lowest := max(tray.Answer()-s.random.IntN(numberChoices), 1)
		if tray.Answer() < 0 {
			lowest = -numberChoices
		}
		return &question{Subject: about, Tray: tray, Lowest: lowest}
	case hardDrill:
		items = s.syllabus.Of(strategy.Hard)
	case softDrill:
		items = s.syllabus.Of(strategy.Soft)
	case pairsDrill:
		items = s.syllabus.Of(strategy.Pair)
	case indicesDrill:
		items = s.syllabus.Plays
	}
	progress.Prune(s.syllabus)
	item := progress.Choose(items, s.random)
	return &question{Subject: about, Position: new(s.syllabus.Ask(item, s.random)), Key: item.Key}
}

func (s session) askMistake() *question {
	for _, mistake := range coach.RecentOf(s.Records, s.Player).Mistakes {
		position, open := practice.Replay(s.syllabus.Rules, mistake.Hand, mistake.Up, s.random)
		if !open {
			continue
		}
		asked := &question{Subject: mistakesDrill, Position: &position}
		if square := s.syllabus.Square(practice.RowOf(mistake.Hand), mistake.Up); square != nil && square.Move == position.Basic {
			asked.Key = square.Key
		}
		return asked
	}
	return nil
}

// rate returns the words for how the rating moved.
func (s session) rate(difficulty int, right bool) string {
	progress := &s.record.Progress
	change := progress.Rate(difficulty, right)
	s.Boards.SetRating(s.Player, progress.Rating(), progress.Answered)
	return s.Lang().Say("drill.rated", text.Var("rating", progress.Rating()), text.Var("change", phrase.Signed(change)))
}

func (s session) markMove(lines *text.Lines, move games.Move) error {
	open := s.record.Open
	cost, legal := open.Position.Cost(move)
	if !legal {
		return text.Refuse("trainer.illegal")
	}
	// At a table the chart's move is never a mistake, even where the exact cards would overturn it.
	right := cost == 0 || open.Subject == mistakesDrill && move == open.Position.Basic
	lines.Add(judge(s.Lang(), open.Position, move, right))
	s.sayStanding(lines, s.rate(open.Position.Difficulty(), right))
	if open.Key != 0 {
		s.record.Progress.Remember(open.Key, right, cost)
	}
	if open.Subject == mistakesDrill {
		coach.RecentOf(s.Records, s.Player).Drilled(open.Position.Values(), open.Position.Up.Value(), right)
	}
	return nil
}

func (s session) markNumber(lines *text.Lines, number int) {
	// Each point of true count is worth about this much of the bet, in percent.
	const edgePerPoint = 0.5
	var answer, difficulty int
	var working string
	if stream := s.record.Open.Stream; stream != nil {
		low, high := stream.Tally()
		answer, difficulty = stream.Answer(), stream.Difficulty()
		working = s.Lang().Say("drill.stream-why", text.Var("from", phrase.Signed(stream.From)), text.Var("low", low), text.Var("high", high))
	} else {
		tray := s.record.Open.Tray
		answer, difficulty = tray.Answer(), tray.Difficulty()
		working = s.Lang().Say("drill.tray-why", text.Var("left", strconv.FormatFloat(tray.DecksLeft(), 'f', -1, 64)),
			text.Var("running", phrase.Signed(tray.Running)), text.Var("exact", format.Signed(tray.Exact(), 1)))
	}
	if number == answer {
		lines.Say("count.right", text.Var("running", phrase.Signed(answer)))
	} else {
		lines.Say(text.Either(s.record.Open.Stream != nil, "drill.stream-wrong", "drill.tray-wrong"),
			text.Var("answer", phrase.Signed(answer)),
			text.Var("number", phrase.Signed(number)),
			text.Fixed("cost", edgePerPoint*math.Abs(float64(number-answer)), 1),
		)
	}
	lines.Add(working)
	s.sayStanding(lines, s.rate(difficulty, number == answer))
}

func (s session) sayStanding(lines *text.Lines, rated string) {
	const worthTelling = 3
	if run := s.record.Progress.Run; run >= worthTelling {
		rated += " · " + s.Lang().Say("drill.run", text.Count(run))
	}
	lines.Add(rated)
}

// show adds the open question. The first of a sitting gives the rules too.
func (s session) show(lines *text.Lines, first bool) command.Outcome {
	open, lang := s.record.Open, s.Lang()
	title, rating := lang.Say(open.Subject.key()), lang.Say("drill.rating", text.Var("rating", s.record.Progress.Rating()))
	lines.Add(format.Bold(title))
	if first && s.Visiting() {
		lines.Say("drill.visiting")
	}
	answer := func(label, typed string) chat.Button {
		return game.Page(label, s.Again(fmt.Sprint("drill ", typed, " q=", s.record.Asked)))
	}
	sheet := &scene.Sheet{Language: lang.Tag, Title: title, Aside: rating}
	var buttons [][]chat.Button
	switch {
	case open.Position != nil:
		if first {
			lines.Add(phrase.Rules(lang, open.Position.Rules))
		}
		sayPosition(lines, open.Position)
		sheet = sheetOf(lang, title, rating, open.Position)
		buttons = moveButtons(lang, open.Position, func(label string, move games.Move) chat.Button { return answer(label, string(move)) })
	case open.Stream != nil:
		showStream(lines, sheet, open.Stream, first)
	default:
		showTray(lines, sheet, open.Tray)
	}
	if open.Position == nil {
		var row []chat.Button
		for number := open.Lowest; number < open.Lowest+numberChoices; number++ {
			row = append(row, answer(phrase.Signed(number), strconv.Itoa(number)))
		}
		buttons = append(buttons, row)
	}
	buttons = append(buttons, []chat.Button{Button(s.Call, "drill.others", "drill menu"), Button(s.Call, "drill.progress", "progress")})
	return s.Pictured(s.Answer(lines.String(), buttons...), sheet)
}

func showStream(lines *text.Lines, sheet *scene.Sheet, stream *practice.Stream, first bool) {
	if first {
		lines.Say("drill.tags")
	}
	sheet.Headline = lines.Lang.Say("drill.so-far", text.Var("from", phrase.Signed(stream.From)))
	sheet.Hands = []scene.Hand{{Cards: stream.Cards}}
	lines.Say("drill.stream", text.Var("from", phrase.Signed(stream.From)), text.Var("cards", format.Cards(stream.Cards)))
}

// showTray draws the tray in letters too, which is no easier to read.
func showTray(lines *text.Lines, sheet *scene.Sheet, tray *practice.Tray) {
	const cells = 24
	lang, room := lines.Lang, tray.Decks*cards.DeckSize
	filled := int(math.Round(cells * float64(tray.Discards) / float64(room)))
	decks := lang.Say("rules.decks", text.Count(tray.Decks))
	lines.Say("drill.tray", text.Var("running", phrase.Signed(tray.Running)), text.Var("decks", decks))
	lines.Add(markup.Code.Wrap(strings.Repeat("█", filled) + strings.Repeat("░", cells-filled)))
	lines.Say("drill.tray-ask")
	sheet.Headline = lang.Say("drill.so-far", text.Var("from", phrase.Signed(tray.Running)))
	sheet.Tray = &scene.Tray{
		Cards:     tray.Discards,
		Room:      room,
		Label:     lang.Say("drill.discards", text.Var("decks", decks)),
		DeckLabel: lang.Say("rules.decks", text.Count(1)),
	}
}
