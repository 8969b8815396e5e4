package fake

import (
	"io"
	"net/http"
)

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
	limited("GET", "oauth2/applications/@me", d.describeApplication)
	limited("GET", "users/@me/guilds", d.listGuilds)
	limited("GET", "applications/"+DiscordApplicationID+"/commands", d.listCommands)
	limited("PUT", "applications/"+DiscordApplicationID+"/commands", d.register)
	limited("POST", "channels/{channel}/messages", d.put)
	limited("GET", "channels/{channel}/messages/{message}", d.getMessage)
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
