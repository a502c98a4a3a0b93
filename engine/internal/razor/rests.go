package razor

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The figures of R12, R57 to R60 and R67.
const (
	minutesAnHour    = 60
	incrementMinutes = 10
	maxIncrements    = 6
	armorPerStep     = 2
	longRestHours    = 10
	longRestCycle    = 30 * minutesAnHour
	spoilingMinutes  = 60
	minutesToWake    = 60
	swimSpell        = 30
	swimDC           = 10
	// maxRestHours bounds a span of time that a host gives: ten years.
	maxRestHours = 87_600
	maxSwimHours = 24
)

var (
	treatments = vocabulary{"treatment", []string{"medical-care", "hospital"}}
	// treatedLevels are the highest levels of radiation that each clears (R54).
	treatedLevels = [...]int32{2, maxRadiation}
)

// await resolves what comes before a rest: Death Rolls, a swim, the hours that pass, and treatment.
func (f *fight) await(given *messages.RazorRest) error {
	treatment, err := treatments.read("treatment", given.GetTreatment(), -1)
	hours, swim := given.GetElapsedHours(), given.GetSwimMinutes()
	if err = cmp.Or(err, refusal.Range("elapsed_hours", hours, 0, maxRestHours), refusal.Range("swim_minutes", swim, 0, min(hours, maxSwimHours)*minutesAnHour)); err != nil {
		return err
	}
	f.Finish()
	for c := range f.creatures {
		for spells := swim / swimSpell; spells > 0 && f.conscious(c); spells-- {
			if !f.passes(f.defenseTest(c, fortitude, "swim"), swimDC) {
				f.setExhaustion(c, f.creatures[c].exhaustion+1)
			}
		}
	}
	f.Finish()
	f.pass(hours * minutesAnHour)
	for c := range f.creatures {
		if treatment >= 0 {
			f.clearRadiation(c, treatedLevels[treatment])
		}
	}
	return nil
}

func (f *fight) clearRadiation(c int, upTo int32) {
	if f.Present(c) && f.creatures[c].pools[radiation] <= upTo {
		f.setRadiation(c, 0)
	}
}

// pass lets some minutes go by: R47, R48, R54, R60 and R67.
func (f *fight) pass(minutes int32) {
	f.effects.Each(func(e *active) bool { return e.Def == f.core.pushingThrough }, func(e active) {
		if f.effects.Find(e.ID).Level -= minutes; e.Level <= minutes {
			f.endEffect(e.ID, "expired")
		}
	})
	for c := range f.creatures {
		cr := &f.creatures[c]
		if since := cr.sinceLongRest; since != nil {
			cr.sinceLongRest = new(min(*since+minutes, maxRestHours*minutesAnHour))
		}
		switch left := cr.radiationMinutesLeft; {
		case cr.life == dead || left == 0:
		case left <= minutes:
			f.die(c, resources.words[radiation])
		default:
			cr.radiationMinutesLeft -= minutes
		}
		if cr.life == stable {
			if cr.stableMinutes += minutes; cr.stableMinutes >= minutesToWake {
				f.heal(nobody, c, 1, nil)
			}
		}
	}
}

// rester is what one creature may still regain in a Short Rest (R58), and has had of it.
type rester struct {
	hp, dice, increments int32
	pools                [resourceCount]int32
}

// ShortRest follows R56 to R58. Only a creature that is conscious as an increment begins gains by it.
func (f *fight) ShortRest(request *messages.ResolveShortRestRequest) (int32, error) {
	given := request.GetRazor()
	increments := cmp.Or(given.GetIncrements(), maxIncrements)
	if given.GetHours() != 0 || given.GetExertionMinutes() != 0 {
		return 0, refusal.Invalid("razor", "hours and exertion_minutes are for a Long Rest")
	}
	if err := cmp.Or(refusal.Range("increments", increments, 1, maxIncrements), f.await(given)); err != nil {
		return 0, refusal.Under("razor", err)
	}
	resters, err := f.readResters(request.GetHitDice())
	if err != nil {
		return 0, err
	}
	for range increments {
		for c := range f.creatures {
			if f.conscious(c) {
				f.restIncrement(c, &resters[c])
			}
		}
		f.pass(incrementMinutes)
	}
	for c := range f.creatures {
		if resters[c].increments == maxIncrements {
			f.clearRadiation(c, 1)
		}
	}
	return increments * incrementMinutes, nil
}

