package client_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/messages"
)

func hasAnn(attendees []*messages.Attendee) bool {
	return slices.ContainsFunc(attendees, func(a *messages.Attendee) bool { return a.GetSubject() == "ann" })
}

func TestPresenceSharesASubscriptionAndOutlastsACut(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	c := s.dial([]string{p.address})
	// This one's subscription is made without presence.
	r := s.reader(c.FollowSession(s.ctx, "s", ""))
	r.live(handle)
	r.live(handle)
	next, leave := iter.Pull2(c.FollowPresence(s.ctx, "s"))
	defer leave()
	await := func(holds func(*messages.Presence) bool) *messages.Presence {
		for {
			presence, err, _ := next()
			if s.check(err); holds(presence) {
				return presence
			}
		}
	}
	if first := await(func(*messages.Presence) bool { return true }); first.GetSessionId() != "s" || hasAnn(first.GetPresent()) {
		t.Errorf("at first, %v", first)
	}
	claims := auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero"}}
	claims.Subject = "ann"
	ann := s.dialAs(s.url, claims)
	if came := await(func(p *messages.Presence) bool { return hasAnn(p.GetJoined()) }); !hasAnn(came.GetPresent()) {
		t.Errorf("on her coming, %v", came)
	}
	s.dialAs(s.url, auth.Claims{Role: auth.Spectator, Session: "s"})
	await(func(p *messages.Presence) bool { return p.GetSpectators() == 1 })
	r.live(handle)
	p.cut()
	ann.Close()
	if went := await(func(p *messages.Presence) bool { return hasAnn(p.GetLeft()) }); hasAnn(went.GetPresent()) {
		t.Errorf("on her going, %v", went)
	}
	r.live(handle)
}

func TestPresenceIsRefusedOverNATSAndInAnotherSession(t *testing.T) {
	s := newStack(t)
	for code, presences := range map[string]iter.Seq2[*messages.Presence, error]{
		messages.CodeNotAllowed:       s.host.FollowPresence(s.ctx, "s"),
		messages.CodePermissionDenied: s.dialAs(s.url, auth.Claims{Role: auth.Spectator, Session: "s"}).FollowPresence(s.ctx, "another"),
	} {
		next, leave := iter.Pull2(presences)
		_, err, _ := next()
		leave()
		s.refused(err, code)
	}
}
