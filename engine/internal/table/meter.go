package table

import "github.com/frayserver/fray/engine/internal/dice"

// What one call may do in a combat that has homebrew, in units of about one test of a
// predicate. They are counted and not timed, so every node stops a call at the same point.
const (
	maxWork = 5_000_000
	// So a call has at most 10,000 events, 20,000 steps, 250,000 dice or 100 arrivals.
	EventWork   = 500
	StepWork    = 250
	dieWork     = 20
	ArrivalWork = 50_000
	// squaresAUnit leaves room for the largest map, full of casters.
	squaresAUnit = 4
)

// Overwork is the panic of a call that has done more than it may.
type Overwork struct{}

// Meter bounds the work of a call. The zero value has no bound.
type Meter struct {
	running bool
	left    int
}

// Spend counts some work, and panics with Overwork if that is too much.
func (m *Meter) Spend(work int) { m.survey(work * squaresAUnit) }

// survey is Spend for looking at so many squares of the map.
func (m *Meter) survey(squares int) {
	if m.running {
		if m.left -= squares; m.left < 0 {
			panic(Overwork{})
		}
	}
}

// Bound runs a call with a full allowance, of which the dice that it draws take their part.
func (m *Meter) Bound(roller *dice.Roller, call func()) {
	own := *roller
	*m, *roller = Meter{running: true, left: maxWork * squaresAUnit}, meteredDice{own, m}
	defer func() { *m, *roller = Meter{}, own }()
	call()
}

type meteredDice struct {
	roller dice.Roller
	meter  *Meter
}

func (d meteredDice) Roll(sides int32) int32 {
	d.meter.Spend(dieWork)
	return d.roller.Roll(sides)
}
