package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
)

// derived is what follows from a creature's sheet, state and effects. It is not
// stored; refresh keeps it current. Wide fields come first, so that none is padded.
type derived struct {
	// hooks are the moments at which anything on it is called on.
	hooks effect.Moment
	gifts giftSet
	realm realm

	conditions, conditionImmunities  set[condition]
	resistances, immunities, absorbs set[damageType]
	occasions                        set[occasion]
	bans                             set[ban]
	senses                           senses

	hpMax, ac, speed, fly, regeneration int32
	// untiedSpeed is the best speed that a tie keeps it from.
	untiedSpeed int32
	// master is one more than the creature that controls it within leash feet, or 0.
	master, leash int32
	// thrall is that there is no end of that to wait out.
	thrall bool

	size                                        size
	hover, hidden, noSpells, noProvoke, evasion bool
	// quelled is being amid antimagic.
	quelled bool
	// down is being Unconscious or Petrified with no effect to wait out.
	down bool
	// swims is having a Swim Speed, and tied being kept in another's space.
	underwater, swims, tied bool
}

// realm is where a creature is, besides its place. The zero value is the open map.
type realm struct {
	// inside is one more than the creature that has swallowed it.
	inside int
	away   *effectDef
}

func (cr *creature) bloodied() bool { return 2*cr.hp <= cr.hpMax }

// regenerates reports whether a creature would regain HP if its turn started now.
func (cr *creature) regenerates() bool {
	return cr.regeneration > 0 && (cr.hp > 0 || cr.gifts.has(undying) || cr.gifts.has(mends)) && !cr.bans.has(noRegeneration) && !cr.bans.has(noHealing)
}

// liftedBy names an effect on a creature, other than some, that hangs on a condition to which it has become immune.
func (f *fight) liftedBy(c int, immunities set[condition], other []string) string {
	if immunities != 0 {
		for e := range f.influences(c, deriving) {
			if e.Def.While != nil && immunities.has(*e.Def.While) && !slices.Contains(other, e.Def.ID) {
				return e.Def.ID
			}
		}
	}
	return ""
}

// derive works a creature out, as if some effects were not on it.
func (f *fight) derive(c int, without ...string) derived {
	cr := &f.creatures[c]
	s := cr.sheet
	d := derived{
		conditions: cr.innate, hpMax: cmp.Or(cr.rolledHPMax, s.hpMax), resistances: s.resistances, noSpells: s.untrained,
		down: cr.innate&downing != 0, size: s.size, hover: s.hover,
		immunities: s.immunities, conditionImmunities: s.conditionImmunities, senses: s.senses, occasions: s.occasions, quelled: cr.quelled,
	}
	if s.melded {
		d.bans |= setOf(noItems)
	}
	g := gait{speed: s.speed, fly: s.fly, swim: s.swim, slower: 5 * cr.exhaustion}
	base, least := s.ac, int32(0)
	for e := range f.influences(c, deriving) {
		if slices.Contains(without, e.Def.ID) {
			continue
		}
		if e.Def.SuspendedBy != nil && f.holdsOfEffects(&predicate{Has: e.Def.SuspendedBy}, new(between(c, c))) {
			continue
		}
		d.add(f.core, e, s)
		f.addBoons(&d, &g, c, e)
		least = max(least, e.Def.LeastAC)
		if e.Def.BaseAC != nil && (e.ID != 0 || !s.fixedAC || s.melded) {
			base = max(base, e.Def.BaseAC.of(cr))
		}
	}
	if id := f.liftedBy(c, d.conditionImmunities&^s.conditionImmunities, without); id != "" {
		return f.derive(c, append(slices.Clip(without), id)...)
	}
	d.ac, d.hpMax = max(least, d.ac+base+s.shieldAC(cr.hands)), max(0, d.hpMax)
	if cr.exhaustion > 0 {
		d.conditions |= setOf(exhaustion)
	}
	if d.conditions.has(petrified) {
		d.conditions, d.resistances = d.conditions&^setOf(poisoned), 1<<untyped-1
	}
	if d.conditions &^= d.conditionImmunities &^ (cr.innate & s.conditionImmunities); cr.dead {
		d.conditions = 0
	}
	riding := len(f.effects.Items) > 0 && f.effects.First(func(e *active) bool { return e.Def.Tie == ridden && e.Source == c }) != nil
	if g.settle(d.gifts.has(unhindered)); d.gifts.has(unhindered) && !g.rooted {
		d.bans &^= setOf(noMovement)
	}
	if d.swims = g.swim > 0; d.underwater && d.swims {
		g.speed = g.swim
	}
	if d.conditions&immobilising == 0 && !d.bans.has(noMovement) {
		d.speed, d.fly = pace(g.speed, g.slower, g.halved), pace(g.fly, g.slower, g.halved)
	}
	if d.tied = d.tied || riding; d.tied {
		d.untiedSpeed, d.speed, d.fly = max(d.speed, d.fly), 0, 0
	}
	return d
}

