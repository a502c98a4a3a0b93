package actors

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// The kinds of item that are counted.
const (
	itemFirst     = "first"
	itemAgain     = "again"
	itemOvertaken = "overtaken"
)

// serveFeed may run on any node, since none holds anything of a feed.
func (n *Node) serveFeed(ctx context.Context, request proto.Message) (proto.Message, error) {
	switch request := request.(type) {
	case *messages.CreateFeedRequest:
		return &messages.CreateFeedResponse{}, n.feedFailure(n.feeds.Create(ctx, request))
	case *messages.ReadFeedRequest:
		// A read that is waiting must not keep the node from stopping.
		items, err := n.feeds.Read(ctx, n.running, request)
		for _, item := range items {
			n.metrics.items.WithLabelValues(kindOf(item)).Inc()
		}
		return &messages.ReadFeedResponse{Items: items}, n.feedFailure(err)
	case *messages.AckFeedRequest:
		return &messages.AckFeedResponse{}, n.feedFailure(n.feeds.Ack(ctx, request))
	case *messages.DeleteFeedRequest:
		return &messages.DeleteFeedResponse{}, n.feedFailure(n.feeds.Delete(ctx, request))
	default:
		return nil, fmt.Errorf("%T is no call on a feed", request)
	}
}

func kindOf(item *messages.FeedItem) string {
	switch {
	case item.GetAttempt() > 1:
		return itemAgain
	case item.GetOvertaken():
		return itemOvertaken
	default:
		return itemFirst
	}
}

func (n *Node) feedFailure(err error) error {
	if _, refused := errors.AsType[*messages.Error](err); refused || err == nil {
		return err
	}
	return n.journalFailure("", err)
}
