package srd

import (
	"cmp"
	"iter"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// derived is what follows from a creature's sheet, state and effects. It is not
// stored; refresh keeps it current.
type derived struct {
	conditions            set[condition]
	hpMax, ac, speed, fly int32
	resistances           set[damageType]
	// hooks are the moments at which anything on it is called on.
	hooks                                effect.Moment
	hidden, noSpells, noProvoke, evasion bool
	// down is being Unconscious or Petrified with no effect to wait out.
	down bool
}

// influences yields the passive features and the effects that apply to a
// creature at a moment. Of several instances of one effect, only one does
// (Spells, Combining Spell Effects). The loop must not change the effects.
func (f *fight) influences(c int, moment effect.Moment) iter.Seq[*active] {
	return func(yield func(*active) bool) {
		passives := f.sheetOf(c).passives
		for i := range passives {
			if passives[i].Hooks&moment != 0 && !yield(&passives[i]) {
				return
			}
		}
		for i := range f.effects.Items {
			if e := &f.effects.Items[i]; e.Target == c && e.Hooks&moment != 0 && !f.effects.Outranked(e) && !yield(e) {
				return
			}
		}
	}
}

func (f *fight) derive(c int) derived {
	cr := &f.creatures[c]
	s, shield := cr.sheet, cr.sheet.shieldAC(cr.hands)
	d := derived{conditions: cr.innate, hpMax: cmp.Or(cr.rolledHPMax, s.hpMax), resistances: s.resistances, noSpells: s.untrained}
	d.down = cr.innate&downing != 0
	base, slower, halved := s.ac, 5*cr.exhaustion, false
	for e := range f.influences(c, deriving) {
		def := e.Def
		d.conditions, d.resistances, d.hooks = d.conditions|def.Conditions, d.resistances|def.Resist, d.hooks|e.Hooks
		d.ac, slower, halved = d.ac+def.AC, slower-def.Speed, halved || def.HalveSpeed
		d.hidden, d.noSpells = d.hidden || def == f.core.hidden, d.noSpells || def.NoSpells
		d.noProvoke, d.evasion = d.noProvoke || def.NoProvoke, d.evasion || def.Evasion
		d.down = d.down || def.Conditions&downing != 0 && def.origin == nil && e.Ends.Round == 0
		if def.HPMax != nil {
			d.hpMax += def.HPMax.of(s, upcastOf(e)).Constant
		}
		if def.BaseAC != nil && (e.ID != 0 || !s.fixedAC) {
			base = max(base, def.BaseAC.of(cr))
		}
	}
	d.ac += base + shield
	if cr.exhaustion > 0 {
		d.conditions |= setOf(exhaustion)
	}
	if d.conditions.has(petrified) {
		d.conditions, d.resistances = d.conditions&^setOf(poisoned), 1<<untyped-1
	}
	if d.conditions &^= s.conditionImmunities &^ cr.innate; cr.dead {
		d.conditions = 0
	}
	if d.conditions&immobilising == 0 {
		d.speed, d.fly = pace(s.speed, slower, halved), pace(s.fly, slower, halved)
	}
	return d
}

// pace follows Rules Glossary, Speed: each speed that a creature has changes alike.
func pace(speed, slower int32, halved bool) int32 {
	if speed == 0 {
		return 0
	}
	if halved {
		return max(0, speed-slower) / 2
	}
	return max(0, speed-slower)
}

// of is the AC that it gives a creature, or 0 if it does not apply.
func (b *baseAC) of(cr *creature) int32 {
	if cr.sheet.armor != unarmored || b.NoShield && cr.hands.find(cr.sheet, (*item).isShield) != noPool {
		return 0
	}
	ac := b.Base
	for _, which := range b.Plus {
		ac += cr.sheet.abilities.modifier(which)
	}
	return ac
}

// refresh derives a creature anew, logs what has changed, and then resolves
// what follows from that.
func (f *fight) refresh(c int) {
	cr := &f.creatures[c]
	was := cr.derived
	cr.derived = f.derive(c)
	var changed []string
	for _, figure := range [...]struct {
		name    string
		changed bool
	}{{"hp_max", cr.hpMax != was.hpMax}, {"ac", cr.ac != was.ac}, {"speed", cr.speed != was.speed}, {"hp", cr.hp > cr.hpMax}} {
		if figure.changed {
			changed = append(changed, figure.name)
		}
	}
	if cr.hp = min(cr.hp, cr.hpMax); changed != nil {
		f.reportStats(c, nil, changed...)
	}
	if !cr.dead {
		f.reportConditions(c, was.conditions, cr.conditions)
	}
	if cr.hidden != was.hidden {
		f.reportHiding(c)
	}
	if cr.conditions != was.conditions || cr.speed != was.speed || cr.fly != was.fly || cr.noSpells != was.noSpells {
		f.succumb(c)
	}
}

// reportStats logs a creature's figures. The roll may be nil.
func (f *fight) reportStats(c int, roll *messages.Roll, changed ...string) {
	cr := &f.creatures[c]
	figures := [...]int32{cr.hp, cr.hpMax, cr.tempHP, cr.ac, cr.speed}
	f.EmitAbout(c, &messages.StatsChanged{
		TargetId: f.ID(c), Hp: &figures[0], HpMax: &figures[1], TempHp: &figures[2], Ac: &figures[3], Speed: &figures[4],
		Exhaustion: cr.exhaustion, Health: table.Health(cr.hp, cr.hpMax), Changed: changed, Roll: roll, DeathSaves: cr.deathSaves(),
	})
}
