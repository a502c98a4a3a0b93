package play_test

import (
	"strings"
	"testing"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/client"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/play"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func serve(t *testing.T) (url string) {
	t.Helper()
	natsURL := testbed.Broker(t).URL()
	node, err := actors.Start(t.Context(), testbed.Connect(t, natsURL), actors.Options{Logger: testbed.Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	url, _ = gt.Serve(t, natsURL)
	return url
}

func dial(t *testing.T, url, token string) *client.Client {
	t.Helper()
	fray, err := client.Dial(gt.Context(t), []string{url}, token)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(fray.Close)
	return fray
}

func begin(t *testing.T, url string, start *messages.StartCombatRequest) (host *client.Client, handle string) {
	t.Helper()
	host = dial(t, url, gt.HostToken(t))
	started, err := host.StartCombat(gt.Context(t), start)
	if err != nil {
		t.Fatal(err)
	}
	return host, started.GetHandle()
}

func run(t *testing.T, url string, start *messages.StartCombatRequest) (handle, story string) {
	t.Helper()
	var out strings.Builder
	host, handle := begin(t, url, start)
	if err := play.Run(gt.Context(t), host, handle, play.Options{AI: true, Out: &out}); err != nil {
		t.Fatal(err)
	}
	return handle, out.String()
}

func TestRunTellsTheWholeFightWhereverItStands(t *testing.T) {
	url, start := serve(t), testbed.GoblinAmbush(t)
	events, _ := gt.Undisturbed(t, start)
	var want strings.Builder
	if err := new(narration.Narrator).Print(&want, events); err != nil {
		t.Fatal(err)
	}
	start.RequestId = "kept"
	call := gt.OverConnect(t, url, gt.HostToken(t), wire.Protobuf)
	begun := gt.Start(t, call, start).GetHandle()
	gt.Advance(t, call, begun, 2)
	for _, stage := range []string{"under way", "ended"} {
		if handle, story := run(t, url, start); handle != begun || story != want.String() {
			t.Errorf("of %s, %s, it told of %s:\n%s", begun, stage, handle, story)
		}
	}
}

func TestRunEndsAFightThatDragsOn(t *testing.T) {
	url, start := serve(t), gt.Duel("s")
	tough := &messages.SrdSheet{HpMax: new(int32(5000))}
	start.Party[0].Srd, start.Encounter[0].Srd, start.Encounter[0].Template = tough, tough, ""
	handle, _ := run(t, url, start)
	view := gt.Must[*messages.GetCombatResponse](t, gt.OverConnect(t, url, gt.HostToken(t), wire.Protobuf), &messages.GetCombatRequest{Handle: handle}).GetView()
	if view.GetOutcome().GetEndedReason() != "forced" || view.GetRound() != simulation.MaxRounds+1 {
		t.Errorf("in round %d the outcome is %v", view.GetRound(), view.GetOutcome())
	}
}

func TestRunAnswersPromptsWithTheirDefaults(t *testing.T) {
	start := gt.Duel("s")
	start.Party[0].Srd = &messages.SrdSheet{Class: "wizard", HpMax: new(int32(60)), Spells: []string{"shield"}}
	start.Party[0].Orders = &messages.StandingOrders{Reactions: []*messages.ReactionOrder{{ReactionId: "shield", Mode: "ask"}}}
	if _, story := run(t, serve(t), start); !strings.Contains(story, "waits for hero") || !strings.Contains(story, "The fight ends") {
		t.Errorf("it told:\n%s", story)
	}
}
