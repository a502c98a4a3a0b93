package dev

import (
	"net"
	"net/netip"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/web"
)

const (
	tableSession = "table"
	// linkLifetime is that of the GM's link, and so of those that the GM hands out.
	linkLifetime = 7 * 24 * time.Hour
)

// gmLink signs the GM in. The players' links take their address from it, so it has one that they can reach.
func gmLink(key auth.Key, at netip.AddrPort) (string, error) {
	claims := auth.Claims{Role: auth.GM, Session: tableSession}
	claims.Subject = "GM"
	token, err := key.Sign(claims, linkLifetime)
	return "http://" + at.String() + web.Path + "#token=" + token, err
}

// reachable is where to find a listener. For one on every interface, it is the first
// address that this machine has on a network, a private one if there is any.
func reachable(listener net.Addr) netip.AddrPort {
	at := listener.(*net.TCPAddr).AddrPort()
	if host := at.Addr().Unmap(); !host.IsUnspecified() {
		return netip.AddrPortFrom(host, at.Port())
	}
	return netip.AddrPortFrom(preferred(ownAddresses()), at.Port())
}

func preferred(addresses []netip.Addr) netip.Addr {
	for _, wanted := range []func(netip.Addr) bool{netip.Addr.IsPrivate, netip.Addr.IsGlobalUnicast} {
		for _, address := range addresses {
			if address.Is4() && wanted(address) {
				return address
			}
		}
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}

// ownAddresses are those of the interfaces that are connected. One that cannot be read has none.
func ownAddresses() (addresses []netip.Addr) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		prefixes, _ := each.Addrs()
		for _, prefix := range prefixes {
			if parsed, err := netip.ParsePrefix(prefix.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				addresses = append(addresses, parsed.Addr())
			}
		}
	}
	return addresses
}
