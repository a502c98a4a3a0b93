package cluster

import (
	"net"
	"sync"
)

// Link is a proxy to each NATS server. When it is blocked it resets nothing: like
// a network that drops packets, it is silent, and what was sent arrives once it heals.
type Link struct {
	listeners          []net.Listener
	outbound, incoming gate
}

func newLink(servers []string) (*Link, error) {
	l := &Link{}
	for _, server := range servers {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			l.close()
			return nil, err
		}
		l.listeners = append(l.listeners, listener)
		go l.accept(listener, server)
	}
	return l, nil
}

// Mute blocks what the node sends. It still hears calls, and acts on them.
func (l *Link) Mute() { l.outbound.shut() }

// Cut blocks both directions.
func (l *Link) Cut() {
	l.outbound.shut()
	l.incoming.shut()
}

// Heal ends Mute or Cut.
func (l *Link) Heal() {
	l.outbound.open()
	l.incoming.open()
}

func (l *Link) addresses() (addresses []string) {
	for _, listener := range l.listeners {
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}

// close stops listening. A connection ends with the processes at its ends.
func (l *Link) close() {
	for _, listener := range l.listeners {
		_ = listener.Close() // nothing more can be done with it
	}
	l.Heal()
}

func (l *Link) accept(listener net.Listener, server string) {
	for {
		near, err := listener.Accept()
		if err != nil {
			return
		}
		go l.relay(near, server)
	}
}

func (l *Link) relay(near net.Conn, server string) {
	defer func() { _ = near.Close() }()
	l.outbound.pass()
	far, err := net.Dial("tcp", server)
	if err != nil {
		return
	}
	defer func() { _ = far.Close() }()
	var pumps sync.WaitGroup
	pumps.Go(func() { pump(far, near, &l.outbound) })
	pumps.Go(func() { pump(near, far, &l.incoming) })
	pumps.Wait()
}

// pump copies until its source ends. It reads on after a failed write, so that
// what is held in the other direction still arrives.
func pump(to, from net.Conn, g *gate) {
	buffer := make([]byte, 64<<10)
	for {
		count, err := from.Read(buffer)
		g.pass()
		if err != nil {
			_ = to.(*net.TCPConn).CloseWrite() // fails only if the peer has gone
			return
		}
		_, _ = to.Write(buffer[:count])
	}
}

// gate holds up those who pass while it is shut.
type gate struct {
	mutex sync.Mutex
	// opened is nil while the gate is open.
	opened chan struct{}
}

func (g *gate) shut() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.opened == nil {
		g.opened = make(chan struct{})
	}
}

func (g *gate) open() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.opened != nil {
		close(g.opened)
		g.opened = nil
	}
}

func (g *gate) pass() {
	g.mutex.Lock()
	opened := g.opened
	g.mutex.Unlock()
	if opened != nil {
		<-opened
	}
}
