//go:build unix

package deploytest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
)

// program is the path of what has a name in its image.
func program(t *testing.T, name string) string {
	t.Helper()
	if name == "nats-server" {
		name = "natsd"
	}
	return testbed.Program(t, name)
}

// needTool finds a program that .ci/tools has installed, or else on the PATH.
func needTool(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(testbed.Path(".tools", name))
	if err != nil {
		path, err = exec.LookPath(name)
	}
	if err != nil {
		t.Skipf("this test needs %s; .ci/tools installs it where there is micromamba", name)
	}
	return path
}

// run runs a program to its end, with no variables but those given, and returns stdout.
func run(t *testing.T, env []string, path string, args ...string) (string, error) {
	t.Helper()
	testbed.NoteSources()
	command, stderr := exec.CommandContext(gt.Context(t), path, args...), &bytes.Buffer{}
	command.Env, command.Dir, command.Stderr = append([]string{"HOME=" + t.TempDir()}, env...), testbed.Path(), stderr
	stdout, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%v: %w\n%s", command.Args, err, stderr)
	}
	return string(stdout), err
}

func mustRun(t *testing.T, env []string, path string, args ...string) string {
	t.Helper()
	stdout, err := run(t, env, path, args...)
	check(t, err)
	return stdout
}

// process is a running program. It is killed when its test ends.
type process struct {
	command *exec.Cmd
	logFile string
	exited  chan struct{}
}

func launch(t *testing.T, env []string, path string, args ...string) *process {
	t.Helper()
	dir := t.TempDir()
	p := &process{command: exec.Command(path, args...), logFile: filepath.Join(dir, "log"), exited: make(chan struct{})}
	log, err := os.Create(p.logFile)
	check(t, err)
	p.command.Env, p.command.Dir, p.command.Stdout, p.command.Stderr = append([]string{"HOME=" + dir}, env...), dir, log, log
	check(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // ProcessState has the result
		_ = log.Close()
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.kill()
		if output := p.output(); t.Failed() {
			t.Logf("%s ended its log with:\n%s", filepath.Base(path), output[max(0, len(output)-1000):])
		}
	})
	return p
}

func (p *process) output() string {
	text, _ := os.ReadFile(p.logFile) // launch made it
	return string(text)
}

func (p *process) kill() {
	_ = p.command.Process.Kill() // fails only if it has exited
	<-p.exited
}

// await waits for something that the process must bring about.
func (p *process) await(t *testing.T, attempt func() error) {
	t.Helper()
	deadline := time.After(gt.Patience)
	for err := attempt(); err != nil; err = attempt() {
		select {
		case <-time.After(100 * time.Millisecond):
		case <-p.exited:
			t.Fatalf("%v exited: %v", p.command.Args, err)
		case <-deadline:
			t.Fatalf("%v: %v", p.command.Args, err)
		}
	}
}

// Servers must know each other's ports before they start, so the system cannot
// choose them. These lie below the range that it gives to outgoing connections.
var (
	firstPort  = 10_000 + rand.N(20_000)
	portsTried atomic.Int32
)

func freeAddress(t *testing.T) string {
	t.Helper()
	for range 100 {
		address := "127.0.0.1:" + strconv.Itoa(firstPort+int(portsTried.Add(1)))
		if listener, err := net.Listen("tcp", address); err == nil {
			check(t, listener.Close())
			return address
		}
	}
	t.Fatal("found no free port")
	return ""
}

func readFile(t *testing.T, elements ...string) string {
	t.Helper()
	text, err := os.ReadFile(testbed.Path(elements...))
	check(t, err)
	return string(text)
}

func writeFile(t *testing.T, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
