package web_test

import (
	"bufio"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/frayserver/fray/internal/testbed"
)

// binDir holds combatd, once a test has needed it.
var binDir string

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "fray-web"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(binDir) }()
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	// The test cache knows only the sources that are imported, or read while tests run.
	for _, dir := range []string{"actors", "cmd", "engine", "internal"} {
		_ = filepath.WalkDir(testbed.Path(dir), func(_ string, _ fs.DirEntry, err error) error { return err })
	}
	command := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binDir, "./cmd/combatd")
	command.Dir = testbed.Path()
	return command.CombinedOutput()
})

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
	if output, err := build(); err != nil {
		t.Fatalf("build combatd: %v\n%s", err, output)
	}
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
	process := exec.Command(filepath.Join(binDir, "combatd"), args...)
	process.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "FRAY_") })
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
