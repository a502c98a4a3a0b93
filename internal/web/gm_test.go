package web_test

import (
	"regexp"
	"testing"
)

// The GM is on a phone for one ruleset, and at a desk for the other.
func TestTheGMHasEveryCommand(t *testing.T) {
	t.Parallel()
	browser := startBrowser(t)
	server := startServer(t)
	for _, ruleset := range []struct {
		name, effect, monster, damageType string
		width                             int64
	}{
		{"srd", "bless", "Goblin Warrior", "Fire", 1000},
		{"razor", "partial-cover", "Rust Hound", "Thermal", 390},
	} {
		gm := browser.open("the GM of "+ruleset.name, server.gmLink(), ruleset.width, 800)
		gm.in("Examples").sees("The Cracked Reactor")
		gm.fits()
		gm.openFile(ruleset.name + ".yaml")
		gm.press("Start the fight")
		gm.in("Spectators").value("Link")
		gm.fits()
		gm.press("Begin")

		gm.press("Improvise*")
		gm.write("What you try", "I cut the rope")
		gm.press("Confirm")
		gm.press("GM")
		gm.in("Rulings").sees("I cut the rope")
		gm.write("What comes of it", "It falls")
		gm.gets("Rule", "It falls")

		commandACreature(gm, ruleset.damageType)
		gm.press("Effects")
		gm.write("Effect", ruleset.effect)
		gm.choose("On", "Hero")
		gm.gets("Start the effect", "Hero")
		gm.gets("End the effect", "ends")
		commandTheFight(gm, ruleset.monster)
		if ruleset.name == "srd" {
			setOffAReady(gm)
		}
		endAndReveal(gm)
		gm.fits()
	}
}

// gets presses a button, and waits for the panel to tell what came of it.
func (p page) gets(button, pattern string) {
	p.t.Helper()
	evaluate[bool](p, `!document.querySelector("[aria-label=Result]").replaceChildren()`) // so that the last result cannot pass for this one
	p.press(button)
	wanted := regexp.MustCompile("(?i)" + pattern)
	p.await("a result like "+pattern, func() bool { return wanted.MatchString(p.in("Result").text()) })
}

// commandACreature starts with a foe that has 50 of 68 HP.
func commandACreature(gm page, damageType string) {
	gm.choose("Creature", "Foe")
	gm.press("Damage")
	gm.write("Amount or dice", "2x6")
	gm.press("Deal damage")
	gm.within("[role=alert]").sees("dice")
	gm.write("Amount or dice", "7")
	gm.choose("Damage type", damageType)
	gm.gets("Deal damage", "takes 7 "+damageType+" damage.* 43 HP")
	gm.press("Heal")
	gm.write("Amount or dice", "2")
	gm.gets("Restore HP", "45 HP")
	gm.press("Undo")
	gm.in("Initiative order").sees("43/68")
	gm.press("Set")
	gm.write("Resource or item", "hp")
	gm.write("Value", "30")
	gm.press("Set it")
	gm.in("Initiative order").sees("30/68")

	gm.press("Condition")
	gm.choose("Condition to add", "Poisoned")
	gm.gets("Add the condition", "Foe .*Poisoned")
	gm.choose("Condition to remove", "Poisoned")
	gm.gets("Remove the condition", "no longer .*Poisoned")
	gm.press("Check")
	gm.choose("Ability", "Str")
	gm.write("DC", "5")
	gm.write("Bonus", "30")
	gm.gets("Roll", "passes")
	gm.in("Commands").press("Move")
	gm.write("Move to", "7,5")
	gm.gets("Put it there", "7,5")
	gm.press("Control")
	gm.choose("Played by", "The AI")
	gm.gets("Hand it over", "AI")
	gm.choose("Played by", "Its link")
	gm.gets("Hand it over", "Foe")
}

func commandTheFight(gm page, monster string) {
	gm.press("Add a creature")
	gm.write("Creature to add", monster)
	gm.write("Name", "Latecomer")
	gm.write("Initiative", "1")
	gm.gets("Bring it in", "Latecomer joins")
	gm.press("Order of turns")
	gm.gets("Move Latecomer earlier", "Hero, Latecomer and Foe")
	gm.choose("Creature", "Latecomer")
	gm.press("Damage")
	gm.write("Amount or dice", "1000")
	gm.press("Deal damage")
	gm.choose("Creature", "Latecomer (dead)")
	gm.press("Revive")
	gm.gets("Return it to life", "1 HP")
	gm.press("Remove")
	gm.press("Take it out of the fight")
	gm.choose("Creature", "Latecomer (removed)")

	gm.press("Doors and the map")
	gm.gets("Open or close it", "opens")
	for _, preset := range []string{"Forest clearing", "Ruined keep", "Cavern", "Open field", "No map", "Crossroads (zones)"} {
		gm.choose("Another map", preset)
		gm.gets("Move everyone there", "map")
	}
	gm.sees("Old tower")

	gm.press("Narrate")
	gm.write("Narration", "<b>Thunder</b> rolls.")
	gm.gets("Tell it", "<b>Thunder</b> rolls")
	gm.gets("Pause", "paused")
	gm.gets("Resume", "goes on")
	gm.press("Timers")
	gm.write("Turn timer (seconds)", "600")
	gm.gets("Set the timers", "options|timer")
	gm.gets("Run the timer out now", "Hero runs out of time")
	gm.within("[aria-current]").sees("Foe")
	gm.press("Rewind")
	gm.choose("Go back to before", "Round 1: Hero, improvise")
	gm.press("Go back")
	gm.in("Initiative order").sees("50/68")
	gm.in("Initiative order").loses("Latecomer")
}

func setOffAReady(gm page) {
	gm.in("Actions").press("Ready")
	gm.press("Confirm")
	gm.choose("Creature", "Foe")
	gm.in("Commands").press("Move")
	gm.write("Move to", "2,1")
	gm.gets("Put it there", "2,1")
	gm.choose("Creature", "Hero")
	gm.in("Commands").press("Ready")
	gm.choose("Set off by", "Foe")
	gm.gets("Set off its Ready", "readied action")
}

func endAndReveal(gm page) {
	gm.press("End the fight…")
	gm.press("End it")
	gm.press("Reveal the seed…")
	gm.press("Reveal it")
	gm.in("The seed").sees("Salt")
}
