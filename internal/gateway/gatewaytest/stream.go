package gatewaytest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// Stream reads Server-Sent Events. It is a Source.
type Stream struct {
	lines *bufio.Scanner
	// LastID is the last id that an event has given.
	LastID string
	// Close drops the connection.
	Close func()
}

// OpenStream returns a refusal as a *messages.Error.
func OpenStream(tb testing.TB, url, token, query, lastEventID string) (*Stream, error) {
	tb.Helper()
	request, err := http.NewRequestWithContext(Context(tb), http.MethodGet, url+"/v1/events?"+query, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	if lastEventID != "" {
		request.Header.Set("Last-Event-ID", lastEventID)
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request) //nolint:bodyclose // Close does
	if err != nil {
		return nil, err
	}
	s := &Stream{lines: bufio.NewScanner(response.Body), LastID: lastEventID, Close: func() { _ = response.Body.Close() }}
	tb.Cleanup(s.Close)
	if response.Header.Get("Content-Type") == "text/event-stream" {
		s.lines.Buffer(nil, 8<<20)
		return s, nil
	}
	body, _ := io.ReadAll(response.Body)
	refused, err := errorDetail(body)
	if err != nil {
		return nil, fmt.Errorf("no proper refusal: %s, %s", response.Status, body)
	}
	return nil, refused
}

// Next is the next event.
func (s *Stream) Next() (name, data string, err error) {
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); {
		case field == "id":
			s.LastID = value
		case field == "event":
			name = value
		case field == "data":
			data = value
		case s.lines.Text() == "" && name != "":
			return name, data, nil
		}
	}
	if s.lines.Err() == nil {
		return "", "", io.EOF
	}
	return "", "", s.lines.Err()
}

// NextBatch skips other events, but returns an error event as a *messages.Error.
func (s *Stream) NextBatch(context.Context) (*messages.EventBatch, error) {
	for {
		switch name, data, err := s.Next(); {
		case err != nil:
			return nil, err
		case name == "batch":
			batch := &messages.EventBatch{}
			return batch, wire.JSON.Unmarshal([]byte(data), batch)
		case name == "error":
			refused := &messages.Error{}
			if err := wire.JSON.Unmarshal([]byte(data), refused); err != nil {
				return nil, err
			}
			return nil, refused
		}
	}
}
