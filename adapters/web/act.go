package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"croupier/bot/chat"
)

const (
	maxPressID   = 64
	maxPressData = 256
	maxOptions   = 64
	// replyTimeout covers a simulation and its wait for a turn.
	replyTimeout = 2 * time.Minute
)

// press is a button on the page.
type press struct {
	// ID is the same each time that the page sends this press.
	ID   string `json:"id"`
	Data string `json:"data"`
	// Repeatable stands in for the ID of a press that only looks. With no id to remember, the bot commits nothing.
	Repeatable bool `json:"repeatable"`
	// At is when it was pressed, in Unix milliseconds by the server's clock.
	At int64 `json:"at"`
	// Form is "submit" or "quote" if the button is that of a form, whose fields are the Options. It is "stop" to stop
	// the work of the submission that had the same ID.
	Form    formAct       `json:"form"`
	Options []chat.Filled `json:"options"`
}

// act gives a press to the bot, and answers with its last reply.
func (s *Site) act(w http.ResponseWriter, r *http.Request, session pass) error {
	pressed, err := readJSON[press](w, r)
	switch {
	case err != nil:
		return err
	case pressed.ID == "" && !pressed.Repeatable, !pressed.Form.isKnown():
		return errMalformed
	case len(pressed.ID) > maxPressID, len(pressed.Data) > maxPressData, len(pressed.Options) > maxOptions:
		return errTooBig
	}
	replies := make(chan chat.Reply, 1)
	request := pressed.request(session.Viewer, s.now())
	var answered sync.Once
	request.Respond = func(reply chat.Reply) {
		if !reply.Interim {
			answered.Do(func() { replies <- reply })
		}
	}
	var done progress
	if request.Form == chat.Submitted {
		request.Progress = done.note
		// Nobody is left to read the result.
		request.Interrupt = r.Context().Done()
	}
	// A page that goes away must not cut a commit short, which would count as a failure of the store.
	carryOut := func() { s.bot.Handle(context.WithoutCancel(r.Context()), request) }
	if err := s.intake.admit(session.Place.Community, carryOut); err != nil {
		return err
	}
	if pressed.Form != "" {
		return s.answerForm(w, r, pressed.Form, replies, &done)
	}
	reply, err := s.awaitReply(w, r, replies)
	if err == nil {
		writeJSON(w, http.StatusOK, answerOf(reply))
	}
	return err
}

// awaitReply waits for slow work. Any other press has been answered by now.
func (s *Site) awaitReply(w http.ResponseWriter, r *http.Request, replies <-chan chat.Reply) (chat.Reply, error) {
	if len(replies) > 0 {
		return <-replies, nil
	}
	s.allowSlowReply(w)
	select {
	case reply := <-replies:
		return reply, nil
	case <-r.Context().Done():
		return chat.Reply{}, errUnavailable
	case <-time.After(replyTimeout):
		return chat.Reply{}, errUnavailable
	}
}

// allowSlowReply lifts the server's own deadline, which is too short. A connection that is gone needs none.
func (s *Site) allowSlowReply(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(replyTimeout + s.stall))
}

func (p press) request(viewer chat.Viewer, now time.Time) chat.Request {
	request := chat.Request{
		Event:     chat.Pressed,
		Live:      true,
		Addressed: true,
		Place:     viewer.Place,
		Parent:    viewer.Parent,
		Private:   viewer.Private,
		Locale:    viewer.Locale,
		User:      viewer.User,
		Text:      p.Data,
	}
	switch p.Form {
	case submitting:
		request.Form, request.Options = chat.Submitted, p.Options
	case quoting:
		request.Form, request.Options = chat.Quoted, p.Options
	case stopping:
		request.Event = chat.Stopped
	}
	// The only player of a private table sees it on the page, even if they have never let the bot write to them.
	if viewer.Private {
		request.MayPost = chat.Allowed
	}
	if p.ID != "" {
		// With the user in the id, nobody can use up another's.
		request.ID = "live/" + viewer.User.ID + "/" + p.ID
	}
	// A time that is missing or in the future counts as now.
	if p.At > 0 && p.At < now.UnixMilli() {
		request.Sent = time.UnixMilli(p.At)
	}
	return request
}
