package gateway

import (
	"context"
	"errors"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/frayserver/fray/internal/wire"
)

const (
	// maxQueuedBytes is how far a client may fall behind before it is cut off.
	maxQueuedBytes = 4 << 20
	// roomBytes is the level below which history is added to the queue.
	roomBytes = 256 << 10
	// writeBytes is the size beyond which no more frames join a write.
	writeBytes = 32 << 10
	// closeTimeout bounds the closing handshake, which a client could drag out for ever.
	closeTimeout = 10 * time.Second
)

// outbox writes a socket's frames in order, so that a slow client holds up
// nobody else. It has a goroutine only while it has frames. It implements feed.Sink.
type outbox struct {
	conn *websocket.Conn
	// line is what conn runs over. Closing its transport ends whatever waits on the client.
	line *line
	// tooSlow counts the client if it falls too far behind.
	tooSlow prometheus.Counter

	mutex sync.Mutex
	queue []outgoing
	// queuedBytes includes the frames being written.
	queuedBytes int
	// Once sealed, it takes no more frames. Once closed, it writes no more either.
	writing, sealed, closed bool
	// drained, if anyone waits on it, is closed when the queue empties.
	drained chan struct{}
}

func (o *outbox) Send(format wire.Format, frame []byte) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.enqueue(format, frame)
}

// SendPaced finds room and takes it under one lock, so that the many who wait
// for it cannot all take it at once.
func (o *outbox) SendPaced(ctx context.Context, format wire.Format, frame []byte) error {
	for ctx.Err() == nil {
		drained := o.sendIfRoom(format, frame)
		if drained == nil {
			return nil
		}
		select {
		case <-drained:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// sendIfRoom returns nil, or else what to wait on before trying again.
func (o *outbox) sendIfRoom(format wire.Format, frame []byte) <-chan struct{} {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !o.writing || o.queuedBytes < roomBytes {
		o.enqueue(format, frame)
		return nil
	}
	return o.whenDrained()
}

// whenDrained is for an outbox that is writing. The mutex is held.
func (o *outbox) whenDrained() <-chan struct{} {
	if o.drained == nil {
		o.drained = make(chan struct{})
	}
	return o.drained
}

// enqueue adds a frame, or cuts off a client that is too far behind. The mutex is held.
func (o *outbox) enqueue(format wire.Format, frame []byte) {
	switch {
	case o.sealed, o.closed:
	case o.queuedBytes+len(frame) > maxQueuedBytes:
		o.closed = true
		o.tooSlow.Inc()
		go o.close(closeTooSlow, "too far behind; reconnect and resume")
	default:
		o.queue, o.queuedBytes = append(o.queue, outgoing{format, frame}), o.queuedBytes+len(frame)
		if !o.writing {
			o.writing = true
			go o.write()
		}
	}
}

func (o *outbox) write() {
	// A command's answer and its batch come together. Letting others run first puts both in one write.
	runtime.Gosched()
	for frames, size := o.next(0); frames != nil; frames, size = o.next(size) {
		err := o.line.writeFrames(frames)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			o.tooSlow.Inc()
		}
		if err != nil {
			o.drop() // a frame may be half written
			o.close(closeTooSlow, "a write failed")
		}
	}
}

// next counts out the bytes just written, and takes the frames for the next write, if there are any.
func (o *outbox) next(written int) (frames []outgoing, size int) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.queuedBytes -= written
	if len(o.queue) > 0 && !o.closed {
		taken := 0
		for ; taken < len(o.queue) && size < writeBytes; taken++ {
			size += len(o.queue[taken].data)
		}
		frames, o.queue = o.queue[:taken], o.queue[taken:]
		return frames, size
	}
	o.queue, o.writing = nil, false
	if o.drained != nil {
		close(o.drained)
		o.drained = nil
	}
	return nil, 0
}

// finish writes what is queued, and nothing later, and then closes the socket.
func (o *outbox) finish(code websocket.StatusCode, reason string) {
	var drained <-chan struct{}
	o.mutex.Lock()
	if o.sealed = true; o.writing {
		drained = o.whenDrained()
	}
	o.mutex.Unlock()
	if drained != nil {
		<-drained
	}
	o.close(code, reason)
}

// close drops what is queued and closes the socket, which ends its read loop.
func (o *outbox) close(code websocket.StatusCode, reason string) {
	o.mutex.Lock()
	o.closed = true
	o.mutex.Unlock()
	defer time.AfterFunc(closeTimeout, o.drop).Stop()
	_ = o.conn.Close(code, reason) // closed either way
}

// drop ends the socket with no handshake.
func (o *outbox) drop() { _ = o.line.transport.Close() }
