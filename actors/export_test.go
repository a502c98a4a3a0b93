package actors

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"testing"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/replay"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func (c client) ExportCombat(_ context.Context, request *messages.ExportCombatRequest) (*messages.ExportCombatResponse, error) {
	return c.ok(request).(*messages.ExportCombatResponse), nil
}

func TestTheSeedIsPledgedAtTheStartAndRevealedOnlyAfterTheEnd(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	start, watch := duel("start"), b.watch("fray.events.*")
	start.RngSeed = new(uint64(7))
	started := b.ok(start).(*messages.StartCombatResponse)
	handle, hash := started.GetHandle(), started.GetSeedHash()
	wantEqual(t, "the first batch's hash", nextBatch(t, watch, wire.JSON).GetSeedHash(), hash)
	reveal := &messages.RevealSeedRequest{Handle: handle, RequestId: "reveal"}
	b.refused(reveal, messages.CodeNotAllowed, "handle")

	// A new setup, and a new node, keep the pledge.
	b.ok(reinforce(handle))
	b.ok(&messages.EndCombatRequest{Handle: handle})
	n = b.restart(n, Options{})
	wantEqual(t, "a resent start's hash", b.ok(start).(*messages.StartCombatResponse).GetSeedHash(), hash)
	wantEqual(t, "history's hash", b.ok(&messages.ListEventsRequest{Handle: handle}).(*messages.ListEventsResponse).GetSeedHash(), hash)
	sealed := b.ok(&messages.ExportCombatRequest{Handle: handle}).(*messages.ExportCombatResponse)
	wantEqual(t, "the secrets before the reveal", sealed.GetSeed()+sealed.GetSalt(), "")

	told := b.ok(reveal).(*messages.RevealSeedResponse)
	wantEqual(t, "the seed", told.GetSeed(), fmt.Sprintf("%x", sha256.Sum256([]byte("fray seed \x00\x00\x00\x00\x00\x00\x00\x07"))))
	salted, err := hex.DecodeString(told.GetSalt() + told.GetSeed())
	must(t, err)
	wantEqual(t, "the hash of the salt and the seed", fmt.Sprintf("%x", sha256.Sum256(salted)), hash)

	b.restart(n, Options{})
	wantEqual(t, "the reveal, resent", b.ok(reveal).(*messages.RevealSeedResponse), told)
	again := b.ok(&messages.RevealSeedRequest{Handle: handle}).(*messages.RevealSeedResponse)
	if got := b.ok(&messages.GetCombatRequest{Handle: handle}).(*messages.GetCombatResponse); len(again.GetEvents()) > 0 || again.GetSalt() != told.GetSalt() ||
		got.GetSeedHash() != hash || !got.GetSeedRevealed() {
		t.Errorf("a second reveal gives %v, and the combat has the hash %q", again, got.GetSeedHash())
	}
	b.refused(rewindTo(handle, started.GetView().GetSeq()), messages.CodeNotAllowed, "handle")

	if start.RequestId = "another"; b.ok(start).(*messages.StartCombatResponse).GetSeedHash() == hash {
		t.Error("two combats with one seed have one hash, so it has no salt")
	}
}

func TestAnExportOfManyPagesPlaysAgainFromItsSecretSeed(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	start := duel("start")
	start.RngSeed = nil
	started := b.ok(start).(*messages.StartCombatResponse)
	handle := started.GetHandle()
	b.ok(reinforce(handle))
	for turn := range 140 {
		b.ok(pass(handle, fmt.Sprint("pass-", turn), b.view(handle).GetCurrentActorId()))
	}
	for range 2 {
		b.ok(&messages.RewindCombatRequest{Handle: handle, ToSeq: started.GetView().GetSeq()})
		b.ok(&messages.AdvanceMonsterTurnRequest{Handle: handle})
	}
	b.ok(&messages.EndCombatRequest{Handle: handle})
	last := lastSeq(b.ok(&messages.RevealSeedRequest{Handle: handle}))

	file, err := replay.Fetch(t.Context(), b.client, handle)
	must(t, err)
	result, err := file.Play(t.Context(), started.GetSeedHash())
	if err != nil || result.Difference != nil || result.SeedHash != started.GetSeedHash() || result.OtherRules != nil || result.Events != int(last) || result.Commands != int(b.records()) {
		t.Errorf("of %d events in %d commands, the replay says %+v (%v)", last, b.records(), result, err)
	}
	b.refused(&messages.ExportCombatRequest{Handle: handle, AfterSeq: 1}, messages.CodeInvalidField, "after_seq")
	b.refused(&messages.ExportCombatRequest{Handle: handle, AfterSeq: last + 1}, messages.CodeInvalidField, "after_seq")
	b.ok(&messages.RollDiceRequest{Expression: "d6", SessionId: start.GetSessionId()})
	b.refused(&messages.ExportCombatRequest{Handle: string(address.Log(start.GetSessionId()))}, messages.CodeUnknownHandle, "handle")
}
