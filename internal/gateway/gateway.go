// Package gateway is the edge: it checks tokens, passes calls from Connect and
// WebSocket on to NATS, and projects all that comes back. It holds no state of
// its own, knows no rule, and never reads the journal.
package gateway

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/messages"
)

const (
	maxHeaderBytes  = 32 << 10
	requestTimeout  = 30 * time.Second
	shutdownTimeout = 10 * time.Second
	// defaultPatience outlasts two elections of the journal's leader.
	defaultPatience = 20 * time.Second
)

// Options configure a gateway.
type Options struct {
	Key auth.Key
	Log *slog.Logger
	// Patience is how long a call is resent before it is unavailable. Default 20 s.
	Patience time.Duration
	// Admin, if set, gets the gateway's metrics and readiness.
	Admin *admin.Server
}

type gateway struct {
	conn    *nats.Conn
	key     auth.Key
	log     *slog.Logger
	hub     *feed.Hub
	sender  *bus.Sender
	metrics metrics
	// stopping is done once the gateway shuts down.
	stopping context.Context
	link     *link
	sockets  sync.WaitGroup
}

// Serve runs a gateway on a listener until ctx is done or the listener fails.
// It then closes its sockets, whose clients resend, and finishes the Connect
// calls in hand.
func Serve(ctx context.Context, listener net.Listener, conn *nats.Conn, options Options) error {
	key, log := options.Key, options.Log
	if len(key) == 0 {
		return errors.New("the gateway needs a key: set FRAY_JWT_SECRET")
	}
	if len(key) < auth.StrongKeyBytes {
		log.Warn("FRAY_JWT_SECRET is short enough to guess", "bytes", len(key), "recommended", auth.StrongKeyBytes)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	sender := bus.NewSender(conn, cmp.Or(options.Patience, defaultPatience))
	defer sender.Close()
	g := &gateway{conn: conn, key: key, log: log, hub: feed.NewHub(conn, sender, log), sender: sender, stopping: ctx, link: newLink()}
	go g.link.watch(ctx, conn)
	var registry prometheus.Registerer
	if options.Admin != nil {
		registry = options.Admin.Metrics
		options.Admin.SetReady(g.ready)
	}
	g.metrics = newMetrics(registry, sender)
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
	admin.HandleProbes(mux, g.ready)
	return mux
}

// ready has a node roll a die, which shows that calls get through.
func (g *gateway) ready(ctx context.Context) error {
	switch {
	case g.stopping.Err() != nil:
		return errors.New("stopping")
	case !g.conn.IsConnected():
		return errors.New("no connection to NATS")
	}
	if _, err := g.sender.Call(ctx, "", &messages.RollDiceRequest{Expression: "d2"}); err != nil {
		return errors.New("no combat node answers")
	}
	return nil
}

// call is the one way from a client to a node and back.
func (g *gateway) call(ctx context.Context, claims *auth.Claims, request proto.Message) (response proto.Message, err error) {
	defer func(began time.Time) { g.metrics.answered(api.Of(request).Name, began, err) }(time.Now())
	if err := claims.Authorize(request); err != nil {
		return nil, err
	}
	lens, err := claims.Viewer().TakeLens(request)
	if err != nil {
		return nil, err
	}
	response, err = g.sender.CallAs(ctx, claims.Caller(), claims.Viewer(), request)
	if err != nil {
		return nil, err
	}
	if err := lens.Response(response); err != nil {
		g.log.Error("reply withheld", "error", err)
		return nil, err
	}
	return response, nil
}
