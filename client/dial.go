package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	socketPath   = "/v1/ws"
	dialTimeout  = 2 * time.Second
	tokenTimeout = 10 * time.Second
)

// Dial opens a WebSocket to the first of the gateways that answers, and later
// moves to the next whenever one fails. A gateway is written like
// "https://fray.example.com" or "127.0.0.1:8080". Dial keeps trying until
// patience ends, but fails at once if the token is refused. ctx bounds Dial
// alone, and not the client.
func Dial(ctx context.Context, gateways []string, token string, options ...Option) (*Client, error) {
	if len(gateways) == 0 {
		return nil, errors.New("no gateway to dial")
	}
	s := settle(options)
	if s.renews = s.tokenSource != nil; !s.renews {
		s.tokenSource = func(context.Context) (string, error) { return token, nil }
	}
	urls := make([]*url.URL, len(gateways))
	for i, gateway := range gateways {
		if urls[i] = socketURL(gateway); urls[i] == nil {
			return nil, fmt.Errorf("gateways[%d] is not an address such as http://127.0.0.1:8080", i)
		}
	}
	l := newLink(urls, s)
	patient, cancel := context.WithTimeout(ctx, s.patience)
	defer cancel()
	if _, err := l.socket(patient); err != nil {
		l.close()
		if ctx.Err() != nil {
			return nil, fmt.Errorf("%w: %w", ctx.Err(), err)
		}
		return nil, err
	}
	return newClient(l, s.patience), nil
}

// socketURL returns nil for what is no address.
func socketURL(gateway string) *url.URL {
	if !strings.Contains(gateway, "://") {
		gateway = "http://" + gateway
	}
	parsed, err := url.Parse(gateway)
	if err != nil || parsed.Host == "" {
		return nil
	}
	parsed.Path = strings.TrimSuffix(strings.TrimSuffix(parsed.Path, "/"), socketPath) + socketPath
	switch parsed.Scheme {
	case "http", "https", "ws", "wss":
		return parsed
	default:
		return nil
	}
}

// dial makes one attempt on one gateway. The error is a *messages.Error.
func (s settings) dial(ctx context.Context, gateway *url.URL, token string) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, response, err := websocket.Dial(ctx, gateway.String(), &websocket.DialOptions{
		HTTPClient: s.httpClient, HTTPHeader: http.Header{"Authorization": {"Bearer " + token}},
	})
	if err == nil {
		return conn, nil
	}
	if response != nil && response.Body != nil {
		defer func() { _ = response.Body.Close() }()
		if code := response.Header.Get(messages.HeaderErrorCode); code != "" {
			body := struct{ Message string }{Message: gateway.Host + " refused the socket"}
			_ = json.NewDecoder(response.Body).Decode(&body) // the code is enough
			return nil, &messages.Error{Code: code, Message: body.Message}
		}
	}
	return nil, unavailable("no gateway answers at %s: %v", gateway.Host, err)
}

func (s settings) token(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, tokenTimeout)
	defer cancel()
	token, err := s.tokenSource(ctx)
	if err != nil {
		return "", unavailable("the token source failed: %v", err)
	}
	token = strings.TrimSpace(token)
	// HTTP would not send it, which would pass for a gateway that is away.
	if strings.ContainsFunc(token, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", refusal.New(messages.CodeUnauthenticated, "", "the token holds a character that no JWT has")
	}
	return token, nil
}
