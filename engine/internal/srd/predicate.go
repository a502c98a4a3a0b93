package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
)

// predicate holds if each of its fields that is set does. "Self" is whoever has
// the effect or uses the activity, and "the other" whom it is dealing with. In a
// hook, self is the effect's source and the other is the step's target.
type predicate struct {
	Any []predicate
	Not *predicate
	// Self is judged with self as the other.
	Self *predicate

	ofRoll     `yaml:",inline"`
	ofHarm     `yaml:",inline"`
	ofState    `yaml:",inline"`
	ofPair     `yaml:",inline"`
	ofMeans    `yaml:",inline"`
	ofMagic    `yaml:",inline"`
	ofStanding `yaml:",inline"`

	// Weapons is that the attack is with one of these, or with a magic kind of it.
	Weapons []string

	// Has and HasOwn are that the other has any of these effects: from anyone, or from self.
	Has    []string
	HasOwn []string `yaml:"has_own"`
	// Keeps is that the other is the source of any of these effects.
	Keeps []string
	// Left is that the other has at least so much of each of these counters or resources.
	Left map[string]int32
}

// ofRoll is about the attack, save or check that is being made.
type ofRoll struct {
	Test                    set[testKind]
	Ability                 set[ability]
	Advantage, Disadvantage bool
	Melee, Ranged           bool
	// ChosenSkill is that it uses the skill that is the effect's option or, for a trait, its owner's.
	ChosenSkill bool `yaml:"chosen_skill"`
	// Weapon is that the attack has any of these properties.
	Weapon set[property]
	// MarginBelow is that a hit, and no natural 20, beat the AC by less than this.
	MarginBelow int32 `yaml:"margin_below"`
	// FailedBy is that the other has failed the save by at least this.
	FailedBy int32 `yaml:"failed_by"`
	// Severe is that failing it does more than damage.
	Severe bool
	// Reason is that of a save or check, such as "concentration" or "escape"; or in an ends hook, that of the end, such as "expired".
	Reason   string
	Activity string
	// Spell is that the activity is one.
	Spell bool
	// Chosen is the option that the activity was used with.
	Chosen  string
	Magical bool
	// RangedSpell is that the activity is a spell with a ranged attack roll, and Wielded that the attack is with a carried weapon.
	RangedSpell bool `yaml:"ranged_spell"`
	Wielded     bool
	OwnTurn     bool `yaml:"own_turn"`
	FirstRound  bool `yaml:"first_round"`
	// YetToAct is that the current creature has not moved, or taken an action or Bonus Action.
	YetToAct bool `yaml:"yet_to_act"`
}

// ofHarm is about the damage that set off a hook or a response.
type ofHarm struct {
	// Damage is that it had any of these types, whatever was taken, and Taken that some of them was.
	Damage, Taken set[damageType]
	Critical      bool
	// BySpell is that a spell dealt it.
	BySpell bool `yaml:"by_spell"`
	// Outright is that what was left of it at 0 HP would kill.
	Outright bool
	// Hurt is that any of it was taken.
	Hurt bool
	// WasBloodied is that its target was so before it, and Stopped that a Reduce has left none of it.
	WasBloodied bool `yaml:"was_bloodied"`
	Stopped     bool
	// Dropped is that it took its target to 0 HP, and By that it came of this attack or activity.
	Dropped bool
	By      string
	// Dealer is judged with whoever dealt it as the other.
	Dealer *predicate
}

// ofState is about the other.
type ofState struct {
	Type              set[creatureType]
	Tag, Option       string
	Largest, Smallest *size
	Armor             set[armorKind]
	// Conditions is that it has any of these.
	Conditions                     set[condition]
	Dying, Dead, Bloodied, Wounded bool
	HPAtMost                       *int32 `yaml:"hp_at_most"`
	Light                          set[brightness]
	Took                           *took
	// InObject is that it is inside a blocked square or astride a wall.
	InObject bool `yaml:"in_object"`
	// DiedWithin is that it died at most so many rounds ago, and nothing has been raised from it since.
	DiedWithin int32 `yaml:"died_within"`
	// Full is that it holds as many by this effect as it can.
	Full string
	// Metal is that it has armor or a weapon of that.
	Metal bool
}

