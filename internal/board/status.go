package board

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// Status lists the creatures in the order of their turns, and what lasts or lies about.
func (b *Board) Status(page *terminal.Page) {
	creatures, order := slices.Clone(b.view.GetCombatants()), b.view.GetOrder()
	// As unsigned, the -1 of one with no turn sorts last.
	slices.SortStableFunc(creatures, func(x, y *messages.CombatantView) int {
		return cmp.Compare(uint(slices.Index(order, x.GetId())), uint(slices.Index(order, y.GetId())))
	})
	var rows [][]string
	for _, c := range creatures {
		lead := cmp.Or(wording.When(c.GetId() == b.view.GetCurrentActorId(), ">"), " ") + " " + b.Tag(c.GetId())
		row := []string{lead, b.Name(c.GetId()), c.GetSide(), "", "", cmp.Or(c.GetDeparture(), "dead")}
		if present(c) {
			row[3], row[4], row[5] = wording.Lead("at ", c.GetZoneId()), health(c), b.state(c)
		}
		rows = append(rows, row)
	}
	page.Table(rows)
	for _, e := range b.view.GetEffects() {
		// A condition is in its creature's row.
		if !slices.Contains(b.Creature(e.GetTargetId()).GetConditions(), e.GetEffectId()) {
			page.Line("  Effect: %s", b.Effect(e.GetId()))
		}
	}
	for _, item := range b.view.GetGroundItems() {
		page.Line("  On the ground%s: %d %s", wording.Lead(" at ", item.GetZoneId()), item.GetQuantity(), wording.Words(item.GetItemId()))
	}
}

func health(c *messages.CombatantView) string {
	if c.Hp == nil {
		return c.GetHealth()
	}
	return fmt.Sprintf("%d/%d HP%s", c.GetHp(), c.GetHpMax(), wording.When(c.GetTempHp() > 0, " +%d", c.GetTempHp()))
}

func (b *Board) state(c *messages.CombatantView) string {
	saves := c.GetDeathSaves()
	return wording.Join(", ", wording.When(c.Ac != nil, "AC %d", c.GetAc()), wording.Words(strings.Join(c.GetConditions(), ", ")),
		wording.When(c.GetHidden() && !slices.Contains(c.GetConditions(), "hidden"), "hidden"),
		wording.When(saves != nil && !saves.GetStable(), "death saves %d passed and %d failed", saves.GetSuccesses(), saves.GetFailures()),
		wording.When(c.GetExhaustion() > 0, "exhaustion %d", c.GetExhaustion()), wording.When(c.GetAltitude() > 0, "%s up", b.Length(c.GetAltitude())),
		wording.Lead("as ", wording.Words(c.GetForm())), wording.Lead("played by ", c.GetController()))
}

// Effect words the effect that has an id.
func (b *Board) Effect(id int32) string {
	for _, e := range b.view.GetEffects() {
		if e.GetId() != id {
			continue
		}
		area := e.GetArea()
		return wording.Words(e.GetEffectId()) + wording.When(e.GetOption() != "", " (%s)", wording.Words(e.GetOption())) +
			wording.Lead(" on ", b.Name(e.GetTargetId())) + wording.When(area != nil, ", a %s of %s", area.GetShape(), b.Length(area.GetSize())) +
			wording.Lead(" at ", area.GetOriginZoneId()) + wording.When(area.GetTowardZoneId() != area.GetOriginZoneId(), "%s", wording.Lead(" toward ", area.GetTowardZoneId())) +
			wording.When(e.GetEnds() != nil, ", until round %d", e.GetEnds().GetRound())
	}
	return fmt.Sprintf("effect %d", id)
}

// Means is what a creature holds and has left to spend.
func (b *Board) Means(id string) (items []string) {
	c := b.Creature(id)
	if len(c.GetHeld()) > 0 {
		items = append(items, "holds "+wording.Words(strings.Join(c.GetHeld(), " and ")))
	}
	for _, name := range slices.Sorted(maps.Keys(c.GetResources())) {
		if left, most := c.GetResources()[name], c.GetResourceMaximums()[name]; left+most > 0 {
			items = append(items, fmt.Sprintf("%s: %d/%d", wording.Words(name), left, most))
		}
	}
	return items
}

// Budget words what is left of a turn.
func (b *Board) Budget(left *messages.Budget) string {
	count := func(n int32, thing string) string {
		return wording.When(n > 0, "%d %s%s", n, thing, wording.When(n > 1, "s"))
	}
	return wording.Join(", ", wording.When(left.GetActionPoints() > 0, "%d AP", left.GetActionPoints()), count(left.GetActions(), "action"),
		count(left.GetAttacks(), "attack"), count(left.GetBonusActions(), "bonus action"),
		wording.When(left.GetMovement() > 0, "%s of movement", b.Length(left.GetMovement())))
}

// Standing says what the fight waits for, or how it has ended.
func (b *Board) Standing(countdowns []*messages.Countdown) string {
	view := b.view
	if outcome := view.GetOutcome(); view.GetEnded() {
		return fmt.Sprintf("The fight ended in round %d: %s%s.", outcome.GetRounds(), outcome.GetEndedReason(), wording.When(outcome.GetXp() > 0, ", for %d XP", outcome.GetXp()))
	}
	return wording.Join(" ",
		fmt.Sprintf("Round %d: the turn of %s%s.", view.GetRound(), cmp.Or(b.Name(view.GetCurrentActorId()), "someone unseen"), wording.Lead(", with ", b.Budget(view.GetBudget()))),
		wording.When(view.GetPrompt() != nil, "It waits for %s to decide.", cmp.Or(b.Name(view.GetPrompt().GetActorId()), "someone")),
		TimeLeft(countdowns), wording.When(view.GetPaused(), "The fight is paused."))
}

// TimeLeft is a sentence about the timer of a turn or prompt, if one is running.
func TimeLeft(countdowns []*messages.Countdown) string {
	for _, c := range countdowns {
		if timer := c.GetTimer(); c.GetRunning() && (timer == messages.TimerTurn || timer == messages.TimerPrompt) {
			return fmt.Sprintf("Time left: %s.", (time.Duration(c.GetLeftMs()) * time.Millisecond).Round(time.Second))
		}
	}
	return ""
}
