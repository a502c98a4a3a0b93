package srd

import (
	"cmp"
	"slices"
)

// The parts of a predicate that spells, class features and items need beyond those of stat blocks.

// ofMeans is about how a test or an attack is made.
type ofMeans struct {
	Skill set[skill]
	// Proficient is that self adds its Proficiency Bonus to the skill.
	Proficient bool
	// Against is that the save is to avoid or end any of these.
	Against set[condition]
	// MatchesOption is that the effect's option is the ability, skill, damage type, weapon, ammunition or activity in question, or the other's type.
	MatchesOption bool `yaml:"matches_option"`
	// Within reach of a die: the test failed by at most FailedByAtMost, or passed by less than PassedByBelow.
	FailedByAtMost int32 `yaml:"failed_by_at_most"`
	PassedByBelow  int32 `yaml:"passed_by_below"`
	// Natural is the least face of the attack roll.
	Natural     int32
	CriticalHit bool `yaml:"critical_hit"`
	// TwoHands is a weapon in both, Attack that there is one at all, and Opportunity that it is an Opportunity Attack.
	TwoHands            bool `yaml:"two_hands"`
	Attack, Opportunity bool
	// Through is the feature that paid for the attack, and Adds one whose damage its hit would add.
	Through, Adds string
	// WeaponOf is that the attack is with the weapon which is the option of this effect on the attacker.
	WeaponOf string `yaml:"weapon_of"`
	// Tallied is the least amount of the effect.
	Tallied int32
	// Mastered is a weapon whose mastery self can use, and SameWeapon one that its Attack action has used.
	Mastered   bool
	SameWeapon bool `yaml:"same_weapon"`
	// Hindered is any Disadvantage, cancelled or not, in a trigger on `attacks`.
	Hindered   bool
	FromHiding bool `yaml:"from_hiding"`
	// PlainWeapon is one that is no magic item.
	PlainWeapon bool `yaml:"plain_weapon"`
}

// ofMagic is about the spell that is being cast, or that the attack, save or damage comes of.
type ofMagic struct {
	Cantrip bool
	// Slot is that a spell slot paid for it, and SlotLevel the least level that it was cast at.
	Slot      bool
	SlotLevel int32 `yaml:"slot_level"`
	School    string
	// List is that it is on this class's list, and known as that class's.
	List string
	// Deals is that it has any of these types of damage, or with Damaging any at all.
	Deals    set[damageType]
	Damaging bool
	// ForcesSave, Lasting (a minute or more), TakesAction, Concentrates and MoreTargets (by a higher slot) are as its entry is written.
	ForcesSave   bool `yaml:"forces_save"`
	Lasting      bool
	TakesAction  bool `yaml:"takes_action"`
	Concentrates bool
	MoreTargets  bool `yaml:"more_targets"`
	// LeastRange is in feet, and Component one that it is cast with.
	LeastRange int32 `yaml:"least_range"`
	Component  set[component]
	// HealedOther is that it has restored HP to a creature other than its caster.
	HealedOther bool `yaml:"healed_other"`
}

// ofStanding is more about the other.
type ofStanding struct {
	// Level is its least level, and Feature one that it has.
	Level   int32
	Feature string
	// ImmuneTo is any of these conditions.
	ImmuneTo set[condition] `yaml:"immune_to"`
	// Shield is one in its hand, FreeHand that it has one, and Holding a weapon with any of these properties.
	Shield   bool
	FreeHand bool `yaml:"free_hand"`
	Holding  set[property]
	// Unmoved is that it has used no movement on its turn, and Shaped that it has another's stat block.
	Unmoved, Airborne, Shaped bool
	// Veiled is that it cannot see its own space.
	Veiled bool
	// SeesTruly is that self is within its Blindsight or Truesight, and Blindsighted within the first.
	SeesTruly    bool `yaml:"sees_truly"`
	Blindsighted bool
	// IsSource is that it is the effect's source.
	IsSource bool `yaml:"is_source"`
	// Spent is that it lacks some of this resource or, for `slots`, any slot up to level 5.
	Spent string
	// Beside holds of some other creature within 5 feet of it.
	Beside *predicate
	// HoldingOther is a weapon with none of these properties.
	HoldingOther set[property] `yaml:"holding_other"`
	// FirstAttack is that self has made none this turn, Attacked that it has made one on the other, and BonusSpent that the turn has no Bonus Action left.
	FirstAttack bool `yaml:"first_attack"`
	Attacked    bool
	BonusSpent  bool `yaml:"bonus_spent"`
	// Armed is that its stat block has a weapon.
	Armed    bool
	CRAtMost *challenge `yaml:"cr_at_most"`
}