// took is damage in this turn: AtLeast so much, Of these types or else any, and from one that it has swallowed if FromInside.
type took struct {
	AtLeast    int32 `yaml:"at_least"`
	Of         set[damageType]
	FromInside bool `yaml:"from_inside"`
	// JustNow is that the damage that set off the hook is what brought it to so much.
	JustNow bool `yaml:"just_now"`
}

// ofPair is about how the other stands to self.
type ofPair struct {
	IsSelf            bool `yaml:"is_self"`
	Enemy, Ally, Seen bool
	SeesSelf          bool `yaml:"sees_self"`
	// Within is in feet; 0 is sharing a space.
	Within *int32
	// FromSelf is that it has any of these conditions from self.
	FromSelf set[condition] `yaml:"from_self"`
	// Charged is that self has just moved so many feet straight toward it.
	Charged int32
	// AllyBeside is that an able ally of self is within 5 feet of it.
	AllyBeside bool `yaml:"ally_beside"`
	// Bound is that it is the effect's Other, and SourceAlly an ally of the effect's source.
	Bound      bool
	SourceAlly bool `yaml:"source_ally"`
}

// situation is what a predicate is judged on.
type situation struct {
	cause

	self, other int
	ability     ability
	skill       skill
	reason      string
	// choice is the option of the feature whose trigger is being judged.
	choice string
	// against are the conditions that a save is to avoid or end.
	against set[condition]
	// taken are the activities that have already answered it.
	taken []string
	// effect, activity and use are nil where there is none.
	effect   *active
	activity *activity
	use      *use
}

func between(self, other int) situation {
	return situation{self: self, other: other, ability: noAbility}
}

// holds is true of a nil predicate.
func (f *fight) holds(p *predicate, s *situation) bool {
	if p == nil {
		return true
	}
	f.Spend(1)
	if p.ofRoll != (ofRoll{}) && !f.holdsOfRoll(&p.ofRoll, s) || p.ofHarm != (ofHarm{}) && !f.holdsOfHarm(&p.ofHarm, s) ||
		!f.holdsOfOther(p, s) || p.Not != nil && f.holds(p.Not, s) || p.Self != nil && !f.holdsAbout(p.Self, *s, s.self) {
		return false
	}
	if p.ofMeans != (ofMeans{}) && !f.holdsOfMeans(&p.ofMeans, s) || p.ofMagic != (ofMagic{}) && !f.holdsOfMagic(&p.ofMagic, s) ||
		p.ofStanding != (ofStanding{}) && !f.holdsOfStanding(&p.ofStanding, s) || p.Weapons != nil && (s.swing == nil || !slices.Contains(p.Weapons, cmp.Or(s.swing.base, s.swing.id))) {
		return false
	}
	for i := range p.Any {
		if f.holds(&p.Any[i], s) {
			return true
		}
	}
	return p.Any == nil
}

func (f *fight) holdsAbout(p *predicate, s situation, other int) bool {
	s.other = other
	return f.holds(p, &s)
}

func (f *fight) holdsOfRoll(p *ofRoll, s *situation) bool {
	if p.Advantage || p.Disadvantage || p.Melee || p.Ranged || p.Weapon != 0 || p.MarginBelow != 0 {
		w := s.swing
		if w == nil || p.Advantage && w.net <= 0 || p.Disadvantage && w.net >= 0 || p.Melee && w.ranged() || p.Ranged && !w.ranged() ||
			p.Weapon != 0 && p.Weapon&w.properties == 0 || p.MarginBelow != 0 && w.margin >= p.MarginBelow {
			return false
		}
	}
	if (p.Test != 0 || p.Severe) && (s.test == nil || p.Test != 0 && !p.Test.has(s.test.kind) || p.Severe && !s.test.severe) {
		return false
	}
	return f.holdsOfOccasion(p, s)
}