// add takes in one effect on a creature with a sheet.
func (d *derived) add(core *coreEffects, e *active, s *sheet) {
	def := e.Def
	d.conditions, d.resistances, d.hooks = d.conditions|def.Conditions, d.resistances|def.Resist, d.hooks|e.Hooks
	d.bans, d.gifts, d.absorbs = d.bans|def.Forbids, d.gifts|def.Grants, d.absorbs|def.Absorbs
	d.ac, d.regeneration = d.ac+def.AC, max(d.regeneration, def.Regenerates)
	d.noSpells, d.noProvoke, d.evasion = d.noSpells || def.NoSpells, d.noProvoke || def.NoProvoke, d.evasion || def.Evasion
	d.down = d.down || def.Conditions&downing != 0 && (def.origin == nil || def.origin.isSpell() && e.Parent == 0) && e.Ends.Round == 0 || def.Conditions.has(petrified) && def.origin != nil && def.On == nil
	d.tied = d.tied || def.Tie == carried || def.Tie == swallowed
	switch def {
	case core.hidden:
		d.hidden = true
	case core.underwater:
		d.underwater = true
	case core.hpDrain:
		d.hpMax -= e.Amount
	case core.corrodedArmor:
		d.ac -= e.Amount
	}
	if def.ResistChosen {
		if kind, ok := termOf[damageType](cmp.Or(e.Option, s.option)); ok {
			d.resistances |= setOf(kind)
		}
	}
	if def.Tie == swallowed {
		d.realm.inside = e.Source + 1
	}
	if def.Away {
		d.realm.away = def
	}
	if def.Controls > 0 {
		d.master, d.leash, d.thrall = int32(e.Source+1), def.Controls, e.Ends.Round == 0
	}
	if def.Form != nil {
		d.size, d.hover = *cmp.Or(def.Form.Size, &d.size), d.hover || def.Form.Hover
	}
}

// addBoons takes in the rest of one effect on a creature.
func (f *fight) addBoons(d *derived, g *gait, c int, e *active) {
	def := e.Def
	d.immunities, d.conditionImmunities, d.occasions = d.immunities|def.Immune, d.conditionImmunities|def.ImmuneTo, d.occasions|def.occasions
	d.hover, d.size = d.hover || def.Hover, size(min(int32(len(sizeNames)-1), max(0, int32(d.size)+def.Grows)))
	if def.HPMax != nil && def.HPMax.Dice.Terms != nil {
		d.hpMax += e.Amount
	} else if def.HPMax != nil {
		d.hpMax += def.HPMax.flat(f.scaleFor(e, c))
	}
	if more := def.Senses; more != nil {
		own := d.senses
		d.senses = senses{max(own.Darkvision, more.Darkvision), max(own.Blindsight, more.Blindsight), max(own.Truesight, more.Truesight), max(own.Tremorsense, more.Tremorsense)}
	}
	if g.add(def); def.SpeedBy != nil {
		g.slower -= def.SpeedBy.flat(f.scaleFor(e, c))
	}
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
