package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/testbed"
)

// altered copies a file with one phrase replaced.
func altered(t *testing.T, path, phrase, replacement string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(data), phrase) {
		t.Fatalf("no %s in %s: %v", phrase, path, err)
	}
	path = filepath.Join(t.TempDir(), filepath.Base(path))
	if err := os.WriteFile(path, []byte(strings.Replace(string(data), phrase, replacement, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestToken(t *testing.T) {
	token := func(args ...string) *process {
		return launch(t, []string{"FRAY_JWT_SECRET=" + gt.Secret}, "combatctl", append([]string{"token"}, args...)...)
	}
	printed := token("--role", "player", "--session", "s", "--actor", "hero", "--actor", "a,b", "--subject", "ann", "--token-id", "t1", "--ttl", "2h").exits(t, 0)
	claims, err := gt.Claims(t, printed)
	if err != nil || claims.Role != auth.Player || claims.Session != "s" || !slices.Equal(claims.Actors, []string{"hero", "a,b"}) ||
		claims.Subject != "ann" || claims.ID != "t1" || claims.ExpiresAt.Sub(claims.IssuedAt.Time) != 2*time.Hour {
		t.Errorf("the token says %+v: %v", claims, err)
	}
	token().exits(t, 2, "--role")
	token("--role", "king").exits(t, 2, "--role", "spectator")
	token("--role", "gm").exits(t, 1, "needs a session")
	token("--role", "gm", "--session", "a.b").exits(t, 1, "session_id")
	token("--role", "host", "--session", "").exits(t, 1, "--session")
	token("--role", "host", "--ttl", "10ms").exits(t, 1, "--ttl")
	combatctl(t, "token", "--role", "host").exits(t, 1, "FRAY_JWT_SECRET")
}

func TestRun(t *testing.T) {
	file := testbed.Path("examples", "prone-bandit.scenario.json")
	combatctl(t, "run", file).exits(t, 0, "ok")
	combatctl(t, "run", altered(t, file, `"hp": 4`, `"hp": 987`), file).exits(t, 1, "FAIL", "bandit", "hp", "987", "1 of 2 scenarios failed")
	combatctl(t, "run", altered(t, file, `"d8": [4]`, `"d8": [4, 4]`)).exits(t, 1, "FAIL", "d8")
	combatctl(t, "run", "absent.json").exits(t, 1, "absent.json")
	combatctl(t, "run").exits(t, 2, "file")
}

func TestSimulate(t *testing.T) {
	report, err := simulation.Run(t.Context(), testbed.GoblinAmbush(t), 20)
	if err != nil {
		t.Fatal(err)
	}
	outcomes := map[string]any{}
	for reason, count := range report.Outcomes {
		outcomes[reason] = float64(count)
	}
	want := map[string]any{"runs": 20.0, "outcomes": outcomes, "mean_rounds": report.MeanRounds, "mean_events": report.MeanEvents}
	var got map[string]any
	if err := json.Unmarshal([]byte(combatctl(t, "simulate", ambushFile, "--runs", "20", "--json").exits(t, 0)), &got); err != nil {
		t.Fatal(err)
	}
	for name := range want {
		if !reflect.DeepEqual(got[name], want[name]) {
			t.Errorf("%s is %v, want %v", name, got[name], want[name])
		}
	}
	combatctl(t, "simulate", ambushFile, "--runs", "0").exits(t, 2, "--runs")
	combatctl(t, "simulate", altered(t, ambushFile, "longsword", "longswrod")).exits(t, 1, "goblin-ambush.json", "party[0].srd.equipment[0]")
}

func TestPlay(t *testing.T) {
	dir := t.TempDir()
	server := startDev(t, dir)
	play := func(args ...string) *process {
		return combatctl(t, append([]string{"play", "--server", server.url}, args...)...)
	}
	events, _ := gt.Undisturbed(t, testbed.GoblinAmbush(t))
	var story strings.Builder
	if err := new(narration.Narrator).Print(&story, events); err != nil {
		t.Fatal(err)
	}
	play("--data", dir, ambushFile).exits(t, 0, story.String())

	spectator := combatctl(t, "token", "--role", "spectator", "--session", "goblin-ambush", "--data", dir).exits(t, 0)
	play("--token", spectator, ambushFile).exits(t, 1, "may not call StartCombat")
	play(ambushFile).exits(t, 1, "FRAY_JWT_SECRET")
	play("--jwt-secret", "another key", ambushFile).exits(t, 1, "this gateway's key")
	play("--data", dir, altered(t, ambushFile, "longsword", "longswrod")).exits(t, 1, "party[0].srd.equipment[0]")
	combatctl(t, "play", "--server", anyPort, "--data", dir, ambushFile).exits(t, 1, `is "combatd dev" running?`)
}
