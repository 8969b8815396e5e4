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
	"strings"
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

	// CloseWith, if set before the bot connects, is the code with which the gateway turns it away.
	CloseWith int
	// Invalidate, if set before the bot connects, is how many of its logins are told "invalid session".
	Invalidate int
}

// slashOption is a registered command, subcommand or option.
type slashOption struct {
	Type, Handler            int
	Name, Description        string
	Required                 bool
	Options, Choices         []slashOption
	NameLocalizations        map[string]string `json:"name_localizations"`
	DescriptionLocalizations map[string]string `json:"description_localizations"`
}

type interaction struct {
	room  Room
	press bool
	sent  time.Time
	// kind is the type of the first response, or 0.
	kind   int
	answer Message
	// original is the first response. It is public or private for good.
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
	return i.expired || i.kind != 0 && (i.kind != 5 || i.answer.Text != "")
}

// NewDiscord starts a server that lasts as long as the test.
func NewDiscord(tb testing.TB, now func() time.Time) *Discord {
	d := &Discord{
		key:           ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)),
		interactions:  map[string]*interaction{},
		nonces:        map[string]int64{},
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

// Say fills in a slash command as a user would: key=value goes to that option, @id to a person, and other
// words to the options in order.
func (d *Discord) Say(room Room, who Person, text string) Message {
	words := strings.Fields(strings.TrimPrefix(text, "/"))
	data := locked(&d.world, func() object { return d.fillIn(d.commands, words) })
	data["resolved"] = object{"users": object{"2": object{"id": "2", "username": "second"}}}
	return d.interact(room, who, false, data)
}

func (d *Discord) fillIn(commands []slashOption, words []string) object {
	at := slices.IndexFunc(commands, func(c slashOption) bool { return c.Name == words[0] })
	if at < 0 {
		d.object("no command %q is registered", words[0])
		return object{}
	}
	form := commands[at].Options
	if len(form) > 0 && form[0].Type == 1 {
		return object{"name": words[0], "options": []object{d.fillIn(form, words[1:])}}
	}
	values, next := make([]string, len(form)), 0
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		if named := slices.IndexFunc(form, func(o slashOption) bool { return o.Name == key && value != "" }); named >= 0 {
			values[named] = value
			continue
		}
		values[next], next = strings.TrimSpace(values[next]+" "+strings.TrimPrefix(word, "@")), min(next+1, len(form)-1)
	}
	var options []object
	for i, value := range slices.Backward(values) {
		if option := (object{"name": form[i].Name, "type": form[i].Type, "value": value}); value != "" {
			if options = append(options, option); form[i].Type == 4 {
				option["value"] = json.Number(value)
			}
		}
	}
	return object{"name": words[0], "options": options}
}

// Press presses the latest button with a label.
func (d *Discord) Press(room Room, who Person, label string) Message {
	return d.interact(room, who, true, locked(&d.world, func() object {
		_, data := d.button(room, label)
		return object{"custom_id": data, "component_type": 2}
	}))
}

// snowflake returns an id that holds the time, as Discord's do.
func (d *Discord) snowflake() string {
	const epoch = 1_420_070_400_000
	return fmt.Sprint((d.clock().UnixMilli()-epoch)<<22 | d.nextID()%(1<<22))
}

func (d *Discord) interact(room Room, who Person, press bool, data object) Message {
	d.tb.Helper()
	unlock := d.lock()
	id, pending := d.snowflake(), &interaction{room: room, press: press, sent: time.Now()}
	d.interactions[id] = pending
	user := object{"id": fmt.Sprint(who.ID), "username": "someone", "global_name": who.Name}
	payload := object{
		"id": id, "application_id": DiscordApplicationID, "token": "secret-" + id, "type": map[bool]int{false: 2, true: 3}[press], "data": data,
		"locale": cmp.Or(d.locales[who.ID], "en-US"),
	}
	d.describePlace(payload, room)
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
