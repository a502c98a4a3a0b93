package e2e

import (
	"os"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestCheck(t *testing.T) {
	t.Parallel()
	marsh, hulk := testbed.Path("examples", "homebrew", "marsh.yaml"), testbed.Path("examples", "homebrew", "hulk.yaml")
	combatctl(t, "check", marsh).exits(t, 0, "ok")
	combatctl(t, "check", "--ruleset", "razor", hulk).exits(t, 0, "ok")
	combatctl(t, "check", altered(t, marsh, "hp: 45", "hp: 0"), marsh).exits(t, 1, "marsh.yaml:10:5: monsters.bog-lurker.hp: must be", "1 of 2 files")
	combatctl(t, "check", "absent.yaml").exits(t, 3, "absent.yaml")
	combatctl(t, "check", "--json", altered(t, marsh, "hp: 45", "hp: 0")).exits(t, 1, `"ok":false,"faults":[{"line":10,"column":5,`)
	combatctl(t, "check", "--ruleset", "chess", marsh).exits(t, 2, "razor")
	combatctl(t, "simulate", testbed.Path("examples", "homebrew", "ambush.yaml"), "--runs", "5").exits(t, 0, "5 fights")
}

func TestHomebrewSurvivesKill9(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(testbed.Path("examples", "homebrew", "marsh.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	start := &messages.StartCombatRequest{
		SessionId: "s", RngSeed: new(uint64(3)), Homebrew: structpb.NewStringValue(string(text)),
		Party:     []*messages.PartyMemberSpec{{Id: "ann", Template: "knight"}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "foe", Template: "bog-lurker"}},
	}
	want, turns := gt.Undisturbed(t, start)
	dir := t.TempDir()
	server, token := startDev(t, dir), hostToken(t, dir)
	handle := gt.Start(t, gt.OverConnect(t, server.url, token, wire.JSON), start).GetHandle()
	server.kill()
	call := gt.OverConnect(t, startDev(t, dir).url, token, wire.JSON)
	gt.Advance(t, call, handle, turns)
	gt.Same(t, "events", gt.History(t, call, handle), want)
}
