package client

import (
	"context"
	"iter"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/replica"
	"github.com/frayserver/fray/messages"
)

// Update is a combat as it stands after a batch. Both parts are the receiver's own.
type Update struct {
	// View is what GetCombat would have given at the end of Batch.
	View *messages.View
	// Batch led to View. The first of a Watch has no events, only the countdowns.
	Batch *messages.EventBatch
}

// Watch joins a combat as it stands, and then yields its view after each batch.
// It waits out outages and ends as Follow does.
func (c *Client) Watch(ctx context.Context, handle string, options ...FollowOption) iter.Seq2[Update, error] {
	return func(yield func(Update, error) bool) {
		view, joined, err := c.join(ctx, handle, focus(options))
		if err != nil {
			yield(Update{}, err)
			return
		}
		if !yield(Update{View: proto.CloneOf(view), Batch: joined}, nil) {
			return
		}
		f := follower{client: c, subject: subject{handle: handle}, lens: focus(options), at: position{seq: view.GetSeq()}, found: true}
		for batch, err := range f.follow(ctx) {
			if err != nil {
				yield(Update{}, err)
				return
			}
			view = replica.ApplyBatch(view, batch)
			if !yield(Update{View: proto.CloneOf(view), Batch: batch}, nil) {
				return
			}
		}
	}
}

// join returns a combat's view, and an empty batch that ends where that does.
func (c *Client) join(ctx context.Context, handle string, through lens) (view *messages.View, joined *messages.EventBatch, err error) {
	got, err := outlast(ctx, c.GetCombat, &messages.GetCombatRequest{Handle: handle})
	if err != nil {
		return nil, nil, err
	}
	view, joined = got.GetView(), &messages.EventBatch{Handle: handle, SessionId: address.Handle(handle).Session(), Countdowns: got.GetCountdowns(), SeedHash: got.GetSeedHash()}
	if through.viewer != nil {
		// GetCombat has no viewer, and only the server can say what one may know.
		f := follower{client: c, subject: subject{handle: handle}, lens: lens{viewer: through.viewer}}
		f.yield = func(batch *messages.EventBatch, _ error) bool {
			view, joined.Countdowns = replica.ApplyBatch(view, batch), batch.GetCountdowns()
			return true
		}
		err = f.catchUp(ctx)
	}
	joined.FromSeq, joined.ThroughSeq = view.GetSeq()+1, view.GetSeq()
	return view, joined, err
}
