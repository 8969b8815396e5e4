package trainer

import (
	"math/rand/v2"

	"croupier/bot/internal/command"
	"croupier/bot/internal/games/blackjack/coach"
	"croupier/bot/internal/games/blackjack/practice"
	"croupier/games/blackjack/strategy"
)

// question is one of a Position, a Stream and a Tray.
type question struct {
	Subject  subject            `json:"subject"`
	Position *practice.Position `json:"position,omitempty"`
	// Key is that of the position's item, if it has one.
	Key    practice.Key     `json:"key,omitempty"`
	Stream *practice.Stream `json:"stream,omitempty"`
	Tray   *practice.Tray   `json:"tray,omitempty"`
	// Lowest is the number on the first button.
	Lowest int     `json:"lowest,omitempty"`
	Shown  showing `json:"shown,omitzero"`
	// Aided says that its player has had help since it was asked.
	Aided bool `json:"aided,omitempty"`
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
		return &question{Subject: about, Stream: stream, Lowest: stream.Answer() - s.random.IntN(practice.NumberChoices)}
	case trueCountDrill:
		tray := practice.NewTray(s.syllabus.Rules.Decks, s.random)
		// Buttons of the wrong sign would be no choice at all.
		lowest := max(tray.Answer()-s.random.IntN(practice.NumberChoices), 1)
		if tray.Answer() < 0 {
			lowest = -practice.NumberChoices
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
	for _, mistake := range coach.RecentOf(s.Tx, s.Player).Mistakes {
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
