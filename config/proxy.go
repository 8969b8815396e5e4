package config

import (
	"errors"
	"net/url"
	"os"
	"slices"
	"strings"
)

const (
	httpsProxyName = "HTTPS_PROXY"
	httpProxyName  = "HTTP_PROXY"
	noProxyName    = "NO_PROXY"
)

// Proxy is the way out to the platforms.
type Proxy struct {
	// HTTPS and HTTP are the proxies for addresses of those schemes.
	HTTPS, HTTP string
	// Except lists the hosts that are reached directly.
	Except string
}

// Export puts the settings in the process's environment. Go's clients read that once, at the first request.
func (p Proxy) Export() error {
	for name, value := range map[string]string{httpsProxyName: p.HTTPS, httpProxyName: p.HTTP, noProxyName: p.Except} {
		if value == "" {
			continue
		}
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return nil
}

// proxyURL refuses what Go would pass over in silence, and then connect directly.
func proxyURL(value string) (string, error) {
	if !strings.Contains(value, "://") {
		value = "http://" + value
	}
	// Go treats the two alike, and the gateway's library knows only the second.
	value = strings.Replace(value, "socks5h://", "socks5://", 1)
	parsed, err := url.Parse(value)
	if err != nil || parsed.Hostname() == "" || !slices.Contains([]string{"http", "https", "socks5"}, parsed.Scheme) {
		return "", errors.New("must be like http://host:port or socks5://host:port, with any password percent-encoded")
	}
	return value, nil
}
