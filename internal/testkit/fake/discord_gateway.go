package fake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's operations.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The codes with which the gateway closes a socket.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeDisallowedIntents = 4014
)

// privilegedIntents are those for members, presences and the content of messages.
const privilegedIntents = 1<<1 | 1<<8 | 1<<15

// The gateway has one address for new sessions and another for resuming.
const (
	loginPath  = "/ws"
	resumePath = "/resume"
)

// connection is one socket. It is written to under the world's lock.
type connection struct {
	*websocket.Conn
	path    string
	session *session
	// dead says that nothing passes either way, though the socket stays open.
	dead bool
	// caughtUp says that the bot has shown, by a heartbeat, that it has read the start of the session.
	caughtUp bool
	// opening is the number of the last event that the login or the resume sent.
	opening int
}

func (c *connection) write(packet object) {
	if !c.dead {
		_ = c.WriteJSON(packet)
	}
}

func (c *connection) closeWith(code int) {
	_ = c.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, "closed"), time.Now().Add(time.Second))
}

// session outlives its sockets, and keeps every event so that a resume can replay them.
type session struct {
	id     string
	shard  int64
	events []object
	// socket is nil between connections.
	socket *connection
}

func (s *session) send(kind string, data object) {
	event := object{"op": opDispatch, "s": len(s.events) + 1, "t": kind, "d": data}
	s.events = append(s.events, event)
	if s.socket != nil {
		s.socket.write(event)
	}
}

func (s *session) connected() bool { return s.socket != nil && !s.socket.dead }

// detach takes the session's socket away, and returns it.
func (s *session) detach() *connection {
	c := s.socket
	s.socket = nil
	c.session = nil
	return c
}

func (d *Discord) shardOf(group int64) int64 { return group % max(d.shardCount, 1) }

// dispatch reports whether the event went out at once. Without a session it is lost, as on Discord.
func (d *Discord) dispatch(room Room, kind string, data object) bool {
	s := d.sessions[d.shardOf(room.Group)]
	if s == nil {
		return false
	}
	s.send(kind, data)
	return s.connected()
}

func (d *Discord) socketURL(path string) string {
	return "ws://" + cmp.Or(d.quirks.GatewayHost, d.Listener.Addr().String()) + path
}

// AwaitGateway waits until every shard is connected, and returns how many logins there have been.
func (d *Discord) AwaitGateway() int {
	d.tb.Helper()
	d.await("the gateway", func() bool {
		ready := 0
		for _, s := range d.sessions {
			if s.connected() && s.socket.caughtUp {
				ready++
			}
		}
		return ready == int(max(d.shardCount, 1))
	})
	return len(d.Logins())
}

// AwaitHangUp waits until every socket that has had a session is closed.
func (d *Discord) AwaitHangUp() {
	d.tb.Helper()
	d.await("the sockets to close", func() bool { return len(d.lastSessions) == 0 })
}

// Heartbeats counts those that have been answered.
func (d *Discord) Heartbeats() int {
	return locked(&d.world, func() int { return d.heartbeats })
}

func (d *Discord) gateway(w http.ResponseWriter, r *http.Request) {
	if locked(&d.world, func() bool { return d.quirks.GatewayDown }) {
		http.Error(w, "down", http.StatusBadGateway)
		return
	}
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	c := &connection{Conn: socket, path: strings.TrimSuffix(r.URL.Path, "/")}
	c.write(object{"op": opHello, "d": object{"heartbeat_interval": 41_250}})
	for {
		var packet struct {
			Op int
			D  json.RawMessage
		}
		if err := c.ReadJSON(&packet); err != nil {
			d.hangUp(c, err)
			return
		}
		d.receive(c, packet.Op, packet.D)
	}
}

// hangUp ends the session too if the bot closed the socket with 1000 or 1001.
func (d *Discord) hangUp(c *connection, cause error) {
	defer d.lock()()
	if s := c.session; s != nil {
		s.detach()
	}
	s := d.lastSessions[c]
	abandoned := s != nil && d.sessions[s.shard] == s && s.socket == nil
	if abandoned && websocket.IsCloseError(cause, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		delete(d.sessions, s.shard)
	}
	delete(d.lastSessions, c)
}

func (d *Discord) receive(c *connection, op int, data []byte) {
	defer d.lock()()
	switch {
	case c.dead:
	case op == opHeartbeat:
		d.heartbeats++
		var sequence int
		if json.Unmarshal(data, &sequence) == nil && sequence >= c.opening {
			c.caughtUp = true
		}
		c.write(object{"op": opHeartbeatAck})
	case op == opIdentify:
		d.identify(c, data)
	case op == opResume:
		d.resume(c, data)
	}
}

// hasToken allows the prefix of the REST API, which the gateway forgives.
func hasToken(given string) bool { return strings.TrimPrefix(given, "Bot ") == Token }

func (d *Discord) identify(c *connection, data []byte) {
	var login struct {
		Token   string
		Intents int
		Shard   [2]int64
	}
	malformed := json.Unmarshal(data, &login) != nil
	d.spendLogin(login.Shard[0])
	switch {
	case malformed || !hasToken(login.Token):
		c.closeWith(closeBadToken)
	case login.Intents&privilegedIntents != 0:
		c.closeWith(closeDisallowedIntents)
	case d.Invalidate > 0:
		d.Invalidate--
		c.write(object{"op": opInvalidSession, "d": false})
	case d.CloseWith != 0:
		c.closeWith(d.CloseWith)
	default:
		s := &session{id: fmt.Sprint("session-", len(d.logins)), shard: login.Shard[0]}
		d.sessions[s.shard] = s
		d.shardCount = login.Shard[1]
		d.attach(s, c)
		d.introduce(s)
		c.askForHeartbeat()
	}
}

func (d *Discord) attach(s *session, c *connection) {
	if s.socket != nil {
		s.detach()
	}
	s.socket = c
	c.session = s
	d.lastSessions[c] = s
}

// askForHeartbeat lets the fake know when the bot has read all that was sent so far.
func (c *connection) askForHeartbeat() {
	c.opening = len(c.session.events)
	c.caughtUp = false
	c.write(object{"op": opHeartbeat})
}

// introduce lists the shard's servers, as Discord does at the start of every session.
func (d *Discord) introduce(s *session) {
	var groups []int64
	listed := []object{}
	for _, group := range d.groups() {
		if d.shardOf(group) == s.shard {
			groups = append(groups, group)
			listed = append(listed, object{"id": guildID(Room{Group: group}), "unavailable": true})
		}
	}
	s.send("READY", object{
		"session_id": s.id, "resume_gateway_url": d.socketURL(resumePath), "guilds": listed,
		"user": object{"id": applicationID}, "application": object{"id": applicationID},
	})
	for _, group := range groups {
		s.send("GUILD_CREATE", d.describeGuild(group))
	}
}

func (d *Discord) resume(c *connection, data []byte) {
	var claim struct {
		Token     string
		SessionID string `json:"session_id"`
		Seq       int
	}
	if json.Unmarshal(data, &claim) != nil || !hasToken(claim.Token) {
		c.closeWith(closeBadToken)
		return
	}
	for _, s := range d.sessions {
		if s.id != claim.SessionID || c.path != resumePath {
			continue
		}
		if claim.Seq > len(s.events) {
			c.closeWith(closeBadSequence)
			return
		}
		d.attach(s, c)
		for _, missed := range s.events[claim.Seq:] {
			c.write(missed)
		}
		s.send("RESUMED", object{})
		c.askForHeartbeat()
		return
	}
	c.write(object{"op": opInvalidSession, "d": false})
}
