package narration

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/frayserver/fray/messages"
)

func (n *Narrator) attackRolled(e *messages.AttackRolled) string {
	result := "misses"
	if e.GetCritical() {
		result = "scores a critical hit"
	} else if e.GetHit() {
		result = "hits"
	}
	against := ""
	if e.TargetNumber != nil {
		against = fmt.Sprintf(" against %d", e.GetTargetNumber())
	}
	return fmt.Sprintf("%s attacks %s with %s and %s: %d%s%s.", n.name(e.GetActorId()), n.name(e.GetTargetId()),
		words(e.GetWeaponId()), result, e.GetRoll().GetTotal(), against, working(e.GetRoll()))
}

func (n *Narrator) damaged(e *messages.Damaged) string {
	parts := make([]string, len(e.GetParts()))
	for i, part := range e.GetParts() {
		parts[i] = fmt.Sprintf("%d %s damage%s", part.GetAmount(), part.GetDamageType(), working(part.GetRoll(), part.GetAdjustments()...))
	}
	return fmt.Sprintf("%s takes %s%s.", n.name(e.GetTargetId()), join(parts), state(e.HpAfter, e.GetHealth()))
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

// working shows in brackets how a roll came to its total, with any notes.
func working(roll *messages.Roll, notes ...string) string {
	if roll == nil {
		return ""
	}
	var sum strings.Builder
	add := func(negative bool, term string) {
		if negative {
			sum.WriteString(" - ")
		} else if sum.Len() > 0 {
			sum.WriteString(" + ")
		}
		sum.WriteString(term)
	}
	for _, dice := range roll.GetDice() {
		add(dice.GetSubtracted(), fmt.Sprintf("d%d %v", dice.GetSides(), dice.GetFaces()))
	}
	for _, modifier := range roll.GetModifiers() {
		if value := int(modifier.GetValue()); value != 0 {
			add(value < 0, strconv.Itoa(max(value, -value)))
		}
	}
	parts := []string{strings.TrimSpace(sum.String())}
	if sources := roll.GetAdvantage(); len(sources) > 0 {
		parts = append(parts, "advantage: "+words(strings.Join(sources, ", ")))
	}
	if sources := roll.GetDisadvantage(); len(sources) > 0 {
		parts = append(parts, "disadvantage: "+words(strings.Join(sources, ", ")))
	}
	return " (" + strings.Join(append(parts, notes...), "; ") + ")"
}
