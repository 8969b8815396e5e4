package discord

import (
	"cmp"
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"

	"github.com/gorilla/websocket"
)

// newDialer returns a dialer for one socket, which goes through the same proxy as the API's requests. The library
// knows only two of the four kinds of proxy that net/http does, so it is given the others in those terms.
func newDialer() *websocket.Dialer {
	dial := new(net.Dialer).DialContext
	return &websocket.Dialer{
		HandshakeTimeout: openTimeout,
		NetDialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return dial(ctx, network, address)
		},
		Proxy: func(request *http.Request) (*url.URL, error) {
			proxy, err := http.ProxyFromEnvironment(request)
			switch {
			case proxy == nil:
				return nil, err
			case proxy.Scheme == "https":
				dial = new(tls.Dialer).DialContext
				return withScheme(proxy, "http", "443"), nil
			case proxy.Scheme == "socks5", proxy.Scheme == "socks5h":
				return withScheme(proxy, "socks5", "1080"), nil
			default:
				return proxy, nil
			}
		},
	}
}

func withScheme(proxy *url.URL, scheme, defaultPort string) *url.URL {
	return &url.URL{Scheme: scheme, User: proxy.User, Host: net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), defaultPort))}
}
