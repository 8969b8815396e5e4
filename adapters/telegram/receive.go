package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// alertLength is the most that the answer to a button can say.
const alertLength = 200

// errBacklog fails the admin check of an update that has waited long, so that a chat's queue soon empties.
var errBacklog = errors.New("the chat has too many updates waiting")

// handle returns once the update has been stored or refused. It reports false for a migration that could not
// be stored, which must come again: without it the group would lose its wallets.
func (s *session) handle(ctx context.Context, u *update, late bool) (settled bool) {
	var request chat.Request
	var wanted bool
	switch {
	case u.Message != nil:
		request, wanted = s.fromMessage(u.Message)
	case u.Press != nil:
		request, wanted = s.fromPress(u.Press), true
	case u.Membership != nil:
		change := u.Membership
		request = chat.Request{Event: chat.Joined, Place: placeOf(change.Chat.ID), Locale: change.From.Language}
		wanted = change.New.present() && !change.Old.present() && strings.HasSuffix(change.Chat.Type, "group")
	}
	settled = true
	if request.Event == chat.Moved {
		request.Respond = func(chat.Reply) { settled = false }
	}
	if late && !request.Private {
		request.IsAdmin = func(context.Context) (bool, error) { return false, errBacklog }
	}
	if wanted {
		s.handler.Handle(context.WithoutCancel(ctx), request)
	}
	return settled
}

func (s *session) fromMessage(m *message) (chat.Request, bool) {
	switch {
	case m.MigratedTo != 0:
		return chat.Request{Event: chat.Moved, Place: placeOf(m.Chat.ID), MovedTo: placeOf(m.MigratedTo)}, true
	case m.MigratedFrom != 0:
		return chat.Request{Event: chat.Moved, Place: placeOf(m.MigratedFrom), MovedTo: placeOf(m.Chat.ID)}, true
	case slices.ContainsFunc(m.NewMembers, func(u user) bool { return u.ID == s.self.ID }):
		return chat.Request{Event: chat.Joined, Place: m.place(), Locale: m.From.Language}, true
	case strings.TrimSpace(m.Text) == "" || m.Forwarded != nil || m.From.IsBot && m.SenderChat == nil:
		return chat.Request{}, false
	}
	request := chat.Request{
		ID: id(m.Chat.ID) + "/" + id(m.ID), Place: m.place(), Private: m.Chat.private(), Addressed: m.Chat.private(),
		Position: m.ID, Locale: m.From.Language, User: m.author(), Text: m.Text, IsAdmin: s.adminCheck(m.Chat, m.From.ID),
	}
	if m.SenderChat != nil {
		request.IsAdmin = func(context.Context) (bool, error) { return m.SenderChat.ID == m.Chat.ID, nil }
	}
	// In a forum every message counts as a reply to the one that opened its topic.
	if reply := m.ReplyTo; reply != nil && reply.TopicCreated == nil && (!m.InTopic || reply.ID != m.Thread) {
		request.Target, request.Addressed = new(reply.author()), request.Addressed || reply.From.ID == s.self.ID
	}
	takeMention(m, &request)
	if command, slashed := strings.CutPrefix(strings.Fields(m.Text)[0], "/"); slashed {
		if _, name, named := strings.Cut(command, "@"); named {
			request.Addressed = true
			return request, strings.EqualFold(name, s.self.Username)
		}
	}
	return request, true
}

// takeMention moves the mention of someone who has no username from the text to Target.
func takeMention(m *message, request *chat.Request) {
	units := utf16.Encode([]rune(m.Text))
	for _, e := range m.Entities {
		if e.Type == "text_mention" && e.User != nil && e.Offset >= 0 && e.Length >= 0 && e.Length <= len(units)-e.Offset {
			request.Target = new(e.User.person())
			request.Text = string(utf16.Decode(units[:e.Offset])) + " " + string(utf16.Decode(units[e.Offset+e.Length:]))
			return
		}
	}
}

func (s *session) fromPress(p *press) chat.Request {
	request := chat.Request{ID: "press/" + p.ID, Event: chat.Pressed, Place: placeOf(p.From.ID), Locale: p.From.Language, User: p.From.person(), AlertLength: alertLength}
	// Without its message a press has no known topic. It is left without data, and so refused as outdated.
	if m := p.Message; m != nil {
		request.Place, request.Private, request.IsAdmin = m.place(), m.Chat.private(), s.adminCheck(m.Chat, p.From.ID)
		if m.Date != 0 {
			request.Text = p.Data
		}
	}
	s.busy.Add(1)
	request.Respond = func(reply chat.Reply) {
		if !reply.Interim {
			// The chat's next update need not wait for this round trip.
			go s.answer(p.ID, reply)
		}
	}
	return request
}

func (s *session) answer(pressID string, reply chat.Reply) {
	defer s.busy.Done()
	params := tgbotapi.Params{"callback_query_id": pressID}
	params.AddNonEmpty("text", reply.Text)
	params.AddBool("show_alert", reply.Text != "" && reply.Kind != chat.Receipt)
	if _, err := call[json.RawMessage](context.Background(), s.Adapter, "answerCallbackQuery", params); err != nil {
		s.options.Log.Warn("could not answer a button", "error", err)
	}
}

func (s *session) adminCheck(in room, userID int64) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		if in.private() {
			return true, nil
		}
		ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
		defer cancel()
		m, err := call[member](ctx, s.Adapter, "getChatMember", tgbotapi.Params{"chat_id": id(in.ID), "user_id": id(userID)})
		return m.Status == "creator" || m.Status == "administrator", err
	}
}
