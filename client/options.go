package client

import (
	"context"
	"net/http"
	"time"
)

const defaultPatience = 30 * time.Second

// Option changes how a client works.
type Option func(*settings)

type settings struct {
	patience    time.Duration
	caller      string
	tokenSource func(context.Context) (string, error)
	// renews is whether the source is the user's, and so may have a fresh token.
	renews     bool
	httpClient *http.Client
}

func settle(options []Option) settings {
	var s settings
	for _, option := range options {
		option(&s)
	}
	if s.patience <= 0 {
		s.patience = defaultPatience
	}
	return s
}

// WithPatience sets how long a call keeps resending, and Dial keeps dialling.
// The default, which also stands for zero or less, is 30 seconds.
func WithPatience(patience time.Duration) Option {
	return func(s *settings) { s.patience = patience }
}

// WithCaller names the caller that scopes request ids over NATS; the default is
// "host". Dial ignores it, because a token names its own caller.
func WithCaller(name string) Option {
	return func(s *settings) { s.caller = name }
}

// WithTokenSource has the client ask for a token, in place of the one given to
// Dial, each time that it dials and again before that token expires, so that a
// socket outlives any one token. The tokens must all name the same caller, or a
// resent command could be applied twice. If the source fails, it is asked again.
// OverNATS ignores it.
func WithTokenSource(source func(context.Context) (string, error)) Option {
	return func(s *settings) { s.tokenSource = source }
}

// WithHTTPClient sets the client that opens sockets, for a proxy or TLS
// settings. OverNATS ignores it.
func WithHTTPClient(httpClient *http.Client) Option {
	return func(s *settings) { s.httpClient = httpClient }
}
