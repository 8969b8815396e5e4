package telegram

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"time"
)

// Hasten shortens the pauses between attempts.
func (a *Adapter) Hasten() {
	a.tuning.maxBackoff = 10 * time.Millisecond
	a.tuning.webhookCheck = 10 * time.Millisecond
}

// Bound sets how many updates may wait.
func (a *Adapter) Bound(perChat, inAll int) {
	a.tuning.maxPerChat = perChat
	a.tuning.maxInAll = inAll
}

// Trust accepts a test server's certificate, and shortens whatever pings the client is set to make.
func (a *Adapter) Trust(roots *x509.CertPool) {
	transport := a.client.Transport.(*http.Transport)
	transport.TLSClientConfig = &tls.Config{RootCAs: roots}
	transport.HTTP2.SendPingTimeout /= 10
	transport.HTTP2.PingTimeout /= 10
}

// Transport replaces the network.
func (a *Adapter) Transport(transport http.RoundTripper) { a.client.Transport = transport }