// holdsOfOccasion is the part of holdsOfRoll that asks what the roll is for, and when.
func (f *fight) holdsOfOccasion(p *ofRoll, s *situation) bool {
	return (p.Ability == 0 || p.Ability.has(s.ability)) &&
		(!p.ChosenSkill || s.effect != nil && s.skill != noSkill && cmp.Or(s.effect.Option, f.sheetOf(s.self).option) == skillNames[s.skill]) &&
		(p.FailedBy == 0 || s.shortfall() >= p.FailedBy) &&
		(p.Reason == "" || p.Reason == s.reason) &&
		(p.Activity == "" || s.doing() != nil && (s.doing().id == p.Activity || s.doing().root().id == p.Activity)) &&
		(!p.Spell || s.doing().isSpell()) &&
		(p.Chosen == "" || s.use != nil && s.use.option == p.Chosen || s.effect != nil && s.effect.Option == p.Chosen) &&
		(!p.Magical || s.activity != nil && s.activity.Magical) &&
		(!p.RangedSpell || s.activity != nil && s.activity.rangedSpell()) &&
		(!p.Wielded || s.swing != nil && s.swing.weapon != nil) &&
		(!p.OwnTurn || f.Order.IsTurnOf(s.self)) &&
		(!p.YetToAct || f.turn.unspent()) &&
		(!p.FirstRound || f.Order.Round == 1)
}

// shortfall is by how much the other failed the test that is being answered, or else its save against the use.
func (s *situation) shortfall() int32 {
	switch {
	case s.test != nil:
		return s.test.shortfall
	case s.use != nil:
		return s.use.resultOf(s.other).shortfall
	default:
		return 0
	}
}

func (f *fight) holdsOfHarm(p *ofHarm, s *situation) bool {
	b := s.blow
	return b != nil && (p.Damage == 0 || slices.ContainsFunc(b.parts, func(part rolled) bool { return p.Damage.has(part.kind) })) &&
		(p.Taken == 0 || b.taken.of(p.Taken) > 0) && (!p.Critical || b.critical) && (!p.WasBloodied || b.wasBloodied) &&
		(!p.Dropped || b.dropped) && (p.By == "" || p.By == b.cause) &&
		(!p.BySpell || b.use != nil && b.use.activity.isSpell()) && (!p.Outright || b.outright) && (!p.Hurt || b.taken.of(0) > 0) &&
		(!p.Stopped || b.reduced >= b.rolledTotal()) && (p.Dealer == nil || f.holdsAbout(p.Dealer, *s, b.source))
}

func (f *fight) holdsOfOther(p *predicate, s *situation) bool {
	state, pair, has := p.ofState != ofState{}, p.ofPair != ofPair{}, p.Has != nil || p.HasOwn != nil || p.Keeps != nil || p.Left != nil
	if s.other == nobody {
		return !state && !pair && !has
	}
	return (!state || f.holdsOfState(&p.ofState, s)) && (!pair || f.holdsOfPair(&p.ofPair, s)) && (!has || f.holdsOfEffects(p, s))
}

func (f *fight) holdsOfState(p *ofState, s *situation) bool {
	cr := &f.creatures[s.other]
	return (p.Type == 0 || p.Type.has(f.seeming(s.other, s.doing()))) &&
		(p.Tag == "" || slices.Contains(cr.sheet.tags, p.Tag)) &&
		(p.Option == "" || p.Option == cr.sheet.option) &&
		(p.Largest == nil || cr.size <= *p.Largest) && (p.Smallest == nil || cr.size >= *p.Smallest) &&
		(p.Armor == 0 || p.Armor.has(cr.sheet.armor)) &&
		(p.Conditions == 0 || p.Conditions&cr.conditions != 0 || p.Conditions.has(incapacitated) && cr.incapacitated()) &&
		(!p.Dying || cr.hp == 0 && !cr.stable) && (!p.Dead || cr.dead) && (!p.Bloodied || cr.bloodied()) && (!p.Wounded || cr.hp < cr.hpMax) &&
		(p.HPAtMost == nil || cr.hp <= *p.HPAtMost) && f.holdsOfCircumstances(p, s)
}

