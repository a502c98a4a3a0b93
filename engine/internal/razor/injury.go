package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The figures of R44 to R50.
const (
	minor, serious             = "minor", "serious"
	arm, leg                   = "arm", "leg"
	minorTotal, seriousTotal   = 20, 25
	energyPool, cyberneticPool = "energy", "cybernetic"
)

var (
	restsToHeal   = map[string]int32{minor: 1, serious: 2}
	minutesPushed = map[string]int32{minor: 24 * minutesAnHour, serious: 12 * minutesAnHour}
)

// injuryPool holds the ids of injuries, by face.
type injuryPool struct {
	Minor   []string `yaml:"minor"`
	Serious []string `yaml:"serious"`
}

// poolFor follows R45 and R46.
func (f *fight) poolFor(c, damageType int, total int32) (ids []string) {
	energy, pools := damageType >= cryo && damageType <= thermal, f.content.pools
	from := []*injuryPool{pools[damageTypes.words[damageType]]}
	if energy {
		from[0] = cmp.Or(from[0], pools[energyPool])
	}
	if energy && f.sheetOf(c).cybernetic {
		from = append(from, pools[cyberneticPool])
	}
	for _, pool := range from {
		switch {
		case pool != nil && total >= seriousTotal:
			ids = append(ids, pool.Serious...)
		case pool != nil && total >= minorTotal:
			ids = append(ids, pool.Minor...)
		}
	}
	return ids
}

// rollInjury follows R44 and R46, and returns what is to take effect after the hit, or nil.
func (f *fight) rollInjury(c, damageType int, total int32) *active {
	pool := f.poolFor(c, damageType, total)
	if pool == nil || f.passes(f.skillTest(c, durability, "injury"), total) {
		return nil
	}
	def, limb := f.content.injuries[pool[f.pick(c, "injury", len(pool))]], ""
	if def.Arm != nil {
		limb = [...]string{arm, leg}[f.pick(c, "limb", 2)]
	}
	return new(f.newInjury(c, def, limb, 0))
}

// pick rolls for one of some entries, unless there is only one, and returns its index.
func (f *fight) pick(c int, reason string, entries int) int32 {
	if entries == 1 {
		return 0
	}
	roll := &messages.Roll{}
	dice.Term{Count: 1, Sides: int32(entries)}.AddTo(roll, f.Dice, "")
	f.Emit(&messages.Event_CheckRolled{CheckRolled: &messages.CheckRolled{ActorId: f.ID(c), Reason: reason, Roll: roll}})
	return roll.GetTotal() - 1
}

func (f *fight) newInjury(c int, def *trait, limb string, restsLeft int32) active {
	e := newEffect(def, nobody, c)
	e.Option, e.Level = limb, cmp.Or(restsLeft, restsToHeal[def.Injury])
	return e
}

// injure follows R46: an injury that is already held only restarts its recovery.
func (f *fight) injure(e active) {
	if held := f.effectOn(e.Target, e.Def); held != nil {
		held.Level = e.Level
		f.reportChange(held)
		return
	}
	f.apply(e)
}

// checkInjury refuses an injury that a host names. Each value follows the name of its field.
func (f *fight) checkInjury(idField, id, limbField, limb, restsField string, rests int32) (*trait, error) {
	def, err := library.LookUp(f.content.injuries, messages.CodeUnknownContent, "injury", id)
	switch {
	case err != nil:
		return nil, refusal.Under(idField, err)
	case def.Arm == nil && limb != "":
		return nil, refusal.Invalid(limbField, "%q is of no limb", id)
	case def.Arm != nil && limb != arm && limb != leg:
		return nil, refusal.Invalid(limbField, "must be %q or %q", arm, leg)
	default:
		return def, refusal.Range(restsField, rests, 0, restsToHeal[def.Injury])
	}
}

// pushOf is what suspends an injury, or nil.
func (f *fight) pushOf(injury *active) *active {
	return f.effects.First(func(e *active) bool { return e.Parent == injury.ID })
}

func (f *fight) newPush(c int, injuryID, minutes int32) active {
	e := newEffect(f.core.pushingThrough, nobody, c)
	e.Parent, e.Level = injuryID, minutes
	return e
}

// planPushThrough follows R47, R48 and R50. With no effect named, it takes the oldest injury.
func (f *fight) planPushThrough(c int, in *messages.Intent) (plan, error) {
	injury := f.effects.First(func(e *active) bool {
		return e.Target == c && e.Def.Injury != "" && cmp.Or(in.GetEffect(), e.ID) == e.ID && f.pushOf(e) == nil
	})
	if injury == nil {
		return notAllowed("effect", "%s has no such injury, or is already pushing through it", f.Quoted(c))
	}
	push := f.newPush(c, injury.ID, minutesPushed[injury.Def.Injury])
	return plan{do: func() {
		f.begin(push)
		f.setExhaustion(c, f.creatures[c].exhaustion+1)
	}}, nil
}
