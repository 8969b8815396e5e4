package fake

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"strconv"
	"testing"
	"time"
)

// applicationID is the id of the Discord application, and of its bot.
const applicationID = "9000"

// threadsFrom is the lowest id of a thread. Its parent's id is the remainder.
const threadsFrom = 1000

// Discord is a REST API and a gateway.
type Discord struct {
	world
	key          ed25519.PrivateKey
	commands     []slashOption
	interactions map[string]*interaction
	nonces       map[string]int64
	sources      map[int64]source
	channelPosts int
	calls        int
	quirks       DiscordConditions

	// sessions holds the latest of each shard, and lastSessions the one that each socket has served.
	sessions     map[int64]*session
	lastSessions map[*connection]*session
	shardCount   int64
	heartbeats   int

	logins        []Login
	loginsLeft    int
	loginsRefill  time.Time
	limitedUntil  time.Time
	limitedAtEdge bool
	refusals      int

	guilds        map[int64]guild
	communities   map[int64]string
	locales       map[int64]string
	denied        map[Room]Permission
	lockedThreads map[Room]bool
	latest        map[Room]int64
	keptOut       map[Room]bool
	leavers       map[membership]bool

	// CloseWith, if set before the bot connects, is the code with which the gateway turns it away.
	CloseWith int
	// Invalidate, if set before the bot connects, is how many of its logins are told "invalid session".
	Invalidate int
}

// NewDiscord starts a server that lasts as long as the test.
func NewDiscord(tb testing.TB, now func() time.Time) *Discord {
	d := &Discord{
		key:           ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)),
		interactions:  map[string]*interaction{},
		nonces:        map[string]int64{},
		sources:       map[int64]source{},
		keptOut:       map[Room]bool{},
		leavers:       map[membership]bool{},
		sessions:      map[int64]*session{},
		lastSessions:  map[*connection]*session{},
		guilds:        map[int64]guild{1: {joined: now().AddDate(0, -1, 0), system: Room{Group: 1, Channel: 1}}},
		communities:   map[int64]string{},
		locales:       map[int64]string{},
		denied:        map[Room]Permission{},
		lockedThreads: map[Room]bool{},
		latest:        map[Room]int64{},
	}
	d.start(tb, now, d.routes())
	tb.Cleanup(d.DropGateway)
	return d
}

// PublicKey returns the application's key in hex.
func (d *Discord) PublicKey() string { return hex.EncodeToString(d.key.Public().(ed25519.PublicKey)) }

// AwaitCommands waits until slash commands have been registered.
func (d *Discord) AwaitCommands() {
	d.await("the slash commands", func() bool { return len(d.commands) > 0 })
}

// Ids put the group in the bits that choose a shard.
func guildID(room Room) string   { return fmt.Sprint(room.Group << 22) }
func channelID(room Room) string { return fmt.Sprint(room.Group<<22 + room.Channel) }

func roomOf(channel string) Room {
	id, _ := strconv.ParseInt(channel, 10, 64)
	return Room{Group: id >> 22, Channel: id % (1 << 22)}
}

// snowflake returns an id that holds the time, as Discord's do.
func (d *Discord) snowflake() string {
	const epoch = 1_420_070_400_000
	return fmt.Sprint((d.clock().UnixMilli()-epoch)<<22 | d.nextID()%(1<<22))
}
