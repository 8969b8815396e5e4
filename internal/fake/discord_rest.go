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

func (d *Discord) routes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("/ws/", d.gateway)
	handle := func(method, path string, handler func(*http.Request, []byte) (int, object)) {
		routes.HandleFunc(method+" /api/v10/"+path, func(w http.ResponseWriter, r *http.Request) {
			body := []byte(r.FormValue("payload_json"))
			if len(body) == 0 {
				body, _ = io.ReadAll(r.Body)
			}
			status, answer := http.StatusUnauthorized, discordError(0)
			if r.Header.Get("Authorization") == "Bot "+Token {
				unlock := d.lock()
				status, answer = handler(r, body)
				unlock()
			}
			if status == 0 {
				panic(http.ErrAbortHandler)
			}
			reply(w, status, answer)
		})
	}
	handle("GET", "gateway", func(*http.Request, []byte) (int, object) {
		return http.StatusOK, object{"url": "ws" + strings.TrimPrefix(d.URL, "http") + "/ws"}
	})
	handle("GET", "oauth2/applications/@me", func(*http.Request, []byte) (int, object) {
		return http.StatusOK, object{"id": DiscordApplicationID, "name": "Croupier", "verify_key": d.PublicKey()}
	})
	handle("PUT", "applications/"+DiscordApplicationID+"/commands", d.register)
	handle("POST", "channels/{channel}/messages", d.put)
	handle("PATCH", "channels/{channel}/messages/{message}", d.put)
	handle("POST", "interactions/{id}/{token}/callback", d.callback)
	handle("POST", "webhooks/"+DiscordApplicationID+"/{token}", d.followUp)
	handle("PATCH", "webhooks/"+DiscordApplicationID+"/{token}/messages/@original", d.followUp)
	return routes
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

func (d *Discord) register(_ *http.Request, body []byte) (int, object) {
	var commands []slashOption
	err := json.Unmarshal(body, &commands)
	if _, invalid := checkCommands(commands, 100); err != nil || invalid != nil {
		return d.invalid(errors.Join(err, invalid))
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

func readDiscordMessage(r *http.Request, raw []byte) (Message, string, error) {
	body, err := readDiscordBody(r, raw)
	message, invalid := body.message()
	return message, body.Nonce, errors.Join(err, invalid)
}

func (d *Discord) put(r *http.Request, raw []byte) (int, object) {
	message, nonce, err := readDiscordMessage(r, raw)
	message.Room = roomOf(r.PathValue("channel"))
	message.ID, _ = strconv.ParseInt(r.PathValue("message"), 10, 64)
	fault, tooMany := d.drawFault(), object{"retry_after": 0.8, "message": "You are being rate limited."}
	switch {
	case err != nil:
		return d.invalid(err)
	case fault == TooMany:
		return http.StatusTooManyRequests, tooMany
	case fault == ServerError:
		return http.StatusBadGateway, object{}
	case d.kicked[message.Room.Group]:
		return http.StatusForbidden, discordError(50001)
	case !d.admit(r.PathValue("channel"), 5, 5*time.Second):
		d.object("rate limited in channel %v", message.Room)
		return http.StatusTooManyRequests, tooMany
	case message.ID != 0 && d.find(message.ID) == nil:
		return http.StatusNotFound, discordError(10008)
	case nonce != "" && d.nonces[nonce] != 0:
		return http.StatusOK, object{"id": fmt.Sprint(d.nonces[nonce])}
	}
	if d.nonces[nonce] = d.show(message).ID; fault == Silence {
		return 0, nil
	}
	return http.StatusOK, object{"id": fmt.Sprint(d.nonces[nonce])}
}

func (d *Discord) callback(r *http.Request, raw []byte) (int, object) {
	body, err := readDiscordBody(r, raw)
	if err != nil || r.PathValue("token") != "secret-"+r.PathValue("id") {
		return d.invalid(fmt.Errorf("a bad callback: %w", err))
	}
	return d.acknowledge(r.PathValue("id"), body.Type, cmp.Or(body.Data, &discordBody{}))
}

func (d *Discord) acknowledge(id string, kind int, data *discordBody) (int, object) {
	pending := d.interactions[id]
	switch {
	case pending.kind != 0:
		if !d.Twice {
			d.object("interaction %s was acknowledged twice", id)
		}
		return http.StatusBadRequest, discordError(40060)
	case time.Since(pending.sent) > 3*time.Second && !d.Hurry:
		d.object("interaction %s was acknowledged after %s", id, time.Since(pending.sent))
	case kind != 4 && kind != 5 && (kind != 6 || !pending.press):
		return d.invalid(fmt.Errorf("response type %d", kind))
	}
	pending.kind, pending.answer = kind, Message{Room: pending.room, Private: data.Flags&64 != 0}
	if kind == 4 {
		message, err := data.message()
		return d.answer(pending, message, err)
	}
	return http.StatusOK, object{}
}

func (d *Discord) followUp(r *http.Request, raw []byte) (int, object) {
	pending := d.interactions[strings.TrimPrefix(r.PathValue("token"), "secret-")]
	if pending == nil || pending.kind == 0 {
		return http.StatusNotFound, discordError(10015)
	}
	message, _, err := readDiscordMessage(r, raw)
	// Who sees the first response was fixed when it was made.
	if r.Method == http.MethodPatch || pending.kind == 5 {
		message.ID, message.Private = pending.answer.ID, pending.answer.Private
	}
	return d.answer(pending, message, err)
}

func (d *Discord) answer(pending *interaction, message Message, err error) (int, object) {
	if err != nil {
		return d.invalid(err)
	}
	message.Room = pending.room
	pending.answer = d.show(message)
	return http.StatusOK, object{}
}
