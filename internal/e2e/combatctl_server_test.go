package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// piped runs combatctl to its end with some input, and returns all that it printed. It must exit with 0.
func piped(t *testing.T, env []string, input string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(gt.Context(t), testbed.Program(t, "combatctl"), args...)
	command.Env, command.Stdin = env, strings.NewReader(input)
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, printed)
	}
	return string(printed)
}

func TestPlayListAndShowOneCombat(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := startDev(t, dir)
	env := []string{"FRAY_SERVER=" + server.url, "FRAY_DATA=" + dir}
	ctl := func(args ...string) *process { return launch(t, env, "combatctl", args...) }
	file := filepath.Join(dir, "duel.json")
	start := gt.Duel("s")
	start.Party[0].Name = "Ann\u202e"
	data, err := wire.JSON.Marshal(start)
	if err != nil || os.WriteFile(file, data, 0o600) != nil {
		t.Fatal("could not write the encounter: ", err)
	}

	ctl("play", file, "--as", "herro").exits(t, 2, `did you mean "hero"`)
	ctl("list", "s").exits(t, 0, "has no combats")
	printed := piped(t, env, "dodge y\n", "play", file, "--as", "party")
	handle, _ := jsonLines(t, ctl("list", "s", "--json").exits(t, 0))[0]["handle"].(string)
	if !strings.Contains(printed, "combatctl play "+handle+` --as "hero" --ai`) {
		t.Errorf("at the end of its input it printed:\n%s", printed)
	}
	printed += ctl("show", handle).exits(t, 0, "HE", "10/10 HP", "dodg", "Round 1: the turn of Ann")
	printed += ctl("show", handle, "--json").exits(t, 0, `"current_actor_id":"hero"`)
	ctl("list", "s", "--live").exits(t, 0, handle, "live")

	player := ctl("token", "--role", "player", "--session", "s", "--actor", "hero").exits(t, 0)
	if shown := ctl("show", handle, "--token", player).exits(t, 0, "healthy"); strings.Contains(shown, "11/11") {
		t.Errorf("a player saw the bandit's HP:\n%s", shown)
	}
	ctl("list", "--token", player).exits(t, 0, handle)
	ctl("list", "other", "--token", player).exits(t, 4, "permission_denied")
	ctl("play", handle, "--token", player, "--as", "bandit").exits(t, 2, "does not command")
	ctl("play", handle, "--token", player, "--ai").exits(t, 2, "--ai")
	ctl("play", handle).exits(t, 2, "--as")
	if joined := piped(t, env, "end\n", "play", handle, "--token", player); !strings.Contains(joined, "Waiting for Bandit") {
		t.Errorf("the player saw:\n%s", joined)
	}
	batches := ctl("play", handle, "--ai", "--json").exits(t, 0, "combat_ended")
	if first := jsonLines(t, batches)[0]; first["handle"] != handle || first["from_seq"] != 1.0 {
		t.Errorf("the first batch is %v", first)
	}
	printed += batches + ctl("watch", handle).exits(t, 0, "A fight begins", "The fight ends")
	if strings.Contains(printed, "\u202e") {
		t.Errorf("a name's control character was printed: %q", printed)
	}
	ctl("list", "s", "--live").exits(t, 0, "no live combats")
	ctl("list").exits(t, 2, "name a session")
	ctl("show", "nonsense").exits(t, 2, "handle")
	ctl("show", "00.s.00000000000000000000000f").exits(t, 4, "unknown_handle")
}

func TestWatchGoesOnThroughARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := startDev(t, dir)
	call := gt.OverConnect(t, server.url, hostToken(t, dir), wire.Protobuf)
	earlier := gt.Start(t, call, gt.Duel("s")).GetHandle()
	watch := combatctl(t, "watch", "s", "--server", server.url, "--data", dir)
	watch.await(t, "(Watching)")
	handle := gt.Start(t, call, gt.Duel("s")).GetHandle()
	watch.await(t, "(It is hero's turn)")

	server.kill()
	again := launch(t, nil, "combatd", "dev", "--listen", strings.TrimPrefix(server.url, "http://"), "--nats-listen", anyPort, "--data", dir)
	again.await(t, `gateway +(\S+)\n`)
	gt.Must[*messages.SubmitPlayerIntentResponse](t, call, gt.Pass(handle, 0))
	watch.await(t, "(It is Bandit's turn)")
	if told := watch.stdout.String(); strings.Count(told, "A fight begins") != 1 || !strings.Contains(told, handle) || strings.Contains(told, earlier) {
		t.Errorf("it told:\n%s", told)
	}
	combatctl(t, "watch", "s", "--history", "--json", "--server", server.url, "--data", dir).await(t, `("handle":"`+earlier+`")`)

	if runtime.GOOS != "windows" {
		if err := watch.command.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		watch.exits(t, 130)
	}
}

func TestAFightThatWasPlayedReplaysAgainstTheHashThatItPrinted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	env, file := []string{"FRAY_SERVER=" + startDev(t, dir).url, "FRAY_DATA=" + dir}, filepath.Join(dir, "fight.jsonl")
	ctl := func(args ...string) *process { return launch(t, env, "combatctl", args...) }
	played := ctl("play", ambushFile)
	played.exits(t, 0)
	handle, hash := played.await(t, `Combat (\S+)`), played.await(t, `Seed hash (\w+)`)
	ctl("show", handle).exits(t, 0, hash, "The fight ended")
	ctl("export", handle, "--reveal", "-o", file).exits(t, 0, "Wrote")
	ctl("replay", file, "--seed-hash", hash, "--json").exits(t, 0, `"same":true`)
	ctl("replay", file, "--seed-hash", strings.Repeat("0", len(hash))).exits(t, 1, "do not give the hash")
	ctl("replay", ambushFile).exits(t, 3, "header")
}
