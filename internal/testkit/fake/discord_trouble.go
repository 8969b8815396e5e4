package fake

import "time"

// DiscordConditions are the ways of misbehaving that only Discord has.
type DiscordConditions struct {
	// CallbackFault, if set, chooses how each first response to an interaction fails. Both ServerError and
	// Silence answer 502, the second after doing the work.
	CallbackFault func() Fault
	// FollowUpFault, if set, does the same for what is later sent or edited through an interaction's token.
	FollowUpFault func() Fault
	// AnswersTakeNoFiles refuses an answer to an interaction that has a file.
	AnswersTakeNoFiles bool
	// FiltersFiles refuses every message that has a file with a 400, as a server's content filter may.
	FiltersFiles bool
	// Endpoint is the Developer Portal's address for interactions.
	Endpoint string
	// UserInstall is the Developer Portal's switch that lets a person add the application to their account.
	UserInstall bool
	// GatewayHost, if set, is the name and port by which the bot is told to reach the gateway.
	GatewayHost string
	// GatewayDown refuses new sockets.
	GatewayDown bool
	// CommandsDown fails the registration of commands.
	CommandsDown bool
	// DeletesDown fails the deletion of a channel's messages.
	DeletesDown bool
	// EntryPoint gives the application an Activity's command, which a registration must keep.
	EntryPoint bool
	// Skew is how far Discord's clock is ahead of the bot's.
	Skew time.Duration
	// ChannelBurst is how many posts a channel takes in five seconds. Zero means five.
	ChannelBurst int
	// Concurrency is how many shards may log in at once. Zero means one.
	Concurrency int
}

// ArrangeDiscord changes the conditions.
func (d *Discord) ArrangeDiscord(change func(*DiscordConditions)) {
	defer d.lock()()
	change(&d.quirks)
}

// clock is the time as Discord has it.
func (d *Discord) clock() time.Time { return d.now().Add(d.quirks.Skew) }

// disconnect does something to the socket of each session, which gets no more events through it.
func (d *Discord) disconnect(keepSessions bool, how func(*connection)) {
	defer d.lock()()
	for _, s := range d.sessions {
		if s.socket != nil {
			how(s.detach())
		}
	}
	if !keepSessions {
		clear(d.sessions)
	}
}

// DropGateway cuts every connection without a word. The sessions can be resumed.
func (d *Discord) DropGateway() {
	d.disconnect(true, func(c *connection) { _ = c.Close() })
}

// Reconnect asks every shard to reconnect and resume, as Discord does routinely.
func (d *Discord) Reconnect() {
	d.disconnect(true, func(c *connection) { c.write(object{"op": opReconnect}) })
}

// CloseGateway closes every connection with a code. After 4007 and 4009 the sessions are gone.
func (d *Discord) CloseGateway(code int) {
	d.disconnect(code != closeBadSequence && code != closeSessionTimedOut, func(c *connection) { c.closeWith(code) })
}

// InvalidateSessions sends every shard op 9, which says whether its session can be resumed.
func (d *Discord) InvalidateSessions(resumable bool) {
	d.disconnect(resumable, func(c *connection) { c.write(object{"op": opInvalidSession, "d": resumable}) })
}

// DeadenGateway leaves every socket open and lets nothing more through it, as when a router forgets it.
func (d *Discord) DeadenGateway() {
	defer d.lock()()
	for _, s := range d.sessions {
		if s.socket != nil {
			s.socket.dead = true
		}
	}
}
