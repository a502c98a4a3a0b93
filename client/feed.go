package client

import (
	"context"
	"iter"

	"github.com/frayserver/fray/messages"
)

// feedWaitMs is the longest that a read may wait.
const feedWaitMs = 3000

// FollowFeed creates a durable feed, unless it exists, and yields its items one at a
// time. An item is acknowledged when the loop comes back for the next. If the loop
// breaks, or the process dies, the item comes again once its lease has run out.
//
// Any number of loops, in any processes, may share a feed. A loop outlasts
// outages, and ends with an error on a refusal, or when ctx or the client is done.
func (c *Client) FollowFeed(ctx context.Context, feed *messages.CreateFeedRequest) iter.Seq2[*messages.FeedItem, error] {
	name, sessionID := feed.GetName(), feed.GetSessionId()
	return func(yield func(*messages.FeedItem, error) bool) {
		_, err := outlast(ctx, c.CreateFeed, feed)
		for err == nil {
			var read *messages.ReadFeedResponse
			read, err = outlast(ctx, c.ReadFeed, &messages.ReadFeedRequest{Name: name, SessionId: sessionID, WaitMs: feedWaitMs})
			if len(read.GetItems()) == 0 {
				continue
			}
			item := read.GetItems()[0]
			ack := &messages.AckFeedRequest{Name: name, SessionId: sessionID, ItemHandle: item.GetBatch().GetHandle(), ThroughSeq: item.GetBatch().GetThroughSeq()}
			if !yield(item, nil) {
				return
			}
			_, err = outlast(ctx, c.AckFeed, ack)
		}
		yield(nil, err)
	}
}

// outlast makes a call again each time that its patience ends.
func outlast[Request, Response any](ctx context.Context, call func(context.Context, Request) (Response, error), request Request) (Response, error) {
	for {
		if response, err := call(ctx, request); !retryable(err) {
			return response, err
		}
	}
}
