package actors

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

var _ messages.Viewer

func (n *Node) serveFeed(context.Context, proto.Message) (proto.Message, error) {
	return nil, errors.ErrUnsupported
}
