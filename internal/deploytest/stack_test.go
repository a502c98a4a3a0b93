//go:build unix

package deploytest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/bus"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
)

var hostAndPort = regexp.MustCompile(`[a-z0-9.-]+:\d{4}\b`)

// stack is a deployment whose containers are processes. Only addresses and
// folders differ from what its file says.
type stack struct {
	containers []container
	// addresses maps each "host:port" of the deployment to one on loopback.
	addresses map[string]string
	processes map[string]*process
}

func newStack(containers []container) *stack {
	return &stack{containers: containers, addresses: map[string]string{}, processes: map[string]*process{}}
}

// running lists the containers that run a program.
func (s *stack) running(name string) []container {
	return slices.DeleteFunc(slices.Clone(s.containers), func(c container) bool { return c.Command[0] != name })
}

// local puts loopback addresses for those in a text of a container's.
func (s *stack) local(t *testing.T, c container, text string) string {
	t.Helper()
	return hostAndPort.ReplaceAllStringFunc(text, func(address string) string {
		host, port, _ := strings.Cut(address, ":")
		if host == "0.0.0.0" || host == "127.0.0.1" {
			host = c.Host
		}
		if !slices.ContainsFunc(s.containers, func(c container) bool { return c.Host == host }) {
			t.Fatalf("%s names %s, which is no container", c.Host, address)
		}
		if address = host + ":" + port; s.addresses[address] == "" {
			s.addresses[address] = freeAddress(t)
		}
		return s.addresses[address]
	})
}

// start runs every container of each program in turn, and waits for their probes.
func (s *stack) start(t *testing.T, programs ...string) *stack {
	t.Helper()
	for _, name := range programs {
		for _, c := range s.running(name) {
			s.launch(t, c)
		}
		for _, c := range s.running(name) {
			s.awaitHealthy(t, c)
		}
	}
	return s
}

func (s *stack) startAll(t *testing.T) *stack {
	t.Helper()
	return s.start(t, "nats-server", "combatd", "gateway")
}

func (s *stack) launch(t *testing.T, c container) {
	t.Helper()
	mounts := strings.NewReplacer("/etc/nats", testbed.Path("deploy", "nats"), "'/data'", "'"+t.TempDir()+"'")
	env, args := environment(c.Env), slices.Clone(c.Command[1:])
	for _, texts := range [][]string{env, args} {
		for i, text := range texts {
			texts[i] = mounts.Replace(s.local(t, c, text))
		}
	}
	s.processes[c.Host] = launch(t, env, program(t, c.Command[0]), args...)
}

func (s *stack) awaitHealthy(t *testing.T, c container) {
	t.Helper()
	for _, url := range c.Probes {
		s.processes[c.Host].await(t, func() error {
			_, err := run(t, nil, program(t, "combatctl"), "probe", s.local(t, c, url))
			return err
		})
	}
}

func (s *stack) gatewayURL(index int) string {
	return "http://" + s.addresses[s.running("gateway")[index].Host+":8080"]
}

// gateway calls through one of the gateways, as a host.
func (s *stack) gateway(t *testing.T, index int) gt.Caller {
	t.Helper()
	return gt.OverConnect(t, s.gatewayURL(index), gt.HostToken(t), wire.JSON)
}

func (s *stack) natsURL() string {
	return "nats://" + s.addresses[s.running("nats-server")[0].Host+":4222"]
}

// connect logs in to the first NATS server.
func (s *stack) connect(t *testing.T, user string) *nats.Conn {
	t.Helper()
	conn, err := nats.Connect(s.natsURL(), nats.UserInfo(user, password(user)), nats.CustomInboxPrefix("_INBOX."+user),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {})) // LastError has them
	check(t, err)
	t.Cleanup(conn.Close)
	return conn
}

func overNATS(t *testing.T, conn *nats.Conn) gt.Caller {
	t.Helper()
	sender := bus.NewSender(conn, gt.Patience)
	t.Cleanup(sender.Close)
	return func(request proto.Message) (proto.Message, error) { return sender.Call(t.Context(), "host", request) }
}

// wantNoViolation checks that the programs needed nothing that their users lack.
func (s *stack) wantNoViolation(t *testing.T) {
	t.Helper()
	for _, c := range s.running("nats-server") {
		for line := range strings.Lines(s.processes[c.Host].output()) {
			if strings.Contains(line, "Violation") {
				t.Fatalf("%s: %s", c.Host, line)
			}
		}
	}
}
