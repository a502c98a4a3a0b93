package client

import (
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// FollowOption changes how Follow, FollowSession and Watch show events.
type FollowOption func(*lens)

// lens is how a follower wants events. The zero value has them as the client may know them.
type lens struct {
	sentences bool
	viewer    *messages.Viewer
}

func focus(options []FollowOption) (l lens) {
	for _, option := range options {
		option(&l)
	}
	return l
}

func (l lens) equal(other lens) bool {
	return l.sentences == other.sentences && proto.Equal(l.viewer, other.viewer)
}

// WithSentences gives each event its sentence.
func WithSentences() FollowOption {
	return func(l *lens) { l.sentences = true }
}

// WithViewer shows only what a viewer may know; an empty or nil one is a spectator.
// A player or spectator who sets it is refused.
func WithViewer(viewer *messages.Viewer) FollowOption {
	own := &messages.Viewer{}
	proto.Merge(own, viewer)
	return func(l *lens) { l.viewer = own }
}
