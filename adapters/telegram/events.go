package telegram

import (
	"slices"

	"croupier/bot/chat"
)

// eventOf returns the news of the chat that an update brings, if any.
func (s *session) eventOf(u *update) (chat.Request, bool) {
	if u.Membership != nil {
		return membershipEvent(u.Membership)
	}
	switch m := u.Message; {
	case m == nil:
		return chat.Request{}, false
	case m.MigratedTo != 0:
		return chat.Request{Event: chat.Moved, Place: placeOf(m.Chat.ID), MovedTo: placeOf(m.MigratedTo)}, true
	case m.MigratedFrom != 0:
		return chat.Request{Event: chat.Moved, Place: placeOf(m.MigratedFrom), MovedTo: placeOf(m.Chat.ID)}, true
	case slices.ContainsFunc(m.NewMembers, func(u user) bool { return u.ID == s.self.ID }):
		return chat.Request{Event: chat.Joined, Place: m.place(), Locale: m.From.Language}, true
	case m.TopicReopened != nil:
		return chat.Request{Event: chat.Returned, Place: m.place(), Locale: m.From.Language}, true
	default:
		return chat.Request{}, false
	}
}

// membershipEvent never greets a supergroup, because an upgrade also shows as the bot's arrival in one.
// When the bot really is added, a message says so too, and the greeting follows that.
func membershipEvent(change *memberChange) (chat.Request, bool) {
	request := chat.Request{Place: placeOf(change.Chat.ID), Locale: change.From.Language}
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
