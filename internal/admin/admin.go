// Package admin serves what operators ask of a process: health, readiness,
// metrics and profiles. None of it is for the public.
package admin

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/frayserver/fray/internal/version"
)

const (
	readyTimeout  = 2 * time.Second
	headerTimeout = 10 * time.Second
)

// Config says where to serve. Its tags make it a program's flags.
type Config struct {
	AdminListen string `placeholder:"ADDRESS" help:"Address for /healthz, /readyz and /metrics. Keep it private. Off by default."`
	Pprof       bool   `help:"Serve /debug/pprof/ on --admin-listen too."`
}

// Check returns why a process should get no traffic, or nil.
type Check func(context.Context) error

// Server is a process's admin port.
type Server struct {
	// Metrics takes the process's metrics, whether or not they are served.
	Metrics *prometheus.Registry

	http  http.Server
	ready atomic.Pointer[Check]
}

// Start serves until Close. The process is not ready before SetReady.
func Start(ctx context.Context, config Config, log *slog.Logger) (*Server, error) {
	s := &Server{Metrics: prometheus.NewRegistry()}
	if config.AdminListen == "" {
		if config.Pprof {
			return nil, errors.New("--pprof needs --admin-listen")
		}
		return s, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.AdminListen)
	if err != nil {
		return nil, fmt.Errorf("--admin-listen: %w", err)
	}
	s.Metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	s.Metrics.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "fray_build_info", Help: "1, with the program's version.", ConstLabels: prometheus.Labels{"version": version.String()},
	}, func() float64 { return 1 }))
	s.SetReady(func(context.Context) error { return errors.New("starting") })
	mux := http.NewServeMux()
	HandleProbes(mux, func(ctx context.Context) error { return (*s.ready.Load())(ctx) })
	mux.Handle("GET /metrics", promhttp.HandlerFor(s.Metrics, promhttp.HandlerOpts{}))
	if config.Pprof {
		mux.HandleFunc("/debug/pprof/", pprof.Index)
		mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
		mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	}
	s.http.Handler, s.http.ReadHeaderTimeout, s.http.ErrorLog = mux, headerTimeout, slog.NewLogLogger(log.Handler(), slog.LevelWarn)
	go func() { _ = s.http.Serve(listener) }() // a port that fails shows as a failed probe
	log.Info("serving probes and metrics", "admin_listen", listener.Addr().String())
	return s, nil
}

// SetReady gives /readyz its check.
func (s *Server) SetReady(check Check) { s.ready.Store(&check) }

// Close stops serving.
func (s *Server) Close() { _ = s.http.Close() }

// HandleProbes adds /healthz, which is 200 while the process runs, and /readyz.
func HandleProbes(mux *http.ServeMux, ready Check) {
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
		defer cancel()
		if err := ready(ctx); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ready")
	})
}
