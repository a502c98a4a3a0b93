package gateway_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func heroToken(t *testing.T) string {
	t.Helper()
	claims := auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero"}}
	claims.Subject = "ann"
	return gt.Token(t, claims)
}

func TestRecordedRollsReachTheSessionLessItsSecrets(t *testing.T) {
	s := newStack(t)
	watcher := s.subscribe(t, gt.Token(t, auth.Claims{Role: auth.Spectator, Session: "s"}), wire.JSON, &messages.Subscribe{SessionId: "s", Sentences: true})
	player := s.caller(t, transports[2], heroToken(t))
	rolled := gt.Must[*messages.RollDiceResponse](t, player, &messages.RollDiceRequest{SessionId: "s", RequestId: "r", Expression: "d20"})
	if event := gt.Next(t, watcher).GetEvents()[0]; event.GetBy() != "player:ann" || !proto.Equal(event.GetDiceRolled().GetRoll(), rolled.GetRoll()) || event.GetSentence() == "" {
		t.Errorf("got %v", event)
	}

	check := &messages.ResolveCheckRequest{
		SessionId: "s", Member: &messages.PartyMemberSpec{Id: "spy", Name: "The Spy", Srd: &messages.SrdSheet{}},
		Check: &messages.Check{Skill: "stealth", Dc: new(int32(15))}, Secret: true,
	}
	gt.Must[proto.Message](t, s.host, check)
	if batch := gt.Next(t, watcher); len(batch.GetEvents()) > 0 || len(batch.GetNames()) > 0 || batch.GetThroughSeq() != 2 {
		t.Errorf("a secret check came as %v", batch)
	}
	check.Secret = false
	gt.Must[proto.Message](t, s.host, check)
	batch := gt.Next(t, watcher)
	if e := batch.GetEvents()[0].GetCheckRolled(); e.Success == nil || e.TargetNumber != nil || batch.GetNames()["spy"] != "The Spy" {
		t.Errorf("an open check came as %v", batch)
	}
}

func TestAPlayerRecordsOnlyFairRollsOfItsOwn(t *testing.T) {
	s := newStack(t)
	player, other := s.caller(t, transports[0], heroToken(t)), &messages.PartyMemberSpec{Id: "mage", Srd: &messages.SrdSheet{}}
	for field, request := range map[string]proto.Message{
		"rng_seed":    &messages.RollDiceRequest{SessionId: "s", Expression: "d20", RngSeed: new(uint64(0))},
		"secret":      &messages.RollDiceRequest{SessionId: "s", Expression: "d20", Secret: true},
		"member.id":   &messages.ResolveCheckRequest{SessionId: "s", Member: other, Check: &messages.Check{Ability: "int"}},
		"party[1].id": &messages.ResolveLongRestRequest{SessionId: "s", Party: []*messages.PartyMemberSpec{{Id: "hero"}, other}},
	} {
		_, err := player(request)
		wantRefusal(t, err, messages.CodePermissionDenied, field)
	}
	if batches := s.batches(t); len(batches) > 0 {
		t.Errorf("recorded %v", batches)
	}
}

func TestNarrationReachesItsAudience(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle, seq := started.GetHandle(), int(started.GetView().GetSeq())
	narrator := s.caller(t, transports[0], gt.Token(t, auth.Claims{Role: auth.Narrator}))
	for _, request := range []*messages.NarrateRequest{{Text: "gm", Audience: "gm"}, {Text: "hero", Audience: "actors", ActorIds: []string{"hero"}}, {Text: "all"}} {
		request.Handle, request.FromSeq = handle, 1
		gt.Must[proto.Message](t, narrator, request)
	}
	for _, c := range []struct {
		token  string
		viewer *messages.Viewer
		want   string
	}{
		{gt.Token(t, auth.Claims{Role: auth.GM, Session: "s"}), nil, "gm hero all "},
		{heroToken(t), nil, "hero all "},
		{gt.Token(t, auth.Claims{Role: auth.Spectator, Session: "s"}), nil, "all "},
		{gt.HostToken(t), &messages.Viewer{ActorIds: []string{"hero"}}, "hero all "},
		{gt.HostToken(t), &messages.Viewer{}, "all "},
	} {
		got := ""
		for _, event := range gt.Follow(t, s.subscribe(t, c.token, wire.Protobuf, &messages.Subscribe{Handle: handle, AfterSeq: uint32(seq), Viewer: c.viewer}), seq, seq+3) {
			got += event.GetNarrated().GetText() + " "
		}
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestSentencesAreTheSameLiveAndListed(t *testing.T) {
	s := newStack(t)
	start := gt.Duel("s")
	start.Party[0].Name = "Brenna"
	handle, token := gt.Start(t, s.host, start).GetHandle(), heroToken(t)
	plain := s.subscribe(t, token, wire.JSON, &messages.Subscribe{Handle: handle})
	told := s.subscribe(t, token, wire.JSON, &messages.Subscribe{Handle: handle, Sentences: true})
	gt.Advance(t, s.host, handle, 1)
	player := s.caller(t, transports[1], token)
	listed := gt.Must[*messages.ListEventsResponse](t, player, &messages.ListEventsRequest{Handle: handle, Sentences: true})
	gt.Same(t, "events", gt.Follow(t, told, 0, int(listed.GetThroughSeq())), listed.GetEvents())
	gt.Same(t, "events with no sentence", gt.Follow(t, plain, 0, int(listed.GetThroughSeq())), gt.History(t, player, handle))
	for _, event := range listed.GetEvents() {
		if event.GetTurnStarted().GetActorId() == "hero" && event.GetSentence() != "It is Brenna's turn." || event.GetSentence() == "" {
			t.Errorf("got %v", event)
		}
	}
}

func TestOnlyThoseWhoSeeAllChooseAViewer(t *testing.T) {
	s := newStack(t)
	handle, viewer := gt.Start(t, s.host, gt.Duel("s")).GetHandle(), &messages.Viewer{ActorIds: []string{"bandit"}}
	for _, request := range []proto.Message{
		&messages.ListEventsRequest{Handle: handle, Viewer: viewer}, &messages.ListSessionEventsRequest{SessionId: "s", Viewer: viewer},
		&messages.Subscribe{Handle: handle, Viewer: viewer},
	} {
		_, err := s.caller(t, transports[2], heroToken(t))(request)
		wantRefusal(t, err, messages.CodePermissionDenied, "viewer")
	}
}
