package actors

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// wantAnswer returns a check that a call is answered as the engine alone answers it.
func (c client) wantAnswer(request proto.Message) func(proto.Message, error) {
	return func(want proto.Message, err error) {
		c.t.Helper()
		must(c.t, err)
		wantEqual(c.t, "the answer", c.ok(request), want)
	}
}

func TestAdviceStoresNothingAndDrawsNoDie(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, _ := b.start(duel("start"))
	twin, _, err := engine.Start(duel("start"))
	must(t, err)
	want, err := twin.Submit(strike("", ""))
	must(t, err)
	twin, _, err = engine.Start(duel("start"))
	must(t, err)

	preview := &messages.PreviewRequest{Handle: handle, ActorId: "hero", Intent: strike("", "").GetIntent()}
	b.wantAnswer(preview)(twin.Preview(preview))
	b.wantAnswer(&messages.LegalActionsRequest{Handle: handle})(twin.LegalActions(nil))
	preview.ActorId = "foe"
	b.refused(preview, messages.CodeNotYourTurn, "actor_id")
	b.wantRecords(1)
	wantEvents(t, "the strike's events", eventsOf(b.ok(strike(handle, "strike"))), want)
}

func TestChecksAndRestsNeedNoCombat(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	seed := new(uint64(3))
	party := []*messages.PartyMemberSpec{{Id: "hero", Hp: new(int32(1)), Srd: &messages.SrdSheet{Class: "fighter"}}}
	check := &messages.ResolveCheckRequest{Member: party[0], Check: &messages.Check{Skill: "athletics"}, RngSeed: seed}
	b.wantAnswer(check)(engine.ResolveCheck(check))
	short := &messages.ResolveShortRestRequest{Party: party, RngSeed: seed}
	b.wantAnswer(short)(engine.ResolveShortRest(short))
	long := &messages.ResolveLongRestRequest{Party: party, RngSeed: seed}
	b.wantAnswer(long)(engine.ResolveLongRest(long))
	b.refused(&messages.ResolveCheckRequest{}, messages.CodeMissingField, "member")
	b.refused(&messages.ResolveShortRestRequest{}, messages.CodeMissingField, "party")
	b.refused(&messages.ResolveLongRestRequest{}, messages.CodeMissingField, "party")
	b.wantRecords(0)
	wantEqual(t, "the number of actors", actorCount(n), 0)
}
