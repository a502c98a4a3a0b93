package gateway_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestBadTokensAreRefused(t *testing.T) {
	s := newStack(t)
	sign := func(method jwt.SigningMethod, key any, audience string, lifetime time.Duration) string {
		token, err := jwt.NewWithClaims(method, jwt.MapClaims{"role": "host", "aud": audience, "exp": time.Now().Add(lifetime).Unix()}).SignedString(key)
		if err != nil {
			t.Fatal(err)
		}
		return token
	}
	key := []byte(gt.Secret)
	gt.Start(t, gt.OverConnect(t, s.url, sign(jwt.SigningMethodHS256, key, "fray", time.Hour), wire.JSON), gt.Duel("good"))
	for name, token := range map[string]string{
		"empty":          "",
		"no JWT":         "open-sesame",
		"forged":         sign(jwt.SigningMethodHS256, []byte("another key"), "fray", time.Hour),
		"expired":        sign(jwt.SigningMethodHS256, key, "fray", -time.Minute),
		"alg none":       sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, "fray", time.Hour),
		"wrong audience": sign(jwt.SigningMethodHS256, key, "billing", time.Hour),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := gt.OverConnect(t, s.url, token, wire.JSON)(gt.Duel("s"))
			wantRefusal(t, err, messages.CodeUnauthenticated, "Authorization")
			_, err = gt.TryDial(gt.Context(t), s.url, token, wire.JSON)
			if err == nil || !strings.HasSuffix(err.Error(), "(unauthenticated)") {
				t.Errorf("opening a socket: %v", err)
			}
		})
	}
	if batches := s.batches(t); len(batches) > 0 {
		t.Errorf("a refused call committed %v", batches)
	}
}

func TestTokenIsCheckedBeforeTheBodyIsRead(t *testing.T) {
	header := http.Header{"Content-Type": {"application/json"}, "Content-Encoding": {"gzip"}}
	_, err := gt.Post(gt.Context(t), newStack(t).url+"/fray.v1.CombatService/RollDice", header, []byte("not gzip"))
	wantRefusal(t, err, messages.CodeUnauthenticated, "Authorization")
}

func TestSocketClosesWhenItsTokenExpires(t *testing.T) {
	s := newStack(t)
	// On a busy machine a short token can expire before it is shown.
	for lifetime := 1500 * time.Millisecond; lifetime < gt.Patience; lifetime *= 2 {
		token, err := auth.Key(gt.Secret).Sign(auth.Claims{Role: auth.Host}, lifetime)
		if err != nil {
			t.Fatal(err)
		}
		client, err := gt.TryDial(gt.Context(t), s.url, token, wire.JSON)
		if err != nil {
			continue
		}
		_, err = client.NextBatch(gt.Context(t))
		client.Close()
		if websocket.CloseStatus(err) != 4001 {
			t.Errorf("the socket ended with %v, want 4001", err)
		}
		return
	}
	t.Error("no socket opened")
}

var everyone = []auth.Role{auth.Host, auth.GM, auth.Player, auth.Spectator, auth.Narrator}

func TestCallsByRoleAndSession(t *testing.T) {
	s := newEdge(t, func(edge *gateway.Edge) { edge.IssueTokens, edge.Rate = true, 0 })
	for _, over := range []transport{transports[0], transports[3]} {
		for _, role := range everyone {
			for _, session := range []string{"own", "other"} {
				t.Run(over.name+"/"+string(role)+"/"+session, func(t *testing.T) { s.tryEveryCall(t, over, role, session) })
			}
		}
	}
}

