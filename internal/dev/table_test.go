package dev

import (
	"net/netip"
	"strings"
	"testing"
)

func TestALinkForFriendsHasAnAddressThatTheyCanReach(t *testing.T) {
	for own, want := range map[string]string{
		"127.0.0.1 ::1 169.254.3.4 fd00::2 192.168.1.20 10.0.0.5": "192.168.1.20",
		"127.0.0.1 203.0.113.7 10.0.0.5":                          "10.0.0.5",
		"127.0.0.1 203.0.113.7":                                   "203.0.113.7",
		"127.0.0.1 fe80::1":                                       "127.0.0.1",
	} {
		var addresses []netip.Addr
		for _, address := range strings.Fields(own) {
			addresses = append(addresses, netip.MustParseAddr(address))
		}
		if got := preferred(addresses).String(); got != want {
			t.Errorf("of %s, it chose %s and not %s", own, got, want)
		}
	}
}
