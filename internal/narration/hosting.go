package narration

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/frayserver/fray/messages"
)

// tellHosting tells what is done to a fight from outside it.
func (c cast) tellHosting(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_GmCommanded:
		command := e.GmCommanded.GetCommand()
		return "The GM " + cmp.Or(c.commandOnCreature(command), c.commandOnFight(command), "gives a command") + "."
	case *messages.Event_Paused:
		return "The fight is paused."
	case *messages.Event_Resumed:
		return "The fight goes on."
	case *messages.Event_SeedRevealed:
		return "The seed of the dice is revealed, so that anyone can check the rolls."
	case *messages.Event_OptionsSet:
		return optionsSet(e.OptionsSet.GetOptions())
	case *messages.Event_ControlAssigned:
		return c.controlAssigned(e.ControlAssigned)
	case *messages.Event_ViewRefreshed:
		return "The view of the fight is brought up to date."
	default:
		return ""
	}
}

func (c cast) controlAssigned(e *messages.ControlAssigned) string {
	switch name := c.name(e.GetActorId()); e.GetController() {
	case "":
		return name + " is handed back to the usual controller."
	case messages.ControllerAI:
		return name + " is handed to the AI."
	default:
		return name + " is handed to the player " + quote(strings.TrimPrefix(e.GetController(), messages.ControllerPlayerPrefix)) + "."
	}
}

func optionsSet(options *messages.CombatOptions) string {
	var parts []string
	if options.GetAutoMonsters() {
		parts = append(parts, "automatic monsters")
	}
	for _, timer := range [...]struct {
		name string
		ms   uint32
	}{{"a turn timer", options.GetTurnTimerMs()}, {"a prompt timer", options.GetPromptTimerMs()}, {"an idle limit", options.GetIdleLimitMs()}} {
		if timer.ms > 0 {
			parts = append(parts, timer.name+" of "+duration(timer.ms))
		}
	}
	return "The fight now has " + cmp.Or(join(parts), "no timers") + "."
}

// duration uses the largest unit that divides the time.
func duration(ms uint32) string {
	for _, unit := range [...]struct {
		name string
		ms   uint32
	}{{"day", 86_400_000}, {"hour", 3_600_000}, {"minute", 60_000}, {"second", 1000}} {
		if ms%unit.ms == 0 {
			return count(int32(ms/unit.ms), unit.name)
		}
	}
	return strconv.FormatFloat(float64(ms)/1000, 'f', -1, 64) + " seconds"
}
