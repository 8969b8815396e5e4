package telegram

import (
	"context"
	"encoding/json"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"croupier/bot/chat"
)

// alertLength is the most that the answer to a button can say.
const alertLength = 200

func (s *session) pressRequest(p *press) chat.Request {
	request := chat.Request{
		ID:          "press/" + p.ID,
		Event:       chat.Pressed,
		Place:       placeOf(p.From.ID),
		Locale:      p.From.LanguageCode,
		User:        person(p.From),
		AlertLength: alertLength,
	}
	// Without its message a press has no known topic. It is left without data, and so refused as outdated.
	m := p.Message
	if m == nil {
		return request
	}
	request.Place = s.answerPlace(m)
	request.Title = m.Chat.Title
	request.Private = m.Chat.private()
	request.IsAdmin = s.adminCheck(m.Chat, p.From.ID)
	request.Current = s.currentUserIn(m.Chat)
	// A client can send any data from any message, and so could have a menu take the place of a table.
	if m.Markup.has(p.Data) {
		request.Pressed = formatID(m.ID)
	}
	// Telegram gives no date, and no topic either, for a message that is out of the bot's reach.
	if m.Date != 0 {
		request.Text = p.Data
	}
	return request
}

// expectAnswer returns the Respond of a press. The session cannot end until that has been given its last reply.
func (s *session) expectAnswer(p *press) func(chat.Reply) {
	// A press takes one answer, and the empty one to a repeated delivery must not overtake the real one.
	if _, repeated := s.answering.LoadOrStore(p.ID, struct{}{}); repeated {
		return func(chat.Reply) {}
	}
	s.busy.Add(1)
	return func(reply chat.Reply) {
		if reply.Interim {
			return
		}
		// The chat's next update need not wait for this round trip.
		go func() {
			defer s.busy.Done()
			defer s.answering.Delete(p.ID)
			if err := s.answer(p.ID, reply); err != nil {
				s.options.Log.Warn("could not answer a button", "error", err)
			}
		}()
	}
}

func (a *Adapter) answer(pressID string, reply chat.Reply) error {
	params := tgbotapi.Params{"callback_query_id": pressID}
	params.AddNonEmpty("text", reply.Text)
	params.AddNonEmpty("url", reply.Opens)
	params.AddBool("show_alert", reply.Text != "" && reply.Kind != chat.Receipt)
	_, err := call[json.RawMessage](context.Background(), a, "answerCallbackQuery", params)
	return err
}
