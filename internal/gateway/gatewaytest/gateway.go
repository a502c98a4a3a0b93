// Package gatewaytest is for tests that play through a real gateway: it starts
// one, calls it as a client does, and says what the engine alone makes of the
// same fight.
package gatewaytest

import (
	"context"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	"github.com/frayserver/fray/internal/testbed"
)

// Secret is the key of every gateway that Serve starts.
const Secret = "a key for tests, and for nothing else"

// Patience is how long a test waits for what must happen before it fails.
const Patience = time.Minute

// Context ends with the test, or after Patience.
func Context(tb testing.TB) context.Context {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), Patience)
	tb.Cleanup(cancel)
	return ctx
}

// Serve runs a gateway until stop is called or the test ends.
func Serve(tb testing.TB, natsURL string) (url string, stop func()) {
	tb.Helper()
	return ServeWith(tb, natsURL, gateway.Options{})
}

// ServeWith is Serve with options, in which it sets the key and the log. Unless they
// have an Edge, tokens have no rate, because tests play faster than people.
func ServeWith(tb testing.TB, natsURL string, options gateway.Options) (url string, stop func()) {
	tb.Helper()
	options.Key, options.Log = auth.Key(Secret), testbed.Logger(tb)
	if options.Edge == nil {
		options.Edge = gateway.DefaultEdge()
		options.Edge.Rate = 0
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	conn := testbed.Connect(tb, natsURL)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() {
		served <- gateway.Serve(ctx, narrowListener{listener}, conn, options)
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			tb.Errorf("the gateway failed: %v", err)
		}
	})
	tb.Cleanup(stop)
	return "http://" + listener.Addr().String(), stop
}

// narrowListener keeps the system from buffering megabytes for a client that does not read.
type narrowListener struct{ net.Listener }

func (l narrowListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		_ = conn.(*net.TCPConn).SetWriteBuffer(128 << 10) // fails only if the client has gone
	}
	return conn, err
}

// Token signs claims with Secret.
func Token(tb testing.TB, claims auth.Claims) string {
	tb.Helper()
	token, err := auth.Key(Secret).Sign(claims, time.Hour)
	if err != nil {
		tb.Fatal(err)
	}
	return token
}

// Claims reads a token that was signed with Secret.
func Claims(tb testing.TB, token string) (*auth.Claims, error) {
	tb.Helper()
	verifier, err := auth.NewVerifier(auth.Key(Secret), auth.Keys{}, testbed.Logger(tb))
	if err != nil {
		return nil, err
	}
	return verifier.Verify(tb.Context(), token)
}

// HostToken covers every session.
func HostToken(tb testing.TB) string {
	tb.Helper()
	return Token(tb, auth.Claims{Role: auth.Host})
}
