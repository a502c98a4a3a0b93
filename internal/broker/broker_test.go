package broker

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, dir string) (*Broker, jetstream.JetStream) {
	t.Helper()
	b, err := Start("127.0.0.1:0", dir, quiet)
	must(t, err)
	t.Cleanup(b.Close)
	conn, err := nats.Connect(b.URL(), nats.NoReconnect())
	must(t, err)
	t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	must(t, err)
	return b, js
}

func TestStreamsAreSyncedAndOutlastARestart(t *testing.T) {
	dir := t.TempDir()
	b, js := start(t, dir)
	if !b.server.JetStreamConfig().SyncAlways {
		t.Error("writes are acknowledged before they are synced")
	}
	_, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "kept"})
	must(t, err)
	_, err = js.Publish(t.Context(), "kept", []byte("a record"))
	must(t, err)
	b.Close()

	_, js = start(t, dir)
	stream, err := js.Stream(t.Context(), "kept")
	must(t, err)
	if message, err := stream.GetMsg(t.Context(), 1); err != nil || string(message.Data) != "a record" {
		t.Errorf("after a restart: %v, %v", message, err)
	}
}

func TestOnlyLoopbackAddressesAreAllowed(t *testing.T) {
	for listen, allowed := range map[string]bool{
		"127.0.0.1:4222": true, "localhost:0": true, "[::1]:0": true,
		"0.0.0.0:0": false, ":0": false, "[::]:0": false, "192.0.2.1:0": false, "example.invalid:0": false,
		"127.0.0.1": false, "127.0.0.1:nats": false, "": false,
	} {
		if _, _, err := splitLoopback(listen); (err == nil) != allowed {
			t.Errorf("%q: got %v, want allowed = %t", listen, err, allowed)
		}
	}
}

func TestAFailureToStartSaysWhy(t *testing.T) {
	running, _ := start(t, t.TempDir())
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, c := range []struct{ listen, dir, want string }{
		{strings.TrimPrefix(running.URL(), "nats://"), t.TempDir(), "listen"},
		{"127.0.0.1:0", file, "JetStream"},
		{"127.0.0.1", t.TempDir(), "loopback"},
	} {
		b, err := Start(c.listen, c.dir, quiet)
		if err == nil {
			b.Close()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %s: got %v, want an error about %q", c.listen, c.dir, err, c.want)
		}
	}
}
