package redis

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

// defaultDialTimeout is go-redis's own default, which it does not apply to a dialer that it is given.
const defaultDialTimeout = 5 * time.Second

type dialer = func(ctx context.Context, network, address string) (net.Conn, error)

// nodeDialer accepts a certificate for the URL's first host, which all nodes may share, or for the node's own
// host. The library can do only one or the other. Without TLS it returns nil, for the library's own dialer.
func nodeDialer(config *tls.Config, timeout time.Duration) dialer {
	if config == nil {
		return nil
	}
	timeout = cmp.Or(timeout, defaultDialTimeout)
	unnamed := config.Clone()
	unnamed.ServerName = ""
	asFirstHost := goredis.NewDialer(&goredis.Options{TLSConfig: config, DialTimeout: timeout})
	asOwnHost := goredis.NewDialer(&goredis.Options{TLSConfig: unnamed, DialTimeout: timeout})
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := asFirstHost(ctx, network, address)
		if errors.As(err, new(x509.HostnameError)) {
			return asOwnHost(ctx, network, address)
		}
		return conn, err
	}
}
