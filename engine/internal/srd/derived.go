package srd

import (
	"cmp"
	"iter"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// derived is what follows from a creature's sheet, state and effects. It is not
// stored; refresh keeps it current.
type derived struct {
	conditions              set[condition]
	hpMax, ac, speed, fly   int32
	resistances, immunities set[damageType]
	conditionImmunities     set[condition]
	senses                  senses
	occasions               set[occasion]
	// quelled is being amid antimagic.
	quelled bool
	// hooks are the moments at which anything on it is called on.
	hooks                                effect.Moment
	hidden, noSpells, noProvoke, evasion bool
	// down is being Unconscious or Petrified with no effect to wait out.
	down bool

	size         size
	hover        bool
	absorbs      set[damageType]
	bans         set[ban]
	gifts        set[gift]
	regeneration int32
	// swims is having a Swim Speed, and tied being kept in another's space.
	underwater, swims, tied bool
	realm                   realm
	// untiedSpeed is the best speed that a tie keeps it from.
	untiedSpeed int32
	// master is one more than the creature that controls it within leash feet, or 0.
	master int
	leash  int32
	// thrall is that there is no end of that to wait out.
	thrall bool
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
	return cr.regeneration > 0 && (cr.hp > 0 || cr.gifts&setOf(undying, mends) != 0) && !cr.bans.has(noRegeneration) && !cr.bans.has(noHealing)
}

// influences yields the passive features and the effects that apply to a
// creature at a moment. Of several instances of one effect, only one does
// (Spells, Combining Spell Effects). The loop must not change the effects.
func (f *fight) influences(c int, moment effect.Moment) iter.Seq[*active] {
	return func(yield func(*active) bool) {
		passives := f.sheetOf(c).passives
		for i := range passives {
			if passives[i].Hooks&moment != 0 && f.inForce(c, &passives[i]) && !yield(&passives[i]) {
				return
			}
		}
		for i := range f.effects.Items {
			if e := &f.effects.Items[i]; e.Target == c && e.Hooks&moment != 0 && !f.effects.Outranked(e) && f.inForce(c, e) && !yield(e) {
				return
			}
		}
	}
}

// inForce reports whether an effect on a creature, or one of its passive features, counts as things stand.
func (f *fight) inForce(c int, e *active) bool {
	cr := &f.creatures[c]
	if cr.suppresses(e.Def) || e.ID == 0 && !cr.bears(int(e.Since)) {
		return false
	}
	if e.Def.When == nil || f.judging { // one When does not wait on another, which may be itself
		return true
	}
	f.judging = true
	holds := f.holds(e.Def.When, &situation{self: f.orElse(e.Source, c), other: c, ability: noAbility, effect: e})
	f.judging = false
	return holds
}

func (f *fight) isQuelled(c int) bool {
	return f.effects.First(func(e *active) bool { return e.Target == c && e.Def.Grants.has(antimagic) }) != nil
}

// anyConditional reports whether anything in play has a When.
func (f *fight) anyConditional() bool {
	for c := range f.creatures {
		if slices.ContainsFunc(f.sheetOf(c).passives, conditional) {
			return true
		}
	}
	return slices.ContainsFunc(f.effects.Items, conditional)
}

func conditional(e active) bool { return e.Def.When != nil }

// reconsider refreshes those on whom a When may have changed with a creature.
func (f *fight) reconsider(c int) {
	stale := func(other int) {
		if f.derive(other) != f.creatures[other].derived {
			f.effects.Nested(func() { f.refresh(other) })
		}
	}
	if slices.ContainsFunc(f.sheetOf(c).passives, conditional) {
		stale(c)
	}
	if len(f.effects.Items) > 0 {
		f.effects.Each(func(e *active) bool { return conditional(*e) && e.Target != nobody && (e.Source == c || e.Target == c) }, func(e active) { stale(e.Target) })
	}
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
	if kind, err := parse[damageType](cmp.Or(e.Option, s.option)); def.ResistChosen && err == nil {
		d.resistances |= setOf(kind)
	}
	if def.Tie == swallowed {
		d.realm.inside = e.Source + 1
	}
	if def.Away {
		d.realm.away = def
	}
	if def.Controls > 0 {
		d.master, d.leash, d.thrall = e.Source+1, def.Controls, e.Ends.Round == 0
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

// gait is a creature's speeds, and what slows them.
type gait struct {
	speed, fly, swim, slower int32
	halved, doubled          bool
	// rooted is a Speed of 0 that is no magic's doing.
	rooted bool
	// bewitched and bewitchedHalf are the part of that which is magic.
	bewitched                  int32
	bewitchedHalf              bool
	fliesAtSpeed, swimsAtSpeed bool
}

func (g *gait) add(def *effectDef) {
	if def.own.Magical && (def.Speed < 0 || def.HalveSpeed) {
		g.bewitched, g.bewitchedHalf = g.bewitched-def.Speed, g.bewitchedHalf || def.HalveSpeed
	} else {
		g.slower, g.halved = g.slower-def.Speed, g.halved || def.HalveSpeed
	}
	g.rooted = g.rooted || def.Forbids.has(noMovement) && (!def.own.Magical || def.Away)
	g.fly, g.doubled = max(g.fly, def.Fly), g.doubled || def.DoubleSpeed
	g.fliesAtSpeed, g.swimsAtSpeed = g.fliesAtSpeed || def.FlyAtSpeed, g.swimsAtSpeed || def.Swim
	if form := def.Form; form != nil {
		g.speed, g.fly, g.swim = *cmp.Or(form.Speed, &g.speed), *cmp.Or(form.Fly, &g.fly), *cmp.Or(form.Swim, &g.swim)
	}
}

// settle works out what hangs on all the effects together.
func (g *gait) settle(unhindered bool) {
	if !unhindered {
		g.slower, g.halved = g.slower+g.bewitched, g.halved || g.bewitchedHalf
	}
	if g.fliesAtSpeed {
		g.fly = max(g.fly, g.speed)
	}
	if g.swimsAtSpeed {
		g.swim = max(g.swim, g.speed)
	}
	if g.doubled {
		g.speed, g.fly, g.swim, g.slower = 2*g.speed, 2*g.fly, 2*g.swim, 2*g.slower
	}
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
	if cr.quelled = len(f.effects.Items) > 0 && f.isQuelled(c); cr.quelled != was.quelled {
		f.refit(c)
	}
	cr.derived = f.derive(c)
	var changed []string
	for _, figure := range [...]struct {
		name    string
		changed bool
	}{
		{"hp_max", cr.hpMax != was.hpMax},
		{"ac", cr.ac != was.ac},
		{"speed", cr.speed != was.speed},
		{"hp", cr.hp > cr.hpMax},
		{"squares", cr.size.squares() != was.size.squares()},
		{"death_saves", cr.hp == 0 && !cr.dead && cr.gifts.has(lingers) != was.gifts.has(lingers)},
	} {
		if figure.changed {
			changed = append(changed, figure.name)
		}
	}
	if cr.hp = min(cr.hp, cr.hpMax); changed != nil {
		f.reportStats(c, nil, changed...)
	}
	if !cr.dead { // before resize, which may refresh it again
		f.reportConditions(c, was.conditions, cr.conditions)
	}
	if cr.size != was.size {
		f.resize(c)
	}
	if cr.realm.away != was.realm.away && f.present(c) {
		f.changeRealm(c)
	}
	if cr.hidden != was.hidden {
		f.reportHiding(c)
	}
	if cr.conditions != was.conditions || cr.speed != was.speed || cr.fly != was.fly || cr.hover != was.hover || cr.noSpells != was.noSpells {
		f.succumb(c)
	}
	f.reconsider(c)
}

// reportStats logs a creature's figures. The roll may be nil.
func (f *fight) reportStats(c int, roll *messages.Roll, changed ...string) {
	cr := &f.creatures[c]
	figures := [...]int32{cr.hp, cr.hpMax, cr.tempHP, cr.ac, cr.speed}
	var squares *int32
	if slices.Contains(changed, "squares") {
		squares = new(int32(cr.size.squares()))
	}
	f.EmitAbout(c, &messages.StatsChanged{
		Squares:  squares,
		TargetId: f.ID(c), Hp: &figures[0], HpMax: &figures[1], TempHp: &figures[2], Ac: &figures[3], Speed: &figures[4],
		Exhaustion: cr.exhaustion, Health: table.Health(cr.hp, cr.hpMax), Changed: changed, Roll: roll, DeathSaves: cr.deathSaves(),
	})
}

// fit gives a creature's body the width of its size.
func (f *fight) fit(c int) {
	if f.Map.IsGrid() {
		f.Bodies[c].Size = f.creatures[c].size.squares()
	}
}
