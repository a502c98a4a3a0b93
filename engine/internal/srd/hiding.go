package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

const hideDC = 15

// inPlainView reports whether a watcher has a creature in line of sight, with
// less than Three-Quarters Cover.
func (f *fight) inPlainView(watcher, c int) bool {
	return f.present(watcher) && !f.Allies(watcher, c) && !f.has(watcher, unconscious) && f.inLineOfSight(watcher, c) &&
		f.Map.Cover(f.Bodies[watcher], f.Bodies[c], nil) < space.ThreeQuarters && !f.lurksFrom(watcher, c)
}

// lurksFrom reports whether a creature that can hide behind a larger one is so placed.
func (f *fight) lurksFrom(watcher, c int) bool {
	for other := 0; f.creatures[c].gifts.has(lurks) && other < len(f.creatures); other++ {
		if other != watcher && f.screens(other) && f.creatures[other].size > f.creatures[c].size &&
			f.Map.Cover(f.Bodies[watcher], f.Bodies[c], f.Bodies[other:other+1]) > f.Map.Cover(f.Bodies[watcher], f.Bodies[c], nil) {
			return true
		}
	}
	return false
}

// planHide follows Rules Glossary, Hide. The check's total is the DC to find the creature.
func (f *fight) planHide(a *act) (plan, error) {
	c := a.actor
	if f.creatures[c].bans.has(noHiding) {
		return notAllowed("intent_type", "an effect keeps %s from hiding", f.Quoted(c))
	}
	for enemy := range f.creatures {
		if f.Knows(c, enemy) && f.inPlainView(enemy, c) {
			return notAllowed("intent_type", "%s is in plain view of %s; hiding needs Three-Quarters Cover or to be Heavily Obscured", f.Quoted(c), f.Quoted(enemy))
		}
	}
	return anAction(func() {
		call := skillCheck(c, stealth, "hide")
		call.dc = new(int32(hideDC))
		if rolled := f.check(call); rolled.GetSuccess() {
			e := f.newEffect(f.core.hidden, c, c)
			e.DC = rolled.GetRoll().GetTotal()
			f.apply(e)
		}
	})
}

func (f *fight) reveal(c int, reason string) {
	if f.Hidden(c) {
		f.endEffects(reason, func(e *active) bool { return e.Target == c && e.Def == f.core.hidden })
	}
}

func (f *fight) reportHiding(c int) {
	at := f.Bodies[c].Place
	f.Emit(&messages.HidingChanged{ActorId: f.ID(c), Hidden: f.Hidden(c), ZoneId: f.Map.Name(at), Altitude: f.Map.Altitude(at)})
}

// noticeHidden ends, as a turn ends, the hiding of those whom an enemy finds
// with no search: by a special sense, or in plain view by Passive Perception.
func (f *fight) noticeHidden() {
	f.endEffects("found", func(e *active) bool {
		for watcher := 0; e.Def == f.core.hidden && watcher < len(f.creatures); watcher++ {
			if !f.Allies(watcher, e.Target) && f.able(watcher) && f.detects(watcher, e.Target, e.DC) {
				return true
			}
		}
		return false
	})
}

func (f *fight) detects(watcher, c int, dc int32) bool {
	felt := f.Distance(watcher, c) <= f.creatures[watcher].senses.Tremorsense && f.Bodies[watcher].Z == 0 && f.Bodies[c].Z == 0
	passive := 10 + f.sheetOf(watcher).skillBonus(perception)
	var o odds
	f.weighEffects(&o, checkTest, &situation{self: watcher, other: c, ability: wisdom, skill: perception})
	o.hamper("haze", f.inHaze(watcher) || f.has(watcher, poisoned))
	passive += 5 * int32(o.net())
	for _, addition := range o.additions {
		passive += addition.Constant
	}
	return felt || f.sharesWeb(watcher, c) || f.sees(watcher, c) || f.inPlainView(watcher, c) && passive >= dc
}

// sharesWeb reports whether a web-walker touches the same web as another creature.
func (f *fight) sharesWeb(watcher, c int) bool {
	return f.creatures[watcher].gifts.has(webWalker) && f.effects.First(func(e *active) bool {
		return e.Area != nil && e.Def.Web && f.Map.Touches(e.Area, f.sourceBody(e), f.Bodies[watcher]) && f.Map.Touches(e.Area, f.sourceBody(e), f.Bodies[c])
	}) != nil
}

// planSearch follows Rules Glossary, Search. Perception finds each hidden enemy
// whose DC it meets. What else is found is for the GM to say.
func (f *fight) planSearch(a *act) (plan, error) {
	c, which := a.actor, perception
	var err error
	if a.in.GetSkill() != "" {
		which, err = f.chooseSkill(a, perception, insight, medicine, survival)
	}
	return plan{cost: actionCost, do: func() {
		call := skillCheck(c, which, searchIntent)
		call.odds.hamper("lightly_obscured", which == perception && f.inHaze(c))
		call.senseless = which == perception && f.has(c, blinded) && f.has(c, deafened)
		total := f.check(call).GetRoll().GetTotal()
		f.endEffects("found", func(e *active) bool {
			return which == perception && e.Def == f.core.hidden && !f.Allies(c, e.Target) && total >= e.DC
		})
		if which != perception || a.in.GetText() != "" {
			f.RequestRuling(c, searchIntent, a.in.GetText(), nobody)
		}
	}}, err
}

// exposedMark is set on one who has attacked and stayed hidden.
const exposedMark = "exposed"

func (f *fight) checkExposure(c int) {
	for enemy := 0; f.marked(exposedMark, c) && enemy < len(f.creatures); enemy++ {
		if f.present(enemy) && !f.Allies(c, enemy) && f.Map.Cover(f.Bodies[enemy], f.Bodies[c], nil) < space.ThreeQuarters {
			f.reveal(c, "attacked")
		}
	}
}
