package audit

import (
	"bytes"
	"errors"
	"slices"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// checkReplay plays the recorded commands on one engine that is never stored or
// loaded, and requires each record's events and state.
func (c *combat) checkReplay() {
	var replayed *engine.Combat
	for _, r := range c.records {
		var events []*messages.Event
		var state []byte
		var err error
		switch start, starts := r.request.(*messages.StartCombatRequest); {
		case starts != (replayed == nil):
			err = errors.New("a combat's first record is its start, and no other is")
		case starts:
			replayed, events, err = engine.Start(start)
		default:
			events, err = replayed.Do(r.request)
		}
		if err == nil {
			state, err = replayed.EncodeState()
		}
		switch {
		case err != nil:
			c.report(Diverged, "%s of record %d: %v", r.GetCall(), r.position, err)
		case !slices.Equal(MarkEvents(c.handle, events), r.marks):
			c.report(Diverged, "%s gives other events than those of record %d", r.GetCall(), r.position)
		case !bytes.Equal(state, r.GetState()):
			c.report(Diverged, "%s leaves another state than that of record %d", r.GetCall(), r.position)
		default:
			continue
		}
		return
	}
}

// after returns the combat as it was after its first count records.
func (c *combat) after(count int) (*engine.Combat, error) {
	holder := count - 1
	for holder > 0 && c.records[holder].GetSetupAt() != 0 {
		holder--
	}
	return engine.Restore(c.records[holder].GetSetup(), c.records[count-1].GetState())
}
