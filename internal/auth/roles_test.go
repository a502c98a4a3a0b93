package auth_test

import (
	"slices"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func hostFor(lifetime time.Duration) *auth.Claims {
	return &auth.Claims{Role: auth.Host, RegisteredClaims: jwt.RegisteredClaims{ExpiresAt: jwt.NewNumericDate(time.Now().Add(lifetime))}}
}

func TestEveryCallIsOpenToAHost(t *testing.T) {
	for _, call := range api.Calls {
		if err := hostFor(time.Hour).Authorize(call.NewRequest()); refusal.Is(err, messages.CodePermissionDenied) {
			t.Errorf("%s: %v", call.Name, err)
		}
	}
}

func TestCallerTellsBearersApart(t *testing.T) {
	caller := func(role auth.Role, subject string, actors ...string) string {
		return (&auth.Claims{Role: role, Actors: actors, RegisteredClaims: jwt.RegisteredClaims{Subject: subject}}).Caller()
	}
	seen := map[string]bool{}
	for _, name := range []string{
		caller(auth.Host, ""), caller(auth.GM, ""), caller(auth.GM, "ann"), caller(auth.Player, "ann", "a"), caller(auth.Player, "bob", "a"),
		caller(auth.Player, "", "a"), caller(auth.Player, "", "a", "b"), caller(auth.Player, "", "a b"),
	} {
		if seen[name] {
			t.Errorf("two bearers are both %q", name)
		}
		seen[name] = true
	}
	if caller(auth.Player, "", "a", "b") != caller(auth.Player, "", "b", "a") || caller(auth.Player, "ann", "a") != caller(auth.Player, "ann", "b") {
		t.Error("a renewed token is taken for another bearer")
	}
}

func TestWhoMayMakeEachCall(t *testing.T) {
	watching := []string{
		messages.CallGetCombat, messages.CallListEvents, messages.CallListSessionEvents, messages.CallListCombats, messages.CallSearchContent, messages.CallDeriveSheet,
	}
	forOneCreature := []string{
		messages.CallSubmitPlayerIntent, messages.CallAnswerPrompt, messages.CallSetStandingOrders, messages.CallLegalActions, messages.CallPreview,
	}
	playing := slices.Concat(watching, forOneCreature,
		[]string{messages.CallRollDice, messages.CallResolveCheck, messages.CallResolveShortRest, messages.CallResolveLongRest})
	narrating := slices.Concat(watching, []string{
		messages.CallNarrate, messages.CallCreateFeed, messages.CallReadFeed, messages.CallAckFeed, messages.CallDeleteFeed, messages.CallGetContent,
	})
	hostsOnly := []string{messages.CallDeleteCombat, messages.CallDeleteSession, messages.CallRevokeToken, messages.CallListRevocations}
	for _, call := range api.Calls {
		allowed := func(role auth.Role, actorID string) bool {
			claims, request := hostFor(time.Hour), call.NewRequest()
			claims.Role, claims.Actors = role, []string{"own"}
			m := request.ProtoReflect()
			for name, value := range map[protoreflect.Name]string{"handle": string(address.NewHandle("s", "r")), "session_id": "s", "actor_id": actorID} {
				if field := m.Descriptor().Fields().ByName(name); field != nil {
					m.Set(field, protoreflect.ValueOfString(value))
				}
			}
			if check, ok := request.(*messages.ResolveCheckRequest); ok {
				check.Member = &messages.PartyMemberSpec{Id: actorID}
			}
			return claims.Authorize(request) == nil
		}
		in := func(calls []string) bool { return slices.Contains(calls, call.Name) }
		exports := call.Name == messages.CallExportCombat
		for role, want := range map[auth.Role]bool{auth.Host: true, auth.GM: !in(hostsOnly), auth.Player: in(playing) || exports, auth.Spectator: in(watching) || exports, auth.Narrator: in(narrating)} {
			if got := allowed(role, "own"); got != want {
				t.Errorf("%s by a %s: allowed is %t", call.Name, role, got)
			}
		}
	}
}
