package actors

import (
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/bus"
)

// link is a loopback proxy between a node and NATS, which a test can make fail.
type link struct {
	// toNode and toServer hold up the bytes that go each way while they are locked.
	toNode, toServer sync.RWMutex
	pumps            sync.WaitGroup

	mutex   sync.Mutex
	down    bool
	sockets []net.Conn
}

// newLink returns a link to the server at url, and a connection through it.
func newLink(t *testing.T, url string) (*link, *nats.Conn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	l := &link{}
	l.pumps.Go(func() {
		for node, err := listener.Accept(); err == nil; node, err = listener.Accept() {
			l.join(node, strings.TrimPrefix(url, "nats://"))
		}
	})
	t.Cleanup(func() {
		_ = listener.Close()
		l.setDown(true)
		l.pumps.Wait()
	})
	conn, err := bus.Connect(bus.Config{URL: "nats://" + listener.Addr().String()}, "node", slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(conn.Close)
	return l, conn
}

func (l *link) join(node net.Conn, address string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.down {
		if server, err := net.Dial("tcp", address); err == nil {
			l.sockets = append(l.sockets, node, server)
			l.pumps.Go(func() { pump(node, server, &l.toNode) })
			l.pumps.Go(func() { pump(server, node, &l.toServer) })
			return
		}
	}
	_ = node.Close()
}

func pump(to, from net.Conn, gate *sync.RWMutex) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		gate.RLock()
		_, err = to.Write(buffer[:n])
		gate.RUnlock()
		if err != nil {
			return
		}
	}
}

// hold stops one direction until release is called or the test ends.
func hold(t *testing.T, gate *sync.RWMutex) (release func()) {
	t.Helper()
	gate.Lock()
	release = sync.OnceFunc(gate.Unlock)
	t.Cleanup(release)
	return release
}

// setDown drops the open connections and the bytes held, and says whether to
// turn new connections away.
func (l *link) setDown(down bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, socket := range l.sockets {
		_ = socket.Close()
	}
	l.down, l.sockets = down, nil
}
