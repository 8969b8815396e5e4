//go:build linux

package main

import (
	"bytes"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"croupier/internal/testkit/fake"
	"croupier/internal/testkit/redistest"
)

// thisMachine reaches a local server, but unlike a loopback address is not exempt from proxies.
const thisMachine = "0.0.0.0"

// outerWorld puts the fakes at addresses that need a proxy, and is that proxy. It forwards to nothing else.
type outerWorld struct {
	t *testing.T
	// scheme is http or https, and certificate is the file that vouches for the latter.
	scheme, certificate string
	// fronts maps each fake's outer host to its real one.
	fronts map[string]string
	// proxied holds the proxy's own ends of its connections.
	proxied sync.Map
	// routes holds "NAME direct" or "NAME proxied" for each way that a fake, or the gateway, was reached.
	routes sync.Map
}

// front returns a fake's outer address.
func (w *outerWorld) front(name, fakeURL string) string {
	target, _ := url.Parse(fakeURL)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorHandler = func(http.ResponseWriter, *http.Request, error) {} // A killed process hangs up.
	front := httptest.NewUnstartedServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		route := name
		if r.Header.Get("Upgrade") != "" {
			route = "gateway"
		}
		_, proxied := w.proxied.Load(r.RemoteAddr)
		w.routes.Store(route+map[bool]string{true: " proxied", false: " direct"}[proxied], true)
		forward.ServeHTTP(answer, r)
	}))
	host := strings.Replace(front.Listener.Addr().String(), "127.0.0.1", thisMachine, 1)
	w.fronts[host] = front.Listener.Addr().String()
	outer := w.scheme + "://" + host
	forward.ModifyResponse = func(response *http.Response) error {
		if !strings.Contains(response.Request.URL.Path, "/gateway/bot") {
			return nil
		}
		body, err := io.ReadAll(response.Body)
		body = bytes.ReplaceAll(body, []byte("ws://"+target.Host), []byte(strings.Replace(outer, "http", "ws", 1)))
		response.Body = io.NopCloser(bytes.NewReader(body))
		response.Header.Del("Content-Length")
		return err
	}
	if w.scheme == "https" {
		pair, err := tls.LoadX509KeyPair(w.certificate, w.certificate)
		if err != nil {
			w.t.Fatal(err)
		}
		front.TLS = &tls.Config{Certificates: []tls.Certificate{pair}}
		front.StartTLS()
	} else {
		front.Start()
	}
	w.t.Cleanup(front.Close)
	return outer
}

// ServeHTTP is the proxy. After a CONNECT or a plain request it relays the rest of the connection.
func (w *outerWorld) ServeHTTP(answer http.ResponseWriter, r *http.Request) {
	front, known := w.fronts[r.Host]
	if !known {
		w.t.Errorf("the proxy was asked for %s", r.Host)
		return
	}
	far, err := net.Dial("tcp", front)
	if err != nil {
		return
	}
	defer far.Close()
	w.proxied.Store(far.LocalAddr().String(), true)
	if r.Method == http.MethodConnect {
		answer.WriteHeader(http.StatusOK)
	} else if r.Write(far) != nil {
		return
	}
	near, buffered, err := http.NewResponseController(answer).Hijack()
	if err != nil {
		return
	}
	defer near.Close()
	go func() { _, _ = io.Copy(near, far) }()
	_, _ = io.Copy(far, buffered)
}

func TestTheProxyInTheFileIsUsed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, scheme, file, want string }{
		{"HTTPS_PROXY", "https", "HTTPS_PROXY=http://PROXY_HOST", "proxied"},
		{"HTTP_PROXY", "http", "http_proxy=PROXY_HOST", "proxied"},
		{"NO_PROXY", "https", "HTTPS_PROXY=http://PROXY_HOST\nNO_PROXY=other.invalid, " + thisMachine, "direct"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			redistest.Certificate(t, dir, thisMachine)
			w := &outerWorld{t: t, scheme: c.scheme, certificate: filepath.Join(dir, thisMachine+".pem"), fronts: map[string]string{}}
			discord, telegram := fake.NewDiscord(t, time.Now), fake.NewTelegram(t, time.Now)
			env := append(platformEnv(discord, telegram),
				"CROUPIER_DISCORD_API="+w.front("discord", discord.URL),
				"CROUPIER_TELEGRAM_API="+w.front("telegram", telegram.URL),
				"CROUPIER_DATA="+dir,
				"SSL_CERT_FILE="+w.certificate)
			proxy := httptest.NewServer(w)
			t.Cleanup(proxy.Close)
			writeLines(t, filepath.Join(dir, ".env"), strings.ReplaceAll(c.file, "PROXY_HOST", proxy.Listener.Addr().String()))

			startChildIn(t, dir, env...).awaitReady()
			for _, name := range []string{"discord", "gateway", "telegram"} {
				if _, taken := w.routes.LoadAndDelete(name + " " + c.want); !taken {
					t.Errorf("%s was not %s", name, c.want)
				}
			}
			for route := range w.routes.Range {
				if !strings.HasSuffix(route.(string), c.want) {
					t.Errorf("%s", route)
				}
			}
		})
	}
}
