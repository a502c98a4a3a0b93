package narration

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// tellHarm tells attacks, and what happens to a creature's body.
func (c cast) tellHarm(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_AttackRolled:
		return amendment(e.AttackRolled.GetAmended()) + c.attackRolled(e.AttackRolled)
	case *messages.Event_AttackAverted:
		return fmt.Sprintf("%s's attack misses %s after all.", c.name(e.AttackAverted.GetActorId()), c.name(e.AttackAverted.GetTargetId()))
	case *messages.Event_Damaged:
		return c.damaged(e.Damaged)
	case *messages.Event_Healed:
		return c.healed(e.Healed)
	case *messages.Event_ConditionAdded:
		return c.conditionChanged(e.ConditionAdded, " is ")
	case *messages.Event_ConditionRemoved:
		return c.conditionChanged(e.ConditionRemoved, " is no longer ")
	case *messages.Event_DeathSaveRolled:
		return c.deathSaveRolled(e.DeathSaveRolled)
	case *messages.Event_Stabilized:
		return c.name(e.Stabilized.GetTargetId()) + " is stable."
	case *messages.Event_Died:
		return c.name(e.Died.GetTargetId()) + " dies" + deaths[e.Died.GetReason()] + "."
	default:
		return ""
	}
}

// deaths tell the causes that the damage before them does not.
var deaths = map[string]string{
	"massive_damage": " of massive damage", "death_saves": " after failing too many death saves", "exhaustion": " of exhaustion", "radiation": " of radiation",
}

// predicates stand in for conditions whose ids are not adjectives.
var predicates = map[string]string{"final-stand": "making a final stand", "exhaustion": "exhausted"}

func (c cast) conditionChanged(e *messages.ConditionChanged, verb string) string {
	return c.name(e.GetTargetId()) + verb + cmp.Or(predicates[e.GetCondition()], words(e.GetCondition()), "affected") + "."
}

func (c cast) attackRolled(e *messages.AttackRolled) string {
	target, result := c.name(e.GetTargetId()), "misses"
	// A miss on a square does not say whether anyone was there.
	if square := e.GetTargetZoneId(); e.Effect != nil {
		target = "the bonds" + wording.Lead(" at ", square)
	} else if square != "" && e.GetTargetId() == "" && !e.GetHit() {
		target = "the space at " + square
	} else {
		target += wording.Lead(" at ", square)
	}
	target += wording.Lead(" with ", words(e.GetWeaponId()))
	switch {
	case e.GetCritical():
		result = "scores a critical hit"
	case e.GetHit():
		result = "hits"
	case e.GetTied():
		result = "ties"
	}
	if e.GetFailure() != "" {
		return fmt.Sprintf("%s's attack on %s fails%s.", c.name(e.GetActorId()), target, aside(e.GetFailure()))
	}
	var notes []string
	if e.GetCover() != "" {
		notes = append(notes, strings.ReplaceAll(e.GetCover(), "_", "-")+" cover")
	}
	if e.GetDefense() != "" {
		defense := "no defense"
		if roll := e.GetDefenseRoll(); roll != nil {
			defense = fmt.Sprintf("%s %d%s", e.GetDefense(), roll.GetTotal(), working(roll, notes...))
		}
		return fmt.Sprintf("%s attacks %s and %s: %d%s against %s.", c.name(e.GetActorId()), target,
			result, e.GetRoll().GetTotal(), working(e.GetRoll()), defense)
	}
	return fmt.Sprintf("%s attacks %s and %s: %d%s%s.", c.name(e.GetActorId()), target,
		result, e.GetRoll().GetTotal(), against(e.TargetNumber), working(e.GetRoll(), notes...))
}

func (c cast) damaged(e *messages.Damaged) string {
	parts := make([]string, len(e.GetParts()))
	for i, part := range e.GetParts() {
		parts[i] = amount(part.GetAmount()) + wording.Lead(" ", words(part.GetDamageType())) + " damage" + working(part.GetRoll(), part.GetAdjustments()...)
	}
	health := e.GetHealth()
	if health == "healthy" {
		health = "still healthy"
	}
	left := state(e.HpAfter, health)
	if e.GetTempHpAfter() > 0 {
		left += fmt.Sprintf(", with %d temporary HP left", e.GetTempHpAfter())
	}
	return fmt.Sprintf("%s takes %s%s.", c.name(e.GetTargetId()), cmp.Or(join(parts), amount(e.GetAmount())+" damage"), left)
}

func (c cast) healed(e *messages.Healed) string {
	return fmt.Sprintf("%s regains %s HP%s.", c.name(e.GetTargetId()), amount(e.GetAmount()), state(e.HpAfter, e.GetHealth()))
}

func amount(n int32) string {
	if n == 0 {
		return "no"
	}
	return strconv.Itoa(int(n))
}

func state(hp *int32, health string) string {
	if hp == nil {
		return wording.Lead(" and is ", health)
	}
	return fmt.Sprintf(" and has %d HP", *hp)
}

func (c cast) deathSaveRolled(e *messages.DeathSaveRolled) string {
	result, tally := "fails", e.GetDeathSaves()
	if e.GetSuccess() {
		result = "passes"
	}
	sentence := fmt.Sprintf("%s %s a death save with %d", c.name(e.GetActorId()), result, e.GetRoll().GetTotal())
	switch {
	case tally == nil:
		return sentence + "."
	case tally.GetStable():
		return sentence + " and is stable."
	default:
		return fmt.Sprintf("%s (%d passed, %d failed).", sentence, tally.GetSuccesses(), tally.GetFailures())
	}
}
