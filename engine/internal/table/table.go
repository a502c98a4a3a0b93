// Package table is what every ruleset plays on: the roster, the map, the dice,
// the cycle of turns and the log of events. It asks a Rules for everything
// else, and must not know which one it has.
package table

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/messages"
)

// Nobody stands for no creature where an index is expected.
const Nobody = -1

// Table is one combat. A creature is named by its index in Members.
type Table struct {
	State

	Start   *messages.StartCombatRequest
	Members []Member
	Map     *space.Map
	Rules   Rules
	// Dice is State's generator, unless a scenario has fixed the faces.
	Dice dice.Roller

	ruleset string
	// before is the state at the start of the command under way.
	before State
	log    log
}

// State is the part of a table that play changes.
type State struct {
	// Seq is the number of the last event.
	Seq       uint32
	Generator dice.Generator
	Order     turn.Order
	// Bodies and Initiatives are by creature.
	Bodies      []space.Body
	Initiatives []int32
	// EndedReason is empty while the fight is on.
	EndedReason string
}

func (s *State) copyFrom(other *State) {
	s.Seq, s.Generator, s.EndedReason = other.Seq, other.Generator, other.EndedReason
	s.Order.CopyFrom(&other.Order)
	s.Bodies = append(s.Bodies[:0], other.Bodies...)
	s.Initiatives = append(s.Initiatives[:0], other.Initiatives...)
}

// New seats the members of a start request, with no die drawn yet.
func New(start *messages.StartCombatRequest, ruleset Ruleset, seed dice.Seed) (*Table, error) {
	t := &Table{Start: start, ruleset: ruleset.Name}
	t.Generator = dice.NewGenerator(seed)
	t.Dice = &t.Generator
	var err error
	if t.Map, err = space.NewMap(start.GetGridScene(), ruleset.SquareSide); err != nil {
		return nil, err
	}
	t.enrol()
	if t.Rules, err = ruleset.New(t); err != nil {
		return nil, err
	}
	return t, t.place()
}

// Command runs one command and returns its events. If the command fails or
// panics, the table is as it was, and no die has been drawn.
func (t *Table) Command(run func() error) ([]*messages.Event, error) {
	t.before.copyFrom(&t.State)
	t.Rules.Checkpoint()
	t.log = log{events: make([]*messages.Event, 0, 8)}
	done := false
	defer func() {
		if !done {
			t.copyFrom(&t.before)
			t.Rules.Rollback()
		}
		t.log = log{}
	}()
	if err := run(); err != nil {
		return nil, err
	}
	t.reportBudget()
	done = true
	return t.log.events, nil
}

// Distance is how far apart two creatures are.
func (t *Table) Distance(a, b int) int32 { return t.Map.Distance(t.Bodies[a], t.Bodies[b]) }
