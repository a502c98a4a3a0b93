package srd

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// A creature's sheet is its own, refitted by the effects that change its shape, its scores or its attacks.

// wielding changes the attacks of which When holds. The ability and the die are taken where they are the better.
type wielding struct {
	When    *predicate
	Ability *ability
	// SpellAbility is the one that its source casts with.
	SpellAbility bool `yaml:"spell_ability"`
	Die          byLevel[dice.Expression]
	// Types are those that Intent.damage_type may choose in place of its own.
	Types      set[damageType]
	Proficient bool
	// Attacks is how many of them an Attack action may have.
	Attacks int
}

func (d *effectDef) refits() bool {
	return d.Shape != nil || d.Type != nil || d.Wields != nil || d.Abilities != nil
}

// fitted is the sheet that a creature's effects make of its own.
func (f *fight) fitted(c int) *sheet {
	cr := &f.creatures[c]
	was := cr.sheet
	defer func() { cr.sheet = was }()
	cr.sheet = cr.own
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Target == c && e.Def.Shape != nil && f.content.monsters[e.Option] != nil && !cr.suppresses(e.Def) {
			cr.sheet = cr.own.shaped(f.content.monsters[e.Option], e.Def.Shape)
		}
	}
	s := cr.sheet
	for _, change := range [...]func(*sheet, *active){f.rescore, f.rewield} {
		for e := range f.influences(c, refitting) {
			if s == cr.sheet {
				s = s.clone()
				s.attacks = slices.Clone(s.attacks)
			}
			effect := *e
			effect.Target = c
			change(s, &effect)
		}
	}
	return s
}

// rescore raises a sheet's scores to an effect's, with what follows from them.
func (f *fight) rescore(s *sheet, e *active) {
	s.kind = *cmp.Or(e.Def.Type, &s.kind)
	for _, which := range slices.Sorted(maps.Keys(e.Def.Abilities)) {
		was := s.abilities.modifier(which)
		s.abilities[which] = max(s.abilities[which], e.Def.Abilities[which])
		gain := s.abilities.modifier(which) - was
		if which == constitution {
			s.hpMax += gain * s.level
		}
		if which == s.spellAbility {
			s.spellDC += gain
		}
		for i := range s.attacks {
			if a := &s.attacks[i]; a.ability == which || a.properties.has(finesse) && which <= dexterity {
				s.swingWith(a, which, a.proficiency())
			}
		}
	}
}

func (f *fight) rewield(s *sheet, e *active) {
	maker := f.sheetOf(f.orElse(e.Source, e.Target))
	for i := range e.Def.Wields {
		w, chosen := &e.Def.Wields[i], slot{}
		for i := range s.attacks {
			a := &s.attacks[i]
			at := situation{self: e.Target, other: e.Target, ability: a.ability, effect: e, cause: cause{swing: &swing{attack: a, attacker: e.Target, target: nobody}}}
			if !f.holds(w.When, &at) {
				continue
			}
			chosen.allow(move(i))
			which, proficiency := *cmp.Or(w.Ability, &a.ability), a.proficiency()
			if w.SpellAbility {
				which = maker.abilityFor(e.Def.origin)
			}
			if w.Proficient {
				proficiency = s.proficiency
			}
			a.types |= w.Types
			a.upgrade(w.Die.at(maker.levelFor(e.Def.origin)))
			s.swingWith(a, which, proficiency)
		}
		if w.Attacks > 0 {
			s.routines = append(slices.Clip(s.routines), routine{slots: slices.Repeat([]slot{chosen}, min(maxRoutine, w.Attacks))})
		}
	}
}

func (a *attack) proficiency() int32 {
	if len(a.toHit) < 2 {
		return 0
	}
	return a.toHit[1].GetValue()
}

// upgrade gives an attack another die, where that is better than its own.
func (a *attack) upgrade(die dice.Expression) {
	for _, entries := range [...]*[]damage{&a.damage, &a.twoHands} {
		if len(*entries) > 0 && die.Terms != nil && die.TwiceMean() > (*entries)[0].Dice.TwiceMean() {
			*entries = slices.Clone(*entries)
			(*entries)[0].Dice = die
		}
	}
}

// swingWith works out a character's attack anew, with the better of its ability and another. A stat block's stands as written.
func (s *sheet) swingWith(a *attack, which ability, proficiency int32) {
	if a.weapon == nil && a.index != unarmed {
		return
	}
	if s.abilities.modifier(which) > s.abilities.modifier(a.ability) {
		a.ability = which
	}
	if a.toHit = s.testModifiers(a.ability, proficiency); a.damageBonus != nil {
		a.damageBonus = a.toHit[0]
	}
	a.weigh()
}

// don gives a creature another sheet, keeping what it has left of each pool.
func (cr *creature) don(s *sheet) {
	counts := s.fullCounts()
	for i, p := range s.pools {
		if was := cr.sheet.poolOf(p.id); was != noPool {
			counts[i] = cr.counts[was]
		}
	}
	cr.sheet, cr.counts = s, counts
}

// refit works a creature's sheet out anew, and tells of what that changes in its view.
func (f *fight) refit(c int) {
	was := f.creatures[c].sheet
	if f.fitQuietly(c); was.form != f.sheetOf(c).form {
		if f.Order.IsTurnOf(c) {
			f.turn.madeCount = 0
		}
		f.reportSheet(c)
	}
}

func (f *fight) reportSheet(c int) {
	var view messages.CombatantView
	f.Describe(c, &view)
	f.EmitAbout(c, &messages.SheetChanged{
		ActorId: f.ID(c), Form: view.GetForm(), WeaponIds: view.GetWeaponIds(), SpellIds: view.GetSpellIds(), FeatureIds: view.GetFeatureIds(),
		Resources: view.GetResources(), ResourceMaximums: view.GetResourceMaximums(),
	})
}

// fitQuietly is refit for a creature that is being seated or restored.
func (f *fight) fitQuietly(c int) {
	if cr := &f.creatures[c]; cr.own.passiveHooks&refitting != 0 || cr.sheet != cr.own || len(f.effects.Items) > 0 {
		if s := f.fitted(c); s != cr.sheet {
			cr.don(s)
		}
	}
}
