package telegram

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"croupier/adapters/internal/platform"
	"croupier/bot/chat"
)

// handle gives an update to the bot, and returns once it has been stored or refused. It reports false for an event
// that could not be stored, which should come again: nobody is there to repeat it, as a user would a command.
func (s *session) handle(ctx context.Context, u *update, sent time.Time) bool {
	if event, ok := s.eventOf(u); ok {
		event.Sent = sent
		return platform.Report(ctx, s.handler, event)
	}
	submit := func(request chat.Request) {
		request.Sent = sent
		s.handler.Handle(context.WithoutCancel(ctx), request)
	}
	if u.Message != nil {
		if request, wanted := s.messageRequest(u.Message); wanted {
			submit(request)
		}
	} else if u.Press != nil {
		request := s.pressRequest(u.Press)
		request.Respond = s.expectAnswer(u.Press)
		submit(request)
	}
	return true
}

// messageRequest reports false for a message that cannot be meant for this bot.
func (s *session) messageRequest(m *message) (chat.Request, bool) {
	// Even a message that is not for the bot may show that its thread is a post's comments.
	place := s.answerPlace(m)
	fromBot := m.From.IsBot && m.SenderChat == nil
	if strings.TrimSpace(m.Text) == "" || m.Forwarded != nil || fromBot {
		return chat.Request{}, false
	}
	request := chat.Request{
		ID:        formatID(m.Chat.ID) + "/" + formatID(m.ID),
		Place:     place,
		Title:     m.Chat.Title,
		Private:   m.Chat.private(),
		Addressed: m.Chat.private(),
		Position:  m.position(),
		Locale:    m.From.LanguageCode,
		User:      m.author(),
		Text:      m.Text,
		IsAdmin:   s.adminCheck(m.Chat, m.From.ID),
		Current:   s.currentUserIn(m.Chat),
	}
	if request.Private {
		request.Link = linkIn(m.Text)
	}
	if m.SenderChat != nil {
		// Only an admin can speak in the name of the group itself.
		request.IsAdmin = func(context.Context) (bool, error) { return m.SenderChat.ID == m.Chat.ID, nil }
	}
	if original := m.repliedTo(); original != nil {
		request.Target = new(original.author())
		request.Addressed = request.Addressed || original.From.ID == s.self.ID
	}
	takeMention(m, &request)
	s.takeOwnName(&request)
	if name, named := botNamedIn(m.Text); named {
		request.Addressed = true
		return request, strings.EqualFold(name, s.self.UserName)
	}
	return request, true
}

// repliedTo returns the message that the author chose to reply to, or nil. Telegram also counts every message of
// a topic as a reply to the one that opened it, and every comment as a reply to its post.
func (m *message) repliedTo() *message {
	original := m.ReplyTo
	if original == nil || original.FromChannel {
		return nil
	}
	if opensTopic := original.TopicCreated != nil || (m.InTopic && original.ID == m.Thread); opensTopic {
		return nil
	}
	return original
}

// botNamedIn returns the name in a command such as /hit@name. The text must not be blank.
func botNamedIn(text string) (name string, named bool) {
	command, slashed := strings.CutPrefix(strings.Fields(text)[0], "/")
	_, name, named = strings.Cut(command, "@")
	return name, slashed && named
}

// takeOwnName makes a command of a message that starts or ends with the bot's @name.
func (s *session) takeOwnName(request *chat.Request) {
	words := strings.Fields(request.Text)
	isOwn := func(word string) bool { return strings.EqualFold(strings.TrimRight(word, ",:"), "@"+s.self.UserName) }
	if len(words) == 0 || (!isOwn(words[0]) && !isOwn(words[len(words)-1])) {
		return
	}
	rest := strings.Join(slices.DeleteFunc(words, isOwn), " ")
	request.Text = "/" + strings.TrimPrefix(cmp.Or(rest, "start"), "/")
	request.Addressed = true
}

// takeMention moves the mention of someone who has no username from the text to Target.
func takeMention(m *message, request *chat.Request) {
	units := utf16.Encode([]rune(m.Text))
	for _, e := range m.Entities {
		inBounds := e.Offset >= 0 && e.Length >= 0 && e.Length <= len(units)-e.Offset
		if e.Type == "text_mention" && e.User != nil && inBounds {
			request.Target = new(person(*e.User))
			request.Text = string(utf16.Decode(units[:e.Offset])) + " " + string(utf16.Decode(units[e.Offset+e.Length:]))
			return
		}
	}
}

// currentUserIn never uses a cache, since it exists to catch a username that has just changed hands.
func (s *session) currentUserIn(in room) func(context.Context, string) (chat.User, error) {
	return func(ctx context.Context, userID string) (chat.User, error) {
		found, err := s.getChatMember(ctx, in.ID, userID)
		if err != nil {
			return chat.User{}, err
		}
		return person(found.User), nil
	}
}
