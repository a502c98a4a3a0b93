//go:build unix

package deploytest

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestDeploymentsPlayAFight(t *testing.T) {
	t.Parallel()
	for name, containers := range deployments {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStack(containers(t)).startAll(t)
			playAcrossGateways(t, s, func() {})
			playOverNATS(t, s)
			wantDurableJournal(t, s)
			wantDashboardServed(t, s)
			s.wantNoViolation(t)
		})
	}
}

func TestPlayOutlastsALameDuck(t *testing.T) {
	t.Parallel()
	s := newStack(composeContainers(t)).startAll(t)
	playAcrossGateways(t, s, func() {
		leader := s.processes[journalInfo(t, s).Cluster.Leader]
		check(t, leader.command.Process.Signal(syscall.SIGUSR2))
		select {
		case <-leader.exited:
		case <-time.After(40 * time.Second):
			t.Fatal("the server outstayed its grace period")
		}
	})
	s.wantNoViolation(t)
}

// playAcrossGateways commands a fight through one gateway and watches it through the other.
func playAcrossGateways(t *testing.T, s *stack, halfway func()) {
	t.Helper()
	ambush := testbed.GoblinAmbush(t)
	want, turns := gt.Undisturbed(t, ambush)
	call, watcher := s.gateway(t, 0), gt.Dial(t, s.gatewayURL(1), gt.HostToken(t), wire.JSON)
	handle := gt.Start(t, call, ambush).GetHandle()
	gt.Must[proto.Message](t, gt.OverSocket(t, watcher), &messages.Subscribe{Handle: handle})
	gt.Advance(t, call, handle, turns/2)
	halfway()
	gt.Advance(t, call, handle, turns-turns/2)
	gt.Same(t, "events", gt.Follow(t, watcher, 0, len(want)), want)
}

// playOverNATS has a back end start and delete a timed fight, and a narrator follow it.
func playOverNATS(t *testing.T, s *stack) {
	t.Helper()
	const session = "tavern"
	host, conn := overNATS(t, s.connect(t, "host")), s.connect(t, "narrator")
	live, err := conn.SubscribeSync(messages.EventsSubject(session))
	check(t, err)
	narrator := overNATS(t, conn)
	check(t, conn.Flush())

	duel := gt.Duel(session)
	duel.Options = &messages.CombatOptions{TurnTimerMs: 1000}
	handle := gt.Start(t, host, duel).GetHandle()
	for range 2 { // the start, and the first turn's timeout
		_, err = live.NextMsgWithContext(gt.Context(t))
		check(t, err)
	}
	for _, request := range []proto.Message{
		&messages.GetCombatRequest{Handle: handle}, &messages.ListEventsRequest{Handle: handle},
		&messages.ListSessionEventsRequest{SessionId: session}, &messages.ListCombatsRequest{SessionId: session},
	} {
		gt.Must[proto.Message](t, narrator, request)
	}
	gt.Must[proto.Message](t, host, &messages.DeleteCombatRequest{Handle: handle})
}

func journalInfo(t *testing.T, s *stack) *jetstream.StreamInfo {
	t.Helper()
	js, err := jetstream.New(s.connect(t, "admin"))
	check(t, err)
	stream, err := js.Stream(gt.Context(t), journal.StreamName)
	check(t, err)
	return stream.CachedInfo()
}

func wantDurableJournal(t *testing.T, s *stack) {
	t.Helper()
	if replicas := journalInfo(t, s).Config.Replicas; replicas != 3 {
		t.Errorf("the journal has %d replicas, want 3", replicas)
	}
	for _, c := range s.running("nats-server") {
		var status struct {
			Config struct {
				SyncAlways bool `json:"sync_always"`
			}
		}
		check(t, json.Unmarshal([]byte(get(t, s.addresses[c.Host+":8222"], "/jsz")), &status))
		if !status.Config.SyncAlways {
			t.Errorf("%s acknowledges before it syncs", c.Host)
		}
	}
}

var (
	selectorInQuery = regexp.MustCompile(`(\w+)\{`)
	labelInQuery    = regexp.MustCompile(`by \((\w+)\)|(\w+)!=|\{\{(\w+)\}\}`)
)

// wantDashboardServed checks each query's metric, and the labels that it relies on.
func wantDashboardServed(t *testing.T, s *stack) {
	t.Helper()
	var served string
	for _, c := range append(s.running("combatd"), s.running("gateway")...) {
		served += get(t, s.addresses[c.Host+":9090"], "/metrics")
	}
	var dashboard struct {
		Panels []struct {
			Title   string
			Targets []struct{ Expr, LegendFormat string }
		}
	}
	check(t, json.Unmarshal([]byte(readFile(t, "deploy", "grafana", "fray.json")), &dashboard))
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			metric := selectorInQuery.FindStringSubmatch(target.Expr)[1]
			series := regexp.MustCompile(`(?m)^` + metric + `[{ ].*`).FindString(served)
			if series == "" {
				t.Errorf("%q shows %s, which nothing serves", panel.Title, metric)
				continue
			}
			for _, match := range labelInQuery.FindAllStringSubmatch(target.Expr+target.LegendFormat, -1) {
				// Prometheus adds "instance" itself.
				if label := strings.Join(match[1:], ""); label != "instance" && !strings.Contains(series, label+`="`) {
					t.Errorf("%q needs the label %s of %s", panel.Title, label, series)
				}
			}
		}
	}
}

func get(t *testing.T, address, path string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(gt.Context(t), http.MethodGet, "http://"+address+path, nil)
	check(t, err)
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	return string(body)
}