// tryEveryCall calls on a session with a token for the one named "own".
func (s *stack) tryEveryCall(t *testing.T, over transport, role auth.Role, session string) {
	t.Helper()
	const everySession = "*"
	masters, actors, tellers := everyone[:2], everyone[:3], []auth.Role{auth.Host, auth.GM, auth.Narrator}
	untried := slices.Clone(api.Calls)
	claims := auth.Claims{Role: role, Session: "own"}
	if role == auth.Player {
		claims.Actors = []string{"hero"}
	}
	call, started := s.caller(t, over, gt.Token(t, claims)), gt.Start(t, s.host, gt.Duel(session))
	handle, party := started.GetHandle(), gt.Duel(session).GetParty()
	party[0].ZoneId = ""
	heal := &messages.GmCommand{Command: &messages.GmCommand_Heal{Heal: &messages.GmHeal{TargetId: "hero", Amount: 1}}}
	for _, c := range []struct {
		request proto.Message
		roles   []auth.Role
		// field names the session; it is empty in a call outside any.
		field string
	}{
		{gt.Duel(session), masters, "session_id"},
		{&messages.LegalActionsRequest{Handle: handle, ActorId: "hero"}, actors, "handle"},
		{&messages.PreviewRequest{Handle: handle, ActorId: "hero", Intent: &messages.Intent{IntentType: "attack", TargetId: "bandit"}}, actors, "handle"},
		{&messages.SetStandingOrdersRequest{Handle: handle, ActorId: "hero", Orders: &messages.StandingOrders{}}, actors, "handle"},
		{&messages.SubmitGmCommandsRequest{Handle: handle, Commands: []*messages.GmCommand{heal}}, masters, "handle"},
		{&messages.RewindCombatRequest{Handle: handle, ToSeq: started.GetView().GetSeq()}, masters, "handle"},
		{&messages.PauseCombatRequest{Handle: handle}, masters, "handle"},
		{&messages.ResumeCombatRequest{Handle: handle}, masters, "handle"},
		{&messages.AssignControlRequest{Handle: handle, ActorId: "bandit", Controller: "player:bob"}, masters, "handle"},
		{&messages.TimeOutRequest{Handle: gt.Start(t, s.host, gt.Duel(session)).GetHandle(), Timer: messages.TimerIdle}, masters, "handle"},
		{&messages.ListCombatsRequest{SessionId: session}, everyone, "session_id"},
		{s.pausedDuel(t, session), actors, "handle"},
		{gt.Pass(handle, 0), actors, "handle"},
		{&messages.AdvanceMonsterTurnRequest{Handle: handle}, masters, "handle"},
		{&messages.EndCombatRequest{Handle: handle}, masters, "handle"},
		{&messages.RevealSeedRequest{Handle: s.endedDuel(t, session, false)}, masters, "handle"},
		{&messages.ExportCombatRequest{Handle: s.endedDuel(t, session, true)}, everyone[:4], "handle"},
		{&messages.IssueTokenRequest{SessionId: session, Role: "spectator"}, masters, "session_id"},
		{&messages.ReadEncounterRequest{File: []byte("{party: [{id: a}], encounter: [{id: b}]}")}, masters, ""},
		{&messages.GetCombatRequest{Handle: handle}, everyone, "handle"},
		{&messages.ListEventsRequest{Handle: handle}, everyone, "handle"},
		{&messages.ListSessionEventsRequest{SessionId: session, Cursor: "latest"}, everyone, "session_id"},
		{&messages.RollDiceRequest{Expression: "d6"}, actors, ""},
		{&messages.ResolveCheckRequest{Member: party[0], Check: &messages.Check{Ability: "str"}}, actors, ""},
		{&messages.ResolveShortRestRequest{Party: party}, actors, ""},
		{&messages.ResolveLongRestRequest{Party: party}, actors, ""},
		{&messages.RollDiceRequest{Expression: "d6", SessionId: session}, actors, "session_id"},
		{&messages.ResolveCheckRequest{Member: party[0], Check: &messages.Check{Ability: "str"}, SessionId: session}, actors, "session_id"},
		{&messages.ResolveShortRestRequest{Party: party, SessionId: session}, actors, "session_id"},
		{&messages.ResolveLongRestRequest{Party: party, SessionId: session}, actors, "session_id"},
		{&messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "Steel rings."}, tellers, "handle"},
		{&messages.CreateFeedRequest{Name: "tales", SessionId: session}, tellers, "session_id"},
		{&messages.ReadFeedRequest{Name: "tales", SessionId: session}, tellers, "session_id"},
		{&messages.AckFeedRequest{Name: "tales", SessionId: session, ItemHandle: handle, ThroughSeq: 1}, tellers, "session_id"},
		{&messages.DeleteFeedRequest{Name: "tales", SessionId: session}, tellers, "session_id"},
		{&messages.RevokeTokenRequest{SessionId: session, Subject: "mallory"}, everyone[:1], "session_id"},
		{&messages.SearchContentRequest{Query: "bandit"}, everyone, ""},
		{&messages.GetContentRequest{Id: "bandit"}, tellers, ""},
		{&messages.EncounterDifficultyRequest{PartyLevels: []int32{1}, Monsters: []*messages.MonsterCount{{Template: "bandit"}}}, masters, ""},
		{&messages.DeriveSheetRequest{Srd: &messages.SrdSheet{Class: "fighter"}}, everyone, ""},
		{&messages.CreateFeedRequest{Name: "all"}, tellers, everySession},
		{&messages.ReadFeedRequest{Name: "all"}, tellers, everySession},
		{&messages.AckFeedRequest{Name: "all", ItemHandle: handle, ThroughSeq: 1}, tellers, everySession},
		{&messages.DeleteFeedRequest{Name: "all"}, tellers, everySession},
		{&messages.RevokeTokenRequest{Subject: "mallory"}, everyone[:1], everySession},
		{&messages.ListRevocationsRequest{}, everyone[:1], everySession},
		{&messages.Subscribe{Handle: handle}, everyone, "handle"},
		{&messages.Subscribe{SessionId: session, Cursor: "latest"}, everyone, "session_id"},
		{&messages.DeleteCombatRequest{Handle: handle}, everyone[:1], "handle"},
		{&messages.DeleteSessionRequest{SessionId: session}, everyone[:1], "session_id"},
	} {
		if _, subscribe := c.request.(*messages.Subscribe); subscribe && !over.socket {
			continue
		}
		untried = slices.DeleteFunc(untried, func(call *api.Call) bool { return call == api.Of(c.request) })
		switch _, err := call(c.request); {
		case !slices.Contains(c.roles, role):
			wantRefusal(t, err, messages.CodePermissionDenied, "Authorization")
		case c.field == everySession:
			wantRefusal(t, err, messages.CodePermissionDenied, "session_id")
		case session == "other" && c.field != "":
			wantRefusal(t, err, messages.CodePermissionDenied, c.field)
		case refusal.From(err).GetField() == "through_seq": // the acknowledgement is of no item, and only a node could say so
		case err != nil:
			t.Errorf("%T: %v", c.request, err)
		}
	}
	for _, call := range untried {
		t.Errorf("%s is not in the table", call.Name)
	}
}

