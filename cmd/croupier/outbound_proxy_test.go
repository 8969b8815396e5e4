//go:build linux

package main

import (
	"context"
	"encoding/binary"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

// forwardProxy notes what it is asked for, and leads only to the fakes.
type forwardProxy struct {
	fakes []string
	// asked has a key such as "GET host:port" for each request.
	asked   sync.Map
	tunnels atomic.Int32
}

func (p *forwardProxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.asked.Store(r.Method+" "+r.Host, true)
	switch {
	case !slices.Contains(p.fakes, r.Host):
		http.Error(w, "not one of the fakes", http.StatusForbidden)
	case r.Method == http.MethodConnect:
		if near, _, err := http.NewResponseController(w).Hijack(); err == nil {
			defer near.Close()
			p.tunnels.Add(1)
			tunnel(near, r.Host, "HTTP/1.1 200 OK\r\n\r\n")
		}
	default:
		direct := &http.Transport{DisableKeepAlives: true}
		hangUp := func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
		(&httputil.ReverseProxy{Rewrite: func(*httputil.ProxyRequest) {}, Transport: direct, ErrorHandler: hangUp}).ServeHTTP(w, r)
	}
}

func (p *forwardProxy) saw(method, host string) bool {
	_, asked := p.asked.Load(method + " " + host)
	return asked
}

// tunnel joins a client to a host, and tells it so first.
func tunnel(near net.Conn, host, joined string) {
	far, err := net.Dial("tcp", host)
	if err != nil {
		return
	}
	defer far.Close()
	_, _ = io.WriteString(near, joined)
	go func() {
		_, _ = io.Copy(far, near)
		far.Close()
	}()
	_, _ = io.Copy(near, far)
}

// serveSOCKS speaks just enough SOCKS5 for a client that has no password and asks for an IPv4 address.
func (p *forwardProxy) serveSOCKS(near net.Conn) {
	defer near.Close()
	var greeting [3]byte
	var asked struct {
		_    [4]byte
		IP   [4]byte
		Port uint16
	}
	_, _ = io.ReadFull(near, greeting[:])
	_, _ = near.Write([]byte{5, 0})
	_ = binary.Read(near, binary.BigEndian, &asked) // A request that is cut short names no fake.
	if host := netip.AddrPortFrom(netip.AddrFrom4(asked.IP), asked.Port).String(); slices.Contains(p.fakes, host) {
		p.tunnels.Add(1)
		tunnel(near, host, "\x05\x00\x00\x01\x00\x00\x00\x00\x00\x00")
	}
}

// proxiedHost names a fake by an address that is this machine's too, since Go never sends loopback to a proxy.
func proxiedHost(fakeURL string) string {
	return strings.Replace(fakeURL, "http://127.0.0.1", "0.0.0.0", 1)
}

func TestThePlatformsAreReachedThroughTheProxy(t *testing.T) {
	t.Parallel()
	for name, given := range map[string]struct {
		variable, scheme string
		exempt           bool
	}{
		"HTTP_PROXY":  {variable: "HTTP_PROXY", scheme: "http://"},
		"NO_PROXY":    {variable: "HTTP_PROXY", scheme: "http://", exempt: true},
		"HTTPS_PROXY": {variable: "HTTPS_PROXY", scheme: "https://"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord, telegram := fake.NewDiscord(t, time.Now), fake.NewTelegram(t, time.Now)
			discordHost, telegramHost := proxiedHost(discord.URL), proxiedHost(telegram.URL)
			discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayHost = discordHost })
			proxy := &forwardProxy{fakes: []string{discordHost, telegramHost}}
			env := []string{
				"DISCORD_TOKEN=" + fake.Token, "CROUPIER_DISCORD_API=" + given.scheme + discordHost,
				"TELEGRAM_TOKEN=" + fake.Token, "CROUPIER_TELEGRAM_API=" + given.scheme + telegramHost,
				"CROUPIER_DATA=" + t.TempDir(), given.variable + "=" + serveOnLoopback(t, proxy),
			}
			if given.exempt {
				env = append(env, "NO_PROXY=0.0.0.0")
			}
			c := startChild(t, env...)
			// The fakes speak no TLS, so a tunnel to each is as far as https can get.
			if given.scheme == "https://" {
				redistest.Await(t, "both tunnels", func(context.Context) bool {
					return proxy.saw(http.MethodConnect, discordHost) && proxy.saw(http.MethodConnect, telegramHost)
				})
				return
			}
			c.awaitReady()
			for client, proxied := range map[string]bool{
				"Discord's API":     proxy.saw(http.MethodGet, discordHost),
				"Discord's gateway": proxy.saw(http.MethodConnect, discordHost),
				"Telegram":          proxy.saw(http.MethodPost, telegramHost),
			} {
				if proxied == given.exempt {
					t.Errorf("%s went through the proxy: %t", client, proxied)
				}
			}
		})
	}
}

func TestTheGatewayTakesEveryKindOfProxyThatTheAPIDoes(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T, *forwardProxy) []string{"https": startTLSProxy, "socks5h": startSOCKSProxy} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord := fake.NewDiscord(t, time.Now)
			proxy := &forwardProxy{fakes: []string{proxiedHost(discord.URL)}}
			// Only the gateway is named so that it needs the proxy.
			discord.ArrangeDiscord(func(c *fake.DiscordConditions) { c.GatewayHost = proxy.fakes[0] })
			env := append(start(t, proxy), "DISCORD_TOKEN="+fake.Token, "CROUPIER_DISCORD_API="+discord.URL, "CROUPIER_DATA="+t.TempDir())
			startChild(t, env...).awaitReady()
			if proxy.tunnels.Load() == 0 {
				t.Error("the gateway was reached directly")
			}
		})
	}
}

func startTLSProxy(t *testing.T, proxy *forwardProxy) (env []string) {
	server := httptest.NewTLSServer(proxy)
	t.Cleanup(server.Close)
	trusted := filepath.Join(t.TempDir(), "proxy.pem")
	if err := os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{"HTTP_PROXY=" + server.URL, "SSL_CERT_FILE=" + trusted}
}

func startSOCKSProxy(t *testing.T, proxy *forwardProxy) (env []string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go proxy.serveSOCKS(near)
		}
	}()
	return []string{"HTTP_PROXY=socks5h://" + listener.Addr().String()}
}
