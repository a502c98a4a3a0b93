package client

import (
	"context"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/messages"
)

// page is the history that a node found after a position.
type page struct {
	batches []*messages.EventBatch
	end     position
	more    bool
}

// read waits out any outage.
func (c *Client) read(ctx context.Context, of subject, through lens, after position) (page, error) {
	if of.handle == "" {
		listed, err := outlast(ctx, c.ListSessionEvents, &messages.ListSessionEventsRequest{
			SessionId: of.sessionID, Cursor: after.cursor, Sentences: through.sentences, Viewer: through.viewer,
		})
		return page{batches: listed.GetBatches(), end: position{cursor: listed.GetCursor()}, more: listed.GetMore()}, err
	}
	listed, err := outlast(ctx, c.ListEvents, &messages.ListEventsRequest{Handle: of.handle, AfterSeq: after.seq, Sentences: through.sentences, Viewer: through.viewer})
	if listed.GetThroughSeq() <= after.seq {
		return page{end: after}, err
	}
	return page{end: position{seq: listed.GetThroughSeq()}, more: listed.GetMore(), batches: []*messages.EventBatch{{
		Handle: of.handle, SessionId: address.Handle(of.handle).Session(),
		FromSeq: listed.GetFromSeq(), ThroughSeq: listed.GetThroughSeq(), Events: listed.GetEvents(), Countdowns: listed.GetCountdowns(),
		Names: listed.GetNames(), SeedHash: listed.GetSeedHash(),
	}}}, nil
}
