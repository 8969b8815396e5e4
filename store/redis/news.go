package redis

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// resubscribeAfter keeps a server that has no Pub/Sub from being dialled at every claim.
const resubscribeAfter = 5 * time.Second

// news hears which partitions have a new first timer, set by any process. The commit script publishes that
// with the change, so it does not matter if the process then dies. Only one goroutine may use it at a time.
type news struct {
	client  goredis.UniversalClient
	channel string
	// subscription is nil until the first use, and after a failure.
	subscription *goredis.PubSub
	retryAt      time.Time
}

// catchUp tells of each partition that has changed since the last call. It reports false if it may have missed any.
func (n *news) catchUp(ctx context.Context, now time.Time, changed func(partition int)) (complete bool, err error) {
	if now.Before(n.retryAt) {
		return false, nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	unbroken := n.subscription != nil
	if !unbroken {
		n.subscription = n.client.Subscribe(ctx, n.channel)
		_, err = n.subscription.Receive(ctx)
	}
	if err == nil {
		err = n.readToEcho(ctx, changed)
	}
	if err != nil {
		n.close()
		n.retryAt = now.Add(resubscribeAfter)
		return false, err
	}
	return unbroken, nil
}

// readToEcho publishes a word and reads until it comes back. That shows that nothing older is still on its
// way from this server, and that the subscription has not died quietly or stayed with a deposed master.
func (n *news) readToEcho(ctx context.Context, changed func(partition int)) error {
	echo := "echo " + rand.Text()
	if err := n.client.Publish(ctx, n.channel, echo).Err(); err != nil {
		return err
	}
	for {
		received, err := n.subscription.Receive(ctx)
		if err != nil {
			return err
		}
		message, ok := received.(*goredis.Message)
		if !ok {
			return errors.New("the subscription was renewed, and may have a gap")
		}
		if message.Payload == echo {
			return nil
		}
		if partition, err := strconv.ParseUint(message.Payload, 10, 32); err == nil && partition < partitions {
			changed(int(partition))
		}
	}
}

func (n *news) close() {
	if n.subscription != nil {
		_ = n.subscription.Close() // Nothing waits to be written.
		n.subscription = nil
	}
}

// CheckPubSub fails if this server's timers can be found only by polling, which costs about 1,000 commands a second.
func (s *Store) CheckPubSub(ctx context.Context) error {
	trial := news{client: s.client, channel: s.timersChannel}
	defer trial.close()
	_, err := trial.catchUp(ctx, time.Time{}, func(int) {})
	return translate(err)
}
