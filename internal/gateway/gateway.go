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
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/presence"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/web"
	"github.com/frayserver/fray/messages"
)

const (
	maxHeaderBytes = 32 << 10
	requestTimeout = 30 * time.Second
	// defaultPatience outlasts two elections of the journal's leader.
	defaultPatience = 20 * time.Second
	// lastWords is how long sockets have to close once the time for draining is up.
	lastWords = time.Second
	// readyFor is how long a node's answer stands, so that the public cannot load nodes through /readyz.
	readyFor = 100 * time.Millisecond
)

// Options configure a gateway.
type Options struct {
	// Key is the current secret for HS256 tokens. It may be empty if Keys has a JWKS.
	Key  auth.Key
	Keys auth.Keys
	// Edge defaults to DefaultEdge.
	Edge *Edge
	Log  *slog.Logger
	// Patience is how long a call is resent before it is unavailable. Default 20 s.
	Patience time.Duration
	// Admin, if set, gets the gateway's metrics and readiness.
	Admin *admin.Server
}

type gateway struct {
	conn     *nats.Conn
	key      auth.Key
	verifier *auth.Verifier
	edge     *Edge
	patience time.Duration
	log      *slog.Logger
	board    *presence.Board
	hub      *feed.Hub
	sender   *bus.Sender
	metrics  metrics
	link     *link
	rates    rates
	passes   passes
	// strangers counts the sockets that have yet to show a token.
	strangers atomic.Int64
	// loaded is closed once the gateway knows the revocations made before it started.
	loaded chan struct{}
	// answered is when a node last answered a probe.
	answered atomic.Pointer[time.Time]

	// These are done in turn: when the gateway starts to drain, when it gives
	// up on the calls in hand, and when it drops the sockets that are left.
	stopping, overdue, halted context.Context
	sockets                   sync.WaitGroup
}

// Serve runs a gateway on a listener until ctx is done or the listener fails.
// It then answers the calls in hand and closes its sockets, whose clients go elsewhere.
func Serve(ctx context.Context, listener net.Listener, conn *nats.Conn, options Options) error {
	edge, log := cmp.Or(options.Edge, DefaultEdge()), options.Log
	if err := edge.Validate(); err != nil {
		return err
	}
	verifier, err := auth.NewVerifier(options.Key, options.Keys, log)
	if err != nil {
		return err
	}
	g := &gateway{
		conn: conn, key: options.Key, verifier: verifier, edge: edge, patience: cmp.Or(options.Patience, defaultPatience), log: log,
		link: newLink(), rates: newRates(), loaded: make(chan struct{}),
	}
	g.sender = bus.NewSender(conn, g.patience)
	defer g.sender.Close()
	g.hub = feed.NewHub(conn, g.sender, log)
	if g.board, err = presence.NewBoard(conn, announceEvery); err != nil {
		return err
	}
	defer g.board.Close()
	var watchers sync.WaitGroup
	defer watchers.Wait()
	stopping, stop := context.WithCancel(ctx)
	defer stop()
	overdue, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	halted, halt := context.WithCancel(context.WithoutCancel(ctx))
	defer halt()
	g.stopping, g.overdue, g.halted = stopping, overdue, halted
	var registry prometheus.Registerer
	if options.Admin != nil {
		registry = options.Admin.Metrics
		options.Admin.SetReady(g.ready)
	}
	g.metrics = newMetrics(registry, g)
	announcements, err := conn.Subscribe(address.Revoked, g.hearRevocation)
	if err != nil {
		return fmt.Errorf("listen for revocations: %w", err)
	}
	defer func() { _ = announcements.Unsubscribe() }() // fails only if the connection is closed
	watchers.Go(func() { g.link.watch(stopping, conn) })
	watchers.Go(func() { g.pollRevocations(halted) })
	watchers.Go(func() { verifier.WatchKeys(halted, g.review) })

	server, failed := g.newServer(), make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err = <-failed:
		err = fmt.Errorf("serve HTTP: %w", err)
		stop()
	case <-stopping.Done():
	}
	defer time.AfterFunc(edge.DrainTimeout, giveUp).Stop()
	defer time.AfterFunc(edge.DrainTimeout+lastWords, halt).Stop()
	if server.Shutdown(halted) != nil {
		_ = server.Close() // the stragglers' callers resend
	}
	g.sockets.Wait()
	return err
}

// transportKey finds a request's connection in its context.
type transportKey struct{}

func (g *gateway) newServer() *http.Server {
	return &http.Server{
		Handler: g.checkOrigin(withCodes(g.routes())), ErrorLog: slog.NewLogLogger(g.log.Handler(), slog.LevelWarn),
		MaxHeaderBytes: maxHeaderBytes, ReadHeaderTimeout: g.edge.HeaderTimeout,
		ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, IdleTimeout: 4 * requestTimeout,
		BaseContext: func(net.Listener) context.Context { return g.overdue },
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, transportKey{}, conn)
		},
	}
}

func (g *gateway) routes() http.Handler {
	mux := http.NewServeMux()
	for _, call := range api.Calls {
		mux.Handle(call.Route(), g.connectHandler(call))
	}
	mux.HandleFunc("/"+string(api.Service.FullName())+"/{call...}", refuseUnknownCall)
	mux.HandleFunc("GET /v1/ws", g.serveSocket)
	mux.HandleFunc("GET /v1/events", g.serveStream)
	admin.HandleProbes(mux, g.ready)
	if g.edge.Table {
		web.Handle(mux)
	}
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
	if last := g.answered.Load(); last == nil || time.Since(*last) > readyFor {
		if _, err := g.sender.Call(ctx, "", &messages.RollDiceRequest{Expression: "d2"}); err != nil {
			return errors.New("no combat node answers")
		}
		g.answered.Store(new(time.Now()))
	}
	if g.awaitRevocations(ctx) != nil {
		return errors.New("the revocations are not loaded")
	}
	return g.verifier.Ready()
}

// call is the one way from a client to a node and back.
func (g *gateway) call(ctx context.Context, claims *auth.Claims, request proto.Message, omitEvents bool) (response proto.Message, err error) {
	defer func(began time.Time) { g.metrics.answered(api.Of(request).Name, began, err) }(time.Now())
	if err := claims.Authorize(request); err != nil {
		return nil, err
	}
	if issue, ok := request.(*messages.IssueTokenRequest); ok {
		return g.issueToken(claims, issue)
	}
	viewer := claims.Viewer()
	lens, err := viewer.TakeLens(request)
	if err != nil {
		return nil, err
	}
	response, err = g.sender.CallAs(ctx, bus.Asker{Caller: claims.Caller(), Viewer: viewer, OmitEvents: omitEvents}, request)
	if err != nil {
		return nil, err
	}
	if revoked, ok := response.(*messages.RevokeTokenResponse); ok {
		g.settleRevocation(ctx, revoked.GetRevocation())
	}
	if err := lens.Response(response); err != nil {
		if !refusal.Is(err, messages.CodePermissionDenied) {
			g.log.Error("reply withheld", "error", err)
		}
		return nil, err
	}
	return response, nil
}

func (g *gateway) issueToken(claims *auth.Claims, request *messages.IssueTokenRequest) (proto.Message, error) {
	if !g.edge.IssueTokens || len(g.key) == 0 {
		return nil, refusal.New(messages.CodeNotAllowed, "", "this gateway issues no tokens; it needs --issue-tokens and a --jwt-secret")
	}
	return g.key.Issue(claims, request)
}
