package discord

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"croupier/adapters/internal/platform"
)

// WrongSignature is the endpoint's answer to a request that is not Discord's.
const WrongSignature = "the signature is wrong or too old"

// maxSignatureAge bounds how long a captured request could be replayed, and allows for clocks that differ.
const maxSignatureAge = time.Minute

func (a *Adapter) isAuthentic(r *http.Request) bool {
	seconds, err := strconv.ParseInt(r.Header.Get("X-Signature-Timestamp"), 10, 64)
	fresh := err == nil && a.options.Now().Sub(time.Unix(seconds, 0)).Abs() <= maxSignatureAge
	return fresh && a.options.PublicKey != nil && discordgo.VerifyInteraction(r, a.options.PublicKey)
}

// ServeHTTP takes an interaction and answers with its first response.
func (a *Adapter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, platform.MaxBody)
	if !a.isAuthentic(r) {
		http.Error(w, WrongSignature, http.StatusUnauthorized)
		return
	}
	var i interaction
	if json.NewDecoder(r.Body).Decode(&i) != nil || (!i.isPing() && !i.answerable()) {
		http.Error(w, "not a command, a component, an autocomplete or a ping", http.StatusBadRequest)
		return
	}
	if i.isPing() {
		writeResponse(w, response{Type: discordgo.InteractionResponsePong})
		return
	}
	first := make(chan response, 1)
	if !a.accept(&i, first) {
		http.Error(w, "not ready", http.StatusServiceUnavailable)
		return
	}
	answer, given := <-first
	if !given {
		// Discord expects an empty 202 when the response has gone to the callback route.
		w.WriteHeader(http.StatusAccepted)
		return
	}
	writeResponse(w, answer)
}

func writeResponse(w http.ResponseWriter, first response) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(first) // Nothing can be done if Discord has hung up.
}