func (f *fight) readResters(hitDice map[string]int32) ([]rester, error) {
	resters := make([]rester, len(f.creatures))
	for c := range resters {
		resters[c].hp, resters[c].dice = f.creatures[c].hpMax/2, maxIncrements
		for r, full := range f.sheetOf(c).full {
			resters[c].pools[r] = full / 2
		}
	}
	for _, id := range slices.Sorted(maps.Keys(hitDice)) {
		c, err := f.Find("hit_dice", id)
		if err = cmp.Or(err, refusal.Range("hit_dice["+refusal.Quote(id)+"]", hitDice[id], 0, maxLevel)); err != nil {
			return nil, err
		}
		resters[c].dice = hitDice[id]
	}
	return resters, nil
}

func (f *fight) restIncrement(c int, r *rester) {
	cr, s := &f.creatures[c], f.sheetOf(c)
	if r.increments++; r.dice > 0 && r.hp > 0 && cr.pools[hpDice] > 0 && cr.hp < cr.hpMax {
		f.spend(c, hpDice, 1)
		roll := f.rollHealing(c, dice.Expression{Terms: []dice.Term{{Count: 1, Sides: s.hpDie}}})
		dice.AddModifier(roll, abilities.words[endurance], s.modifier(endurance))
		amount := min(r.hp, f.healable(c, roll.GetTotal()))
		r.hp, r.dice = r.hp-amount, r.dice-1
		f.heal(nobody, c, amount, roll)
	}
	for which, gain := range [...]int32{armorTHP: armorPerStep, arcanePoints: s.modifier(intuition), subclassPoints: s.modifier(endurance)} {
		gain = max(0, min(gain, r.pools[which], s.full[which]-cr.pools[which]))
		cr.pools[which], r.pools[which] = cr.pools[which]+gain, r.pools[which]-gain
	}
	f.report(c)
}

// LongRest follows R59 and R60.
func (f *fight) LongRest(request *messages.ResolveLongRestRequest) (int32, error) {
	given := request.GetRazor()
	hours := cmp.Or(given.GetHours(), longRestHours)
	if given.GetIncrements() != 0 {
		return 0, refusal.Invalid("razor.increments", "are for a Short Rest")
	}
	if err := cmp.Or(refusal.Range("hours", hours, longRestHours, maxRestHours),
		refusal.Range("exertion_minutes", given.GetExertionMinutes(), 0, maxRestHours*minutesAnHour), f.await(given)); err != nil {
		return 0, refusal.Under("razor", err)
	}
	f.pass(hours * minutesAnHour)
	for c := 0; c < len(f.creatures) && given.GetExertionMinutes() < spoilingMinutes; c++ {
		if !f.Present(c) {
			continue
		}
		if since := f.creatures[c].sinceLongRest; since != nil && *since < longRestCycle {
			return 0, refusal.New(messages.CodeNotAllowed, "razor.elapsed_hours", "this rest would end %d minutes too soon after the last that %s had", longRestCycle-*since, f.Quoted(c))
		}
		f.recuperate(c)
	}
	return hours * minutesAnHour, nil
}

func (f *fight) recuperate(c int) {
	cr := &f.creatures[c]
	f.setExhaustion(c, max(0, cr.exhaustion-1))
	f.effects.Each(func(e *active) bool { return e.Target == c && e.Def.Injury != "" }, func(e active) {
		injury := f.effects.Find(e.ID)
		if injury.Level--; injury.Level == 0 {
			f.endEffect(e.ID, "healed")
		} else {
			f.reportChange(injury)
		}
	})
	f.clearRadiation(c, 2)
	f.endEffects("rest", func(e *active) bool { return e.Target == c && (e.Def.EndsWithLongRest || e.Ends.Round > 0) })
	if cr.hp < cr.hpMax {
		f.heal(nobody, c, cr.hpMax-cr.hp, nil)
	}
	copy(cr.pools[armorTHP:radiation], cr.sheet.full[armorTHP:])
	cr.otherTHP, cr.sinceLongRest = 0, new(int32)
	for _, id := range slices.Sorted(maps.Keys(cr.charges)) {
		f.setCharge(c, id, cr.sheet.charges[id])
	}
	f.refresh(c)
}
