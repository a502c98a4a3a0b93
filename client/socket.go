package client

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// The gateway's limits on a socket.
const (
	maxFrameBytes = 4 << 20
	maxInFlight   = 256
)

// socket is one WebSocket, which many calls and streams share.
type socket struct {
	conn   *websocket.Conn
	opened time.Time
	// token is the one that the socket was opened with.
	token string
	// alive is done once the socket has been dropped, and its cause says why.
	alive context.Context
	drop  context.CancelCauseFunc
	pulse pulse
	// slots has an element for each exchange in progress.
	slots chan struct{}
	// outgoing leads to the one writer. A caller that wrote for itself would
	// break the socket by giving up in mid-frame.
	outgoing chan []byte
	lastID   atomic.Uint32

	mutex     sync.Mutex
	pending   map[uint32]pending
	receivers map[subject]*topic
}

// pending is a frame that awaits its answer.
type pending struct {
	answer chan *messages.ServerFrame
	// accepted, unless nil, runs with the mutex held, before the next frame is read.
	accepted func()
}

func newSocket(ctx context.Context, conn *websocket.Conn, token string) *socket {
	conn.SetReadLimit(maxFrameBytes)
	s := &socket{
		conn: conn, opened: time.Now(), token: token, slots: make(chan struct{}, maxInFlight), outgoing: make(chan []byte),
		pending: map[uint32]pending{}, receivers: map[subject]*topic{},
	}
	s.alive, s.drop = context.WithCancelCause(ctx)
	return s
}

// run returns once the socket has been dropped.
func (s *socket) run(with settings) {
	var parts sync.WaitGroup
	for _, part := range []func() error{s.read, s.write, s.ping, s.watch} {
		parts.Go(func() { s.drop(part()) })
	}
	if with.renews {
		parts.Go(func() { s.renew(with) })
	}
	parts.Wait()
	_ = s.conn.CloseNow() // closed either way
}

func (s *socket) write() error {
	for {
		select {
		case data := <-s.outgoing:
			s.pulse.unheardBytes.Add(int64(len(data)))
			if err := s.conn.Write(s.alive, websocket.MessageBinary, data); err != nil {
				return err
			}
		case <-s.alive.Done():
			return nil
		}
	}
}

func (s *socket) read() error {
	for {
		kind, reader, err := s.conn.Reader(s.alive)
		if err != nil {
			return err
		}
		data, err := io.ReadAll(io.TeeReader(reader, &s.pulse))
		if err != nil {
			return err
		}
		if kind != websocket.MessageBinary { // nothing that was asked for comes as text
			continue
		}
		frame := &messages.ServerFrame{}
		if err := wire.Protobuf.Unmarshal(data, frame); err != nil {
			return err
		}
		s.route(frame)
	}
}

// route never blocks, so that nobody holds up the socket.
func (s *socket) route(frame *messages.ServerFrame) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch body := frame.GetBody().(type) {
	case nil: // a frame of a later release
	case *messages.ServerFrame_Batch:
		if t := s.receivers[subjectOf(body.Batch)]; t != nil {
			t.add(body.Batch)
		}
	case *messages.ServerFrame_Presence:
		if t := s.receivers[subject{sessionID: body.Presence.GetSessionId()}]; t != nil {
			t.setPresence(body.Presence)
		}
	default:
		if waiting, ok := s.pending[frame.GetId()]; ok {
			delete(s.pending, frame.GetId())
			if waiting.accepted != nil && frame.GetError() == nil {
				waiting.accepted()
			}
			waiting.answer <- frame
		}
	}
}

func (s *socket) locked(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
}

// exchange sends one frame, and waits for its answer.
func (s *socket) exchange(ctx context.Context, body proto.Message, accepted func()) (proto.Message, error) {
	id := s.lastID.Add(1)
	data, err := encode(id, body)
	if err != nil {
		return nil, err
	}
	if !put(ctx, s, s.slots, struct{}{}) {
		return nil, unsentError{s.unanswered()}
	}
	defer func() { <-s.slots }()
	answer := make(chan *messages.ServerFrame, 1)
	s.locked(func() { s.pending[id] = pending{answer: answer, accepted: accepted} })
	defer s.locked(func() { delete(s.pending, id) })
	if !put(ctx, s, s.outgoing, data) {
		return nil, unsentError{s.unanswered()}
	}
	select {
	case frame := <-answer:
		if frame.GetError() != nil {
			return nil, frame.GetError()
		}
		return api.Body(frame), nil
	case <-ctx.Done():
	case <-s.alive.Done():
	}
	return nil, s.unanswered()
}

// put reports false if the caller gave up or the socket was dropped first.
func put[T any](ctx context.Context, s *socket, channel chan<- T, value T) bool {
	select {
	case channel <- value:
		return true
	case <-ctx.Done():
	case <-s.alive.Done():
	}
	return false
}

func (s *socket) unanswered() error {
	if cause := context.Cause(s.alive); cause != nil {
		return unavailable("the socket was lost, so the outcome is unknown: %v", cause)
	}
	return unavailable("the gateway did not answer in time, so the outcome is unknown")
}

// encode refuses a frame so large that the gateway might close the socket, on
// everyone and at every resend.
func encode(id uint32, body proto.Message) ([]byte, error) {
	data, err := proto.Marshal(api.WithBody(&messages.ClientFrame{Id: id}, body))
	switch {
	case err != nil:
		return nil, refusal.New(messages.CodeMalformed, "", "the request holds text that is not UTF-8")
	case len(data) > wire.MaxRequestBytes:
		return nil, refusal.New(messages.CodeTooLarge, "", "the request is over the limit of %d bytes", wire.MaxRequestBytes)
	}
	return data, nil
}
