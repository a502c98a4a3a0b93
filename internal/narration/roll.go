package narration

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/frayserver/fray/messages"
)

// against names the number that a roll had to reach, if the viewer knows it.
func against(target *int32) string {
	if target == nil {
		return ""
	}
	return fmt.Sprintf(" against %d", *target)
}

// working shows in brackets how a roll came to its total, with any notes.
func working(roll *messages.Roll, notes ...string) string {
	var sum strings.Builder
	terms := 0
	add := func(negative bool, term string) {
		terms++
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
	var parts []string
	// A lone number is no working.
	if len(roll.GetDice()) > 0 || terms > 1 {
		parts = append(parts, strings.TrimSpace(sum.String()))
	}
	if sources := roll.GetAdvantage(); len(sources) > 0 {
		parts = append(parts, "advantage: "+words(strings.Join(sources, ", ")))
	}
	if sources := roll.GetDisadvantage(); len(sources) > 0 {
		parts = append(parts, "disadvantage: "+words(strings.Join(sources, ", ")))
	}
	for _, note := range notes {
		parts = append(parts, strings.ReplaceAll(note, "final-stand", "final stand"))
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + strings.Join(parts, "; ") + ")"
}
