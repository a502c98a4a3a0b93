package cluster

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/internal/journal"
)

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
	var records []audit.Stored
	for position := uint64(1); position <= stream.CachedInfo().State.LastSeq; position++ {
		err := await(ctx, func(ctx context.Context) error {
			message, err := stream.GetMsg(ctx, position)
			if err == nil {
				handle := address.Handle(strings.TrimPrefix(message.Subject, journalPrefix))
				records = append(records, audit.Stored{Position: position, Handle: handle, Data: message.Data})
			}
			if errors.Is(err, jetstream.ErrMsgNotFound) { // the audit tells whether anything is missing
				return nil
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("read record %d: %w", position, err)
		}
	}
	return records, nil
}
