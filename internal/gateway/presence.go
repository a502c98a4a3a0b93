package gateway

import (
	"slices"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// announceEvery is how often the gateway says again who is connected to each session.
const announceEvery = 5 * time.Second

// attend makes the bearer of a token present in its session, until leave is called.
// A token for all sessions is present in none.
func (g *gateway) attend(claims *auth.Claims) (leave func()) {
	switch {
	case claims.Session == "":
		return func() {}
	case claims.Role == auth.Spectator:
		return g.board.Attend(claims.Session, nil)
	default:
		return g.board.Attend(claims.Session, &messages.Attendee{Role: string(claims.Role), Subject: claims.Subject, ActorIds: slices.Sorted(slices.Values(claims.Actors))})
	}
}

// watchPresence sends a subscriber who is connected to its session, until stop returns.
func (g *gateway) watchPresence(r feed.Request) (stop func(), err error) {
	return g.board.Watch(r.Key.Session, func(p *messages.Presence) {
		if p = r.Viewer.Presence(p); r.Stream {
			r.Sink.Send(r.Format, wire.ServerSentEvent("presence", "", p))
			return
		}
		frame, _ := r.Format.Marshal(&messages.ServerFrame{Body: &messages.ServerFrame_Presence{Presence: p}}) // it was just decoded
		r.Sink.Send(r.Format, frame)
	})
}
