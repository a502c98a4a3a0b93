package admin_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.uber.org/goleak"

	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/testbed"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// start returns a server, and the address that it logged.
func start(t *testing.T, pprof bool) (*admin.Server, string) {
	t.Helper()
	var log bytes.Buffer
	s, err := admin.Start(t.Context(), admin.Config{AdminListen: "127.0.0.1:0", Pprof: pprof}, slog.New(slog.NewJSONHandler(&log, nil)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	var line map[string]string
	if err := json.Unmarshal(log.Bytes(), &line); err != nil {
		t.Fatal(err)
	}
	return s, line["admin_listen"]
}

func want(t *testing.T, address, path string, status int, phrase string) {
	t.Helper()
	if got, body := testbed.Get(t, "http://"+address+path); got != status || !strings.Contains(body, phrase) {
		t.Errorf("%s is %d with %q, want %d with %q", path, got, body, status, phrase)
	}
}

func TestReadinessFollowsItsCheckAndHealthDoesNot(t *testing.T) {
	s, address := start(t, false)
	want(t, address, "/readyz", http.StatusServiceUnavailable, "starting")
	s.SetReady(func(context.Context) error { return nil })
	want(t, address, "/readyz", http.StatusOK, "ready")
	s.SetReady(func(ctx context.Context) error {
		if _, bounded := ctx.Deadline(); !bounded {
			return nil
		}
		return errors.New("no journal")
	})
	want(t, address, "/readyz", http.StatusServiceUnavailable, "no journal")
	want(t, address, "/healthz", http.StatusOK, "ok")
}

func TestMetricsIncludeTheRuntimes(t *testing.T) {
	s, address := start(t, false)
	promauto.With(s.Metrics).NewCounter(prometheus.CounterOpts{Name: "rolls_total"}).Add(3)
	want(t, address, "/metrics", http.StatusOK, "\nrolls_total 3\n")
	want(t, address, "/metrics", http.StatusOK, "\ngo_goroutines ")
}

func TestProfilesAreServedOnlyOnRequest(t *testing.T) {
	_, off := start(t, false)
	want(t, off, "/debug/pprof/", http.StatusNotFound, "")
	_, on := start(t, true)
	want(t, on, "/debug/pprof/goroutine?debug=1", http.StatusOK, "goroutine profile")
	// The command line may hold a password.
	want(t, on, "/debug/pprof/cmdline", http.StatusNotFound, "")
}

func TestAFailedStartNamesItsFlag(t *testing.T) {
	_, taken := start(t, false)
	for phrase, config := range map[string]admin.Config{"--pprof needs": {Pprof: true}, "--admin-listen: ": {AdminListen: taken}} {
		if _, err := admin.Start(t.Context(), config, testbed.Logger(t)); err == nil || !strings.HasPrefix(err.Error(), phrase) {
			t.Errorf("%+v: got %v", config, err)
		}
	}
}
