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
	"strings"
	"time"
)

// The types of interaction.
const (
	slashCommand = 2
	componentUse = 3
	autocomplete = 4
)

// interaction is a command, a press or an autocomplete, and what the bot has made of it.
type interaction struct {
	room Room
	// cause is the type of interaction.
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
	awaitsEdit := i.kind == deferredResponse && i.answer.ID == 0
	return i.expired || (i.kind != 0 && !awaitsEdit)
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

// interact delivers an interaction, and returns the bot's answer once there is one.
func (d *Discord) interact(pending *interaction, who Person, data object) Message {
	d.tb.Helper()
	unlock := d.lock()
	id := d.snowflake()
	pending.sent = time.Now()
	d.interactions[id] = pending
	payload := d.describeInteraction(id, pending, who, data)
	for nth := range d.copies() {
		if len(d.Endpoints) == 0 {
			pending.delayed = !d.dispatch(pending.room, "INTERACTION_CREATE", payload)
		} else {
			go d.post(d.Endpoints[(int(d.serial)+nth)%len(d.Endpoints)], id, payload)
		}
	}
	hurry := d.Hurry
	unlock()
	d.await("an interaction to be answered", func() bool { return hurry || pending.answered() })
	return locked(&d.world, func() Message { return pending.answer })
}

func (d *Discord) describeInteraction(id string, pending *interaction, who Person, data object) object {
	payload := object{
		"id":             id,
		"application_id": applicationID,
		"token":          "secret-" + id,
		"type":           pending.cause,
		"data":           data,
		"locale":         cmp.Or(d.locales[who.ID], "en-US"),
	}
	d.describePlace(payload, pending.room)
	d.describeInstall(payload, pending.room, who)
	if pending.cause == componentUse {
		payload["message"] = d.describeMessage(pending.pressed)
	}
	user := object{"id": fmt.Sprint(who.ID), "username": "someone", "global_name": who.Name}
	if pending.room.Group == 0 {
		payload["user"] = user
		return payload
	}
	held := SendMessages
	if who.Admin {
		held |= manageServer
	}
	payload["member"] = object{"user": user, "permissions": fmt.Sprint(held), "roles": strings.Fields(who.Roles)}
	return payload
}

// Sign returns a request that is signed as Discord's are, at a time.
func (d *Discord) Sign(url string, body []byte, at time.Time) *http.Request {
	request, _ := http.NewRequestWithContext(d.tb.Context(), http.MethodPost, url, bytes.NewReader(body))
	timestamp := fmt.Sprint(at.Unix())
	request.Header.Set("X-Signature-Timestamp", timestamp)
	request.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(d.key, append([]byte(timestamp), body...))))
	return request
}

// post delivers an interaction to an HTTP endpoint, whose answer may be the first response.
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
