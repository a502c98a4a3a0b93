package testbed

import (
	"net"
	"strings"
	"sync"
	"testing"
)

// Link is a loopback proxy between a client and NATS, which a test can make fail.
type Link struct {
	// URL is where the client connects.
	URL string
	// ToClient and ToServer are the two directions.
	ToClient, ToServer Gate

	pumps   sync.WaitGroup
	mutex   sync.Mutex
	down    bool
	sockets []net.Conn
}

// Gate can hold up the bytes that go one way.
type Gate struct{ mutex sync.RWMutex }

// Hold stops the bytes until release is called or the test ends.
func (g *Gate) Hold(tb testing.TB) (release func()) {
	tb.Helper()
	g.mutex.Lock()
	release = sync.OnceFunc(g.mutex.Unlock)
	tb.Cleanup(release)
	return release
}

// NewLink returns a link to the server at url.
func NewLink(tb testing.TB, url string) *Link {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	l := &Link{URL: "nats://" + listener.Addr().String()}
	l.pumps.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			l.join(client, strings.TrimPrefix(url, "nats://"))
		}
	})
	tb.Cleanup(func() {
		_ = listener.Close()
		l.SetDown(true)
		l.pumps.Wait()
	})
	return l
}

func (l *Link) join(client net.Conn, address string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.down {
		if server, err := net.Dial("tcp", address); err == nil {
			l.sockets = append(l.sockets, client, server)
			l.pumps.Go(func() { l.ToClient.pump(client, server) })
			l.pumps.Go(func() { l.ToServer.pump(server, client) })
			return
		}
	}
	_ = client.Close()
}

func (g *Gate) pump(to, from net.Conn) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		g.mutex.RLock()
		_, err = to.Write(buffer[:n])
		g.mutex.RUnlock()
		if err != nil {
			return
		}
	}
}

// SetDown drops the open connections and the bytes held, and says whether to
// turn new connections away.
func (l *Link) SetDown(down bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, socket := range l.sockets {
		_ = socket.Close()
	}
	l.down, l.sockets = down, nil
}
