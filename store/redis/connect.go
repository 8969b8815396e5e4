// Package redis is the store in Redis: one server, a Sentinel set or a Cluster.
package redis

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	goredis "github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
	"github.com/redis/go-redis/v9/maintnotifications"
)

func init() {
	// The library would print each failed dial to stderr; the same errors reach our own log.
	logging.Disable()
}

// Store keeps communities in Redis.
type Store struct {
	client    goredis.UniversalClient
	pipelines pipelines
	prefix    string
	// timersChannel carries the news of timers, and changesChannel that of the changes which have an announcer.
	timersChannel  string
	changesChannel string
	heads          *heads
}

// Options adjust how Redis is used.
type Options struct {
	// Prefix starts every key, so that several bots can share one Redis. Empty means "croupier".
	Prefix string
}

// validPrefix leaves out what a hash tag or a SCAN pattern would read as more than text.
var validPrefix = regexp.MustCompile(`^[\w.:-]{1,64}$`)

// Open prepares a client; it connects on first use. The URL's scheme is redis, redis+sentinel or
// redis+cluster, or the same with rediss for TLS, and the rest is as go-redis reads it.
func Open(address string, options Options) (*Store, error) {
	prefix := cmp.Or(options.Prefix, defaultPrefix)
	if !validPrefix.MatchString(prefix) {
		return nil, errors.New("CROUPIER_REDIS_PREFIX may have up to 64 letters, digits and any of _ . : -")
	}
	client, err := newClient(address)
	if err != nil {
		// A *url.Error would repeat the password.
		if urlErr, ok := errors.AsType[*url.Error](err); ok {
			err = fmt.Errorf("it cannot be read as a URL (%s); percent-encode any special characters in the password", urlErr.Op)
		}
		return nil, fmt.Errorf("REDIS_URL: %w", err)
	}
	channel := func(name string) string { return prefix + ":" + name + ":" + strconv.Itoa(database(client)) }
	return &Store{
		client:         client,
		pipelines:      newPipelines(client),
		prefix:         prefix,
		timersChannel:  channel("timers"),
		changesChannel: channel("changes"),
		heads:          &heads{news: news{client: client, channel: channel("timers")}},
	}, nil
}

// database returns the database's number. A channel's name needs it, since all databases share their channels.
func database(client goredis.UniversalClient) int {
	if single, ok := client.(*goredis.Client); ok {
		return single.Options().DB
	}
	return 0
}

// Close releases the connections.
func (s *Store) Close() error {
	s.heads.close()
	return s.client.Close()
}

func newClient(address string) (goredis.UniversalClient, error) {
	scheme, rest, found := strings.Cut(address, "://")
	if !found {
		return nil, errors.New("write it as redis://host:6379")
	}
	scheme, topology, _ := strings.Cut(scheme, "+")
	address = scheme + "://" + rest
	switch topology {
	case "":
		return newSingleClient(address)
	case "sentinel":
		return newSentinelClient(address)
	case "cluster":
		return newClusterClient(address)
	default:
		return nil, fmt.Errorf("%q is not sentinel or cluster", topology)
	}
}

// dialAttempts is low so that an outage is reported at once. The bot tries again by itself.
const dialAttempts = 1

func newSingleClient(address string) (goredis.UniversalClient, error) {
	options, err := goredis.ParseURL(address)
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled = true
	options.DialerRetries = dialAttempts
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	return goredis.NewClient(options), nil
}

func newSentinelClient(address string) (goredis.UniversalClient, error) {
	options, err := goredis.ParseFailoverURL(address)
	if err != nil {
		return nil, err
	}
	if options.MasterName == "" {
		return nil, errors.New("a Sentinel URL needs ?master_name=NAME")
	}
	options.ContextTimeoutEnabled = true
	options.DialerRetries = dialAttempts
	options.Dialer = nodeDialer(options.TLSConfig, options.DialTimeout)
	return goredis.NewFailoverClient(options), nil
}

func newClusterClient(address string) (goredis.UniversalClient, error) {
	options, err := goredis.ParseClusterURL(address)
	if err != nil {
		return nil, err
	}
	options.ContextTimeoutEnabled = true
	options.DialerRetries = dialAttempts
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	options.Dialer = nodeDialer(options.TLSConfig, options.DialTimeout)
	return goredis.NewClusterClient(options), nil
}
