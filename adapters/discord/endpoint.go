package discord

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/bot/chat"
)

const (
	mostBody = 1 << 20
	// mostAge bounds how long a captured request could be replayed, and allows for clocks that differ.
	mostAge = time.Minute
)

func (a *Adapter) authentic(r *http.Request) bool {
	seconds, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	fresh := err == nil && a.options.Now().Sub(time.Unix(seconds, 0)).Abs() <= mostAge
	return fresh && a.options.PublicKey != nil && discordgo.VerifyInteraction(r, a.options.PublicKey)
}

// ServeHTTP takes an interaction and answers with its first response.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, mostBody)
	if !a.authentic(r) {
		http.Error(w, "the signature is wrong or too old", http.StatusUnauthorized)
		return
	}
	var i interaction
	if json.NewDecoder(r.Body).Decode(&i) != nil || i.Type != discordgo.InteractionPing && !i.answerable() {
		http.Error(w, "not a command, a component, an autocomplete or a ping", http.StatusBadRequest)
		return
	}
	first := make(chan response, 1)
	if i.Type == discordgo.InteractionPing {
		first <- response{Type: discordgo.InteractionResponsePong}
	} else if !a.spawn(func(handler chat.Handler, commands []chat.Command) {
		a.converse(&i, handler, commands, first)
	}) {
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	answer, given := <-first
	if !given {
		// Discord expects an empty 202 when the response has gone to the callback route.
		w.WriteHeader(http.StatusAccepted)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // nothing can be done if Discord has hung up
}
