package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/frayserver/fray/engine"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/replay"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestAPlayerExportsAFightAndChecksEveryRoll(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := startDev(t, dir)
	host := gt.OverConnect(t, server.url, hostToken(t, dir), wire.Protobuf)
	for _, example := range []string{"goblin-ambush.json", "razor-foundry-ambush.yaml"} {
		start := testbed.Example(t, example)
		start.SessionId, start.RngSeed = "s", nil
		started := gt.Start(t, host, start)
		handle, file := started.GetHandle(), filepath.Join(t.TempDir(), "fight.jsonl")
		export := func(args ...string) *process {
			return combatctl(t, append([]string{"export", handle, "--server", server.url, "--output", file}, args...)...)
		}
		gt.Advance(t, host, handle, 3)
		export("--data", dir).exits(t, 0, "has not been revealed")
		combatctl(t, "replay", file).exits(t, 3, "--reveal")
		export("--data", dir, "--reveal").exits(t, 4, "still on")

		gt.Must[*messages.EndCombatResponse](t, host, &messages.EndCombatRequest{Handle: handle})
		spectator := strings.TrimSpace(combatctl(t, "token", "--role", "spectator", "--session", "s", "--data", dir).exits(t, 0))
		export("--token", spectator).exits(t, 4, "until the GM reveals")
		export("--data", dir, "--reveal").exits(t, 0)
		export("--token", spectator).exits(t, 0)
		events := len(gt.History(t, host, handle))
		combatctl(t, "replay", file, "--seed-hash", started.GetSeedHash()).exits(t, 0, fmt.Sprintf("All %d events of 6 commands", events), "gives the hash")
		combatctl(t, "replay", file, "--seed-hash", strings.Repeat("0", 64)).exits(t, 1, "do not give the hash")
		combatctl(t, "replay", file, "--seed-hash", "").exits(t, 2, "is empty")

		whole, err := replay.Open(file)
		if err != nil {
			t.Fatal(err)
		}
		whole.Commands = whole.Commands[:2]
		if _, err := whole.Play(t.Context(), started.GetSeedHash()); !errors.Is(err, replay.ErrCutShort) {
			t.Errorf("a file that stops before the reveal gives %v", err)
		}
	}
}

// exportedDuel is a file in which the hero, who goes first, has attacked.
func exportedDuel(t *testing.T) (path, text string) {
	t.Helper()
	dir := t.TempDir()
	server, path := startDev(t, dir), filepath.Join(dir, "duel.jsonl")
	host := gt.OverConnect(t, server.url, hostToken(t, dir), wire.Protobuf)
	handle := gt.Start(t, host, gt.Duel("s")).GetHandle()
	gt.Must[*messages.SubmitPlayerIntentResponse](t, host, &messages.SubmitPlayerIntentRequest{
		Handle: handle, ActorId: "hero", Intent: &messages.Intent{IntentType: "attack", TargetId: "bandit"},
	})
	text = combatctl(t, "export", handle, "--server", server.url, "--data", dir).exits(t, 0)
	return path, text
}

func TestReplayNamesWhatDiffers(t *testing.T) {
	t.Parallel()
	path, text := exportedDuel(t)
	again := func(text string, args ...string) *process {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return combatctl(t, append([]string{"replay", path}, args...)...)
	}
	again(text).exits(t, 0, "of 2 commands", "rng_seed")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	again(utf16).exits(t, 0, "of 2 commands")

	attack := regexp.MustCompile(`"seq":(\d+),"type":"attack_rolled".*?"faces":\[(\d+)`).FindStringSubmatchIndex(text)
	seq, _ := strconv.Atoi(text[attack[2]:attack[3]])
	fudged := text[:attack[4]] + "21" + text[attack[5]:]
	again(fudged).exits(t, 1, fmt.Sprintf("Event %d differs", seq), "d20 [21]")
	var report struct {
		Same       bool
		Difference struct{ Seq int }
	}
	if err := json.Unmarshal([]byte(again(fudged, "--json").exits(t, 1)), &report); err != nil || report.Same || report.Difference.Seq != seq {
		t.Errorf("as JSON: %+v (%v)", report, err)
	}

	older := strings.NewReplacer(engine.RulesVersion(), "0.00000000")
	again(older.Replace(text)).exits(t, 0, `rules version "0.00000000"`)
	again(older.Replace(fudged)).exits(t, 6, `rules version "0.00000000"`, "differs")
	again(strings.Replace(text, `"target_id":"bandit"`, `"target_id":"nobody"`, 1)).exits(t, 1, "refuses")

	lines := strings.SplitAfter(text, "\n")
	again(lines[0]+lines[1]).exits(t, 3, "its header says")
	again(lines[0]+lines[1]+lines[2][:40]).exits(t, 3, "line 3")
	again(lines[1]).exits(t, 3, "line 1", "header")
	again(strings.Replace(text, `"fray_export":1`, `"fray_export":2`, 1)).exits(t, 3, "format 2")
	again("").exits(t, 3, "holds no combat")
}
