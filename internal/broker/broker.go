// Package broker embeds one NATS server with JetStream, for development and tests.
package broker

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

const startTimeout = time.Minute

// Broker is a running server.
type Broker struct {
	server *server.Server
}

// Start serves on a loopback address, port 0 for any, and keeps streams in dir.
// Every write is synced to disk before it is acknowledged.
func Start(listen, dir string, log *slog.Logger) (*Broker, error) {
	host, port, err := splitLoopback(listen)
	if err != nil {
		return nil, err
	}
	return launch(&server.Options{Host: host, Port: port}, dir, log)
}

func launch(options *server.Options, dir string, log *slog.Logger) (*Broker, error) {
	options.JetStream, options.StoreDir, options.SyncAlways, options.NoSigs = true, dir, true, true
	s, err := server.NewServer(options)
	if err != nil {
		return nil, fmt.Errorf("configure NATS: %w", err)
	}
	fatal := make(chan string, 1)
	s.SetLogger(logger{log, fatal}, false, false)
	s.Start()
	for deadline := time.Now().Add(startTimeout); len(fatal) == 0 && time.Now().Before(deadline); {
		if s.ReadyForConnections(50 * time.Millisecond) {
			return &Broker{s}, nil
		}
	}
	s.Shutdown()
	if len(fatal) == 0 {
		return nil, errors.New("start NATS: it did not become ready")
	}
	return nil, fmt.Errorf("start NATS: %s", <-fatal)
}

// splitLoopback refuses any other address, because this server has no passwords.
func splitLoopback(listen string) (host string, port int, err error) {
	host, portText, err := net.SplitHostPort(listen)
	if err == nil {
		port, err = strconv.Atoi(portText)
	}
	if err != nil || host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return "", 0, fmt.Errorf("the embedded NATS has no passwords, so it needs a loopback address such as 127.0.0.1:4222, not %q", listen)
	}
	if port == 0 {
		port = server.RANDOM_PORT
	}
	return host, port, nil
}

// URL is where clients connect.
func (b *Broker) URL() string { return b.server.ClientURL() }

// Close stops the server.
func (b *Broker) Close() {
	b.server.Shutdown()
	b.server.WaitForShutdown()
}

// logger passes on the server's warnings, and hands its first fatal error to Start.
type logger struct {
	log   *slog.Logger
	fatal chan string
}

func (logger) Noticef(string, ...any) {}
func (logger) Debugf(string, ...any)  {}
func (logger) Tracef(string, ...any)  {}

func (l logger) Warnf(format string, args ...any) {
	l.log.Warn("embedded NATS", "detail", fmt.Sprintf(format, args...))
}

func (l logger) Errorf(format string, args ...any) {
	l.log.Error("embedded NATS", "detail", fmt.Sprintf(format, args...))
}

func (l logger) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Sprintf(format, args...):
	default:
	}
}
