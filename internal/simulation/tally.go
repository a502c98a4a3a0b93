package simulation

import "github.com/frayserver/fray/messages"

const victory = "victory"

// tally holds only whole numbers, so that tallies add up the same in any order.
type tally struct {
	events   int64
	outcomes map[string]int
	// lengths counts fights by their rounds, and wins the victories among those.
	lengths, wins [MaxRounds + 1]int
	creatures     map[string]*record
}

// record is one creature's sums.
type record struct {
	// name and side are as in firstRun, since a summoned creature's id may be another's in the next.
	name, side string
	firstRun   int
	// place is its index among those who start, or -1 if it arrives later.
	place                 int
	fights, downs, deaths int
	dealt, taken          int64
	// downIn is the last run in which it was counted as down, or -1.
	downIn int
}

func newTally() *tally { return &tally{outcomes: map[string]int{}, creatures: map[string]*record{}} }

// note counts what some events of a run tell.
func (t *tally) note(run int, events []*messages.Event) {
	for _, event := range events {
		switch e := event.GetDetail().(type) {
		case *messages.Event_CombatStarted:
			for place, c := range e.CombatStarted.GetView().GetCombatants() {
				t.meet(run, place, c)
			}
		case *messages.Event_CreatureAdded:
			t.meet(run, -1, e.CreatureAdded.GetCombatant())
		case *messages.Event_Damaged:
			t.harm(run, e.Damaged)
		case *messages.Event_Died:
			t.creatures[e.Died.GetTargetId()].fall(run)
		}
	}
}

func (t *tally) meet(run, place int, c *messages.CombatantView) {
	if t.creatures[c.GetId()] == nil {
		t.creatures[c.GetId()] = &record{name: c.GetName(), side: c.GetSide(), firstRun: run, place: place, downIn: -1}
	}
	r := t.creatures[c.GetId()]
	if r.fights++; c.GetHealth() == "down" {
		r.fall(run)
	}
}

func (t *tally) harm(run int, e *messages.Damaged) {
	target := t.creatures[e.GetTargetId()]
	if target == nil {
		return
	}
	if target.taken += int64(e.GetAmount()); e.GetHealth() == "down" {
		target.fall(run)
	}
	if source := t.creatures[e.GetSourceId()]; source != nil && source != target {
		source.dealt += int64(e.GetAmount())
	}
}

func (r *record) fall(run int) {
	if r != nil && r.downIn != run {
		r.downIn = run
		r.downs++
	}
}

func (t *tally) end(run int, outcome *messages.Outcome, rounds int, events int64) {
	t.events += events
	t.outcomes[outcome.GetEndedReason()]++
	if t.lengths[rounds]++; outcome.GetEndedReason() == victory {
		t.wins[rounds]++
	}
	for _, death := range outcome.GetDeaths() {
		if r := t.creatures[death.GetId()]; r != nil {
			r.fall(run)
			r.deaths++
		}
	}
}

func (t *tally) add(other *tally) {
	t.events += other.events
	for reason, count := range other.outcomes {
		t.outcomes[reason] += count
	}
	for rounds := range t.lengths {
		t.lengths[rounds] += other.lengths[rounds]
		t.wins[rounds] += other.wins[rounds]
	}
	for id, theirs := range other.creatures {
		ours := t.creatures[id]
		if ours == nil {
			t.creatures[id] = theirs
			continue
		}
		if theirs.firstRun < ours.firstRun {
			ours.name, ours.side, ours.firstRun = theirs.name, theirs.side, theirs.firstRun
		}
		ours.fights += theirs.fights
		ours.downs += theirs.downs
		ours.deaths += theirs.deaths
		ours.dealt += theirs.dealt
		ours.taken += theirs.taken
	}
}
