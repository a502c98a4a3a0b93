package narration

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/messages"
)

// tellHarm tells attacks, and what happens to a creature's body.
func (n *Narrator) tellHarm(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_AttackRolled:
		return n.attackRolled(e.AttackRolled)
	case *messages.Event_AttackAverted:
		return fmt.Sprintf("%s's attack misses %s after all.", n.name(e.AttackAverted.GetActorId()), n.name(e.AttackAverted.GetTargetId()))
	case *messages.Event_Damaged:
		return n.damaged(e.Damaged)
	case *messages.Event_Healed:
		return fmt.Sprintf("%s regains %d HP%s.", n.name(e.Healed.GetTargetId()), e.Healed.GetAmount(), state(e.Healed.HpAfter, e.Healed.GetHealth()))
	case *messages.Event_StatsChanged:
		return n.statsChanged(e.StatsChanged)
	case *messages.Event_ConditionAdded:
		if e.ConditionAdded.GetCondition() == "stable" {
			return "" // Stabilized has told it.
		}
		return n.conditionChanged(e.ConditionAdded, " is ")
	case *messages.Event_ConditionRemoved:
		return n.conditionChanged(e.ConditionRemoved, " is no longer ")
	case *messages.Event_DeathSaveRolled:
		return n.deathSaveRolled(e.DeathSaveRolled)
	case *messages.Event_Stabilized:
		return n.name(e.Stabilized.GetTargetId()) + " is stable."
	case *messages.Event_Died:
		return n.name(e.Died.GetTargetId()) + " dies."
	default:
		return ""
	}
}

// predicates stand in for conditions whose ids are not adjectives.
var predicates = map[string]string{"final-stand": "making a final stand"}

func (n *Narrator) conditionChanged(e *messages.ConditionChanged, verb string) string {
	return n.name(e.GetTargetId()) + verb + cmp.Or(predicates[e.GetCondition()], words(e.GetCondition())) + "."
}

func (n *Narrator) attackRolled(e *messages.AttackRolled) string {
	target, result := n.name(e.GetTargetId()), "misses"
	if square := e.GetTargetZoneId(); square != "" && target == "" {
		target = "the space at " + square
	} else if square != "" {
		target += " at " + square
	}
	switch {
	case e.GetCritical():
		result = "scores a critical hit"
	case e.GetHit():
		result = "hits"
	case e.GetTied():
		result = "ties"
	}
	if e.GetFailure() != "" {
		return fmt.Sprintf("%s's attack on %s with %s fails%s.", n.name(e.GetActorId()), target, words(e.GetWeaponId()), aside(e.GetFailure()))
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
		return fmt.Sprintf("%s attacks %s with %s and %s: %d%s against %s.", n.name(e.GetActorId()), target,
			words(e.GetWeaponId()), result, e.GetRoll().GetTotal(), working(e.GetRoll()), defense)
	}
	return fmt.Sprintf("%s attacks %s with %s and %s: %d%s%s.", n.name(e.GetActorId()), target,
		words(e.GetWeaponId()), result, e.GetRoll().GetTotal(), against(e.TargetNumber), working(e.GetRoll(), notes...))
}

// statsChanged tells the changed figures that the viewer knows.
func (n *Narrator) statsChanged(e *messages.StatsChanged) string {
	figures := map[string]struct {
		format string
		value  *int32
	}{
		"hp": {"%d HP", e.Hp}, "hp_max": {"an HP maximum of %d", e.HpMax}, "temp_hp": {"%d temporary HP", e.TempHp},
		"ac": {"AC %d", e.Ac}, "speed": {"Speed %d", e.Speed}, "exhaustion": {"exhaustion level %d", &e.Exhaustion},
	}
	var parts []string
	for _, name := range e.GetChanged() {
		if figure := figures[name]; figure.value != nil {
			parts = append(parts, fmt.Sprintf(figure.format, *figure.value))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return fmt.Sprintf("%s now has %s.", n.name(e.GetTargetId()), join(parts))
}

func (n *Narrator) damaged(e *messages.Damaged) string {
	parts := make([]string, len(e.GetParts()))
	for i, part := range e.GetParts() {
		parts[i] = fmt.Sprintf("%d %s%s", part.GetAmount(), strings.TrimSpace(part.GetDamageType()+" damage"), working(part.GetRoll(), part.GetAdjustments()...))
	}
	left := state(e.HpAfter, e.GetHealth())
	if e.GetTempHpAfter() > 0 {
		left += fmt.Sprintf(", with %d temporary HP left", e.GetTempHpAfter())
	}
	return fmt.Sprintf("%s takes %s%s.", n.name(e.GetTargetId()), join(parts), left)
}

func state(hp *int32, health string) string {
	if hp == nil {
		return " and is " + health
	}
	return fmt.Sprintf(" and has %d HP", *hp)
}

func (n *Narrator) deathSaveRolled(e *messages.DeathSaveRolled) string {
	result, tally := "fails", e.GetDeathSaves()
	if e.GetSuccess() {
		result = "passes"
	}
	sentence := fmt.Sprintf("%s %s a death save with %d", n.name(e.GetActorId()), result, e.GetRoll().GetTotal())
	if tally.GetStable() {
		return sentence + " and is stable."
	}
	return fmt.Sprintf("%s (%d passed, %d failed).", sentence, tally.GetSuccesses(), tally.GetFailures())
}
