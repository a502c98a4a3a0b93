package narration

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// tellMeans tells what a creature has: its figures, its supplies, and what is left of its turn.
func (c cast) tellMeans(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_StatsChanged:
		return c.statsChanged(e.StatsChanged)
	case *messages.Event_BudgetChanged:
		return c.budgetChanged(e.BudgetChanged)
	case *messages.Event_ResourceChanged:
		return c.resourceChanged(e.ResourceChanged)
	case *messages.Event_SheetChanged:
		if form := e.SheetChanged.GetForm(); form != "" {
			return c.name(e.SheetChanged.GetActorId()) + " takes another shape: " + words(form) + "."
		}
		return c.name(e.SheetChanged.GetActorId()) + " is in its own shape, and what it can do has changed."
	case *messages.Event_HandsChanged:
		return c.name(e.HandsChanged.GetActorId()) + " now holds " + cmp.Or(words(join(e.HandsChanged.GetHeld())), "nothing") + "."
	default:
		return ""
	}
}

// knownStats are the changed figures that a reader follows and the viewer knows.
func knownStats(e *messages.StatsChanged) (parts []string) {
	figures := map[string]struct {
		format string
		value  *int32
	}{
		"hp": {"%d HP", e.Hp}, "hp_max": {"an HP maximum of %d", e.HpMax}, "temp_hp": {"%d temporary HP", e.TempHp},
		"ac": {"AC %d", e.Ac}, "speed": {"Speed %d", e.Speed}, "exhaustion": {"exhaustion level %d", &e.Exhaustion},
	}
	for _, name := range e.GetChanged() {
		if figure := figures[name]; figure.value != nil {
			parts = append(parts, fmt.Sprintf(figure.format, *figure.value))
		}
	}
	return parts
}

// statNames are for figures whose values the viewer is not told.
var statNames = map[string]string{
	"hp": "HP", "hp_max": "HP maximum", "temp_hp": "temporary HP", "ac": "AC", "speed": "Speed", "death_saves": "death saves", "squares": "size",
}

func (c cast) statsChanged(e *messages.StatsChanged) string {
	name, changed := c.name(e.GetTargetId()), e.GetChanged()
	if slices.Contains(changed, "reaction") {
		return name + " can take a Reaction again."
	}
	if known := knownStats(e); len(known) > 0 {
		return name + " now has " + join(known) + "."
	}
	if tally := e.GetDeathSaves(); tally != nil && !tally.GetStable() && slices.Contains(changed, "death_saves") {
		return fmt.Sprintf("%s's death saves stand at %d passed and %d failed.", name, tally.GetSuccesses(), tally.GetFailures())
	}
	var parts []string
	if len(e.GetFigures()) > 0 && slices.Contains(changed, "figures") {
		for _, id := range slices.Sorted(maps.Keys(e.GetFigures())) {
			if !strings.Contains(id, "_") { // the rest are measures such as "lift_kg", which no roll uses
				parts = append(parts, fmt.Sprintf("%s %d", id, e.GetFigures()[id]))
			}
		}
	}
	if len(parts) > 0 {
		return name + " now has " + join(parts) + "."
	}
	for _, id := range changed {
		parts = append(parts, cmp.Or(statNames[id], words(id)))
	}
	return "There is a change to " + name + "'s " + cmp.Or(join(parts), "figures") + "."
}

func (c cast) budgetChanged(e *messages.BudgetChanged) string {
	name, budget := c.name(e.GetActorId()), e.GetBudget()
	if budget == nil {
		return name + "'s turn goes on."
	}
	var left []string
	for _, part := range [...]struct {
		count int32
		noun  string
	}{
		{budget.GetActionPoints(), "action point"},
		{budget.GetActions(), "action"},
		{budget.GetAttacks(), "attack"},
		{budget.GetBonusActions(), "bonus action"},
		{budget.GetInteractions(), "free interaction"},
	} {
		if part.count > 0 {
			left = append(left, count(part.count, part.noun))
		}
	}
	// The event does not say which ruleset's unit this is in.
	if budget.GetMovement() > 0 {
		left = append(left, fmt.Sprintf("%d movement", budget.GetMovement()))
	}
	return name + " has " + cmp.Or(join(left), "nothing") + " left this turn."
}

// resourceNames are for resources that are not the uses of a feature or spell.
var resourceNames = map[string]string{
	"ap": "supply of action points", "armor-thp": "temporary HP from armor", "hp-dice": "supply of HP dice", "arc": "supply of Arc",
	"subclass-points": "supply of subclass points", "hit-dice": "supply of Hit Dice", "radiation": "radiation level", "exhaustion": "exhaustion level",
}

// resource is empty for an item, or the uses of something.
func resource(id string) string {
	if level, slot := strings.CutPrefix(id, "slot-"); slot {
		return "supply of level " + level + " spell slots"
	}
	return resourceNames[id]
}

// resourceChanged does not say "spends", since the GM or a dropped item changes a count too.
func (c cast) resourceChanged(e *messages.ResourceChanged) string {
	name, what, left := c.name(e.GetActorId()), words(e.GetResourceId()), e.GetLeft()
	supply := name + "'s " + cmp.Or(resource(e.GetResourceId()), "count of"+wording.Lead(" ", what)+" uses")
	switch {
	case !e.GetItem():
	case left == 0 && e.GetChange() == -1:
		return name + " no longer has the " + what + "."
	case left == 1 && e.GetChange() == 1:
		return name + " now has the " + what + "."
	default:
		supply = name + "'s supply of " + what
	}
	switch change := e.GetChange(); {
	case change < 0:
		return fmt.Sprintf("%s falls from %d to %d%s.", supply, left-change, left, working(e.GetRoll()))
	case change > 0:
		return fmt.Sprintf("%s rises from %d to %d%s.", supply, left-change, left, working(e.GetRoll()))
	default:
		return fmt.Sprintf("%s stays at %d%s.", supply, left, working(e.GetRoll()))
	}
}
