package srd

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/engine/internal/turn"
)

// duration runs to an edge of somebody's nth turn from now. The zero value has no end.
type duration struct {
	clock clock
	turns int32
	edge  turn.Edge
}

// clock is whose turns a duration counts.
type clock uint8

const (
	sourceClock clock = iota + 1
	targetClock
	currentClock
)

var (
	namedDurations = map[string]duration{
		"start of source's next turn": {sourceClock, 1, turn.Start},
		"end of source's next turn":   {sourceClock, 1, turn.End},
		"start of target's next turn": {targetClock, 1, turn.Start},
		"end of target's next turn":   {targetClock, 1, turn.End},
		"end of this turn":            {currentClock, 0, turn.End},
		"1 round":                     {currentClock, 1, turn.Start},
	}
	roundsPer = map[string]int32{"round": 1, "minute": 10, "hour": 600, "day": roundsADay}
)

// UnmarshalText reads a named duration, or a span such as "10 minutes", which
// ends at the start of the source's turn.
func (d *duration) UnmarshalText(text []byte) error {
	if named, ok := namedDurations[string(text)]; ok {
		*d = named
		return nil
	}
	digits, unit, _ := strings.Cut(string(text), " ")
	count, err := strconv.ParseInt(digits, 10, 12)
	if *d = (duration{sourceClock, int32(count) * roundsPer[strings.TrimSuffix(unit, "s")], turn.Start}); err != nil || d.turns < 1 {
		return fmt.Errorf("%q is no duration", text)
	}
	return nil
}

// expiry is when a duration that begins now ends. With no source or no target,
// it runs on the other's clock.
func (f *fight) expiry(d duration, source, target int) turn.Expiry {
	owner := source
	switch {
	case d.clock == 0:
		return turn.Expiry{}
	case d.clock == currentClock && f.Order.Round > 0:
		owner = f.Order.Current()
	case d.clock == targetClock && target != table.Nobody, source == table.Nobody:
		owner = target
	}
	if f.Order.Round == 0 && d.edge == turn.Start {
		// What was running before the fight lasts through its first round.
		d.turns++
	}
	if f.belated && d.clock == targetClock && d.edge == turn.End && f.Order.IsTurnOf(owner) {
		d.turns--
	}
	return f.Order.After(owner, d.turns, d.edge)
}
