package server

import (
	"errors"
	"fmt"
	"net"
	"os"
)

// listen takes the same port as last time if none is given, so that an open page finds the table again.
func (l Local) listen() (net.Listener, error) {
	if l.Listen != "" {
		listener, err := net.Listen("tcp", l.Listen)
		if err != nil {
			return nil, fmt.Errorf("--listen: %w", err)
		}
		return listener, nil
	}
	path, err := l.Settings.DataPath("web.port")
	if err != nil {
		return nil, err
	}
	if port, err := os.ReadFile(path); err == nil && len(port) > 0 {
		if listener, err := net.Listen("tcp", "127.0.0.1:"+string(port)); err == nil {
			return listener, nil
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(path, fmt.Append(nil, listener.Addr().(*net.TCPAddr).Port), 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// reachableAddress names this machine on its network, if the listener is on every interface.
func reachableAddress(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		own, _ := net.InterfaceAddrs() // With none, the link is for this machine alone.
		address.IP = networkIP(own)
	}
	return address.String()
}

// networkIP prefers a private address to a public one, and either to loopback.
func networkIP(own []net.Addr) net.IP {
	best := net.IPv4(127, 0, 0, 1)
	for _, address := range own {
		network, ok := address.(*net.IPNet)
		if !ok || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
			continue
		}
		if network.IP.IsPrivate() {
			return network.IP
		}
		best = network.IP
	}
	return best
}
