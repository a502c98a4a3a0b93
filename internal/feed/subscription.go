package feed

import (
	"context"
	"time"

	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// Sink takes a subscription's frames.
type Sink interface {
	// Send queues an encoded ServerFrame, which it must not change. It never blocks.
	Send(format wire.Format, frame []byte)
	// SendPaced is Send, once the sink has sent most of what it holds. It fails
	// only if ctx is done.
	SendPaced(ctx context.Context, format wire.Format, frame []byte) error
}

// Request says what to follow, from where, and for whom.
type Request struct {
	Key Key
	// After is a seq in a combat, or a position from Locate in a session.
	After     uint64
	Viewer    projection.Viewer
	Sentences bool
	Format    wire.Format
	// Stream makes each frame a Server-Sent Event.
	Stream bool
	Sink   Sink
}

// rendering is how a subscriber wants what it may see.
type rendering struct {
	format            wire.Format
	sentences, stream bool
}

// Subscription is one subscriber's place in a feed.
type Subscription struct {
	topic *topic
	rendering
	viewer projection.Viewer
	sink   Sink
	// position is the end of the last batch sent. Once the subscription is
	// attached, the topic's mutex guards it.
	position uint64
	// backlog is the first page of history, until CatchUp sends it.
	backlog page
}

// Subscribe checks that a feed exists and has reached the request's position.
// Nothing is sent before CatchUp, and the subscription must be closed.
func (h *Hub) Subscribe(ctx context.Context, r Request) (*Subscription, error) {
	t, err := h.acquire(r.Key)
	if err != nil {
		return nil, err
	}
	backlog, err := h.read(ctx, r.Key, r.After)
	if err != nil {
		h.release(t)
		return nil, err
	}
	return &Subscription{
		topic: t, sink: r.Sink, position: r.After, backlog: backlog, viewer: r.Viewer,
		rendering: rendering{format: r.Format, sentences: r.Sentences, stream: r.Stream},
	}, nil
}

// CatchUp sends history at the sink's pace until the subscription is level with
// its topic, which then takes over. It waits out nodes that are away.
func (s *Subscription) CatchUp(ctx context.Context) error {
	found, key := s.backlog, s.topic.key
	s.backlog = page{}
	for ctx.Err() == nil {
		for _, batch := range found.batches {
			if err := s.sink.SendPaced(ctx, s.format, s.frame(batch)); err != nil {
				return err
			}
			s.position = key.positionAfter(batch)
		}
		if !found.more && s.topic.attach(s) {
			return nil
		}
		reached := s.topic.reached()
		var err error
		found, err = s.topic.hub.read(ctx, key, s.position)
		switch {
		case retryable(err):
			found.more = true
			pause(ctx, firstCheck)
		case isErased(err):
			s.sendDeleted()
			return nil
		case err != nil:
			return err
		case len(found.batches) == 0:
			// A topic that began at "latest" can stand beyond its session's last
			// record. Nothing lies between, so the subscription is level with it.
			s.position = max(s.position, reached)
		}
	}
	return ctx.Err()
}

// Close ends the subscription; no frame follows. CatchUp must have returned.
func (s *Subscription) Close() {
	s.topic.detach(s)
	s.topic.hub.release(s.topic)
}

func (s *Subscription) sendDeleted() {
	key, seq := s.topic.key, uint32(s.position)
	s.sink.Send(s.format, s.frame(&messages.EventBatch{Handle: string(key.Handle), SessionId: key.Session, FromSeq: seq + 1, ThroughSeq: seq, Deleted: true}))
}

// frames are those made of one batch.
type frames []sharedFrame

type sharedFrame struct {
	rendering
	inquiry *projection.Inquiry
	data    []byte
}

// of makes a subscriber's frame, unless another who may know the same has had it.
func (made *frames) of(s *Subscription, batch *messages.EventBatch) []byte {
	for _, frame := range *made {
		if frame.rendering == s.rendering && frame.inquiry.Fits(s.viewer) {
			return frame.data
		}
	}
	viewer, inquiry := s.viewer.Inquired()
	data := s.frameFor(viewer, batch)
	*made = append(*made, sharedFrame{s.rendering, inquiry, data})
	return data
}

func (s *Subscription) frame(batch *messages.EventBatch) []byte { return s.frameFor(s.viewer, batch) }

func (s *Subscription) frameFor(viewer projection.Viewer, batch *messages.EventBatch) []byte {
	if batch = (projection.Lens{Viewer: viewer, Sentences: s.sentences}).Batch(batch); s.stream {
		return wire.ServerSentEvent("batch", s.topic.key.ResumeID(s.topic.key.positionAfter(batch)), batch)
	}
	// A batch that was just decoded encodes again.
	frame, _ := s.format.Marshal(&messages.ServerFrame{Body: &messages.ServerFrame_Batch{Batch: batch}})
	return frame
}

func retryable(err error) bool {
	return refusal.Is(err, messages.CodeUnavailable) || refusal.Is(err, messages.CodeOverloaded)
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
