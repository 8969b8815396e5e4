package fake

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// discordBody is a message, or an interaction response that holds one.
type discordBody struct {
	Type       int
	Data       *discordBody
	Content    string
	Flags      int
	Nonce      string
	Embeds     []struct{ Description string }
	Components []struct {
		Type       int
		Components []struct {
			Type     int
			Label    string
			CustomID string `json:"custom_id"`
		}
	}
	Attachments []struct{ Filename string }
	Mentions    struct{ Parse []string } `json:"allowed_mentions"`

	picture []byte
}

func discordError(code int) object { return object{"code": code, "message": "refused"} }

// call is one request to the REST API.
type call struct {
	*http.Request
	body   []byte
	header http.Header
	// raw, if a handler sets it, is the answer, for those that are not a JSON object.
	raw []byte
}

// handler runs under the world's lock. A status of 0 hangs up.
type handler func(*call) (int, object)

func (d *Discord) routes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc(loginPath+"/", d.gateway)
	routes.HandleFunc(resumePath+"/", d.gateway)
	exempt := func(method, path string, handle handler) {
		routes.HandleFunc(method+" /api/v10/"+path, func(w http.ResponseWriter, r *http.Request) { d.serve(w, r, handle) })
	}
	limited := func(method, path string, handle handler) { exempt(method, path, d.globallyLimited(handle)) }
	limited("GET", "gateway/bot", d.describeGateway)
	limited("GET", "oauth2/applications/@me", func(*call) (int, object) {
		return http.StatusOK, object{"id": DiscordApplicationID, "name": "Croupier", "verify_key": d.PublicKey()}
	})
	limited("GET", "users/@me/guilds", d.listGuilds)
	limited("GET", "applications/"+DiscordApplicationID+"/commands", d.listCommands)
	limited("PUT", "applications/"+DiscordApplicationID+"/commands", d.register)
	limited("POST", "channels/{channel}/messages", d.put)
	limited("PATCH", "channels/{channel}/messages/{message}", d.put)
	limited("DELETE", "channels/{channel}/messages/{message}", d.deleteMessage)
	exempt("POST", "interactions/{id}/{token}/callback", d.callback)
	exempt("POST", "webhooks/"+DiscordApplicationID+"/{token}", d.followUp)
	exempt("PATCH", "webhooks/"+DiscordApplicationID+"/{token}/messages/@original", d.followUp)
	exempt("DELETE", "webhooks/"+DiscordApplicationID+"/{token}/messages/@original", d.deleteOriginal)
	return routes
}

func (d *Discord) serve(w http.ResponseWriter, r *http.Request, handle handler) {
	c := &call{Request: r, body: []byte(r.FormValue("payload_json")), header: w.Header()}
	if len(c.body) == 0 {
		var err error
		// A bot that is stopping may hang up halfway through a request.
		if c.body, err = io.ReadAll(r.Body); err != nil {
			return
		}
	}
	unlock := d.lock()
	c.header.Set("Date", d.clock().UTC().Format(http.TimeFormat))
	status, answer := http.StatusUnauthorized, discordError(0)
	if r.Header.Get("Authorization") == "Bot "+Token {
		status, answer = handle(c)
	}
	if status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusTooManyRequests {
		d.refusals++
	}
	unlock()
	switch {
	case status == 0:
		panic(http.ErrAbortHandler)
	case answer == nil:
		w.WriteHeader(status)
		_, _ = w.Write(c.raw)
	default:
		reply(w, status, answer)
	}
}

func (d *Discord) invalid(err error) (int, object) {
	d.object("%v", err)
	return http.StatusBadRequest, discordError(50035)
}

