package bench

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const maxFrameBytes = 4 << 20

// Frames is the format on a load's sockets.
type Frames struct {
	Frames string `default:"protobuf" enum:"protobuf,json" help:"Format of the frames: protobuf or json."`
}

func (f Frames) format() wire.Format {
	if f.Frames == "json" {
		return wire.JSON
	}
	return wire.Protobuf
}

// manner is how a viewer follows a combat.
type manner struct {
	format wire.Format
	// bySession subscribes to the combat's session. Such a viewer cannot resume.
	bySession bool
	// secrets is whether the combat may have events that are withheld.
	secrets bool
}

// viewer is a player or spectator with a token of its own, who follows one combat on a WebSocket.
type viewer struct {
	manner

	url, token, handle, session string

	conn   *websocket.Conn
	buffer bytes.Buffer
	frame  frame
	// seq is the last event covered. The others count the attacks seen, and the moves of its own that were answered.
	seq, attacks, answers atomic.Uint32
}

// errDisconnected marks the loss of a socket, as against a fault in what it brought.
var errDisconnected = errors.New("the socket closed")

// join subscribes a new viewer to what comes next in a fight. With no actors it is a spectator.
// The socket closes with ctx, and is not read until follow.
func (r *run) join(ctx context.Context, f *fight, how manner, actors ...string) (*viewer, error) {
	number := int(r.sockets.Add(1))
	claims := auth.Claims{Role: auth.Spectator, Session: f.session, Actors: actors}
	if claims.Subject = fmt.Sprint("viewer-", number); len(actors) > 0 {
		claims.Role = auth.Player
	}
	token, err := r.Key.Sign(claims, tokenTTL)
	if err != nil {
		return nil, err
	}
	url := strings.TrimSuffix(strings.TrimSuffix(r.Gateways[number%len(r.Gateways)], "/"), "/v1/ws") + "/v1/ws"
	if !strings.Contains(url, "://") {
		url = "http://" + url
	}
	v := &viewer{manner: how, url: url, token: token, handle: f.handle, session: f.session}
	v.seq.Store(f.seq)
	return v, v.connect(ctx)
}

// connect opens a socket, and resumes after the last event seen.
func (v *viewer) connect(ctx context.Context) error {
	dialing, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	//nolint:bodyclose // Dial owns the body
	conn, _, err := websocket.Dial(dialing, v.url, &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + v.token}}})
	if err != nil {
		return fmt.Errorf("open a socket: %w", err)
	}
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() }) // it may be closed already
	conn.SetReadLimit(maxFrameBytes)
	v.conn = conn
	subscribe := &messages.Subscribe{Handle: v.handle, AfterSeq: v.seq.Load()}
	if v.bySession {
		subscribe = &messages.Subscribe{SessionId: v.session, Cursor: "latest"}
	}
	if err := v.send(&messages.ClientFrame{Id: 1, Body: &messages.ClientFrame_Subscribe{Subscribe: subscribe}}); err != nil {
		return err
	}
	return v.read(dialing)
}

func (v *viewer) send(frame *messages.ClientFrame) error {
	data, err := v.format.Marshal(frame)
	if err != nil {
		return err
	}
	kind := websocket.MessageBinary
	if v.format == wire.JSON {
		kind = websocket.MessageText
	}
	return v.conn.Write(context.Background(), kind, data)
}

func (v *viewer) read(ctx context.Context) error {
	v.buffer.Reset()
	_, reader, err := v.conn.Reader(ctx)
	if err == nil {
		_, err = v.buffer.ReadFrom(reader)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errDisconnected, err)
	}
	switch err := v.frame.decode(v.format, v.buffer.Bytes()); {
	case err != nil || v.frame.Error == nil:
		return err
	case v.frame.Error.GetCode() == messages.CodeOverloaded:
		return fmt.Errorf("%w; this load may need a gateway with a higher --rate", v.frame.Error)
	default:
		return v.frame.Error
	}
}

// follow reads until the socket closes or something is wrong. It calls seen, unless that is nil, after each batch.
func (v *viewer) follow(seen func() error) (err error) {
	for err == nil {
		// A context that can end would cost more than the read.
		if err = v.read(context.Background()); err != nil {
			break
		}
		if v.frame.ID != 0 {
			v.answers.Add(1)
		} else if err = v.take(&v.frame); err == nil && seen != nil {
			err = seen()
		}
	}
	return fmt.Errorf("a viewer of %s: %w", v.handle, err)
}

// take checks that a batch has the events that come next, each once and in order.
func (v *viewer) take(f *frame) error {
	last, batch, attacks := v.seq.Load(), &f.Batch, uint32(0)
	if batch.FromSeq != last+1 {
		return fmt.Errorf("a batch begins at event %d, after %d", batch.FromSeq, last)
	}
	for _, event := range batch.Events {
		if event.Seq <= last || event.Seq > batch.ThroughSeq {
			return fmt.Errorf("event %d follows %d, in a batch that ends at %d", event.Seq, last, batch.ThroughSeq)
		}
		if last = event.Seq; event.Type == attackRolled {
			attacks++
		}
	}
	if !v.secrets && len(batch.Events) != int(batch.ThroughSeq+1-batch.FromSeq) {
		return fmt.Errorf("the batch of events %d to %d has only %d", batch.FromSeq, batch.ThroughSeq, len(batch.Events))
	}
	v.seq.Store(batch.ThroughSeq)
	v.attacks.Add(attacks)
	return nil
}

// awaitSeq waits until viewers have all reached a combat's last event.
func awaitSeq(ctx context.Context, head uint32, viewers ...*viewer) error {
	return await(ctx, func() error {
		for _, v := range viewers {
			if seq := v.seq.Load(); seq != head {
				return fmt.Errorf("a viewer of %s is at event %d of %d", v.handle, seq, head)
			}
		}
		return nil
	})
}
