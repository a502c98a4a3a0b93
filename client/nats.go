package client

import (
	"context"
	"log/slog"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// OverNATS returns a client for a trusted back end. It needs no token, and has
// the host's view. The connection stays the caller's to close.
func OverNATS(conn *nats.Conn, options ...Option) *Client {
	s := settle(options)
	sender := bus.NewSender(conn, s.patience)
	hub := feed.NewHub(conn, sender, slog.New(slog.DiscardHandler))
	return newClient(&direct{conn: conn, caller: s.caller, sender: sender, hub: hub}, s.patience)
}

// direct is the transport with no gateway.
type direct struct {
	conn   *nats.Conn
	caller string
	sender *bus.Sender
	hub    *feed.Hub
}

func (d *direct) exchange(ctx context.Context, request proto.Message) (proto.Message, error) {
	if d.conn.IsClosed() {
		return nil, nats.ErrConnectionClosed
	}
	return d.sender.Call(ctx, d.caller, request)
}

func (d *direct) stream(ctx context.Context, t *topic) error {
	closed := d.conn.StatusChanged(nats.CLOSED)
	defer d.conn.RemoveStatusListener(closed)
	if d.conn.IsClosed() {
		return nats.ErrConnectionClosed
	}
	lens, err := projection.Host.Lens(t.request())
	if err != nil {
		return err
	}
	of, after := t.subject, t.reached()
	request := feed.Request{Viewer: lens.Viewer, Sentences: lens.Sentences, Format: wire.Protobuf, Sink: sink(t.add)}
	if of.handle != "" {
		handle := address.Handle(of.handle)
		request.Key, request.After = feed.Key{Session: handle.Session(), Handle: handle}, uint64(after.seq)
	} else {
		request.Key = feed.Key{Session: of.sessionID}
		if request.After, err = d.hub.Locate(ctx, of.sessionID, after.cursor); err != nil {
			return err
		}
	}
	subscription, err := d.hub.Subscribe(ctx, request)
	if err != nil {
		return err
	}
	defer subscription.Close()
	if err := subscription.CatchUp(ctx); err != nil {
		return err
	}
	select {
	case <-closed:
		return nats.ErrConnectionClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (d *direct) close() { d.sender.Close() }

// sink hands a feed's batches to a topic. It implements feed.Sink.
type sink func(*messages.EventBatch)

func (deliver sink) Send(format wire.Format, data []byte) {
	frame := &messages.ServerFrame{}
	_ = format.Unmarshal(data, frame) // the feed has just encoded it
	deliver(frame.GetBatch())
}

func (deliver sink) SendPaced(ctx context.Context, format wire.Format, data []byte) error {
	deliver.Send(format, data)
	return ctx.Err()
}
