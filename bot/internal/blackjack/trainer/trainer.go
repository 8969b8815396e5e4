// Package trainer is blackjack's drills, its daily puzzle and its quiz. None of them stakes a chip.
package trainer

import (
	"math/rand/v2"

	"croupier/bot/internal/arg"
	"croupier/bot/internal/blackjack/practice"
	"croupier/bot/internal/command"
	"croupier/bot/internal/settings"
	"croupier/bot/internal/state"
	"croupier/games"
	"croupier/games/blackjack"
	"croupier/games/cards"
)

// Section is the trainer's heading in the help.
const Section = command.TrainerSection

const recordPrefix = "trainer/"

// Commands are /drill, /puzzle and /quiz.
func Commands() []command.Spec {
	return []command.Spec{
		{Name: "drill", Section: Section, Private: true, Personal: true, Funded: true, Visits: true, New: command.New[drill]},
		{Name: "puzzle", Section: Section, New: command.New[askPuzzle]},
		{Name: "quiz", Section: Section, Private: true, Personal: true, TypedAsksAdmin: true, New: command.New[askQuiz]},
	}
}

// Kinds describes the trainer's records.
func Kinds() []state.Kind {
	return []state.Kind{
		{Prefix: recordPrefix, New: func() state.Record { return &Record{} }},
		{Prefix: puzzlePrefix, New: func() state.Record { return &puzzle{} }, Shared: true, Job: "puzzle", Serve: servePuzzle, Replan: replanPuzzle},
		{Prefix: quizPrefix, New: func() state.Record { return &quiz{} }, Shared: true, Job: "quiz", Serve: serveQuiz, Forget: forgetEntrant},
	}
}

// Record is one player's training.
type Record struct {
	Progress practice.Progress `json:"progress,omitzero"`
	// Open is the drill's question that waits for an answer. Asked numbers it.
	Open  *question `json:"open,omitempty"`
	Asked int       `json:"asked,omitempty"`

	Puzzles PuzzleScore `json:"puzzles,omitzero"`
	Counts  CountScore  `json:"counts,omitzero"`
}

// Due is never.
func (*Record) Due() state.Instant { return 0 }

// Of returns a player's record.
func Of(records state.Records, player games.Player) *Record {
	return state.Open[Record](records, recordPrefix+string(player))
}

func rulesIn(s *settings.Settings) blackjack.Rules {
	return s.Games["blackjack"].(interface{ Engine() blackjack.Rules }).Engine()
}

// Syllabus returns the community's. If the analyzer has yet to work it out, the command is run again once it has.
func Syllabus(c *command.Call, plays bool) (*practice.Syllabus, error) {
	rules := rulesIn(c.Settings)
	if !c.Prepared && !practice.Ready(rules, plays) {
		return nil, &command.Unprepared{Prepare: func() { practice.Load(rules, plays) }}
	}
	return practice.Load(rules, plays), nil
}

func randomFrom(source cards.Source) *rand.Rand { return rand.New(rand.NewChaCha8(source.NewSeed())) }

// moveArg declares the move that a button answers with.
func moveArg(move *games.Move) arg.Spec {
	moves := []games.Move{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}
	return arg.OneOf("answer", move, "command", moves...).At(arg.Anywhere).Hide()
}

// CountScore is a player's record at /count quiz.
type CountScore struct {
	Asked int `json:"asked,omitempty"`
	Right int `json:"right,omitempty"`
	Run   int `json:"run,omitempty"`
	// Shoe and Seen say when the player was last shown the count.
	Shoe int `json:"shoe,omitempty"`
	Seen int `json:"seen,omitempty"`
}

// SeeCount notes that the asker is shown the count of a shoe after so many cards. A guess scores only the first time.
func SeeCount(c *command.Call, shoe, seen int, guessed, right bool) (_ CountScore, scored bool) {
	if !c.Wallet().Exists() || seen == 0 {
		return CountScore{}, false
	}
	score := &Of(c.Records, c.Player).Counts
	scored = guessed && (score.Shoe != shoe || score.Seen != seen)
	score.Shoe, score.Seen = shoe, seen
	switch {
	case scored && right:
		score.Asked++
		score.Right++
		score.Run++
	case scored:
		score.Asked++
		score.Run = 0
	}
	return *score, scored
}
