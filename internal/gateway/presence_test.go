package gateway_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// awaitPresence reads frames until one is a presence that holds.
func (r rawSocket) awaitPresence(t *testing.T, holds func(*messages.Presence) bool) *messages.Presence {
	t.Helper()
	for {
		if p := r.read(t).GetPresence(); p != nil && holds(p) {
			return p
		}
	}
}

func TestSubscribersLearnWhoConnectsAndDrops(t *testing.T) {
	s := newStack(t)
	elsewhere, stop := gt.Serve(t, s.broker.URL())
	host, spectator := s.dialRaw(t, gt.HostToken(t)), s.dialRaw(t, gt.Token(t, auth.Claims{Role: auth.Spectator, Session: "s"}))
	for _, watcher := range []rawSocket{host, spectator} {
		watcher.send(t, 1, &messages.Subscribe{SessionId: "s", Presence: true})
		watcher.awaitPresence(t, func(p *messages.Presence) bool { return p.GetSpectators() == 1 })
	}
	gt.Dial(t, elsewhere, gt.Token(t, auth.Claims{Role: auth.GM, Session: "other"}), wire.JSON)
	first := gt.Dial(t, s.url, heroToken(t), wire.JSON)
	gt.Dial(t, elsewhere, heroToken(t), wire.JSON)
	ann := &messages.Attendee{Role: "player", Subject: "ann", ActorIds: []string{"hero"}}
	next := func(watcher rawSocket, want *messages.Presence) {
		t.Helper()
		want.SessionId, want.Spectators = "s", 1
		if got := watcher.awaitPresence(t, func(*messages.Presence) bool { return true }); !proto.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	next(host, &messages.Presence{Present: []*messages.Attendee{ann}, Joined: []*messages.Attendee{ann}})
	anonymous := []*messages.Attendee{{Role: "player", Subject: "ann"}}
	next(spectator, &messages.Presence{Present: anonymous, Joined: anonymous})

	// She has left only once both her sockets have.
	first.Close()
	stop()
	next(host, &messages.Presence{Left: []*messages.Attendee{ann}})
}
