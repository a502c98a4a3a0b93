// Package table is what every ruleset plays on: the roster, the map, the dice,
// the cycle of turns, prompts, rulings and the log of events. It asks a Rules
// for everything else, and must not know which one it has.
package table

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/messages"
)

// Nobody stands for no creature where an index is expected.
const Nobody = -1

// Table is one combat. A creature is named by its index in Members.
type Table struct {
	Setup
	State
	Meter

	Rules Rules
	// Dice is State's generator, unless a scenario has fixed the faces.
	Dice dice.Roller

	ruleset *Ruleset
	// before is nil between commands.
	before  *checkpoint
	log     log
	answers answers
	// named is the target that the host has given for the turn that the AI is playing.
	named string
}

// checkpoint is a table at the start of the command under way.
type checkpoint struct {
	Setup
	State
}

var checkpoints reuse.Pool[checkpoint]

// Setup is the part of a table that only the GM changes. Its slices are
// appended to or replaced, never changed.
type Setup struct {
	Terms   *snapshot.Terms
	Members []Member
	Map     *space.Map
	// sides are by a member's team.
	sides []string
	// specs are the members', one after another, and scene is a snapshot.Scene. They are
	// kept encoded, in a tenth of the memory, since little reads them once they are seated.
	specs, scene []byte
	// Revision rises with each change since the table was seated.
	Revision int
}

// State is the part of a table that play changes.
type State struct {
	// Seq is the number of the last event.
	Seq       uint32
	Generator dice.Generator
	Order     turn.Order
	// Bodies and Seats are by creature.
	Bodies []space.Body
	Seats  []Seat
	// EndedReason is empty while the fight is on.
	EndedReason string
	Paused      bool
	// SeedRevealed is that anyone may know the dice, so the fight must stay over.
	SeedRevealed bool

	// openDoors and rulings are replaced, never changed.
	openDoors []bool
	rulings   []*messages.Ruling
	// acted is whether the current creature has done anything this turn.
	acted bool
	// turnSeq is the event that the turn's timer counts from.
	turnSeq uint32
	held    *snapshot.Held
}

// Seat is what the table knows of one creature, besides its place.
type Seat struct {
	Initiative int32
	// Departure is Fighting while it has not left.
	Departure Standing
	// yielded marks a first turn that has started once, and was handed to another.
	yielded bool
	Orders  *messages.StandingOrders
	// Controller is as in a view.
	Controller string
}

func (s *State) copyFrom(other *State) {
	bodies, seats := s.Bodies[:0], s.Seats[:0]
	bodies, seats = append(bodies, other.Bodies...), append(seats, other.Seats...)
	*s = *other
	s.Bodies, s.Seats = bodies, seats
}

// New seats the roster of a start request. Its members have no places yet, and no die has been drawn.
func New(start *messages.StartCombatRequest, members []Member, ruleset *Ruleset, seed dice.Seed) (*Table, error) {
	terms := &snapshot.Terms{
		Ruleset: ruleset.Name, Options: start.GetOptions(), Metadata: start.GetMetadata(), Homebrew: start.GetHomebrew(), HouseRules: start.GetHouseRules(),
		Razor: start.GetRazor(), Environment: start.GetEnvironment(), ActiveEffects: start.GetActiveEffects(), OpenStats: start.GetOpenStats(),
	}
	return furnish(terms, &snapshot.Scene{GridScene: start.GetGridScene(), SceneZones: start.GetSceneZones()}, members, ruleset, seed)
}

// furnish takes over the list of members.
func furnish(terms *snapshot.Terms, scene *snapshot.Scene, members []Member, ruleset *Ruleset, seed dice.Seed) (t *Table, err error) {
	t = &Table{ruleset: ruleset}
	t.Terms, t.Generator, t.Dice = terms, dice.NewGenerator(seed), &t.Generator
	if err := t.drawMap(scene); err != nil {
		return nil, err
	}
	if t.Rules, err = ruleset.New(t, len(members)); err != nil {
		return nil, err
	}
	size := 0
	for i := range members {
		size += members[i].spec.SizeVT()
	}
	t.Members, t.Bodies, t.Seats, t.specs = members[:0], make([]space.Body, 0, len(members)), make([]Seat, 0, len(members)), make([]byte, 0, size)
	for i := range members {
		if err := t.seat(members[i]); err != nil {
			return nil, members[i].Refuse(err)
		}
	}
	return t, nil
}

// Command runs one command and returns its events. If the command fails or
// panics, the table is as it was, and no die has been drawn.
func (t *Table) Command(run func() error) ([]*messages.Event, error) {
	t.before = checkpoints.Get()
	t.before.Setup = t.Setup
	t.before.copyFrom(&t.State)
	t.Rules.Checkpoint()
	t.log = log{events: make([]*messages.Event, 0, 8)}
	hidden, done := t.hiddenNow(), false
	defer func() {
		if !done {
			t.rollback()
		}
		t.Rules.Release()
		checkpoints.Put(t.before)
		t.before, t.log, t.answers = nil, log{}, answers{}
		t.forgetSpecs()
	}()
	if err := run(); err != nil {
		return nil, err
	}
	t.reportBudget()
	t.refreshViews()
	t.markSecrets(t.log.events, hidden)
	done = true
	return t.log.events, nil
}

func (t *Table) rollback() {
	t.Setup = t.before.Setup
	t.copyFrom(&t.before.State)
	t.Map.SetDoors(t.openDoors)
	t.Rules.Rollback()
}

// Ruleset is the game that the table plays.
func (t *Table) Ruleset() *Ruleset { return t.ruleset }

// Distance is how far apart two creatures are.
func (t *Table) Distance(a, b int) int32 { return t.Map.Distance(t.Bodies[a], t.Bodies[b]) }

// Standing is where a creature stands in the fight as a whole.
func (t *Table) Standing(creature int) Standing {
	if departure := t.Seats[creature].Departure; departure != Fighting {
		return departure
	}
	return t.Rules.Fitness(creature)
}

// Present reports whether a creature is alive and has not left the fight.
func (t *Table) Present(creature int) bool { return t.Standing(creature) <= Down }
