package telegram

import (
	"slices"

	"croupier/bot/chat"
)

// eventOf returns the news of the chat that an update brings, if any.
func (s *session) eventOf(u *update) (chat.Request, bool) {
	if u.BotChange != nil {
		return botChangeEvent(u.BotChange)
	}
	if change := u.MemberChange; change != nil && change.New.present() != change.Old.present() {
		event := chat.Left
		if change.New.present() {
			event = chat.Arrived
		}
		return membersEvent(event, change.Chat, change.New.User)
	}
	switch m := u.Message; {
	case m == nil:
		return chat.Request{}, false
	case m.MigratedTo != 0:
		return chat.Request{Event: chat.Moved, Place: placeOf(m.Chat.ID), MovedTo: placeOf(m.MigratedTo)}, true
	case m.MigratedFrom != 0:
		return chat.Request{Event: chat.Moved, Place: placeOf(m.MigratedFrom), MovedTo: placeOf(m.Chat.ID)}, true
	case slices.ContainsFunc(m.NewMembers, func(u user) bool { return u.ID == s.self.ID }):
		return chat.Request{Event: chat.Joined, Place: m.place(), Locale: m.From.LanguageCode}, true
	case len(m.NewMembers) > 0:
		return membersEvent(chat.Arrived, m.Chat, m.NewMembers...)
	case m.LeftMember != nil && m.LeftMember.ID != s.self.ID:
		return membersEvent(chat.Left, m.Chat, *m.LeftMember)
	case m.TopicReopened != nil:
		return chat.Request{Event: chat.Returned, Place: m.place(), Locale: m.From.LanguageCode}, true
	default:
		return chat.Request{}, false
	}
}

// membersEvent leaves out bots, which have no wallets.
func membersEvent(event chat.Event, in room, users ...user) (chat.Request, bool) {
	request := chat.Request{Event: event, Place: placeOf(in.ID)}
	for _, u := range users {
		if !u.IsBot {
			request.Members = append(request.Members, formatID(u.ID))
		}
	}
	return request, len(request.Members) > 0
}

// botChangeEvent never greets a supergroup, because an upgrade also shows as the bot's arrival in one.
// When the bot really is added, a message says so too, and the greeting follows that.
func botChangeEvent(change *memberChange) (chat.Request, bool) {
	request := chat.Request{Place: placeOf(change.Chat.ID), Locale: change.From.LanguageCode}
	group := change.Chat.basicGroup() || change.Chat.supergroup()
	arrived := change.New.present() && !change.Old.present()
	switch {
	case !group && !change.Chat.private():
		return chat.Request{}, false
	case group && !change.New.present():
		request.Event = chat.Removed
	case arrived && change.Chat.basicGroup():
		request.Event = chat.Joined
	case arrived || change.New.mayPost():
		request.Event = chat.Returned
	default:
		return chat.Request{}, false
	}
	return request, true
}