var slashName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]{1,32}$`)

// checkCommands returns how many characters the commands or options count for.
func checkCommands(siblings []slashOption, most int) (size int, err error) {
	names := map[string]bool{}
	for at, o := range siblings {
		local := cmp.Or(o.NameLocalizations["zh-CN"], o.Name+"-")
		bad := len(siblings) > most || len(o.Choices) > 25 || at > 0 && o.Required && !siblings[at-1].Required ||
			!slashName.MatchString(o.Name) || !slashName.MatchString(local) || names[o.Name] || names[local]
		for _, description := range []string{o.Description, o.DescriptionLocalizations["zh-CN"]} {
			bad = bad || description == "" || units(description) > 100
		}
		inner, err := checkCommands(o.Options, 25)
		if bad || err != nil || inner > 8000 {
			return 0, fmt.Errorf("the command or option %s is invalid: %w", o.Name, err)
		}
		names[o.Name], names[local], size = true, true, size+inner+units(o.Name+o.Description)
		for _, choice := range o.Choices {
			size += 2 * units(choice.Name)
		}
	}
	return size, nil
}

// entryPoint is the type of the command that launches an Activity.
const entryPoint = 4

func (d *Discord) listCommands(c *call) (int, object) {
	listed := []object{}
	for _, command := range d.commands {
		listed = append(listed, object{"type": 1, "name": command.Name})
	}
	if d.conditions.EntryPoint {
		listed = append(listed, object{"id": "9002", "type": entryPoint, "name": "launch", "handler": 2})
	}
	c.raw, _ = json.Marshal(listed)
	return http.StatusOK, nil
}

func (d *Discord) register(c *call) (int, object) {
	if d.conditions.CommandsDown {
		return http.StatusInternalServerError, discordError(0)
	}
	var all []slashOption
	err := json.Unmarshal(c.body, &all)
	commands := slices.DeleteFunc(slices.Clone(all), func(o slashOption) bool { return o.Type == entryPoint })
	if _, invalid := checkCommands(commands, 100); err != nil || invalid != nil {
		return d.invalid(errors.Join(err, invalid))
	}
	kept := slices.ContainsFunc(all, func(o slashOption) bool { return o.Type == entryPoint && o.Handler == 2 })
	if d.conditions.EntryPoint && !kept {
		return http.StatusBadRequest, discordError(50240)
	}
	d.commands = commands
	return http.StatusOK, object{}
}

func readDiscordBody(r *http.Request, raw []byte) (*discordBody, error) {
	var body discordBody
	err := json.Unmarshal(raw, &body)
	if file, _, missing := r.FormFile("files[0]"); missing == nil && err == nil {
		cmp.Or(body.Data, &body).picture, err = io.ReadAll(file)
	}
	return &body, err
}

// markdown matches an escape, code, bold marks, and then anything else that Discord would act on.
var markdown = regexp.MustCompile("(?s)\\\\[[:punct:]]|```\n.*?\n```|`[^`]+`|\\*\\*|[*_~|`<]|@everyone|@here")

func (b *discordBody) message() (message Message, err error) {
	source, embedded := b.Content, 0
	for _, embed := range b.Embeds {
		if source, embedded = source+embed.Description+"\n", embedded+units(embed.Description); units(embed.Description) > 4096 {
			err = errors.New("an embed is too long")
		}
	}
	message.Text = strings.TrimSpace(markdown.ReplaceAllStringFunc(source, func(found string) string {
		switch {
		case found[0] == '\\':
			return found[1:]
		case len(found) > 2 && found[0] == '`':
			return strings.Trim(found, "`\n")
		case found != "**":
			err = fmt.Errorf("%q is not escaped in %q", found, source)
		}
		return ""
	}))
	for _, row := range b.Components {
		for _, button := range row.Components {
			repeated := slices.ContainsFunc(message.Buttons, func(other Button) bool { return other.Data == button.CustomID })
			if row.Type != 1 || button.Type != 2 || repeated || units(button.Label) > 80 || len(button.CustomID) > 100 || len(row.Components) > 5 {
				err = fmt.Errorf("the button %+v is invalid", button)
			}
			message.Buttons = append(message.Buttons, Button{button.Label, button.CustomID})
		}
		if len(row.Components) == 0 || len(b.Components) > 5 {
			err = errors.New("too many rows of buttons, or an empty one")
		}
	}
	switch {
	case b.Mentions.Parse == nil || len(b.Mentions.Parse) > 0:
		err = errors.New("mentions are allowed")
	case source == "" || units(b.Content) > 2000 || embedded > 6000 || len(b.Nonce) > 25:
		err = fmt.Errorf("the message is empty or too long: %q", source)
	case (b.picture != nil) != (len(b.Attachments) == 1):
		err = errors.New("the attachments do not match the files")
	}
	message.Picture, message.Private = b.picture, b.Flags&64 != 0
	return message, err
}

func readDiscordMessage(c *call) (Message, *discordBody, error) {
	body, err := readDiscordBody(c.Request, c.body)
	message, invalid := body.message()
	return message, body, errors.Join(err, invalid)
}

// publish shows a message, and notes a new public one as its channel's latest.
func (d *Discord) publish(message Message) Message {
	shown := d.show(message)
	if message.ID == 0 && !message.Private {
		d.latest[shown.Room] = shown.ID
	}
	return shown
}

func (d *Discord) put(c *call) (int, object) {
	id, _ := strconv.ParseInt(c.PathValue("message"), 10, 64)
	if old := d.find(id); old != nil && string(c.body) == `{"components":[]}` {
		old.Buttons = nil
		return http.StatusOK, object{"id": fmt.Sprint(id)}
	}
	message, body, err := readDiscordMessage(c)
	if err != nil {
		return d.invalid(err)
	}
	message.ID = id
	message.Room = roomOf(c.PathValue("channel"))
	fault := d.drawFault()
	switch code := d.refusePost(message.Room, body); {
	case fault == TooMany:
		return tooMany(c, 800*time.Millisecond, false)
	case fault == ServerError:
		return http.StatusBadGateway, object{}
	case code != 0:
		return http.StatusForbidden, discordError(code)
	}
	switch wait := d.admitPost(c); {
	case wait > 0:
		d.object("rate limited in channel %v", message.Room)
		return tooMany(c, wait, false)
	case id != 0 && d.find(id) == nil:
		return http.StatusNotFound, discordError(10008)
	case body.Nonce != "" && d.nonces[body.Nonce] != 0:
		return http.StatusOK, object{"id": fmt.Sprint(d.nonces[body.Nonce])}
	}
	d.nonces[body.Nonce] = d.publish(message).ID
	if fault == Silence {
		return 0, nil
	}
	return http.StatusOK, object{"id": fmt.Sprint(d.nonces[body.Nonce])}
}

func (d *Discord) remove(id int64) {
	d.messages = slices.DeleteFunc(d.messages, func(m *Message) bool { return m.ID == id })
}

func (d *Discord) deleteMessage(c *call) (int, object) {
	id, _ := strconv.ParseInt(c.PathValue("message"), 10, 64)
	switch found := d.find(id); {
	case d.conditions.DeletesDown:
		return http.StatusInternalServerError, discordError(0)
	case found == nil || found.Room != roomOf(c.PathValue("channel")):
		return http.StatusNotFound, discordError(10008)
	}
	d.remove(id)
	return http.StatusNoContent, nil
}
