package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Permission is a set of Discord's permission bits.
type Permission int64

// The permissions that the bot's invite asks for.
const (
	ViewChannel   Permission = 1 << 10
	SendMessages  Permission = 1 << 11
	EmbedLinks    Permission = 1 << 14
	AttachFiles   Permission = 1 << 15
	ReadHistory   Permission = 1 << 16
	SendInThreads Permission = 1 << 38

	invited = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadHistory | SendInThreads
)

// manageServer is the permission that makes a person an admin.
const manageServer Permission = 1 << 5

// botRole is the role that the invite gives the bot in each server.
const botRole = "9001"

// guild is a server that the bot is in.
type guild struct {
	joined time.Time
	// system is where the server welcomes people.
	system Room
}

func isThread(room Room) bool { return room.Group != 0 && room.Channel >= threadsFrom }

func parentOf(thread Room) Room {
	return Room{Group: thread.Group, Channel: thread.Channel % threadsFrom}
}

// Add adds the bot to a server whose system channel is the room, or removes it.
func (d *Discord) Add(room Room, _ Person, added bool) {
	defer d.lock()()
	d.kicked[room.Group] = !added
	if added {
		d.guilds[room.Group] = guild{joined: d.clock(), system: room}
		d.dispatch(room, "GUILD_CREATE", d.describeGuild(room.Group))
	} else {
		delete(d.guilds, room.Group)
		d.dispatch(room, "GUILD_DELETE", object{"id": guildID(room)})
	}
}

// membership is a person's place in a server.
type membership struct {
	group int64
	user  string
}

// Leave has a person leave a room's server. A bot without the privileged intent is not told.
func (d *Discord) Leave(room Room, who Person) {
	defer d.lock()()
	d.leavers[membership{group: room.Group, user: fmt.Sprint(who.ID)}] = true
}

// getMember takes everyone to be a member until they Leave.
func (d *Discord) getMember(c *restCall) (int, object) {
	asked := membership{group: roomOf(c.PathValue("guild")).Group, user: c.PathValue("user")}
	switch _, hasBot := d.guilds[asked.group]; {
	case !hasBot:
		return http.StatusNotFound, discordError(unknownGuild)
	case d.leavers[asked]:
		return http.StatusNotFound, discordError(unknownMember)
	default:
		return http.StatusOK, object{"user": object{"id": asked.user}, "roles": []string{}}
	}
}

// Outage has a server become unavailable and come back, which is no removal.
func (d *Discord) Outage(group int64) {
	defer d.lock()()
	room := Room{Group: group}
	d.dispatch(room, "GUILD_DELETE", object{"id": guildID(room), "unavailable": true})
	d.dispatch(room, "GUILD_CREATE", d.describeGuild(group))
}

// Deny sets the permissions that the bot lacks in a channel and its threads. With 0 it lacks none.
// Either way the server lists the channel from then on.
func (d *Discord) Deny(room Room, denied Permission) {
	defer d.lock()()
	d.denied[room] = denied
}

// LockThread locks a thread or unlocks it.
func (d *Discord) LockThread(thread Room, lock bool) {
	defer d.lock()()
	d.lockedThreads[thread] = lock
}

// MakeCommunity makes a group a Community server, the only kind whose language can be chosen.
func (d *Discord) MakeCommunity(group int64, locale string) {
	defer d.lock()()
	d.communities[group] = locale
}

// SetLocale sets the language of a person's client, which is otherwise en-US.
func (d *Discord) SetLocale(who Person, locale string) {
	defer d.lock()()
	d.locales[who.ID] = locale
}

// Chatter has somebody write a message that the bot never hears of, and returns its id.
func (d *Discord) Chatter(room Room) int64 {
	defer d.lock()()
	d.latest[room] = d.nextID()
	return d.latest[room]
}

func (d *Discord) groups() []int64 { return slices.Sorted(maps.Keys(d.guilds)) }

func (d *Discord) permissions(room Room) Permission {
	if isThread(room) {
		room = parentOf(room)
	}
	return invited &^ d.denied[room]
}

// refusePost returns the code with which a post is forbidden, or 0.
func (d *Discord) refusePost(room Room, body *discordBody) int {
	needed := SendMessages
	if isThread(room) {
		needed = SendInThreads
	}
	if body.picture != nil {
		needed |= AttachFiles
	}
	switch has := d.permissions(room); {
	case d.kicked[room.Group] || d.keptOut[room] || has&ViewChannel == 0:
		return missingAccess
	case d.lockedThreads[room]:
		return threadLocked
	case has&needed != needed:
		return missingPermissions
	default:
		return 0
	}
}

func (d *Discord) guildLocale(group int64) string { return cmp.Or(d.communities[group], "en-US") }

func (d *Discord) features(group int64) []string {
	if d.communities[group] == "" {
		return []string{}
	}
	return []string{"COMMUNITY"}
}

func (d *Discord) describeGuild(group int64) object {
	g := d.guilds[group]
	id := guildID(g.system)
	rooms := map[Room]Permission{g.system: 0}
	maps.Copy(rooms, d.denied)
	var channels []object
	for room, denied := range rooms {
		if room.Group == group {
			// A role's overwrite outranks the one for everyone.
			overwrites := []object{
				{"id": botRole, "type": 0, "allow": "0", "deny": fmt.Sprint(denied)},
				{"id": id, "type": 0, "allow": fmt.Sprint(SendMessages), "deny": "0"},
			}
			channels = append(channels, object{"id": channelID(room), "type": 0, "position": room.Channel, "permission_overwrites": overwrites})
		}
	}
	return object{
		"id": id, "joined_at": g.joined, "owner_id": "14", "system_channel_id": channelID(g.system), "channels": channels,
		"preferred_locale": d.guildLocale(group), "features": d.features(group),
		"roles":   []object{{"id": id, "permissions": "0"}, {"id": botRole, "permissions": fmt.Sprint(invited)}},
		"members": []object{{"user": object{"id": applicationID}, "roles": []string{botRole}}},
	}
}

// describePlace adds what an interaction says of where it was made.
func (d *Discord) describePlace(payload object, room Room) {
	channel := object{"type": 1}
	if latest := d.latest[room]; latest != 0 {
		channel["last_message_id"] = fmt.Sprint(latest)
	}
	payload["channel"] = channel
	payload["channel_id"] = channelID(room)
	if room.Group == 0 {
		// Permissions to view and to send are not among those of a direct message.
		payload["app_permissions"] = fmt.Sprint(EmbedLinks | AttachFiles)
		return
	}
	payload["app_permissions"] = fmt.Sprint(d.permissions(room))
	payload["guild_id"] = guildID(room)
	payload["guild_locale"] = d.guildLocale(room.Group)
	payload["guild"] = object{"id": guildID(room), "features": d.features(room.Group)}
	channel["type"] = 0
	channel["parent_id"] = "77"
	if isThread(room) {
		channel["type"] = 11
		channel["parent_id"] = channelID(parentOf(room))
		channel["thread_metadata"] = object{"locked": d.lockedThreads[room]}
	}
}

func (d *Discord) listGuilds(c *restCall) (int, object) {
	after, _ := strconv.ParseInt(c.FormValue("after"), 10, 64)
	limit, _ := strconv.Atoi(cmp.Or(c.FormValue("limit"), "200"))
	page := []object{}
	for _, group := range d.groups() {
		if group<<22 > after && len(page) < min(limit, 200) {
			page = append(page, object{"id": guildID(Room{Group: group})})
		}
	}
	c.raw, _ = json.Marshal(page)
	return http.StatusOK, nil
}
