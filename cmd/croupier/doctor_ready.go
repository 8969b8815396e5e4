package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"

	"croupier/config"
)

// checkReady asks a running serve for /readyz. The image has no other program that could.
func (c *checkup) checkReady(ctx context.Context, settings config.Config) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+ownAddress(settings)+"/readyz", nil)
	if err != nil {
		c.fail(err.Error())
		return
	}
	// The default transport would go through any proxy that is set for the platforms.
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		c.fail("serve does not answer: " + err.Error())
		return
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		c.ok("serve is ready")
		return
	}
	reasons, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10)) // The status has settled the matter.
	c.fail(fmt.Sprintf("serve is not ready: %s", bytes.TrimSpace(reasons)))
}

// ownAddress returns where this machine reaches serve. Listening on every interface includes loopback.
func ownAddress(settings config.Config) string {
	host, port, _ := net.SplitHostPort(settings.ListenAddress()) // Loading has checked its form.
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}
