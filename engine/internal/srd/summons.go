package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Creatures that serve whoever called them.

// service is the part of a spawn that binds what it brings to its source, who then makes its choices.
type service struct {
	// Serves binds it. It goes when the spell's Concentration ends, or with Vanishes when its source dies.
	Serves, Vanishes bool
	// Sole sends away any that the same activity brought before.
	Sole bool
	// RollsInitiative is in place of acting right after its source.
	RollsInitiative bool `yaml:"rolls_initiative"`
	// With is an effect that it has for as long as it serves.
	With *effectDef
}

// spirit makes a stat block one that a spell summons. Its level is the spell's, and its attack bonus, DC and `plus_modifier` are its summoner's.
type spirit struct {
	// Level is the spell's own, and AC and HP what each level above that adds.
	Level, AC, HP int32
}

// summonedBy is a stat block as it is when it is summoned, which may be nil.
func (s *sheet) summonedBy(by *messages.Summoning) (*sheet, error) {
	growth := s.block.Spirit
	switch {
	case by == nil && growth != nil:
		return nil, refusal.New(messages.CodeMissingField, "summoning", "%q takes its figures from a spell", s.template)
	case by == nil:
		return s, nil
	}
	own := s.clone()
	if own.xp = 0; growth == nil {
		return own, nil
	}
	above := by.GetLevel() - growth.Level
	own.level, own.ac, own.hpMax = by.GetLevel(), s.ac+above*growth.AC, s.hpMax+above*growth.HP
	own.spellDC, own.lentModifier, own.attacks = by.GetSaveDc(), new(by.GetModifier()), slices.Clone(s.attacks)
	for i := unarmed + 1; i < len(own.attacks); i++ {
		for _, d := range own.attacks[i].damage {
			if d.PlusLevel && d.When == nil {
				own.attacks[i].twiceMean += 2 * own.level
			}
		}
		own.attacks[i].toHit = []*messages.Modifier{modifier("attack_bonus", by.GetAttackBonus())}
	}
	return own, refusal.Under("summoning", cmp.Or(refusal.Range("level", by.GetLevel(), growth.Level, maxSpellLevel), refusal.Range("save_dc", by.GetSaveDc(), 1, maxAC),
		refusal.Range("attack_bonus", by.GetAttackBonus(), -maxAC, maxAC), refusal.Range("modifier", by.GetModifier(), -maxAC, maxAC)))
}

// summoning is what a use lends to the creatures that it calls.
func (f *fight) summoning(u *use) *messages.Summoning {
	s := f.sheetOf(u.source)
	bonus := s.abilities.modifier(s.abilityFor(u.activity))
	return &messages.Summoning{Level: u.level, AttackBonus: cmp.Or(s.spellAttack, bonus+s.proficiency), SaveDc: f.saveDCOf(u), Modifier: bonus}
}

// servants are the creatures that serve one.
func (f *fight) servants(c int) (found []int) {
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Def.Serves && e.Source == c {
			found = append(found, e.Target)
		}
	}
	return found
}

// order is an attack by the servant that the activity Of has called. It may take that one's Reaction.
type order struct {
	Of       string
	Reaction bool
}

// obedient is a servant that could carry out an order against a target, or nobody.
func (f *fight) obedient(c int, o *order, target int) int {
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Def.Serves && e.Source == c && e.Option == o.Of && e.Target != target && f.able(e.Target) && (!o.Reaction || f.canReact(e.Target)) &&
			f.bidden(e.Target, target) != nil {
			return e.Target
		}
	}
	return nobody
}

// bidden is the first of a servant's own attacks that reaches a target, or nil. An order lifts its ban on attacking.
func (f *fight) bidden(c, target int) *attack {
	cr := &f.creatures[c]
	defer func(bans set[ban]) { cr.bans = bans }(cr.bans)
	cr.bans &^= setOf(noAttacks)
	return f.firstToReach(c, cr.sheet.attackIDs[unarmed+1:], target)
}

// obey carries out a use's order: one attack for a Reaction, or else all those of an Attack action.
func (f *fight) obey(u *use, target int) {
	o := u.activity.Orders
	c := f.obedient(u.source, o, target)
	if c == nobody {
		return
	}
	count, asked := len(f.sheetOf(c).routines[0].slots), &messages.Intent{}
	if o.Reaction {
		count = 1
		f.react(c, u.activity.id)
	}
	if slices.Contains(damageTypeNames, u.option) {
		asked.DamageType = u.option
	}
	for range count {
		if a := f.bidden(c, target); a != nil && f.able(c) && f.present(target) {
			s := f.aim(c, a, target)
			s.in = asked
			f.strike(&s)
		}
	}
}

// bind has the creature that has just arrived serve a brood's source.
func (f *fight) bind(b *brood) {
	def := f.core.serves
	if b.parent != 0 || b.Vanishes {
		def = f.core.summoned
	}
	e := f.newEffect(def, b.source, len(f.creatures)-1)
	e.Parent, e.Level, e.Option = b.parent, b.summoning.GetLevel(), b.calledBy
	if id := f.apply(e); id != 0 && b.With != nil {
		with := f.newEffect(b.With, b.source, e.Target)
		with.Parent, with.Level, with.DC = id, e.Level, b.summoning.GetSaveDc()
		f.apply(with)
	}
}

func (f *fight) dismissServants(source int, calledBy string) {
	f.effects.Each(func(e *active) bool { return e.Def.Serves && e.Source == source && e.Option == calledBy }, func(e active) { f.banish(e.Target) })
}

// banish takes a creature out of the fight for good. One that only served is gone; any other counts as driven off.
func (f *fight) banish(c int) {
	switch {
	case !f.present(c):
	case f.Spec(c).GetSummoning() != nil:
		f.Depart(c, table.Removed)
	default:
		f.Depart(c, table.Fled)
	}
}

// Finish sends away what is kept here only by Concentration, so that it is no member of the party afterwards.
func (f *fight) Finish() {
	f.endEffects("finished", func(e *active) bool { return e.Def == f.core.summoned && e.Parent != 0 })
}

// courierRange is how far from its master a servant can deliver a spell.
const courierRange = 100

// courier is a servant that could deliver a creature's touch spell to a target beyond its own reach, or nobody.
func (f *fight) courier(c int, a *activity, target int) int {
	if a.kind != spellKind || a.Range != squareFeet || f.withinTouch(c, target) {
		return nobody
	}
	for _, s := range f.servants(c) {
		if f.creatures[s].gifts.has(delivers) && f.canReact(s) && f.creatures[s].realm == f.creatures[c].realm && f.Distance(c, s) <= courierRange && f.withinTouch(s, target) {
			return s
		}
	}
	return nobody
}

const proxyRange = 60

// proxyOf is the creature from whose space another could cast a spell, or nobody.
func (f *fight) proxyOf(c int, a *activity) int {
	e := f.effects.First(func(e *active) bool { return e.Source == c && e.Target != c && e.Def.Grants.has(proxy) })
	if e == nil || a.kind != spellKind || !f.present(e.Target) || f.Distance(c, e.Target) > proxyRange {
		return nobody
	}
	return e.Target
}
