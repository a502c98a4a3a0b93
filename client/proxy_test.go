package client_test

import (
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// proxy is a loopback link to a server, which a test can break.
type proxy struct {
	address string
	// frozen accepts connections and passes nothing, as a stopped process does.
	// deaf passes requests and loses replies.
	frozen, deaf atomic.Bool
	accepted     atomic.Int32

	mutex sync.Mutex
	conns []net.Conn
}

func (s *stack) proxy(serverURL string) *proxy {
	s.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	p := &proxy{address: listener.Addr().String()}
	_, server, _ := strings.Cut(serverURL, "://")
	var accepting sync.WaitGroup
	accepting.Go(func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			p.accepted.Add(1)
			p.join(near, server)
		}
	})
	s.Cleanup(func() {
		_ = listener.Close()
		accepting.Wait()
		p.cut()
	})
	return p
}

func (p *proxy) join(near net.Conn, server string) {
	far, err := net.Dial("tcp", server)
	if err != nil {
		_ = near.Close()
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.conns = append(p.conns, near, far)
	go pump(far, near, p.frozen.Load)
	go pump(near, far, func() bool { return p.frozen.Load() || p.deaf.Load() })
}

func pump(to, from net.Conn, loses func() bool) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		if !loses() {
			_, _ = to.Write(buffer[:n]) // the other pump sees the same failure
		}
	}
}

// cut drops the connections that there are.
func (p *proxy) cut() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, conn := range p.conns {
		_ = conn.Close()
	}
	p.conns = nil
}

func (s *stack) until(what string, holds func() bool) {
	s.Helper()
	for !holds() {
		if s.ctx.Err() != nil {
			s.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// begin makes a call while the test goes on.
func begin[Response any](call func() (Response, error)) <-chan error {
	result := make(chan error, 1)
	go func() {
		_, err := call()
		result <- err
	}()
	return result
}
