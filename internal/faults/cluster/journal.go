package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/internal/journal"
)

const readers = 16

// Journal reads every record from the stream's leader, with none of Fray's own code.
func (c *Cluster) Journal(ctx context.Context) ([]audit.Stored, error) {
	leader, err := c.Leader(ctx)
	if err != nil {
		return nil, err
	}
	stream, err := c.probes[leader].jetStream.Stream(ctx, journal.StreamName)
	if err != nil {
		return nil, fmt.Errorf("open the journal: %w", err)
	}
	records, failures := make([]audit.Stored, stream.CachedInfo().State.LastSeq), make([]error, readers)
	var reading sync.WaitGroup
	for reader := range readers {
		reading.Go(func() {
			for i := reader; i < len(records) && failures[reader] == nil; i += readers {
				records[i], failures[reader] = read(ctx, stream, uint64(i+1))
			}
		})
	}
	reading.Wait()
	// The audit tells whether an empty position is a loss.
	return slices.DeleteFunc(records, func(s audit.Stored) bool { return s.Position == 0 }), errors.Join(failures...)
}

func read(ctx context.Context, stream jetstream.Stream, position uint64) (stored audit.Stored, err error) {
	err = await(ctx, func(ctx context.Context) error {
		switch message, err := stream.GetMsg(ctx, position); {
		case err == nil:
			stored = audit.Stored{Position: position, Handle: address.Handle(strings.TrimPrefix(message.Subject, journalPrefix)), Data: message.Data}
		case !errors.Is(err, jetstream.ErrMsgNotFound):
			return fmt.Errorf("read record %d: %w", position, err)
		}
		return nil
	})
	return stored, err
}
