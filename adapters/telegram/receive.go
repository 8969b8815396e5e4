package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// alertLength is the most that the answer to a button can say.
const alertLength = 200

// handle returns once the update has been stored or refused. It reports false for an event that could not be
// stored, which should come again: nobody is there to repeat it, as a user would a command.
func (s *session) handle(ctx context.Context, u *update, sent time.Time) (settled bool) {
	settled = true
	request, wanted := s.eventOf(u)
	switch {
	case wanted:
		request.Respond = func(chat.Reply) { settled = false }
	case u.Message != nil:
		request, wanted = s.fromMessage(u.Message)
	case u.Press != nil:
		request, wanted = s.fromPress(u.Press), true
	}
	if wanted {
		request.Sent = sent
		s.handler.Handle(context.WithoutCancel(ctx), request)
	}
	return settled
}

func (s *session) fromMessage(m *message) (chat.Request, bool) {
	// Even a message that is not for the bot may show that its thread is a post's comments.
	place := s.threads.placeOf(m)
	if strings.TrimSpace(m.Text) == "" || m.Forwarded != nil || m.From.IsBot && m.SenderChat == nil {
		return chat.Request{}, false
	}
	request := chat.Request{
		ID:        id(m.Chat.ID) + "/" + id(m.ID),
		Place:     place,
		Private:   m.Chat.private(),
		Addressed: m.Chat.private(),
		Position:  m.position(),
		Locale:    m.From.Language,
		User:      m.author(),
		Text:      m.Text,
		IsAdmin:   s.admins.check(m.Chat, m.From.ID),
		Current:   s.currentIn(m.Chat),
	}
	if request.Private {
		request.Link = linkIn(m.Text)
	}
	if m.SenderChat != nil {
		request.IsAdmin = func(context.Context) (bool, error) { return m.SenderChat.ID == m.Chat.ID, nil }
	}
	// In a forum every message counts as a reply to the one that opened its topic, and so does a comment to its post.
	if reply := m.ReplyTo; reply != nil && reply.TopicCreated == nil && !reply.FromChannel && (!m.InTopic || reply.ID != m.Thread) {
		request.Target, request.Addressed = new(reply.author()), request.Addressed || reply.From.ID == s.self.ID
	}
	takeMention(m, &request)
	s.takeOwnName(&request)
	if command, slashed := strings.CutPrefix(strings.Fields(m.Text)[0], "/"); slashed {
		if _, name, named := strings.Cut(command, "@"); named {
			request.Addressed = true
			return request, strings.EqualFold(name, s.self.Username)
		}
	}
	return request, true
}

// takeOwnName makes a command of a message that starts or ends with the bot's @name.
func (s *session) takeOwnName(request *chat.Request) {
	words := strings.Fields(request.Text)
	isOwn := func(word string) bool { return strings.EqualFold(strings.TrimRight(word, ",:"), "@"+s.self.Username) }
	if len(words) == 0 || !isOwn(words[0]) && !isOwn(words[len(words)-1]) {
		return
	}
	rest := strings.Join(slices.DeleteFunc(words, isOwn), " ")
	request.Text, request.Addressed = "/"+strings.TrimPrefix(cmp.Or(rest, "start"), "/"), true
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
		request.Place = s.threads.placeOf(m)
		// A client can send any data from any message, and so could have a menu take the place of a table.
		if m.Markup.has(p.Data) {
			request.Pressed = id(m.ID)
		}
		request.Private = m.Chat.private()
		request.IsAdmin = s.admins.check(m.Chat, p.From.ID)
		request.Current = s.currentIn(m.Chat)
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

// currentIn never uses a cache, since it exists to catch a username that has just changed hands.
func (s *session) currentIn(in room) func(context.Context, string) (chat.User, error) {
	return func(ctx context.Context, userID string) (chat.User, error) {
		found, err := s.getChatMember(ctx, in.ID, userID)
		if err != nil {
			return chat.User{}, err
		}
		return found.User.person(), nil
	}
}
