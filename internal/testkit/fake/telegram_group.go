package fake

import (
	"fmt"
	"net/http"
)

// TelegramGroup is how one group is set up. The zero value is a forum in which the bot may do anything.
type TelegramGroup struct {
	// Username is the name of a public group, without its @.
	Username string
	// Basic is a group that has not been upgraded to a supergroup.
	Basic bool
	// Comments makes it a channel's discussion group, in which a Room's Channel is the post commented on.
	Comments bool
	// NoPhotos leaves the bot the right to send text alone.
	NoPhotos bool
	// SlowAdmins holds every question about the group's members until it is cleared.
	SlowAdmins bool
	// HiddenMembers refuses a question about anyone but an admin, as Telegram does to a bot that is not one.
	HiddenMembers bool

	muted bool
	// outsiders are the people who are not in the group. Everyone else is.
	outsiders map[int64]bool
	// refusals holds the error that each closed or deleted topic gives.
	refusals map[int64]string
}

// SetUp changes a group, and tells the bot nothing.
func (t *Telegram) SetUp(group int64, change func(*TelegramGroup)) {
	defer t.lock()()
	change(t.group(group))
}

func (t *Telegram) group(id int64) *TelegramGroup {
	if t.groups[id] == nil {
		t.groups[id] = &TelegramGroup{refusals: map[int64]string{}, outsiders: map[int64]bool{}}
	}
	return t.groups[id]
}

// getChat knows the groups that have been set up or used.
func (t *Telegram) getChat(r *http.Request) object {
	for id, group := range t.groups {
		switch named := r.FormValue("chat_id"); {
		case named != fmt.Sprint(-id) && named != "@"+group.Username:
		case t.kicked[id]:
			return botKicked()
		case t.migrated[id] != 0:
			return upgradedTo(t.migrated[id])
		default:
			return success(t.chatOf(Room{Group: id}))
		}
	}
	return badRequest("chat not found")
}

// barred returns why a group will not take a message, or nothing.
func (t *Telegram) barred(message Message) string {
	switch group := t.group(message.Room.Group); {
	case group.refusals[message.Room.Channel] != "":
		return group.refusals[message.Room.Channel]
	case group.NoPhotos && message.Picture != nil:
		return "not enough rights to send photos to the chat"
	case group.muted:
		return "CHAT_SEND_PLAIN_FORBIDDEN"
	default:
		return ""
	}
}

// founder does whatever is done to a group by nobody in particular.
var founder = Person{ID: 1, Name: "Founder"}

// CloseTopic closes a topic, or with false reopens it, and announces that.
func (t *Telegram) CloseTopic(room Room, closed bool) {
	refusal, announcement := "", `{"forum_topic_reopened":{}}`
	if closed {
		refusal, announcement = "TOPIC_CLOSED", `{"forum_topic_closed":{}}`
	}
	t.SetUp(room.Group, func(g *TelegramGroup) { g.refusals[room.Channel] = refusal })
	t.Send(room, founder, "", announcement)
}

// DeleteTopic deletes a topic, of which a bot is not told.
func (t *Telegram) DeleteTopic(room Room) {
	t.SetUp(room.Group, func(g *TelegramGroup) { g.refusals[room.Channel] = "message thread not found" })
}

// Mute takes away the bot's right to post in a group, or with false gives it back, and announces that.
func (t *Telegram) Mute(group int64, muted bool) {
	t.SetUp(group, func(g *TelegramGroup) { g.muted = muted })
	before := object{"status": "member"}
	after := object{"status": "restricted", "is_member": true, "can_send_messages": false}
	if !muted {
		before, after = after, before
	}
	t.changeStatus(Room{Group: group}, founder, before, after)
}

// Add adds the bot to a group, or kicks it out.
func (t *Telegram) Add(room Room, who Person, added bool) {
	unlock := t.lock()
	t.kicked[room.Group] = !added
	unlock()
	before, after := object{"status": "kicked"}, object{"status": "member"}
	if !added {
		before, after = after, before
	}
	t.changeStatus(room, who, before, after)
	if added && room.Group != 0 {
		t.Send(Room{Group: room.Group}, who, "", fmt.Sprintf(`{"new_chat_members":[{"id":%d,"is_bot":true}]}`, TelegramBotID))
	}
}

