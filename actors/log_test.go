package actors

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

var logHandle = string(address.Log(session))

func loggedRoll(requestID string) *messages.RollDiceRequest {
	return &messages.RollDiceRequest{SessionId: session, RequestId: requestID, Expression: "20d100", Label: "loot"}
}

func wounded() []*messages.PartyMemberSpec {
	return []*messages.PartyMemberSpec{{Id: "hero", Name: "Hero", Hp: new(int32(1)), Srd: &messages.SrdSheet{Class: "fighter"}}}
}

func TestWhatNamesASessionIsRecordedOnce(t *testing.T) {
	for first, request := range map[string]proto.Message{
		"dice_rolled":  loggedRoll("r"),
		"check_rolled": &messages.ResolveCheckRequest{SessionId: session, RequestId: "r", Member: wounded()[0], Check: &messages.Check{Skill: "stealth"}},
		"save_rolled":  &messages.ResolveCheckRequest{SessionId: session, RequestId: "r", Member: wounded()[0], Check: &messages.Check{Ability: "dex", Save: true}},
		"rested":       &messages.ResolveShortRestRequest{SessionId: session, RequestId: "r", Party: wounded()},
		"rested long":  &messages.ResolveLongRestRequest{SessionId: session, RequestId: "r", Party: wounded()},
	} {
		t.Run(first, func(t *testing.T) {
			b := newBed(t)
			n, live := b.node(Options{}), b.watch(messages.EventsSubject(session))
			b.caller = "gm:ann"
			b.ok(loggedRoll("earlier"))
			nextBatch(t, live, wire.JSON)
			response := b.ok(request)
			batch := nextBatch(t, live, wire.JSON)
			event := batch.GetEvents()[0]
			wantEqual(t, "the batch", []any{batch.GetHandle(), batch.GetFromSeq(), event.GetType(), event.GetBy()},
				[]any{logHandle, uint32(2), strings.Fields(first)[0], "gm:ann"})
			wantEvents(t, "the log", b.history(logHandle, 1), batch.GetEvents())

			wantEqual(t, "a repeat", b.ok(request), response)
			b.restart(n, Options{})
			wantEqual(t, "a repeat on another node", b.ok(request), response)
			b.refused(&messages.RollDiceRequest{SessionId: session, RequestId: "r", Expression: "d4"}, messages.CodeRequestIDReused, "request_id")
			b.wantRecords(2)
		})
	}
}

func TestARecordedRollIsTheOneInTheReply(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	rolled := b.ok(loggedRoll("")).(*messages.RollDiceResponse)
	wantEqual(t, "the event", b.history(logHandle, 0)[0].GetDiceRolled(), &messages.DiceRolled{Roll: rolled.GetRoll(), Label: "loot"})
}

func TestRivalNodesRecordEachRollOnce(t *testing.T) {
	const rolls = 40
	b := newBed(t)
	nodes := []client{b.to(b.node(Options{})), b.to(b.node(Options{}))}
	for i := range rolls {
		data, err := b.format.Marshal(loggedRoll(fmt.Sprint(i)))
		must(t, err)
		// A resend is served where it lands, whoever owns the log.
		subject := address.Resend("00", messages.CallRollDice)
		one, other := nodes[0].send(subject, data, &messages.RollDiceResponse{}), nodes[1].send(subject, data, &messages.RollDiceResponse{})
		first, err := one()
		must(t, err)
		second, err := other()
		must(t, err)
		wantEqual(t, "the other node's reply", second, first)
	}
	b.wantRecords(rolls)
}

func TestRecordingRefusals(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	for _, unrecorded := range []*messages.RollDiceRequest{{RequestId: "r"}, {Secret: true}, {Label: "loot"}} {
		unrecorded.Expression = "d6"
		b.refused(unrecorded, messages.CodeMissingField, "session_id")
	}
	b.refused(&messages.RollDiceRequest{SessionId: "a.b", Expression: "d6"}, messages.CodeInvalidField, "session_id")
	b.refused(&messages.RollDiceRequest{SessionId: session, Expression: "d"}, messages.CodeInvalidField, "expression")
	b.refused(&messages.RollDiceRequest{SessionId: session, Expression: "d6", Label: strings.Repeat("x", 201)}, messages.CodeTooLarge, "label")
	b.refused(&messages.NarrateRequest{Handle: logHandle, FromSeq: 1, Text: "Luck."}, messages.CodeInvalidField, "from_seq")
	b.ok(&messages.RollDiceRequest{Expression: "d6"})
	b.wantRecords(0)
}

func TestASessionsLogIsNoCombat(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	first := b.ok(loggedRoll("r"))
	b.refused(&messages.GetCombatRequest{Handle: logHandle}, messages.CodeUnknownHandle, "handle")
	b.refused(&messages.EndCombatRequest{Handle: logHandle}, messages.CodeUnknownHandle, "handle")
	wantEqual(t, "the listing", b.ok(&messages.ListCombatsRequest{SessionId: session}), proto.Message(&messages.ListCombatsResponse{}))
	wantEqual(t, "a narration's seq", lastSeq(b.ok(&messages.NarrateRequest{Handle: logHandle, FromSeq: 1, Text: "Luck."})), 2)

	b.ok(&messages.DeleteSessionRequest{SessionId: session})
	b.refused(&messages.ListEventsRequest{Handle: logHandle}, messages.CodeUnknownHandle, "handle")
	if proto.Equal(b.ok(loggedRoll("r")), first) {
		t.Error("an id outlived its log")
	}
	wantEqual(t, "the new log's length", len(b.history(logHandle, 0)), 1)
}

func TestRetentionErasesALog(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	b.ok(loggedRoll("r"))
	b.restart(n, Options{Retention: time.Millisecond})
	eventually(t, "the log is erased", func() bool { return b.stream().CachedInfo().State.Msgs == 0 })
}
