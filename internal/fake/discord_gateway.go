package fake

import (
	"encoding/json"
	"maps"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

const privilegedIntents = 1<<1 | 1<<8 | 1<<15

// connection is one shard's socket. It is written to under the world's lock.
type connection struct {
	*websocket.Conn
	sequence int
	invalid  bool
}

func (c *connection) send(kind string, data object) {
	c.sequence++
	_ = c.WriteJSON(object{"op": 0, "s": c.sequence, "t": kind, "d": data})
}

// dispatch loses the event if the shard is not connected, as Discord does.
func (d *Discord) dispatch(room Room, kind string, data object) {
	if c := d.shards[room.Group%max(d.shardCount, 1)]; c != nil {
		c.send(kind, data)
	}
}

// DropGateway cuts every connection.
func (d *Discord) DropGateway() {
	defer d.lock()()
	for shard, c := range d.shards {
		_ = c.Close()
		delete(d.shards, shard)
	}
}

// AwaitGateway waits until every shard is connected, and returns how many logins there have been.
func (d *Discord) AwaitGateway() int {
	d.await("the gateway", func() bool { return len(d.shards) == int(max(d.shardCount, 1)) })
	return locked(&d.world, func() int { return d.identifies })
}

func (d *Discord) gateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	c := &connection{Conn: socket}
	_ = c.WriteJSON(object{"op": 10, "d": object{"heartbeat_interval": 41_250}})
	for {
		var packet struct {
			Op int
			D  json.RawMessage
		}
		err := c.ReadJSON(&packet)
		unlock := d.lock()
		switch {
		case err != nil:
			maps.DeleteFunc(d.shards, func(_ int64, other *connection) bool { return other == c })
		case packet.Op == 1:
			_ = c.WriteJSON(object{"op": 11})
		case packet.Op == 2:
			d.identify(c, packet.D)
		}
		if unlock(); err != nil {
			return
		}
	}
}

func (d *Discord) identify(c *connection, data []byte) {
	var login struct {
		Token   string
		Intents int
		Shard   [2]int64
	}
	code := d.CloseWith
	if d.identifies++; json.Unmarshal(data, &login) != nil || login.Token != "Bot "+Token {
		code = 4004
	} else if login.Intents&privilegedIntents != 0 {
		code = 4014
	}
	if d.Invalidate > 0 && !c.invalid {
		d.Invalidate, c.invalid = d.Invalidate-1, true
	}
	if c.invalid {
		_ = c.WriteJSON(object{"op": 9, "d": false})
		return
	}
	if code != 0 {
		_ = c.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, "refused"), time.Now().Add(time.Second))
		return
	}
	d.shards[login.Shard[0]], d.shardCount = c, login.Shard[1]
	c.send("READY", object{"session_id": "session", "user": object{"id": DiscordApplicationID}, "application": object{"id": DiscordApplicationID}})
	// Servers that the bot has long been in are listed on every connection.
	c.send("GUILD_CREATE", object{"id": guildID(Room{Group: 1}), "joined_at": d.now().AddDate(0, -1, 0), "system_channel_id": channelID(Room{1, 1})})
}
