package actors

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

type badRequest struct {
	request     proto.Message
	code, field string
}

func badRequests(handle string, seq uint32) map[string]badRequest {
	type start = messages.StartCombatRequest
	type submit = messages.SubmitPlayerIntentRequest
	changedStart := func(change func(*start)) *start {
		request := duel("bad")
		change(request)
		return request
	}
	changedStrike := func(change func(*submit)) *submit {
		request := strike(handle, "bad")
		change(request)
		return request
	}
	cases := map[string]badRequest{
		"a repeated id":      {changedStart(func(s *start) { s.Encounter[0].Id = "hero" }), messages.CodeDuplicateID, "encounter[0].id"},
		"two on a cell":      {changedStart(func(s *start) { s.Encounter[0].ZoneId = "0,0" }), messages.CodeCellOccupied, "encounter[0].zone_id"},
		"no session":         {changedStart(func(s *start) { s.SessionId = "" }), messages.CodeMissingField, "session_id"},
		"an unknown weapon":  {changedStrike(func(s *submit) { s.Intent.WeaponId = "longswrod" }), messages.CodeUnknownWeapon, "intent.weapon_id"},
		"an unknown actor":   {changedStrike(func(s *submit) { s.ActorId = "nobody" }), messages.CodeUnknownCreature, "actor_id"},
		"no intent":          {changedStrike(func(s *submit) { s.Intent = nil }), messages.CodeMissingField, "intent"},
		"a long request_id":  {strike(handle, strings.Repeat("x", api.MaxRequestIDBytes+1)), messages.CodeTooLarge, "request_id"},
		"out of turn":        {pass(handle, "bad", "foe"), messages.CodeNotYourTurn, "actor_id"},
		"the AI out of turn": {&messages.AdvanceMonsterTurnRequest{Handle: handle, ActorId: "foe"}, messages.CodeNotYourTurn, "actor_id"},
		"an unknown handle":  {strike(string(address.NewHandle(session, "bad")), "bad"), messages.CodeUnknownHandle, "handle"},
		"unknown equipment": {
			changedStart(func(s *start) { s.Party[0].Srd.Equipment[0] = "longswrod" }), messages.CodeUnknownWeapon, "party[0].srd.equipment[0]",
		},
		"a command from the future": {changedStrike(func(s *submit) { s.SeenSeq = new(seq + 1) }), messages.CodeInvalidField, "seen_seq"},
		"a view from the future":    {&messages.GetCombatRequest{Handle: handle, SeenSeq: new(seq + 1)}, messages.CodeInvalidField, "seen_seq"},
		"a list from the future":    {&messages.ListEventsRequest{Handle: handle, SeenSeq: new(seq + 1)}, messages.CodeInvalidField, "seen_seq"},
		"after_seq beyond the end":  {&messages.ListEventsRequest{Handle: handle, AfterSeq: seq + 1}, messages.CodeInvalidField, "after_seq"},
		"no cursor at all":          {&messages.ListSessionEventsRequest{SessionId: session, Cursor: "7"}, messages.CodeInvalidField, "cursor"},
		"a cursor beyond the end": {
			&messages.ListSessionEventsRequest{SessionId: session, Cursor: address.Cursor(2)}, messages.CodeInvalidField, "cursor",
		},
		"dice that are none": {&messages.RollDiceRequest{Expression: "d"}, messages.CodeInvalidField, "expression"},
	}
	for _, id := range []string{"a.b", "*", ">", "a b", "a\r\nb"} {
		cases["a start in "+id] = badRequest{changedStart(func(s *start) { s.SessionId = id }), messages.CodeInvalidField, "session_id"}
		cases["a list of "+id] = badRequest{&messages.ListSessionEventsRequest{SessionId: id}, messages.CodeInvalidField, "session_id"}
	}
	return cases
}

func TestABadRequestChangesNothing(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, seq := b.start(duel("start"))
	before := b.view(handle)
	watch := b.watch("fray.events.>")
	for name, bad := range badRequests(handle, seq) {
		t.Run(name, func(t *testing.T) {
			for _, format := range []wire.Format{wire.JSON, wire.Protobuf} {
				client{t: t, conn: b.conn, format: format}.refused(bad.request, bad.code, bad.field)
			}
		})
	}
	b.wantRecords(1)
	wantEqual(t, "batches", b.heard(watch, n.conn), 0)
	wantEqual(t, "the view", b.view(handle), before)
	untouched, _ := b.start(duel("untouched"))
	wantEqual(t, "the dice", b.ok(strike(handle, "blow")), b.ok(strike(untouched, "blow")))
	wantEqual(t, "the log", b.log.String(), "")
}

func TestABadMessageChangesNothing(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, _ := b.start(duel("start"))
	on := "fray.combat." + handle + "."
	for name, c := range map[string]struct {
		subject, data, code, field string
		format                     wire.Format
		caller                     string
	}{
		"an unknown field": {subject: "fray.api.StartCombat", data: `{"party": [{"zone": "x"}]}`, code: messages.CodeUnknownField, field: "party[0].zone"},
		"fixed dice":       {subject: on + "AdvanceMonsterTurn", data: `{"dice": [20]}`, code: messages.CodeUnknownField, field: "dice"},
		"an unknown number": {
			subject: on + "EndCombat", data: "\xf8\x3e\x01", format: wire.Protobuf, code: messages.CodeUnknownField,
		},
		"broken JSON":         {subject: on + "EndCombat", data: ` {"request_id": `, code: messages.CodeMalformed},
		"broken protobuf":     {subject: on + "EndCombat", data: "\x12\x05a", format: wire.Protobuf, code: messages.CodeMalformed},
		"too many bytes":      {subject: on + "EndCombat", data: "{" + strings.Repeat(" ", wire.MaxRequestBytes) + "}", code: messages.CodeTooLarge},
		"another handle":      {subject: on + "EndCombat", data: `{"handle": "other"}`, code: messages.CodeInvalidField, field: "handle"},
		"a long caller":       {subject: on + "EndCombat", caller: strings.Repeat("x", maxCallerBytes+1), code: messages.CodeTooLarge, field: messages.HeaderCaller},
		"an unknown call":     {subject: on + "EndCombta", code: messages.CodeUnknownCall},
		"no handle":           {subject: "fray.combat.EndCombat", code: messages.CodeUnknownCall},
		"a handle not needed": {subject: on + "RollDice", code: messages.CodeUnknownCall},
		"the wrong subject":   {subject: "fray.api.EndCombat", data: `{"handle": "` + handle + `"}`, code: messages.CodeUnknownCall},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := client{t: t, conn: b.conn, format: c.format, caller: c.caller}.send(c.subject, []byte(c.data), &emptypb.Empty{})()
			wantRefusal(t, err, c.code, c.field)
		})
	}
	b.wantRecords(1)
}

func TestEveryCallIsServed(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	for _, call := range api.Calls {
		subject := messages.APISubject(call.Name)
		if call.OnCombat() {
			handle, _ := b.start(duel(call.Name))
			subject = messages.CombatSubject(handle, call.Name)
		}
		if _, err := b.send(subject, nil, call.NewResponse())(); refusal.Is(err, messages.CodeInternal) || refusal.Is(err, messages.CodeUnknownCall) {
			t.Errorf("an empty %s: %v", call.Name, err)
		}
	}
}
