package fake

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"
)

// DiscordApplicationID is the fake application's id.
const DiscordApplicationID = "9000"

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
	conditions   DiscordConditions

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

	// CloseWith, if set before the bot connects, is the code with which the gateway turns it away.
	CloseWith int
	// Invalidate, if set before the bot connects, is how many of its logins are told "invalid session".
	Invalidate int
}

// The types of interaction.
const (
	slashCommand = 2
	componentUse = 3
	autocomplete = 4
)

type interaction struct {
	room  Room
	cause int
	// pressed is the message whose component was used.
	pressed Message
	// suggested is the answer to an autocomplete.
	suggested []slashChoice
	sent      time.Time
	// kind is the type of the first response, or 0.
	kind   int
	answer Message
	// original is the first response, or the pressed message if that made none. It is public or private for good.
	original Message
	// thinking says that the first response is a placeholder which nothing has filled or deleted.
	thinking bool
	deleted  bool
	// delayed says that the gateway could not deliver it at once, so that a late answer is not the bot's fault.
	delayed bool
	// unconfirmed says that the bot was told that its first response had failed, though it landed.
	unconfirmed bool
	expired     bool
}

func (i *interaction) answered() bool {
	return i.expired || i.kind != 0 && (i.kind != deferredResponse || i.answer.ID != 0)
}

// NewDiscord starts a server that lasts as long as the test.
func NewDiscord(tb testing.TB, now func() time.Time) *Discord {
	d := &Discord{
		key:           ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)),
		interactions:  map[string]*interaction{},
		nonces:        map[string]int64{},
		sources:       map[int64]source{},
		keptOut:       map[Room]bool{},
		sessions:      map[int64]*session{},
		lastSessions:  map[*connection]*session{},
		guilds:        map[int64]guild{1: {joined: now().AddDate(0, -1, 0), system: Room{1, 1}}},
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
	return Room{id >> 22, id % (1 << 22)}
}

// Press presses the latest button with a label, or chooses that label from a menu.
func (d *Discord) Press(room Room, who Person, label string) Message {
	d.tb.Helper()
	pending := &interaction{room: room, cause: componentUse}
	return d.interact(pending, who, locked(&d.world, func() object {
		message, data := d.button(room, label)
		pending.pressed = message
		if slices.ContainsFunc(message.Buttons, func(b Button) bool { return b.Menu && b.Data == data }) {
			return object{"custom_id": d.sources[message.ID].menus[data], "component_type": selectType, "values": []string{data}}
		}
		return object{"custom_id": data, "component_type": buttonType}
	}))
}

// snowflake returns an id that holds the time, as Discord's do.
func (d *Discord) snowflake() string {
	const epoch = 1_420_070_400_000
	return fmt.Sprint((d.clock().UnixMilli()-epoch)<<22 | d.nextID()%(1<<22))
}

func (d *Discord) interact(pending *interaction, who Person, data object) Message {
	d.tb.Helper()
	unlock := d.lock()
	id := d.snowflake()
	room := pending.room
	pending.sent = time.Now()
	d.interactions[id] = pending
	user := object{"id": fmt.Sprint(who.ID), "username": "someone", "global_name": who.Name}
	payload := object{
		"id": id, "application_id": DiscordApplicationID, "token": "secret-" + id, "type": pending.cause, "data": data,
		"locale": cmp.Or(d.locales[who.ID], "en-US"),
	}
	d.describePlace(payload, room)
	d.describeInstall(payload, room, who)
	if pending.cause == componentUse {
		payload["message"] = d.describeMessage(pending.pressed)
	}
	if room.Group == 0 {
		payload["user"] = user
	} else {
		payload["member"] = object{"user": user, "permissions": map[bool]string{true: "2080", false: "2048"}[who.Admin]}
	}
	endpoints, hurry := slices.Clone(d.Endpoints), d.Hurry
	for nth := range map[bool]int{false: 1, true: 2}[d.Twice] {
		if len(endpoints) == 0 {
			pending.delayed = !d.dispatch(room, "INTERACTION_CREATE", payload)
		} else {
			go d.post(endpoints[(int(d.serial)+nth)%len(endpoints)], id, payload)
		}
	}
	unlock()
	d.await("an interaction to be answered", func() bool { return hurry || pending.answered() })
	return locked(&d.world, func() Message { return pending.answer })
}

// Sign returns a request that is signed as Discord's are, at a time.
func (d *Discord) Sign(url string, body []byte, at time.Time) *http.Request {
	request, _ := http.NewRequestWithContext(d.tb.Context(), http.MethodPost, url, bytes.NewReader(body))
	timestamp := fmt.Sprint(at.Unix())
	request.Header.Set("X-Signature-Timestamp", timestamp)
	request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(d.key, append([]byte(timestamp), body...))))
	return request
}

func (d *Discord) post(url, id string, payload object) {
	body, _ := json.Marshal(payload)
	response, err := d.Client().Do(d.Sign(url, body, d.now()))
	if err != nil {
		return
	}
	defer response.Body.Close()
	var first discordBody
	if response.StatusCode == http.StatusOK && json.NewDecoder(response.Body).Decode(&first) == nil {
		defer d.lock()()
		d.acknowledge(id, first.Type, cmp.Or(first.Data, &discordBody{}))
	}
}
