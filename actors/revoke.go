package actors

import (
	"context"
	"errors"

	"github.com/frayserver/fray/messages"
)

func (n *Node) revokeToken(context.Context, *messages.RevokeTokenRequest) (*messages.RevokeTokenResponse, error) {
	return nil, errors.ErrUnsupported
}
func (n *Node) listRevocations(context.Context, *messages.ListRevocationsRequest) (*messages.ListRevocationsResponse, error) {
	return nil, errors.ErrUnsupported
}
