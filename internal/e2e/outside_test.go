package e2e

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/testbed"
)

var outside = flag.Bool("outside", false, "fetch the last commit as another module would, and build from it")

// It follows docs/installing.md, with a git configuration of its own.
func TestFromAnotherModule(t *testing.T) {
	t.Parallel()
	if !*outside {
		t.Skip("this test needs -outside")
	}
	const module = "github.com/frayserver/fray"
	dir, bin := t.TempDir(), t.TempDir()
	env := testbed.Environ("GIT_CONFIG_GLOBAL="+filepath.Join(t.TempDir(), "gitconfig"), "GOPRIVATE="+module, "GOWORK=off", "GOBIN="+bin)
	run := func(program string, args ...string) string {
		t.Helper()
		command := exec.CommandContext(t.Context(), program, args...)
		command.Dir, command.Env, command.Stderr = dir, env, t.Output()
		printed, err := command.Output()
		if err != nil {
			t.Fatalf("%v: %v", command.Args, err)
		}
		return strings.TrimSpace(string(printed))
	}
	commit := run("git", "-C", testbed.Path(), "rev-parse", "HEAD")
	run("git", "config", "--global", "url.file://"+testbed.Path()+".insteadOf", "https://"+module)
	run("go", "mod", "init", "example.com/game")
	run("go", "get", module+"@"+commit)
	for _, example := range []string{"go-client", "go-engine"} {
		if err := os.CopyFS(filepath.Join(dir, example), os.DirFS(testbed.Path("examples", example))); err != nil {
			t.Fatal(err)
		}
		if err := os.Remove(filepath.Join(dir, example, "main_test.go")); err != nil {
			t.Fatal(err)
		}
	}
	run("go", "mod", "tidy")
	run("go", "install", "./...")
	run("go", "install", module+"/cmd/...@"+commit)

	version := run("go", "list", "-m", "-f", "{{.Version}}", module)
	for _, program := range []string{"combatd", "gateway", "combatctl"} {
		if got := run(filepath.Join(bin, program), "--version"); got != program+" "+version {
			t.Errorf("%s --version printed %q, and the module is at %s", program, got, version)
		}
	}
	if heavy := regexp.MustCompile(`nats-server|protoactor|prometheus`).FindString(run("go", "list", "-deps", "./...")); heavy != "" {
		t.Errorf("client or engine brings in %s, which only the servers need", heavy)
	}
	launch(t, nil, filepath.Join(bin, "go-engine")).exits(t, 0, "The fight ends in")

	server := launch(t, nil, filepath.Join(bin, "combatd"), "dev", "--listen", anyPort, "--nats-listen", anyPort, "--data", filepath.Join(dir, ".fray"))
	url, combatctl := server.await(t, `gateway +(\S+)\n`), filepath.Join(bin, "combatctl")
	token := run(combatctl, "token", "--role", "host")
	launch(t, []string{"FRAY_SERVER=" + url, "FRAY_TOKEN=" + token}, filepath.Join(bin, "go-client")).exits(t, 0, "The fight ends in")
	run(combatctl, "examples")
	if story := run(combatctl, "play", "--server", url, "examples/goblin-ambush.json"); !strings.Contains(story, "The fight ends in") {
		t.Errorf("play told:\n%s", story)
	}
}