// Pass has a person leave a group, or with false join it. That is announced in the chat, or else, as in a large
// group, only by the update that a bot gets as an admin.
func (t *Telegram) Pass(group int64, who Person, leaves, announced bool) {
	room := Room{Group: group}
	before, after := "left", "member"
	announcement := `{"new_chat_members":[{"id":%d}]}`
	if leaves {
		before, after = after, before
		announcement = `{"left_chat_member":{"id":%d}}`
	}
	if announced {
		t.Send(room, who, "", fmt.Sprintf(announcement, who.ID))
		return
	}
	t.deliver("chat_member", locked(&t.world, func() object {
		return object{
			"chat":            t.chatOf(room),
			"from":            t.userOf(who),
			"date":            t.date().Unix(),
			"old_chat_member": object{"status": before, "user": t.userOf(who)},
			"new_chat_member": object{"status": after, "user": t.userOf(who)},
		}
	}))
}

// Migrate upgrades a group to a supergroup. Unless announced, the bot finds out only by posting.
// The announcement starts with the bot's arrival in the new chat, which looks like any other.
func (t *Telegram) Migrate(from, to int64, announced bool) {
	unlock := t.lock()
	t.migrated[from] = to
	unlock()
	if announced {
		t.changeStatus(Room{Group: to}, founder, object{"status": "left"}, object{"status": "member"})
		t.Send(Room{Group: from}, founder, "", fmt.Sprintf(`{"migrate_to_chat_id":%d}`, -to))
		t.Send(Room{Group: to}, founder, "", fmt.Sprintf(`{"migrate_from_chat_id":%d}`, -from))
	}
}

func (t *Telegram) changeStatus(room Room, who Person, before, after object) {
	t.deliver("my_chat_member", locked(&t.world, func() object {
		return object{
			"chat":            t.chatOf(room),
			"from":            t.userOf(who),
			"date":            t.date().Unix(),
			"old_chat_member": before,
			"new_chat_member": after,
		}
	}))
}

// channelPost is the copy of a channel's post that opens its comments.
func channelPost(id int64) object {
	return object{
		"message_id":           id,
		"from":                 object{"id": 777000, "first_name": "Telegram"},
		"sender_chat":          object{"id": -999, "type": "channel", "title": "A channel"},
		"is_automatic_forward": true,
	}
}

// Rename gives a person another username, and tells the bot nothing.
func (t *Telegram) Rename(who Person, username string) {
	defer t.lock()()
	t.usernames[who.ID] = username
}

func (t *Telegram) usernameOf(userID int64) string {
	if name, renamed := t.usernames[userID]; renamed {
		return name
	}
	return fmt.Sprint("user", userID)
}

func (t *Telegram) getChatMember(group, userID int64) object {
	switch {
	case t.kicked[group]:
		return botKicked()
	case t.migrated[group] != 0:
		return upgradedTo(t.migrated[group])
	case t.group(group).HiddenMembers && !t.admins[userID]:
		return badRequest("member not found")
	case t.group(group).outsiders[userID]:
		return success(object{"status": "left", "user": object{"id": userID}})
	default:
		return success(t.memberOf(userID))
	}
}

func botKicked() object {
	return refuse(http.StatusForbidden, "Forbidden: bot was kicked from the supergroup chat")
}

func upgradedTo(group int64) object {
	answer := badRequest("group chat was upgraded to a supergroup chat")
	answer["parameters"] = object{"migrate_to_chat_id": -group}
	return answer
}

func (t *Telegram) memberOf(userID int64) object {
	status := "member"
	if t.admins[userID] {
		status = "administrator"
	}
	return object{"status": status, "user": object{"id": userID, "first_name": "Someone", "username": t.usernameOf(userID)}}
}

func (t *Telegram) administrators() []object {
	list := []object{}
	for userID, admin := range t.admins {
		if admin {
			list = append(list, t.memberOf(userID))
		}
	}
	return list
}
