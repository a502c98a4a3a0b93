package engine

import (
	"errors"
	"fmt"

	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/table"
)

// EncodeSetup returns the part of the combat that only the GM changes. It holds the
// seed, so keep it from players.
func (c *Combat) EncodeSetup() ([]byte, error) { return c.table.EncodeSetup(c.seed) }

// SetupRevision changes whenever EncodeSetup may have. It is not stored.
func (c *Combat) SetupRevision() int { return c.table.Revision }

// EncodeState returns the part of the combat that play changes. It holds the dice
// generator, so keep it from players.
func (c *Combat) EncodeState() ([]byte, error) { return c.table.EncodeState() }

// Restore returns the combat that EncodeSetup and EncodeState saved, in this release or
// an earlier one. It replays nothing.
func Restore(setup, state []byte, options ...Option) (*Combat, error) {
	var savedSetup snapshot.Setup
	var savedState snapshot.State
	if err := errors.Join(savedSetup.UnmarshalVT(setup), savedState.UnmarshalVT(state)); err != nil {
		return nil, fmt.Errorf("restore a combat: %w", err)
	}
	for _, format := range []uint32{savedSetup.GetFormat(), savedState.GetFormat()} {
		if format != snapshot.Format {
			return nil, fmt.Errorf("restore a combat: it has format %d, and this release reads %d", format, snapshot.Format)
		}
	}
	c := &Combat{}
	copy(c.seed[:], savedSetup.GetSeed())
	ruleset, err := findRuleset(savedSetup.GetTerms().GetRuleset())
	if err == nil {
		c.table, err = table.Restore(&savedSetup, &savedState, ruleset, c.seed)
	}
	if err != nil {
		// Not wrapped: a stored combat that does not open is no refusal.
		return nil, fmt.Errorf("restore a combat: %s", err.Error())
	}
	return c.with(options), nil
}
