package e2e

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func (p *process) adminURL(t *testing.T) string {
	t.Helper()
	return "http://" + p.await(t, `"admin_listen":"(.*?)"`)
}

func wantStatus(t *testing.T, url string, want int) {
	t.Helper()
	if got, body := testbed.Get(t, url); got != want {
		t.Errorf("%s is %d, want %d: %s", url, got, want, body)
	}
}

// awaitMetrics waits until /metrics has each sample.
func awaitMetrics(t *testing.T, adminURL string, samples ...string) {
	t.Helper()
	for _, sample := range samples {
		testbed.Eventually(t, "/metrics has "+sample, func() bool {
			_, body := testbed.Get(t, adminURL+"/metrics")
			return strings.Contains(body, "\n"+sample+"\n")
		})
	}
}

func TestProbesAndMetricsFollowWhatHappens(t *testing.T) {
	t.Parallel()
	broker := testbed.Broker(t)
	env := []string{
		"FRAY_NATS=" + broker.URL(), "FRAY_LISTEN=" + anyPort, "FRAY_ADMIN_LISTEN=" + anyPort, "FRAY_JWT_SECRET=" + gt.Secret, "FRAY_FAILOVER_AFTER=20s",
	}
	gateway := launch(t, env, "gateway")
	edge, url := gateway.adminURL(t), "http://"+gateway.await(t, `"listen":"(.*?)"`)
	combatctl(t, "probe", url+"/healthz").exits(t, 0)
	combatctl(t, "probe", url+"/readyz", "--timeout", "1m").exits(t, 1, "503", "no combat node answers")

	first := launch(t, env, "combatd", "--pprof")
	node := first.adminURL(t)
	first.await(t, `"(serving)"`)
	for _, ready := range []string{node, edge, url} {
		combatctl(t, "probe", ready+"/readyz", "--timeout", "1m").exits(t, 0)
	}
	wantStatus(t, node+"/debug/pprof/", http.StatusOK)
	for _, absent := range []string{edge + "/debug/pprof/", url + "/debug/pprof/", url + "/metrics"} {
		wantStatus(t, absent, http.StatusNotFound)
	}
	awaitMetrics(t, node, "fray_nodes 1", "fray_partitions 256", "fray_loaded_combats 0")

	socket := gt.Dial(t, url, gt.HostToken(t), wire.JSON)
	call := gt.OverSocket(t, socket)
	handle := gt.Start(t, call, gt.Duel("s")).GetHandle()
	if _, err := call(gt.Pass(handle, 1)); err == nil {
		t.Fatal("the bandit went first")
	}
	gt.Must[proto.Message](t, call, &messages.EndCombatRequest{Handle: handle})
	awaitMetrics(t, node, "fray_loaded_combats 1", "fray_deadlines 1", "fray_commit_seconds_count 2",
		`fray_commands_total{call="EndCombat"} 1`, `fray_calls_total{call="SubmitPlayerIntent",code="not_your_turn"} 1`)
	awaitMetrics(t, edge, "fray_gateway_sockets 1",
		`fray_gateway_calls_total{call="StartCombat",code="ok"} 1`, `fray_gateway_calls_total{call="SubmitPlayerIntent",code="not_your_turn"} 1`)

	second := launch(t, env, "combatd")
	awaitMetrics(t, node, "fray_nodes 2")
	first.terminate(t)
	combatctl(t, "probe", "http://"+anyPort).exits(t, 1)
	node = second.adminURL(t)
	gt.Must[proto.Message](t, call, &messages.GetCombatRequest{Handle: handle})
	awaitMetrics(t, node, "fray_nodes 1", "fray_partitions 256", "fray_deadlines 1", "fray_loads_total 1")
	gt.Must[proto.Message](t, call, &messages.DeleteCombatRequest{Handle: handle})
	awaitMetrics(t, node, "fray_deleted_combats_total 1", "fray_deadlines 0", "fray_loaded_combats 0")
	socket.Close()
	awaitMetrics(t, edge, "fray_gateway_sockets 0")

	broker.Close()
	for _, admin := range []string{node, edge} {
		wantStatus(t, admin+"/readyz", http.StatusServiceUnavailable)
		wantStatus(t, admin+"/healthz", http.StatusOK)
	}
	second.terminate(t)
	for line := range strings.Lines(first.output() + second.output()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("a line of the log is no JSON: %s", line)
		}
	}
}

func TestDevHasTheMetricsOfNodeAndGateway(t *testing.T) {
	t.Parallel()
	server := launch(t, nil, "combatd", "dev", "--listen", anyPort, "--nats-listen", anyPort, "--admin-listen", anyPort, "--data", t.TempDir())
	admin := server.adminURL(t)
	awaitMetrics(t, admin, "fray_partitions 256", "fray_gateway_sockets 0")
	wantReady(t, admin)
}

func TestLogLevelSilencesLesserLines(t *testing.T) {
	t.Parallel()
	env := []string{"FRAY_NATS=" + testbed.Broker(t).URL(), "FRAY_LISTEN=" + anyPort, "FRAY_JWT_SECRET=short"}
	// The warning of a short key comes after the line that says "serving".
	gateway := launch(t, env, "gateway", "--log-level", "warn")
	if gateway.await(t, `"level":"(WARN)"`); strings.Contains(gateway.output(), "INFO") {
		t.Errorf("the log is %s", gateway.output())
	}
	launch(t, env, "combatd", "--log-level", "loud").exits(t, 2, "--log-level")
	launch(t, env, "combatd", "--pprof").exits(t, 1, "--admin-listen")
	launch(t, env, "combatd", "--failover-after", "1ms").exits(t, 1, "at least 100ms")
}
