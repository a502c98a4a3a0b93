// Package gateway is the edge: it checks tokens, passes calls from Connect and
// WebSocket on to NATS, and projects all that comes back. It holds no state of
// its own, knows no rule, and never reads the journal.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/feed"
)

const (
	maxHeaderBytes  = 32 << 10
	requestTimeout  = 30 * time.Second
	shutdownTimeout = 10 * time.Second
)

type gateway struct {
	conn *nats.Conn
	key  auth.Key
	log  *slog.Logger
	hub  *feed.Hub
	// stopping is done once the gateway shuts down.
	stopping context.Context
	sockets  sync.WaitGroup
}

// Serve runs a gateway on a listener until ctx is done or the listener fails.
// It then closes its sockets, whose clients resend, and finishes the Connect
// calls in hand.
func Serve(ctx context.Context, listener net.Listener, conn *nats.Conn, key auth.Key, log *slog.Logger) error {
	if len(key) == 0 {
		return errors.New("the gateway needs a key: set FRAY_JWT_SECRET")
	}
	if len(key) < auth.StrongKeyBytes {
		log.Warn("FRAY_JWT_SECRET is short enough to guess", "bytes", len(key), "recommended", auth.StrongKeyBytes)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	g := &gateway{conn: conn, key: key, log: log, hub: feed.NewHub(conn, log), stopping: ctx}
	server := &http.Server{
		Handler: g.routes(), MaxHeaderBytes: maxHeaderBytes, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, IdleTimeout: 4 * requestTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
		err = fmt.Errorf("serve HTTP: %w", err)
		stop()
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close() // the stragglers' callers resend
	}
	g.sockets.Wait()
	return err
}

func (g *gateway) routes() http.Handler {
	mux := http.NewServeMux()
	for _, call := range api.Calls {
		mux.Handle(call.Route(), g.connectHandler(call))
	}
	mux.HandleFunc("/"+string(api.Service.FullName())+"/{call...}", refuseUnknownCall)
	mux.HandleFunc("GET /v1/ws", g.serveSocket)
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !g.conn.IsConnected() {
			http.Error(w, "no connection to NATS", http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ready")
	})
	return mux
}

// call is the one way from a client to a node and back.
func (g *gateway) call(ctx context.Context, claims *auth.Claims, request proto.Message) (proto.Message, error) {
	if err := claims.Authorize(request); err != nil {
		return nil, err
	}
	response, err := bus.Call(ctx, g.conn, claims.Caller(), request)
	if err != nil {
		return nil, err
	}
	if err := claims.Viewer().Response(response); err != nil {
		g.log.Error("reply withheld", "error", err)
		return nil, err
	}
	return response, nil
}