// pausedDuel starts a duel that waits on the hero's opportunity attack, and returns an answer.
func (s *stack) pausedDuel(t *testing.T, session string) *messages.AnswerPromptRequest {
	t.Helper()
	start := gt.Duel(session)
	start.Party[0].Initiative, start.Party[0].Orders = new(int32(1)), &messages.StandingOrders{Prompts: true}
	handle := gt.Start(t, s.host, start).GetHandle()
	paused := gt.Must[*messages.SubmitPlayerIntentResponse](t, s.host, &messages.SubmitPlayerIntentRequest{
		Handle: handle, ActorId: "bandit", Intent: &messages.Intent{IntentType: "move", TargetZoneId: "4,1"},
	})
	return &messages.AnswerPromptRequest{Handle: handle, ActorId: "hero", PromptId: paused.GetThroughSeq()}
}

func (s *stack) endedDuel(t *testing.T, session string, reveal bool) (handle string) {
	t.Helper()
	handle = gt.Start(t, s.host, gt.Duel(session)).GetHandle()
	gt.Must[proto.Message](t, s.host, &messages.EndCombatRequest{Handle: handle})
	if reveal {
		gt.Must[proto.Message](t, s.host, &messages.RevealSeedRequest{Handle: handle})
	}
	return handle
}

func TestARecordIsClosedToPlayersUntilItsSeedIsRevealed(t *testing.T) {
	s := newStack(t)
	export := &messages.ExportCombatRequest{Handle: s.endedDuel(t, "s", false)}
	for _, claims := range []auth.Claims{{Role: auth.Player, Session: "s", Actors: []string{"hero"}}, {Role: auth.Spectator, Session: "s"}} {
		for _, over := range transports {
			_, err := s.caller(t, over, gt.Token(t, claims))(export)
			wantRefusal(t, err, messages.CodePermissionDenied, "handle")
		}
	}
}

func TestPlayerCommandsOnlyItsOwnCreatures(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	gt.Must[proto.Message](t, s.host, gt.Pass(handle, 0))
	for _, over := range transports {
		_, err := s.caller(t, over, gt.Token(t, auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero"}}))(gt.Pass(handle, 1))
		wantRefusal(t, err, messages.CodePermissionDenied, "actor_id")
	}
}
