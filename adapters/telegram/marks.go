package telegram

import (
	"context"
	"time"

	"croupier/bot/chat"
)

// A mark is a time that one process leaves in the store for the others.
const (
	marksSpool = "-marks"
	// heardMark is when a poller was last listening. It tells the next one how long the gap was.
	heardMark = "heard"
	// servedMark is when a process was last serving the webhook. It tells a poller to leave that alone.
	servedMark = "served"
)

func (s *session) writeMark(ctx context.Context, key string) {
	mark := chat.Item{Key: key, Data: []byte(s.options.Now().UTC().Format(time.RFC3339Nano))}
	if err := s.writeSpool(ctx, marksSpool, []chat.Item{mark}, nil); err != nil {
		s.options.Log.Debug("could not store a mark", "mark", key, "error", err)
	}
}

// readMark returns zero for a mark that was never made.
func (s *session) readMark(ctx context.Context, key string) (time.Time, error) {
	marks, err := s.readSpool(ctx, marksSpool)
	for _, mark := range marks {
		if mark.Key == key {
			return time.Parse(time.RFC3339Nano, string(mark.Data))
		}
	}
	return time.Time{}, err
}

func (s *session) markWebhookServed(ctx context.Context) {
	if s.options.Shared {
		s.writeMark(ctx, servedMark)
	}
}
