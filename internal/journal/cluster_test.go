package journal

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/testbed"
)

// startCluster starts three servers, and returns the URL of one.
func startCluster(t *testing.T) (clientURL string) {
	t.Helper()
	// JetStream wants a route of the first server too, and nothing can listen on port 0.
	routes := []*url.URL{{Scheme: "nats", Host: "127.0.0.1:0"}}
	var servers []*server.Server
	for i := range 3 {
		s, err := server.NewServer(&server.Options{
			ServerName: fmt.Sprint("nats-", i), Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir(),
			Cluster: server.ClusterOpts{Name: "fray", Host: "127.0.0.1", Port: server.RANDOM_PORT}, Routes: routes,
		})
		must(t, err)
		s.Start()
		t.Cleanup(func() {
			s.Shutdown()
			s.WaitForShutdown()
		})
		if !s.ReadyForConnections(time.Minute) {
			t.Fatal("a server did not start")
		}
		if servers = append(servers, s); i == 0 {
			routes = []*url.URL{{Scheme: "nats", Host: s.ClusterAddr().String()}}
		}
	}
	return servers[0].ClientURL()
}

func TestOnThreeReplicas(t *testing.T) {
	t.Parallel()
	clientURL := startCluster(t)
	open := func(t *testing.T, maxBytes int64) *bed {
		t.Helper()
		b := openBed(t, testbed.Connect(t, clientURL), Config{Replicas: 3, MaxBytes: maxBytes})
		t.Cleanup(func() {
			_, err := persist(context.Background(), &b.reading, func(ctx context.Context) (any, error) { return nil, b.jetStream.DeleteStream(ctx, StreamName) })
			if !errors.Is(err, jetstream.ErrStreamNotFound) {
				must(t, err)
			}
		})
		return b
	}
	t.Run("a write in flight is waited out", func(t *testing.T) { raceUntilInFlight(open(t, 0)) })
	t.Run("a full journal", func(t *testing.T) { fillAndMakeRoom(open(t, smallJournal)) })
}

// raceUntilInFlight has writers race for each place in a combat, until JetStream
// has been heard to tell one of them that another's write is in flight.
func raceUntilInFlight(b *bed) {
	t := b.t
	acks, err := b.conn.SubscribeSync(nats.InboxPrefix + ">")
	must(t, err)
	testbed.Eventually(t, "a write meets one in flight", func() (met bool) {
		var writers sync.WaitGroup
		won := make(chan Entry, 8)
		for i := range cap(won) {
			record := b.following(ours, 1, i)
			writers.Go(func() {
				if entry, err := b.Append(t.Context(), ours, record); err == nil {
					won <- entry
				} else if !errors.Is(err, ErrStale) {
					t.Error(err)
				}
			})
		}
		if writers.Wait(); len(won) != 1 {
			t.Fatalf("%d writers won", len(won))
		}
		b.heads[ours] = <-won
		for ack, err := acks.NextMsg(0); err == nil; ack, err = acks.NextMsg(0) {
			met = met || hasCode(ack, codeWriteInFlight)
		}
		return met
	})
	// A sole writer meets its own last write now and then.
	for range 200 {
		b.add(ours, 1)
	}
	b.wantEnd(uint64(b.heads[ours].ThroughSeq()))
}

const smallJournal = 16 << 10

func TestAFullJournalRefusesUntilRoomIsMade(t *testing.T) {
	t.Parallel()
	conn, _ := connect(t)
	fillAndMakeRoom(openBed(t, conn, Config{Replicas: 1, MaxBytes: smallJournal}))
}

func fillAndMakeRoom(b *bed) {
	t := b.t
	first := b.add(ours, 1)
	b.add(ours, 1)
	// The last records are as small as a tombstone, so that none fits.
	for _, size := range []int{1000, 0} {
		for {
			entry, err := b.Append(t.Context(), theirs, b.following(theirs, 1, size))
			if err != nil {
				wantError(t, err, ErrFull)
				break
			}
			b.heads[theirs] = entry
		}
	}
	for _, handle := range []address.Handle{ours, theirs} {
		_, err := b.Append(t.Context(), handle, b.following(handle, 1, 1000))
		wantError(t, err, ErrFull)
	}
	wantError(t, b.Erase(t.Context(), ours, first.Position), ErrStale)
	wantError(t, b.eraseUnfenced(t.Context(), ours, first.Position), ErrStale)
	b.wantWhole(ours)
	b.wantWhole(theirs)

	b.wantDeleted(theirs, true)
	b.put(ours, b.following(ours, 1, 1000))
	b.wantWhole(ours)
}
