package feed

import (
	"context"
	"slices"
	"strconv"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/messages"
)

// A position is how far a feed has got: a seq in a combat, and the place that a
// cursor names in a session.
func (k Key) positionAfter(batch *messages.EventBatch) uint64 {
	if k.Handle != "" {
		return uint64(batch.GetThroughSeq())
	}
	position, _ := address.ParseCursor(batch.GetCursor()) // a node wrote it
	return position
}

// ResumeID is a position as a subscriber gives it to resume: a seq or a cursor.
func (k Key) ResumeID(position uint64) string {
	if k.Handle != "" {
		return strconv.FormatUint(position, 10)
	}
	return address.Cursor(position)
}

// unseen is the part of a batch that lies after a position, or nil.
func (k Key) unseen(batch *messages.EventBatch, position uint64) *messages.EventBatch {
	if k.positionAfter(batch) <= position {
		return nil
	}
	if k.Handle == "" || uint64(batch.GetFromSeq()) > position {
		return batch
	}
	rest := batch.CloneVT()
	rest.FromSeq = uint32(position) + 1
	rest.Events = slices.DeleteFunc(rest.GetEvents(), func(e *messages.Event) bool { return e.GetSeq() < rest.GetFromSeq() })
	return rest
}

// page is what a node found after a position.
type page struct {
	batches []*messages.EventBatch
	more    bool
}

func (h *Hub) read(ctx context.Context, key Key, position uint64) (page, error) {
	if key.Handle == "" {
		listed, err := h.readSession(ctx, key.Session, address.Cursor(position))
		return page{batches: listed.GetBatches(), more: listed.GetMore()}, err
	}
	response, err := h.sender.Call(ctx, "", &messages.ListEventsRequest{Handle: string(key.Handle), AfterSeq: uint32(position)})
	listed, _ := response.(*messages.ListEventsResponse)
	if len(listed.GetEvents()) == 0 {
		return page{}, err
	}
	return page{more: listed.GetMore(), batches: []*messages.EventBatch{{
		Handle: string(key.Handle), SessionId: key.Session,
		FromSeq: listed.GetFromSeq(), ThroughSeq: listed.GetThroughSeq(), Events: listed.GetEvents(), Countdowns: listed.GetCountdowns(),
		Names: listed.GetNames(), SeedHash: listed.GetSeedHash(),
	}}}, nil
}

func (h *Hub) readSession(ctx context.Context, sessionID, cursor string) (*messages.ListSessionEventsResponse, error) {
	response, err := h.sender.Call(ctx, "", &messages.ListSessionEventsRequest{SessionId: sessionID, Cursor: cursor})
	listed, _ := response.(*messages.ListSessionEventsResponse)
	return listed, err
}

// Locate returns the position that a session's cursor names, "latest" included.
func (h *Hub) Locate(ctx context.Context, sessionID, cursor string) (uint64, error) {
	if cursor == address.Latest {
		listed, err := h.readSession(ctx, sessionID, cursor)
		if err != nil {
			return 0, err
		}
		cursor = listed.GetCursor()
	}
	return address.ParseCursor(cursor)
}
