package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"croupier/bot/chat"
)

// gatherTime is how long the first report of a step waits for those of the table's other pages. It only adds to the
// time that its player has.
const gatherTime = 100 * time.Millisecond

// seenReport is a page's word that it has shown a revision of a table.
type seenReport struct {
	Table    string `json:"table"`
	Revision int    `json:"revision"`
}

// seen tells the bot that a page has shown a decision, which starts its clock.
func (s *Site) seen(w http.ResponseWriter, r *http.Request, session pass) error {
	shown, err := readJSON[seenReport](w, r)
	if err != nil {
		return err
	}
	sighting := chat.Sighting{Viewer: session.Viewer, Revision: shown.Revision}
	if err := s.sightings.report(context.WithoutCancel(r.Context()), shown.Table, sighting); err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, struct{}{})
	return nil
}

// sightings gives the bot a table's reports together, since every page there sends one at about the same time.
type sightings struct {
	bot chat.LiveHandler
	// gather waits for more reports.
	gather func()

	mu   sync.Mutex
	open map[watchedTable]*sightingBatch
}

type watchedTable struct {
	place chat.Place
	table string
}

type sightingBatch struct {
	sightings []chat.Sighting
	// errs go with the sightings, once done is closed.
	errs []error
	done chan struct{}
}

func newSightings(bot chat.LiveHandler) *sightings {
	return &sightings{bot: bot, gather: func() { time.Sleep(gatherTime) }, open: map[watchedTable]*sightingBatch{}}
}

// report returns once the bot has dealt with a sighting. The first of a batch takes the rest to it.
func (s *sightings) report(ctx context.Context, table string, sighting chat.Sighting) error {
	key := watchedTable{place: sighting.Place, table: table}
	batch, at := s.join(key, sighting)
	if at == 0 {
		s.gather()
		s.seal(key)
		batch.errs = s.bot.Seen(ctx, table, batch.sightings)
		close(batch.done)
	}
	<-batch.done
	return batch.errs[at]
}

func (s *sightings) join(key watchedTable, sighting chat.Sighting) (batch *sightingBatch, at int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if batch = s.open[key]; batch == nil {
		batch = &sightingBatch{done: make(chan struct{})}
		s.open[key] = batch
	}
	batch.sightings = append(batch.sightings, sighting)
	return batch, len(batch.sightings) - 1
}

func (s *sightings) seal(key watchedTable) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.open, key)
}
