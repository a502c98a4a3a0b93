package actors

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

type crackedDice struct{}

func (crackedDice) Roll(int32) int32 { panic("the die is cracked") }

func TestAPanicInARuleRefusesOneCommand(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	n = b.restart(n, Options{})
	cracked := false
	b.intercept(n, handle, func(a *combatActor, _ *request) {
		if !cracked {
			cracked = true
			engine.WithDice(crackedDice{})(a.combat)
		}
	})

	_, err := b.begin(strike(handle, "blow"))()
	wantRefusal(t, err, messages.CodeInternal, "")
	if strings.Contains(refusal.From(err).GetMessage(), "cracked") {
		t.Errorf("the caller was told the cause: %v", err)
	}
	for _, clue := range []string{"the die is cracked", handle, "journal position 1", "longsword", "crackedDice.Roll"} {
		if !strings.Contains(b.log.String(), clue) {
			t.Errorf("the log lacks %q", clue)
		}
	}
	b.wantRecords(1)

	twin, _, err := engine.Start(duel("start"))
	must(t, err)
	wantEqual(t, "the view", b.view(handle), twin.View())
	want, err := twin.Submit(strike("", ""))
	must(t, err)
	wantEvents(t, "the resend's events", eventsOf(b.ok(strike(handle, "blow"))), want)
}

func TestARecordOfALaterReleaseIsNotPlayedOver(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, seq := b.start(duel("start"))
	other, _ := b.start(duel("other"))
	later, err := proto.Marshal(&journal.Record{Format: 99, Previous: 1, Events: []*messages.Event{{Seq: seq + 1}}})
	must(t, err)
	_, err = b.jetStream().Publish(t.Context(), "fray.journal."+handle, later)
	must(t, err)

	b.refused(nthPass(handle, 0), messages.CodeInternal, "")
	b.refused(&messages.GetCombatRequest{Handle: handle}, messages.CodeInternal, "")
	b.refused(&messages.ListEventsRequest{Handle: handle}, messages.CodeInternal, "")
	if !strings.Contains(b.log.String(), "format 99") {
		t.Error("the log does not name the format")
	}
	b.wantRecords(3)
	b.ok(nthPass(other, 0))
}

func TestAMissingRecordIsAFaultAndNoUnknownHandle(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	b.ok(nthPass(handle, 0))
	b.ok(nthPass(handle, 1))
	must(t, b.stream().DeleteMsg(t.Context(), 2))
	b.restart(n, Options{})
	b.refused(nthPass(handle, 0), messages.CodeInternal, "")
	b.wantRecords(3)
}

func TestARecordThatDoesNotFitIsRefused(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	config := b.stream().CachedInfo().Config
	config.MaxMsgSize = 100
	_, err := b.jetStream().UpdateStream(t.Context(), config)
	must(t, err)
	b.refused(duel("start"), messages.CodeTooLarge, "")
	b.wantRecords(0)
	wantEqual(t, "actors", actorCount(n), 0)
}
