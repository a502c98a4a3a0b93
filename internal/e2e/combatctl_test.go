package e2e

import (
	"encoding/json"
	"fmt"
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

// jsonLines reads what --json printed.
func jsonLines(t *testing.T, printed string) (values []map[string]any) {
	t.Helper()
	for line := range strings.Lines(printed) {
		var value map[string]any
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v: %s", err, line)
		}
		values = append(values, value)
	}
	return values
}

// longswordLine is where the example first names a longsword.
func longswordLine(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(ambushFile)
	if err != nil {
		t.Fatal(err)
	}
	before, _, _ := strings.Cut(string(data), "longsword")
	return fmt.Sprintf("goblin-ambush.json:%d: ", 1+strings.Count(before, "\n"))
}

func TestToken(t *testing.T) {
	t.Parallel()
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
	token("--role", "gm").exits(t, 2, "needs a session")
	token("--role", "gm", "--session", "a.b").exits(t, 2, "session_id")
	token("--role", "host", "--session", "").exits(t, 2, "--session")
	token("--role", "host", "--ttl", "10ms").exits(t, 2, "--ttl")
	combatctl(t, "token", "--role", "host").exits(t, 2, "FRAY_JWT_SECRET")
	made := jsonLines(t, token("--role", "host", "--token-id", "t2", "--json").exits(t, 0, "expires_at"))[0]
	if claims, err := gt.Claims(t, made["token"].(string)); err != nil || claims.ID != "t2" || made["token_id"] != "t2" {
		t.Errorf("it printed %v: %v", made, err)
	}
}

func TestRun(t *testing.T) {
	t.Parallel()
	file := testbed.Path("examples", "prone-bandit.scenario.json")
	combatctl(t, "run", file).exits(t, 0, "ok")
	combatctl(t, "run", altered(t, file, `"hp": 4`, `"hp": 987`), file).exits(t, 1, "FAIL", "bandit", "hp", "987", "1 of 2 scenarios failed")
	combatctl(t, "run", altered(t, file, `"d8": [4]`, `"d8": [4, 4]`)).exits(t, 1, "FAIL", "d8")
	combatctl(t, "run", "absent.json").exits(t, 1, "absent.json")
	results := jsonLines(t, combatctl(t, "run", "--json", "-v", file, altered(t, file, `"hp": 4`, `"hp": 987`)).exits(t, 1, "987", "attacks"))
	if len(results) != 2 || results[0]["ok"] != true || results[1]["ok"] != false {
		t.Errorf("it printed %v", results)
	}
	combatctl(t, "run").exits(t, 2, "file")
}

func TestSimulate(t *testing.T) {
	t.Parallel()
	report, err := simulation.Run(t.Context(), testbed.GoblinAmbush(t), simulation.Options{Runs: 20})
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
	alone := combatctl(t, "simulate", ambushFile, "--runs", "20", "--workers", "1").exits(t, 0, "95% interval", "Dies", "Rounds")
	if p := combatctl(t, "simulate", ambushFile, "--runs", "20", "--workers", "5"); p.exits(t, 0) != alone || p.stderr.String() != "" {
		t.Errorf("on one core:\n%s\non five:\n%s", alone, p.output())
	}
	combatctl(t, "simulate", ambushFile, "--runs", "0").exits(t, 2, "--runs")
	combatctl(t, "simulate", altered(t, ambushFile, "longsword", "longswrod")).exits(t, 3, longswordLine(t), "party[0].srd.equipment[0]")
}

func TestPlay(t *testing.T) {
	t.Parallel()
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
	play("--token", spectator, ambushFile).exits(t, 4, "may not call StartCombat")
	play(ambushFile).exits(t, 2, "FRAY_JWT_SECRET")
	play("--jwt-secret", "another key", ambushFile).exits(t, 4, "this gateway's key")
	play("--data", dir, altered(t, ambushFile, "longsword", "longswrod")).exits(t, 3, longswordLine(t), "party[0].srd.equipment[0]")
	combatctl(t, "play", "--server", anyPort, "--wait", "100ms", "--data", dir, ambushFile).exits(t, 5, `is "combatd dev" running?`)
}

func TestExamplesAreWrittenToANewFolderOnly(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mine")
	written := jsonLines(t, combatctl(t, "examples", dir, "--json").exits(t, 0))
	crypt := filepath.Join(dir, "crypt.yaml")
	if len(written) == 0 || written[0]["file"] != crypt {
		t.Errorf("it wrote %v", written)
	}
	combatctl(t, "run", filepath.Join(dir, "homebrew.scenario.yaml"), filepath.Join(dir, "prone-bandit.scenario.json")).exits(t, 0)
	if err := os.WriteFile(crypt, []byte("changed"), 0o600); err != nil {
		t.Fatal(err)
	}
	combatctl(t, "examples", dir).exits(t, 1, "is already there")
	if kept, err := os.ReadFile(crypt); string(kept) != "changed" {
		t.Errorf("a changed example now has %q (%v)", kept, err)
	}
}
