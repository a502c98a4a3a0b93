package gateway_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/types/known/structpb"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// heavyCombats of heavyStart make 6 MiB of events: more than a socket may queue.
const heavyCombats = 72

func heavyStart() *messages.StartCombatRequest {
	start := gt.Duel("s")
	start.GridScene = nil
	start.Party[0].ZoneId, start.Encounter[0].ZoneId = "", ""
	padding := &structpb.Struct{Fields: map[string]*structpb.Value{"notes": structpb.NewStringValue(strings.Repeat("x", 4000))}}
	for i := range 22 {
		start.Encounter = append(start.Encounter, &messages.EncounterMemberSpec{Id: strconv.Itoa(i), Template: "bandit", Metadata: padding})
	}
	return start
}

// TestPace shares one heavy session between its parts, because it is slow to make.
func TestPace(t *testing.T) {
	s := newStack(t)
	slow := s.subscribe(t, gt.HostToken(t), wire.Protobuf, &messages.Subscribe{SessionId: "s"})
	prompt := s.subscribe(t, gt.HostToken(t), wire.Protobuf, &messages.Subscribe{SessionId: "s"})
	var all []*messages.EventBatch
	for range heavyCombats {
		gt.Start(t, s.host, heavyStart())
		all = append(all, gt.Next(t, prompt))
	}

	t.Run("a client that does not read is cut off, with no gap before that", func(t *testing.T) {
		for i := range all {
			batch, err := slow.NextBatch(gt.Context(t))
			if err == nil {
				gt.Same(t, "batch", []*messages.EventBatch{batch}, all[i:i+1])
				continue
			}
			// The close frame waits only so long for the client to read again.
			if code := websocket.CloseStatus(err); code != 4008 && code != -1 || errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("the socket ended with %v", err)
			}
			return
		}
		t.Error("the gateway queued everything")
	})

	t.Run("the histories of many subscriptions wait for their reader", func(t *testing.T) {
		socket := s.dialRaw(t, gt.HostToken(t))
		for i, batch := range all {
			socket.send(t, i, &messages.Subscribe{Handle: batch.GetHandle()})
			// A like read beside each keeps the test in step with the node.
			gt.Must[*messages.ListEventsResponse](t, s.host, &messages.ListEventsRequest{Handle: batch.GetHandle(), AfterSeq: 1})
		}
		for seen := map[string]bool{}; len(seen) < len(all); {
			if frame := socket.read(t); frame.GetError() != nil {
				t.Fatal(frame)
			} else if frame.GetBatch() != nil {
				seen[frame.GetBatch().GetHandle()] = true
			}
		}
	})

	t.Run("history that waits holds up no call", func(t *testing.T) {
		socket := s.dialRaw(t, gt.HostToken(t))
		socket.send(t, 1, &messages.Subscribe{SessionId: "s"})
		socket.send(t, 2, gt.Duel("s"))
		all = append(all, gt.Next(t, prompt))
		var got []*messages.EventBatch
		for len(got) < len(all) {
			if batch := socket.read(t).GetBatch(); batch != nil {
				got = append(got, batch)
			}
		}
		gt.Same(t, "batches", got, all)
	})
}
