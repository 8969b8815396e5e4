package scene

import (
	"slices"

	"croupier/bot/chat"
	"croupier/bot/internal/text"
)

// In returns a scene with its phrases put into words. One that is in words already is returned as it is, so the
// result must not be changed.
func (t *Table) In(lang *text.Language) *Table {
	if t == nil || t.Language != "" {
		return t
	}
	w, worded := wording{lang}, *t
	worded.Language = lang.Tag
	w.render(&worded.Game, &worded.Mode, &worded.Contest, &worded.Verdict, &worded.Motto)
	w.render(&worded.Goal, &worded.Warning, &worded.Prompt, &worded.Asked)
	worded.Notes, worded.Lesson = editEach(t.Notes, w.line), editEach(t.Lesson, w.line)
	worded.House = editEach(t.House, w.hand)
	worded.Seats, worded.Waiting = editEach(t.Seats, w.seat), editEach(t.Waiting, w.seat)
	// Nothing draws these, and there may be thousands.
	worded.Everyone = nil
	worded.Crowd = edit(t.Crowd, w.crowd)
	worded.Cheers = editEach(t.Cheers, w.cheer)
	worded.Spots, worded.SideBets = editEach(t.Spots, w.spot), editEach(t.SideBets, w.spot)
	worded.Road = edit(t.Road, w.road)
	worded.Bets, worded.Moves = editEach(t.Bets, w.buttons), editEach(t.Moves, w.buttons)
	w.buttons(&worded.Actions)
	worded.Tournament = edit(t.Tournament, w.tournament)
	return &worded
}

// HandsIn returns some hands with their phrases put into words.
func HandsIn(lang *text.Language, hands []Hand) []Hand { return editEach(hands, wording{lang}.hand) }

// wording puts the parts of a scene into words. Each method is given a copy, and copies whatever that points to.
type wording struct{ lang *text.Language }

func (w wording) line(said *string) { *said = w.lang.Render(*said) }

func (w wording) render(fields ...*string) {
	for _, field := range fields {
		w.line(field)
	}
}

func (w wording) hand(h *Hand) {
	w.render(&h.Spot, &h.Worth, &h.Note, &h.Sum, &h.Why, &h.Figure, &h.Status)
}

func (w wording) seat(s *Seat) {
	// A computer's name is a phrase.
	w.render(&s.Name, &s.Role, &s.Look.Title)
	s.Hands, s.Sides = editEach(s.Hands, w.hand), editEach(s.Sides, w.hand)
}

func (w wording) crowd(c *Crowd) { c.Totals = editEach(c.Totals, w.hand) }

func (w wording) cheer(c *Cheer) { w.line(&c.Words) }

func (w wording) spot(s *Spot) { w.render(&s.Name, &s.Pays) }

func (w wording) road(r *Road) {
	w.line(&r.Tally)
	r.Marks = editEach(r.Marks, func(mark *Mark) { w.line(&mark.Initial) })
}

func (w wording) buttons(row *[]chat.Button) {
	*row = editEach(*row, func(button *chat.Button) { w.render(&button.Label, &button.Menu) })
}

func (w wording) tournament(t *Tournament) {
	w.line(&t.TitleNote)
	t.Awaited.Names, t.Away.Names = editEach(t.Awaited.Names, w.line), editEach(t.Away.Names, w.line)
	t.Common = edit(t.Common, w.hand)
	t.Plays, t.Best = editEach(t.Plays, w.play), edit(t.Best, w.play)
}

func (w wording) play(p *Play) {
	w.line(&p.Moves)
	p.Hands = editEach(p.Hands, w.hand)
}

// edit returns a changed copy of a part, or nil for none.
func edit[T any](part *T, change func(*T)) *T {
	if part == nil {
		return nil
	}
	copied := *part
	change(&copied)
	return &copied
}

// editEach returns a changed copy of a list.
func editEach[T any](parts []T, change func(*T)) []T {
	parts = slices.Clone(parts)
	for at := range parts {
		change(&parts[at])
	}
	return parts
}