// doing is the activity that a situation is about, or nil.
func (s *situation) doing() *activity {
	if u := s.spell(); u != nil && (s.casting != nil || s.activity == nil || s.swing != nil && s.use != nil && s.use.hook != 0) {
		return u.activity
	}
	return s.activity
}

// spell is the use that is being cast, or that makes the attack, or else the one whose steps are running; or nil.
func (s *situation) spell() *use {
	if s.casting == nil && s.swing != nil && (s.swing.use != nil || s.swing.by != nil) {
		return cmp.Or(s.swing.use, s.swing.by)
	}
	return cmp.Or(s.casting, s.use)
}

// option is that of the effect in question, or else of the use.
func (s *situation) option() string {
	switch {
	case s.choice != "":
		return s.choice
	case s.effect != nil:
		return s.effect.Option
	case s.use != nil:
		return s.use.option
	default:
		return ""
	}
}

func (f *fight) holdsOfMeans(p *ofMeans, s *situation) bool {
	w, t := s.swing, s.test
	if p.Natural != 0 || p.CriticalHit || p.TwoHands || p.Attack || p.Opportunity || p.Through != "" || p.Adds != "" || p.WeaponOf != "" || p.PlainWeapon || p.Mastered || p.SameWeapon || p.Hindered || p.FromHiding {
		if w == nil || !f.holdsOfSwing(p, w) {
			return false
		}
	}
	return (p.Skill == 0 || p.Skill.has(s.skill)) && (!p.Proficient || f.sheetOf(s.self).skills[s.skill] > 0) && (p.Against == 0 || p.Against&s.against != 0) &&
		(p.FailedByAtMost == 0 || t != nil && t.shortfall <= p.FailedByAtMost && (t.kind != attackTest || t.natural != 1)) &&
		(p.PassedByBelow == 0 || t != nil && -t.shortfall < p.PassedByBelow && !t.granted && (t.kind != attackTest || t.natural != 20)) &&
		(p.Tallied == 0 || f.talliedIn(s) >= p.Tallied) && (!p.MatchesOption || f.matchesOption(s))
}

func (f *fight) holdsOfSwing(p *ofMeans, w *swing) bool {
	if p.WeaponOf != "" && f.effects.First(func(e *active) bool { return e.Def.ID == p.WeaponOf && e.Target == w.attacker && e.Option == w.id }) == nil {
		return false
	}
	return w.natural >= p.Natural && (!p.CriticalHit || w.critical) && (!p.TwoHands || w.twoHanded || w.properties.has(twoHanded)) &&
		(!p.Opportunity || w.opportunity) && (p.Through == "" || w.through != nil && w.through.id == p.Through) && (p.Adds == "" || f.adds(w, p.Adds)) &&
		(!p.Mastered || w.mastery != noMastery) && (!p.SameWeapon || slices.Contains(f.turn.made[:f.turn.madeCount], move(w.index))) &&
		(!p.PlainWeapon || w.base == "" || w.base == w.id) && (!p.Hindered || w.hindered) && (!p.FromHiding || w.hiddenDC > 0)
}

func (f *fight) talliedIn(s *situation) int32 {
	if s.effect != nil {
		return s.effect.Amount
	}
	if s.use == nil {
		return 0
	}
	if e := f.effects.Find(s.use.hook); e != nil {
		return e.Amount
	}
	return s.use.amount
}

// adds reports whether an effect or a feature of the attacker would add damage to a swing's hit.
func (f *fight) adds(w *swing, id string) bool {
	for e := range f.influences(w.attacker, hitLanded) {
		at := w.situation()
		if at.effect = e; e.Def.ID == id && len(f.gather(make([]harm, 1), e.Def.ExtraDamage, nil, &at, id)) > 1 {
			return true
		}
	}
	return false
}

func (f *fight) matchesOption(s *situation) bool {
	option := s.option()
	kind, isType := termOf[damageType](option)
	return option != "" && (option == abilityNames[s.ability] || option == skillNames[s.skill] ||
		s.swing != nil && (option == s.swing.id || s.swing.ranged() && option == s.swing.in.GetItemId()) ||
		s.doing() != nil && option == s.doing().root().id || s.other != nobody && option == creatureTypeNames[f.sheetOf(s.other).kind] ||
		isType && (s.blow == nil && s.doing() != nil && s.spell().dealsType(kind) ||
			s.blow != nil && slices.ContainsFunc(s.blow.parts, func(part rolled) bool { return part.kind == kind })))
}

