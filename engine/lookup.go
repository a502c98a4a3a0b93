package engine

import (
	"errors"

	"github.com/frayserver/fray/messages"
)

func SearchContent(*messages.SearchContentRequest) (*messages.SearchContentResponse, error) {
	return nil, errors.ErrUnsupported
}
func GetContent(*messages.GetContentRequest) (*messages.GetContentResponse, error) {
	return nil, errors.ErrUnsupported
}
