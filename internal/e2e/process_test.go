package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
)

const anyPort = "127.0.0.1:0"

// transcript is output that can be read while it is being written.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.String()
}

// process is a running program. It is killed when its test ends.
type process struct {
	command        *exec.Cmd
	stdout, stderr transcript
	exited         chan struct{}
}

// launch starts one of Fray's programs, or any by its full path, in an empty
// folder and with no FRAY_ variable but those given.
func launch(t *testing.T, env []string, program string, args ...string) *process {
	t.Helper()
	if !filepath.IsAbs(program) {
		program = testbed.Program(t, program)
	}
	p := &process{command: exec.Command(program, args...), exited: make(chan struct{})}
	p.command.Env, p.command.Dir = testbed.Environ(env...), t.TempDir()
	p.command.Stdout, p.command.Stderr = &p.stdout, &p.stderr
	if err := p.command.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.command.Wait() // ProcessState has the result
		close(p.exited)
	}()
	t.Cleanup(p.kill)
	return p
}

func (p *process) output() string { return p.stdout.String() + p.stderr.String() }

// kill is kill -9.
func (p *process) kill() {
	_ = p.command.Process.Kill() // fails only if it has exited
	<-p.exited
}

// await waits for a pattern in the output, and returns its first group.
func (p *process) await(t *testing.T, pattern string) string {
	t.Helper()
	wanted, deadline := regexp.MustCompile(pattern), time.After(gt.Patience)
	for over := false; ; {
		if match := wanted.FindStringSubmatch(p.output()); match != nil {
			return match[1]
		}
		if over {
			t.Fatalf("%v never printed %s:\n%s", p.command.Args, pattern, p.output())
		}
		select {
		case <-time.After(5 * time.Millisecond):
		case <-p.exited:
			over = true
		case <-deadline:
			over = true
		}
	}
}

// exits waits for an exit code, checks that the output has each phrase, and returns stdout.
func (p *process) exits(t *testing.T, code int, phrases ...string) string {
	t.Helper()
	select {
	case <-p.exited:
	case <-time.After(gt.Patience):
		t.Fatalf("%v did not exit:\n%s", p.command.Args, p.output())
	}
	if got := p.command.ProcessState.ExitCode(); got != code {
		t.Fatalf("%v exited with %d, want %d:\n%s", p.command.Args, got, code, p.output())
	}
	for _, phrase := range phrases {
		if !strings.Contains(p.output(), phrase) {
			t.Errorf("%v did not say %q:\n%s", p.command.Args, phrase, p.output())
		}
	}
	return p.stdout.String()
}

// terminate sends SIGTERM, which must end the program with 0.
func (p *process) terminate(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	if err := p.command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatalf("SIGTERM: %v\n%s", err, p.output())
	}
	p.exits(t, 0)
}

func combatctl(t *testing.T, args ...string) *process {
	t.Helper()
	return launch(t, nil, "combatctl", args...)
}

// devServer is a running "combatd dev".
type devServer struct {
	*process
	url, natsURL string
}

func startDev(t *testing.T, dataDir string) devServer {
	t.Helper()
	p := launch(t, nil, "combatd", "dev", "--listen", anyPort, "--nats-listen", anyPort, "--data", dataDir)
	return devServer{process: p, url: p.await(t, `gateway +(\S+)\n`), natsURL: p.await(t, `NATS +(nats:\S+)\n`)}
}

func hostToken(t *testing.T, dataDir string) string {
	t.Helper()
	return strings.TrimSpace(combatctl(t, "token", "--role", "host", "--data", dataDir).exits(t, 0))
}

func needTool(t *testing.T, name string) (path string) {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("this test needs %s on the PATH", name)
	}
	return path
}
