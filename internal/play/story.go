package play

import (
	"context"
	"io"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/replica"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/messages"
)

// story tells a combat's events, and keeps the view that they add up to.
type story struct {
	news      chan news
	out, json io.Writer
	narrator  narration.Narrator
	view      *messages.View
}

type news struct {
	batch *messages.EventBatch
	err   error
}

func follow(ctx context.Context, fray *client.Client, handle string, options Options) *story {
	s := &story{news: make(chan news), out: options.Out, json: options.JSON}
	var lens []client.FollowOption
	if options.Viewer != nil {
		lens = append(lens, client.WithViewer(options.Viewer))
	}
	if options.JSON != nil {
		lens = append(lens, client.WithSentences())
	}
	go func() {
		for batch, err := range fray.Follow(ctx, handle, 0, lens...) {
			select {
			case s.news <- news{batch, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return s
}

func (s *story) tellThrough(ctx context.Context, seq uint32) error {
	for s.view.GetSeq() < seq {
		select {
		case n := <-s.news:
			if err := s.tell(n); err != nil {
				return err
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (s *story) tell(n news) error {
	switch {
	case n.err != nil:
		return n.err
	case n.batch.GetDeleted():
		return refusal.New(messages.CodeUnknownHandle, "", "the combat has been deleted")
	}
	if s.view = replica.ApplyBatch(s.view, n.batch); s.json != nil {
		return terminal.JSON(s.json, n.batch)
	}
	return s.narrator.Print(s.out, n.batch.GetEvents())
}
