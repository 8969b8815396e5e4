package discord

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const maxErrorBody = 16 << 10

// newRESTClient turns off all the library's own retries, which ignore contexts and repeat POSTs.
func newRESTClient(options Options) *discordgo.Session {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	// Without pings, every request would go on using an HTTP/2 connection that had died.
	transport.HTTP2 = &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second}
	session, _ := discordgo.New("Bot " + options.Token) // It has no way to fail.
	session.Client = &http.Client{Transport: rehost{api: options.API, Transport: transport}}
	session.LogLevel = -1
	session.MaxRestRetries = 0
	session.ShouldRetryOnRateLimit = false
	return session
}

// rehost sends the library's requests, whose URLs are fixed at start-up, to version 10 of the configured API.
type rehost struct {
	api string
	*http.Transport
}

func (r rehost) RoundTrip(request *http.Request) (*http.Response, error) {
	path := strings.Replace(request.URL.RequestURI(), "/api/v"+discordgo.APIVersion+"/", "/api/v10/", 1)
	target, err := url.Parse(r.api + path)
	if err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	request.URL = target
	request.Host = target.Host
	return r.Transport.RoundTrip(request)
}

// witness keeps what the library does not pass on from one answer: its headers, and the status of a 429 or a 502.
type witness struct {
	next   http.RoundTripper
	status int
	header http.Header
	// body is kept only for a 429.
	body []byte
}

func (w *witness) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	w.status = response.StatusCode
	w.header = response.Header.Clone()
	// The library would fail a request that had succeeded if it could not parse one of these.
	for _, name := range []string{"X-RateLimit-Remaining", "X-RateLimit-Reset", "X-RateLimit-Reset-After"} {
		response.Header.Del(name)
	}
	if w.status == http.StatusTooManyRequests {
		w.body, _ = io.ReadAll(io.LimitReader(response.Body, maxErrorBody)) // The headers name a wait too.
	}
	return response, nil
}
