package actors

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestGoblinAmbushEqualsTheEngineAlone(t *testing.T) {
	for name, c := range map[string]struct {
		format  wire.Format
		restart bool
	}{
		"JSON":                     {format: wire.JSON},
		"protobuf":                 {format: wire.Protobuf},
		"a new node for each turn": {format: wire.Protobuf, restart: true},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			b.format = c.format
			options := Options{ProtobufEvents: c.format == wire.Protobuf}
			n := b.node(options)
			watch := b.watch("fray.events.goblin-ambush")
			twin, all, err := engine.Start(testbed.GoblinAmbush(t))
			must(t, err)
			started := b.ok(testbed.GoblinAmbush(t)).(*messages.StartCombatResponse)
			handle := started.GetHandle()
			wantEvents(t, "opening events", started.GetEvents(), all)
			wantEqual(t, "the first view", started.GetView(), twin.View())

			for !twin.Ended() && twin.Round() <= 100 {
				if c.restart {
					n = b.restart(n, options)
				}
				want, err := twin.Advance(nil)
				must(t, err)
				turn := b.ok(&messages.AdvanceMonsterTurnRequest{Handle: handle}).(*messages.AdvanceMonsterTurnResponse)
				wantEvents(t, "a turn's events", turn.GetEvents(), want)
				wantEqual(t, "its range", []uint32{turn.GetFromSeq(), turn.GetThroughSeq()}, []uint32{want[0].GetSeq(), twin.Seq()})
				all = append(all, want...)
			}

			records := b.records()
			wantEqual(t, "the end", b.ok(&messages.EndCombatRequest{Handle: handle}).(*messages.EndCombatResponse), &messages.EndCombatResponse{
				FromSeq: twin.Seq() + 1, ThroughSeq: twin.Seq(), Outcome: twin.Outcome(), ActiveEffects: twin.Outcome().GetActiveEffects(),
			})
			b.refused(&messages.AdvanceMonsterTurnRequest{Handle: handle}, messages.CodeCombatEnded, "handle")
			b.wantRecords(records)
			wantEqual(t, "the last view", b.view(handle), twin.View())
			wantEvents(t, "listed events", b.history(handle, 0), all)

			var published []*messages.Event
			for range records {
				batch := nextBatch(t, watch, c.format)
				from := uint32(len(published)) + 1
				published = append(published, batch.GetEvents()...)
				wantEqual(t, "a batch's envelope",
					[]any{batch.GetHandle(), batch.GetSessionId(), batch.GetFromSeq(), batch.GetThroughSeq(), batch.GetCommittedAt().GetSeconds() > 0},
					[]any{handle, "goblin-ambush", from, uint32(len(published)), true})
			}
			wantEvents(t, "published events", published, all)
			wantEqual(t, "further batches", b.heard(watch, n.conn), 0)
		})
	}
}

func TestAClientNeedsNoGeneratedCode(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	var reply struct {
		Handle string
		View   struct {
			Seq     int
			Current string `json:"current_actor_id"`
		}
		FromSeq int `json:"from_seq"`
		Outcome struct {
			Reason string `json:"ended_reason"`
		}
	}
	ask := func(subject, body string) {
		message, err := b.conn.Request(subject, []byte(body), patience)
		must(t, err)
		must(t, json.Unmarshal(message.Data, &reply))
	}
	file, err := os.ReadFile(testbed.Path("examples", "goblin-ambush.json"))
	must(t, err)

	ask("fray.api.StartCombat", string(file))
	ask("fray.combat."+reply.Handle+".submit_player_intent", `{"actor_id": "`+reply.View.Current+`", "intent": {"intent_type": "pass"}}`)
	wantEqual(t, "from_seq", reply.FromSeq, reply.View.Seq+1)
	ask("fray.combat."+reply.Handle+".EndCombat", "")
	wantEqual(t, "ended_reason", reply.Outcome.Reason, "forced")
}

func TestRollDiceStoresNothing(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	request := &messages.RollDiceRequest{Expression: "4d6kh3+1", RngSeed: new(uint64(3))}
	want, err := engine.RollDice(request)
	must(t, err)
	wantEqual(t, "the roll", b.ok(request).(*messages.RollDiceResponse), want)
	b.wantRecords(0)
}