// dealsType reports whether a use, which may be nil, has damage of a type.
func (u *use) dealsType(kind damageType) bool {
	if u == nil {
		return false
	}
	if chosen, given := chosenType(u.in); given {
		return chosen == kind
	}
	return u.activity.deals.has(kind) && (u.option == "" || !slices.Contains(damageTypeNames, u.option) || u.option == damageTypeNames[kind])
}

func (f *fight) holdsOfMagic(p *ofMagic, s *situation) bool {
	a, u := s.doing(), cmp.Or(s.spell(), &use{})
	if a == nil {
		return false
	}
	entry := a.root()
	return (!p.Cantrip || a.isSpell() && entry.Level == 0) && (!p.Slot || u.slot) && u.level >= p.SlotLevel && (p.School == "" || p.School == entry.School) &&
		(p.List == "" || f.sheetOf(s.self).knowsAs(entry, p.List)) && (p.Deals == 0 || p.Deals&entry.deals != 0) && (!p.Damaging || entry.deals != 0) &&
		(!p.HealedOther || u.healedOther) && holdsOfEntry(p, a)
}

func holdsOfEntry(p *ofMagic, a *activity) bool {
	entry := a.root()
	return (!p.ForcesSave || entry.saves) && (!p.Lasting || a.Lasts.turns >= roundsPer["minute"]) && (!p.TakesAction || entry.Time == actionTime && entry.Takes.turns == 0) &&
		(!p.Concentrates || a.Concentration) && (!p.MoreTargets || entry.Target.PerSlot > 0 && entry.Target.Shape == 0 && !entry.Target.Repeats) &&
		entry.Range >= p.LeastRange && (p.Component == 0 || p.Component&a.Components != 0)
}

func (f *fight) holdsOfStanding(p *ofStanding, s *situation) bool {
	if s.other == nobody {
		return false
	}
	c, cr := s.other, &f.creatures[s.other]
	holds := func(match func(*item) bool) bool { return cr.hands.find(cr.sheet, match) != noPool }
	return cr.sheet.level >= p.Level && (p.Feature == "" || slices.Contains(cr.sheet.featureIDs, p.Feature)) && (p.ImmuneTo == 0 || p.ImmuneTo&cr.conditionImmunities != 0) &&
		(!p.Shield || holds((*item).isShield)) && (!p.FreeHand || f.freeHands(c, cr.hands) > 0) &&
		(p.Holding == 0 || holds(func(it *item) bool { return it.weapon != nil && it.weapon.Properties&p.Holding != 0 })) &&
		(p.HoldingOther == 0 || holds(func(it *item) bool { return it.weapon != nil && it.weapon.Properties&p.HoldingOther == 0 })) &&
		(!p.Unmoved || f.turn.movedFeet == 0 && !f.marked(freelyMovedMark, c)) && (!p.Airborne || f.Bodies[c].Z > 0) && (!p.Shaped || cr.sheet.form != "") && f.holdsOfBearing(p, s)
}

func (f *fight) holdsOfBearing(p *ofStanding, s *situation) bool {
	c, cr := s.other, &f.creatures[s.other]
	beside := p.Beside == nil
	for third := 0; !beside && third < len(f.creatures); third++ {
		beside = third != c && f.present(third) && f.within(c, third, squareFeet) && f.holdsAbout(p.Beside, *s, third)
	}
	return beside && (!p.Armed || slices.ContainsFunc(cr.sheet.attacks, func(a attack) bool { return a.armed })) &&
		(p.CRAtMost == nil || cr.own.challenge() <= *p.CRAtMost) &&
		(p.Spent == "" || cr.hasSpent(p.Spent)) && (!p.FirstAttack || !f.marked(attackedMark, s.self)) && (!p.Attacked || f.marked(attackedMark+f.ID(c), s.self)) &&
		(!p.BonusSpent || f.turn.bonusActions == 0) && (!p.Veiled || f.veiled(c, f.Bodies[c])) &&
		(!p.SeesTruly || f.Distance(s.self, c) <= max(cr.senses.Blindsight, cr.senses.Truesight)) &&
		(!p.Blindsighted || f.Distance(s.self, c) <= cr.senses.Blindsight) && (!p.IsSource || s.effect != nil && s.effect.Source == c)
}

// seeming is a creature's type, as an activity, which may be nil, takes it to be.
func (f *fight) seeming(c int, to *activity) creatureType {
	if to != nil && to.Magical {
		if e := f.effects.First(func(e *active) bool { return e.Target == c && e.Def.Guise }); e != nil {
			kind, _ := termOf[creatureType](e.Option) // an option that is no type leaves a Humanoid
			return kind
		}
	}
	return f.sheetOf(c).kind
}
