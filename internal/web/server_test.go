package web_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"net"
	"os/exec"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/testbed"
)

// server is a "combatd dev" process, which can be killed and started again.
type server struct {
	t             *testing.T
	address, data string
	flags         []string
	process       *exec.Cmd
	// printed is what it said as it started, up to the gateway's address.
	printed string
}

func startServer(t *testing.T, flags ...string) *server {
	t.Helper()
	s := &server{t: t, address: freeAddress(t), data: t.TempDir(), flags: flags}
	t.Cleanup(s.kill)
	s.start()
	return s
}

// freeAddress has a port below those that the system hands out, so that no other test gets it during a restart.
func freeAddress(t *testing.T) string {
	t.Helper()
	for range 100 {
		if listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", 20_000+rand.IntN(10_000))); err == nil {
			_ = listener.Close()
			return listener.Addr().String()
		}
	}
	t.Fatal("found no free port")
	return ""
}

func (s *server) start() {
	s.t.Helper()
	args := append([]string{"dev", "--listen", s.address, "--nats-listen", "127.0.0.1:0", "--data", s.data, "--log-level", "warn"}, s.flags...)
	process := exec.Command(testbed.Program(s.t, "combatd"), args...)
	process.Env = testbed.Environ()
	process.Stderr = s.t.Output()
	stdout, err := process.StdoutPipe()
	check(s.t, err)
	check(s.t, process.Start())
	s.process, s.printed = process, ""
	for lines := bufio.NewScanner(stdout); !strings.Contains(s.printed, "  gateway "); s.printed += lines.Text() + "\n" {
		if !lines.Scan() {
			s.t.Fatalf("combatd dev ended after printing %q", s.printed)
		}
	}
}

// kill is kill -9.
func (s *server) kill() {
	if s.process != nil {
		_ = s.process.Process.Kill() // fails only if it has exited
		_ = s.process.Wait()
		s.process = nil
	}
}

// gmLink is the first address that the server printed, by the name that browsers know it under.
func (s *server) gmLink() string {
	_, rest, _ := strings.Cut(s.printed, "http://127.0.0.1")
	link, _, _ := strings.Cut(rest, "\n")
	return "http://" + hostName + link
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
