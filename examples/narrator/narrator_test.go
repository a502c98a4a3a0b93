package main

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// TestMain lets the test's own program stand in for the example's, which spares a build.
func TestMain(m *testing.M) {
	if os.Getenv("BE_THE_NARRATOR") != "" {
		main()
	}
	os.Exit(m.Run())
}

// launch starts a narrator, and returns its kill -9.
func launch(t *testing.T, url string) (kill func()) {
	t.Helper()
	narrator := exec.Command(os.Args[0], "-gateway", url, "-lease", "100ms")
	narrator.Env = append(os.Environ(), "BE_THE_NARRATOR=1", "FRAY_TOKEN="+gt.Token(t, auth.Claims{Role: auth.Narrator}))
	narrator.Stderr = t.Output()
	if err := narrator.Start(); err != nil {
		t.Fatal(err)
	}
	kill = func() {
		_ = narrator.Process.Kill() // fails only if it has exited
		_ = narrator.Wait()
	}
	t.Cleanup(kill)
	return kill
}

func TestKilledAndRestartedItMissesAndRepeatsNothing(t *testing.T) {
	natsURL := testbed.Broker(t).URL()
	node, err := actors.Start(t.Context(), testbed.Connect(t, natsURL), actors.Options{Logger: testbed.Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	url, _ := gt.Serve(t, natsURL)
	host, ambush := gt.OverConnect(t, url, gt.HostToken(t), wire.Protobuf), testbed.GoblinAmbush(t)
	want, turns := gt.Undisturbed(t, ambush)
	handle := gt.Start(t, host, ambush).GetHandle()
	// A paragraph is due for the opening, for each turn that ends, and for the end.
	paragraphs := 1
	for _, event := range want {
		if event.GetTurnEnded() != nil || event.GetCombatEnded() != nil {
			paragraphs++
		}
	}

	// The narrator is killed as each step of its loop is on its way, or has just been done.
	moments := []string{"fray.resend.*.ReadFeed", "fray.ledger.progress.>", "fray.combat.*.*.*.Narrate", "fray.events.*", "fray.api.AckFeed"}
	conn := testbed.Connect(t, natsURL)
	for i := range turns {
		gt.Advance(t, host, handle, 1)
		if i >= 2*len(moments) {
			continue
		}
		watch, err := conn.SubscribeSync(moments[i%len(moments)])
		if err != nil || conn.Flush() != nil {
			t.Fatal(err)
		}
		kill := launch(t, url)
		if _, err := watch.NextMsg(gt.Patience); err != nil {
			t.Fatalf("waiting on %s: %v", watch.Subject, err)
		}
		kill()
	}
	launch(t, url)
	launch(t, url)

	var told []*messages.Narrated
	var seen, end uint32
	testbed.Eventually(t, "the end is told", func() bool {
		page := gt.Must[*messages.ListEventsResponse](t, host, &messages.ListEventsRequest{Handle: handle, AfterSeq: seen})
		seen = page.GetThroughSeq()
		for _, event := range page.GetEvents() {
			if event.GetCombatEnded() != nil {
				end = event.GetSeq()
			} else if event.GetNarrated() != nil {
				told = append(told, event.GetNarrated())
			}
		}
		return end > 0 && len(told) > 0 && told[len(told)-1].GetThroughSeq() >= end
	})
	var through uint32
	for _, narrated := range told {
		if narrated.GetFromSeq() != through+1 {
			t.Fatalf("after event %d came %v", through, narrated)
		}
		through = narrated.GetThroughSeq()
	}
	if len(told) != paragraphs {
		t.Errorf("%d paragraphs were posted, want %d", len(told), paragraphs)
	}
	time.Sleep(300 * time.Millisecond) // longer than a lease
	if more := gt.Must[*messages.ListEventsResponse](t, host, &messages.ListEventsRequest{Handle: handle, AfterSeq: seen}); len(more.GetEvents()) > 0 {
		t.Errorf("after the end came %v", more)
	}
}
