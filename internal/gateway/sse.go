package gateway

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// streamHeartbeat keeps proxies from dropping a quiet stream, and finds a reader that has gone.
const streamHeartbeat = 15 * time.Second

var (
	cutTooSlow    = &cutoff{"too_slow", closeTooSlow, messages.CodeOverloaded, "too far behind; reconnect and resume"}
	cutUnreadable = &cutoff{"unreadable", closeTooSlow, messages.CodeUnavailable, "history could not be read; reconnect and resume"}
)

// serveStream is one subscription, as Server-Sent Events.
func (g *gateway) serveStream(w http.ResponseWriter, r *http.Request) {
	p, err := g.admit(r)
	if err != nil {
		writeError(w, r, err)
		return
	}
	defer p.release()
	out := &streamBuffer{pass: p, ready: make(chan struct{}, 1), taken: make(chan struct{})}
	stop, err := g.openStream(r, out)
	if err != nil {
		writeError(w, r, err)
		return
	}
	defer stop()
	defer g.attend(p.claims())()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	out.drainInto(w)
}

// openStream subscribes, and has history and then live batches go into a buffer until stop returns.
func (g *gateway) openStream(r *http.Request, out *streamBuffer) (stop func(), err error) {
	p := out.pass
	body, err := readStreamQuery(r)
	if err != nil {
		return nil, err
	}
	request, err := g.readSubscribe(p.ctx, p.claims(), body)
	if err != nil {
		return nil, err
	}
	request.Format, request.Stream, request.Sink = wire.JSON, true, out
	sub := &subscription{caughtUp: make(chan struct{})}
	if sub.place, err = g.hub.Subscribe(p.ctx, request); err != nil {
		return nil, err
	}
	out.Send(wire.JSON, wire.ServerSentEvent("subscribe", request.Key.ResumeID(request.After), subscribed(request)))
	if body.GetPresence() {
		if sub.unwatch, err = g.watchPresence(request); err != nil {
			sub.place.Close()
			return nil, err
		}
	}
	var ctx context.Context
	ctx, sub.cancel = context.WithCancel(p.ctx)
	go func() {
		defer close(sub.caughtUp)
		if sub.place.CatchUp(ctx) != nil && ctx.Err() == nil {
			p.cut(cutUnreadable)
		}
	}()
	return sub.end, nil
}

func subscribed(request feed.Request) *messages.Subscribed {
	if request.Key.Handle != "" {
		return &messages.Subscribed{}
	}
	return &messages.Subscribed{Cursor: address.Cursor(request.After)}
}

// streamBuffer holds a stream's events until its handler writes them. It implements feed.Sink.
type streamBuffer struct {
	pass  *pass
	ready chan struct{}

	mutex  sync.Mutex
	frames [][]byte
	bytes  int
	// taken is closed, and replaced, whenever the frames are.
	taken chan struct{}
}

func (b *streamBuffer) Send(_ wire.Format, frame []byte) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.bytes += len(frame); b.bytes > maxQueuedBytes {
		b.pass.cut(cutTooSlow)
	}
	// After a cut nothing is added, so that what has been written has no gap.
	if b.pass.ctx.Err() == nil {
		b.frames = append(b.frames, frame)
	}
	select {
	case b.ready <- struct{}{}:
	default:
	}
}

func (b *streamBuffer) SendPaced(ctx context.Context, format wire.Format, frame []byte) error {
	b.mutex.Lock()
	full, taken := b.bytes >= roomBytes, b.taken
	b.mutex.Unlock()
	if full {
		select {
		case <-taken:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	b.Send(format, frame)
	return nil
}

func (b *streamBuffer) take() (frames [][]byte) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	close(b.taken)
	frames, b.frames, b.bytes, b.taken = b.frames, nil, 0, make(chan struct{})
	return frames
}

// drainInto writes until the reader goes or the pass is cut off.
func (b *streamBuffer) drainInto(w http.ResponseWriter) {
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{}) // or the server's limit on a request would end the stream
	write := func(frames ...[]byte) bool {
		err := control.SetWriteDeadline(time.Now().Add(writeTimeout))
		for i := 0; err == nil && i < len(frames); i++ {
			_, err = w.Write(frames[i])
		}
		return err == nil && control.Flush() == nil
	}
	quiet := time.NewTimer(streamHeartbeat)
	defer quiet.Stop()
	for open := write(b.take()...); open; quiet.Reset(streamHeartbeat) {
		select {
		case <-b.ready:
			open = write(b.take()...)
		case <-quiet.C:
			open = write([]byte(":\n\n"))
		case <-b.pass.ctx.Done():
			if cause, cut := errors.AsType[*cutoff](context.Cause(b.pass.ctx)); cut {
				write(wire.ServerSentEvent("error", "", refusal.From(cause)))
			}
			return
		}
	}
}
