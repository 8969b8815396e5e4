package server

import (
	"net"
	"testing"
)

func TestALinkForFriendsNamesTheLocalNetwork(t *testing.T) {
	for want, own := range map[string][]string{
		"192.168.1.5": {"127.0.0.1", "fd00::1", "169.254.3.3", "203.0.113.9", "192.168.1.5", "172.17.0.1"},
		"203.0.113.9": {"127.0.0.1", "203.0.113.9"},
		"127.0.0.1":   {"::1"},
	} {
		var addresses []net.Addr
		for _, ip := range own {
			addresses = append(addresses, &net.IPNet{IP: net.ParseIP(ip)})
		}
		if got := networkIP(addresses).String(); got != want {
			t.Errorf("of %v it chose %s", own, got)
		}
	}
}
