package engine

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/snapshot"
)

// Setup encodes the part of the combat that only the GM changes. It holds the
// seed, so keep it from players.
func (c *Combat) Setup() ([]byte, error) {
	return proto.Marshal(&snapshot.Setup{Format: snapshot.Format, Start: c.table.Start, Seed: c.seed[:], Arrivals: c.table.Arrivals})
}

// SetupRevision changes whenever Setup may have. It is not stored.
func (c *Combat) SetupRevision() int { return c.table.Revision }

// State encodes the part of the combat that play changes. It holds the dice
// generator, so keep it from players.
func (c *Combat) State() ([]byte, error) {
	state, err := c.table.Save()
	if err != nil {
		return nil, err
	}
	state.Format = snapshot.Format
	return proto.Marshal(state)
}

// Restore returns the combat that Setup and State encoded, in this release or
// an earlier one. It replays nothing.
func Restore(setup, state []byte, options ...Option) (*Combat, error) {
	var savedSetup snapshot.Setup
	var savedState snapshot.State
	if err := errors.Join(proto.Unmarshal(setup, &savedSetup), proto.Unmarshal(state, &savedState)); err != nil {
		return nil, fmt.Errorf("restore a combat: %w", err)
	}
	for _, format := range []uint32{savedSetup.GetFormat(), savedState.GetFormat()} {
		if format != snapshot.Format {
			return nil, fmt.Errorf("restore a combat: it has format %d, and this release reads %d", format, snapshot.Format)
		}
	}
	var seed dice.Seed
	copy(seed[:], savedSetup.GetSeed())
	c, err := seat(savedSetup.GetStart(), savedSetup.GetArrivals(), seed, options)
	if err == nil {
		err = c.table.Load(&savedState)
	}
	if err != nil {
		// Not wrapped: a stored combat that does not open is no refusal.
		return nil, fmt.Errorf("restore a combat: %s", err.Error())
	}
	return c, nil
}
