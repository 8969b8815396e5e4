package process

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"croupier/bot/chat"
	"croupier/bot/internal/engine/bank"
	"croupier/games"
)

// Stops takes a page's Stop to its work. That may be in another process, so the Stop is left in a spool.
type Stops struct {
	Peers chat.Peers
	Now   func() time.Time
}

const (
	stopSpool = "stops"
	// stopPoll is how often a page's work looks for its Stop.
	stopPoll = 250 * time.Millisecond
	// stopLife outlasts a page's wait for work that is still in the queue.
	stopLife = 2 * time.Minute
)

// stop is a person's latest Stop. It is kept under their pseudonym, so that nobody has more than one.
type stop struct {
	// Work is the hash of the request's id, which has its user's id in it.
	Work  string    `json:"work"`
	Until time.Time `json:"until"`
}

func workOf(request *chat.Request) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(request.ID)))
}

// readStop takes an item that it cannot read for one that has run out.
func readStop(item chat.Item) (read stop) {
	_ = json.Unmarshal(item.Data, &read)
	return read
}

// Ask leaves a Stop, and clears away the Stops that have run out.
func (s Stops) Ask(ctx context.Context, request *chat.Request) error {
	waiting, err := s.Peers.Spooled(ctx, stopSpool)
	if err != nil {
		return err
	}
	now, asker := s.Now(), bank.Pseudonym(request.Place.Community, games.Player(request.User.ID))
	var old []string
	for _, item := range waiting {
		if item.Key != asker && readStop(item).Until.Before(now) {
			old = append(old, item.Key)
		}
	}
	data, err := json.Marshal(stop{Work: workOf(request), Until: now.Add(stopLife)})
	if err != nil {
		return err
	}
	return s.Peers.Spool(ctx, stopSpool, []chat.Item{{Key: asker, Data: data}}, old)
}

// Await returns when a request's work is interrupted or stopped, or its context ends.
func (s Stops) Await(ctx context.Context, request *chat.Request) {
	var polls <-chan time.Time
	if request.Form == chat.Submitted {
		ticker := time.NewTicker(stopPoll)
		defer ticker.Stop()
		polls = ticker.C
	}
	for {
		select {
		case <-request.Interrupt:
			return
		case <-ctx.Done():
			return
		case <-polls:
			// A read that is cut short would count as a failure of the store. One that fails is made good by the next.
			waiting, _ := s.Peers.Spooled(context.WithoutCancel(ctx), stopSpool)
			if slices.ContainsFunc(waiting, func(item chat.Item) bool { return readStop(item).Work == workOf(request) }) {
				return
			}
		}
	}
}
