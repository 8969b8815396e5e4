package redis

import (
	"context"
	"strings"

	goredis "github.com/redis/go-redis/v9"

	"croupier/store"
)

// announcement is what the commit script publishes, so that the news goes out even if the process then dies.
func announcement(change store.Change) string {
	if change.Announcer == "" {
		return ""
	}
	return change.Announcer + " " + change.Community
}

// Listen implements store.Broadcaster. The client pings a quiet subscription, and renews one that has broken.
func (s *Store) Listen(ctx context.Context, changed func(announcer, community string), missed func()) {
	const backlog = 10_000
	subscription := s.client.Subscribe(ctx, s.changesChannel)
	defer context.AfterFunc(ctx, func() { _ = subscription.Close() })()
	for received := range subscription.ChannelWithSubscriptions(goredis.WithChannelSize(backlog)) {
		if message, isNews := received.(*goredis.Message); isNews {
			announcer, community, _ := strings.Cut(message.Payload, " ")
			changed(announcer, community)
		} else {
			missed()
		}
	}
}
