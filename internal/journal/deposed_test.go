package journal

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/testbed"
)

// impersonate has another client answer the next few reads as the journal would answer one now.
// The journal's own answers are lost meanwhile, as when the other is the quicker.
func impersonate(t *testing.T, b *bed, query string) (reader *bed, wake func()) {
	t.Helper()
	old, err := b.conn.RequestWithContext(t.Context(), readSubject, []byte(query))
	must(t, err)
	var left atomic.Int32
	const prefix = "elsewhere"
	_, err = b.conn.Subscribe(prefix+".>", func(m *nats.Msg) {
		if m.Subject = "$JS.API" + m.Subject[len(prefix):]; m.Subject == readSubject && left.Add(-1) >= 0 {
			_ = m.Respond(old.Data)
		} else {
			_ = b.conn.PublishMsg(m)
		}
	})
	must(t, err)
	must(t, b.conn.Flush())
	reader = openBed(t, testbed.Connect(t, b.conn.ConnectedUrl()), Config{})
	js, err := jetstream.NewWithAPIPrefix(reader.conn, prefix)
	must(t, err)
	reader.stream, err = js.Stream(t.Context(), StreamName)
	must(t, err)
	return reader, func() {
		reader.vigil.unsettle(true)
		left.Store(1)
	}
}

func TestAFormerLeadersAnswerIsNotTakenForTheLast(t *testing.T) {
	for name, before := range map[string]uint32{"no record": 0, "an older record": 1} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			if before > 0 {
				b.add(ours, 1)
			}
			reader, wake := impersonate(t, b, `{"last_by_subj": "`+subjectPrefix+string(ours)+`"}`)
			want := b.add(ours, 1).Position
			wake()
			if head, err := reader.Head(t.Context(), ours); err != nil || head.Position != want {
				t.Errorf("the head is at %d (%v), want %d", head.Position, err, want)
			}
			if wake(); before == 0 {
				_, err := reader.At(t.Context(), want)
				must(t, err)
			}
		})
	}
}

func TestAStateIsJudgedByHowFarItGoes(t *testing.T) {
	var v vigil
	state := func(lastSeq uint64, peer jetstream.PeerInfo) *jetstream.StreamInfo {
		return &jetstream.StreamInfo{State: jetstream.StreamState{LastSeq: lastSeq}, Cluster: &jetstream.ClusterInfo{Replicas: []*jetstream.PeerInfo{&peer}}}
	}
	silent, following := jetstream.PeerInfo{Current: true, Active: 2 * followsWithin}, jetstream.PeerInfo{Current: true}
	woke := time.Now()
	if err := v.judge(state(9, silent), 0, woke); err != nil || !v.unsettled.Load() {
		t.Errorf("a new leader with a silent replica: %v", err)
	}
	if err := v.judge(state(8, silent), v.reached.Load(), woke); !errors.Is(err, errDeposed) {
		t.Errorf("the old leader: %v", err)
	}
	if err := v.judge(state(9, following), v.reached.Load(), woke); err != nil || !v.unsettled.Load() {
		t.Errorf("a new leader that has just heard from the old: %v", err)
	}
	if err := v.judge(state(8, following), v.reached.Load(), woke); !errors.Is(err, errDeposed) {
		t.Errorf("the old leader, which has just heard from the others: %v", err)
	}
	if err := v.judge(state(9, following), v.reached.Load(), woke.Add(settlesAfter)); err != nil || v.unsettled.Load() {
		t.Errorf("a leader whom all have followed for a while: %v", err)
	}
	if v.unsettle(false); v.judge(state(9, following), 9, woke) != nil || v.unsettled.Load() {
		t.Error("a journal that was only slow is still doubted")
	}
}