// holdsOfCircumstances is the part of holdsOfState that takes more than a look at the creature.
func (f *fight) holdsOfCircumstances(p *ofState, s *situation) bool {
	c, cr := s.other, &f.creatures[s.other]
	return (p.Light == 0 || p.Light.has(f.lightAt(f.Bodies[c]))) &&
		(!p.InObject || !f.Map.Fits(f.Bodies[c])) &&
		(p.DiedWithin == 0 || cr.diedSince(f.Order.Round-p.DiedWithin)) &&
		(p.Full == "" || f.isFull(c, f.content.effects[p.Full], nobody)) &&
		(!p.Metal || f.wearsMetal(c) || f.metalWeapon(c) != noPool) &&
		(p.Took == nil || f.hasTaken(c, p.Took, s.blow))
}

func (f *fight) holdsOfPair(p *ofPair, s *situation) bool {
	self, other, e := s.self, s.other, s.effect
	return (!p.IsSelf || self == other) &&
		(!p.Enemy || !f.Allies(self, other)) && (!p.Ally || f.Allies(self, other)) &&
		(p.Within == nil || f.within(self, other, *p.Within)) &&
		(!p.Seen || f.sees(self, other)) && (!p.SeesSelf || f.sees(other, self)) &&
		(p.FromSelf == 0 || f.effects.First(func(e *active) bool {
			return e.Target == other && e.Source == self && e.Def.Conditions&p.FromSelf&f.creatures[other].conditions != 0
		}) != nil) &&
		(p.Charged == 0 || f.charged(self, other) >= p.Charged) &&
		(!p.AllyBeside || f.allyBeside(self, other)) &&
		(!p.Bound || e != nil && e.Other == other) &&
		(!p.SourceAlly || e != nil && e.Source != nobody && e.Source != other && f.Allies(e.Source, other))
}

func (f *fight) holdsOfEffects(p *predicate, s *situation) bool {
	among := func(ids []string, match func(*active) bool) bool {
		return ids == nil || f.effects.First(func(e *active) bool { return match(e) && slices.Contains(ids, e.Def.ID) }) != nil
	}
	for id, least := range p.Left {
		if f.creatures[s.other].left(id) < least {
			return false
		}
	}
	return among(p.Has, func(e *active) bool { return e.Target == s.other }) &&
		among(p.HasOwn, func(e *active) bool { return e.Target == s.other && e.Source == s.self }) &&
		among(p.Keeps, func(e *active) bool { return e.Source == s.other })
}

// within reports whether another creature is in an Emanation of so many feet, or for 0 in the same space.
func (f *fight) within(c, other int, feet int32) bool {
	if feet == 0 && !f.Map.IsGrid() {
		return f.Bodies[c].Place == f.Bodies[other].Place && f.reaches(c, other)
	}
	return f.Distance(c, other) <= feet && f.reaches(c, other)
}

func (f *fight) allyBeside(self, target int) bool {
	for ally := range f.creatures {
		if ally != self && ally != target && f.Distance(ally, target) <= squareFeet && f.Allies(self, ally) && f.able(ally) {
			return true
		}
	}
	return false
}

// charged is how far the current creature has just come toward another, each step nearer than the last.
func (f *fight) charged(c, target int) int32 {
	trail, body := f.turn.trail[:f.turn.trailCount], f.Bodies[c]
	if len(trail) == 0 || !f.Order.IsTurnOf(c) || trail[len(trail)-1] != body.Place {
		return 0
	}
	distance := func(p space.Place) int32 { return f.Map.Distance(body.At(p), f.Bodies[target]) }
	from := len(trail) - 1
	for from > 0 && distance(trail[from-1]) > distance(trail[from]) {
		from--
	}
	if !f.Map.IsGrid() && from < len(trail)-1 { // zones have no squares to end beside
		return distance(trail[from])
	}
	return distance(trail[from]) - distance(body.Place)
}
