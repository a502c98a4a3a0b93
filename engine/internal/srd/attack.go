package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// attack is one way that a creature attacks.
type attack struct {
	id string
	// reach is 0 if it is no melee attack, and the ranges are 0 if it is no ranged one.
	reach, normalRange, longRange int32
	toHit                         []*messages.Modifier
	// damage holds the dice, and damageBonus all that is flat.
	damage      dice.Expression
	damageBonus []*messages.Modifier
	damageType  damageType
	// versatile replaces damage in a melee attack with both hands.
	versatile *dice.Expression
	// withAdvantage adds to the damage if the roll had Advantage.
	withAdvantage dice.Expression
	inflicts      *affliction
	// tooHeavy is the Heavy property in hands too weak for it.
	tooHeavy bool
}

// swing is an attack aimed at a target.
type swing struct {
	*attack
	attacker, target int
	from             space.Body
	distance         int32
	twoHanded        bool
}

func (f *fight) aim(attacker int, from space.Place, a *attack, target int) swing {
	body := space.Body{Place: from, Size: f.Bodies[attacker].Size}
	return swing{attack: a, attacker: attacker, target: target, from: body, distance: f.Map.Distance(body, f.Bodies[target])}
}

// ranged is true of a thrown weapon only beyond its reach.
func (s *swing) ranged() bool  { return s.distance > s.reach }
func (s *swing) inRange() bool { return s.distance <= max(s.reach, s.longRange) }

// takeAttack follows Rules Glossary, Attack.
func (f *fight) takeAttack(c int, in *messages.Intent) error {
	target, err := f.Find("target_id", in.GetTargetId())
	if err != nil {
		return err
	}
	a, err := f.chooseAttack(c, in.GetWeaponId(), target)
	if err != nil {
		return err
	}
	s := f.aim(c, f.Bodies[c].Place, a, target)
	s.twoHanded = in.GetTwoHanded()
	switch {
	case f.turn.actions == 0:
		return refusal.New(messages.CodeNoActionLeft, "intent_type", "%s has already taken its action this turn", refusal.Quote(f.ID(c)))
	case target == c:
		return refusal.New(messages.CodeInvalidTarget, "target_id", "a creature cannot attack itself")
	case f.creatures[target].dead:
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is dead", refusal.Quote(f.ID(target)))
	case !s.inRange():
		return refusal.New(messages.CodeOutOfRange, "target_id", "%s is %d ft away, and %q reaches %d ft",
			refusal.Quote(f.ID(target)), s.distance, a.id, max(a.reach, a.longRange))
	case s.twoHanded && (a.versatile == nil || s.ranged()):
		return refusal.New(messages.CodeNotAllowed, "two_handed", "applies only to a melee attack with a Versatile weapon")
	}
	f.turn.actions--
	f.resolveAttack(&s)
	return nil
}

func (f *fight) chooseAttack(c int, id string, target int) (*attack, error) {
	s := f.sheets[c]
	if id == "" {
		best, _ := f.bestAttack(c, f.Bodies[c].Place, target)
		return best, nil
	}
	if i := slices.Index(s.attackIDs, id); i >= 0 {
		return &s.attacks[i], nil
	}
	return nil, refusal.New(messages.CodeUnknownWeapon, "weapon_id", "%s has no weapon %s%s",
		refusal.Quote(f.ID(c)), refusal.Quote(id), refusal.Suggest(id, s.attackIDs))
}

// resolveAttack follows Playing the Game: Attack Rolls, and Critical Hits.
func (f *fight) resolveAttack(s *swing) {
	o := f.attackOdds(s)
	roll, natural := f.rollD20(o, s.toHit)
	ac := f.sheets[s.target].ac
	hit := natural == 20 || natural != 1 && roll.GetTotal() >= ac
	helpless := f.creatures[s.target].conditions.has(unconscious) && s.distance <= squareFeet
	critical := natural == 20 || hit && helpless
	defer f.Resume(f.Because(f.EmitAbout(s.target, &messages.AttackRolled{
		ActorId: f.ID(s.attacker), TargetId: f.ID(s.target), WeaponId: s.id, Ranged: s.ranged(),
		Roll: roll, TargetNumber: &ac, Hit: hit, Critical: critical,
	})))
	if !hit {
		return
	}
	damage, terms := &messages.Roll{}, s.damage.Terms
	if s.twoHanded {
		terms = s.versatile.Terms
	}
	f.rollDamage(damage, terms, "", critical)
	if o.net() > 0 {
		f.rollDamage(damage, s.withAdvantage.Terms, "advantage", critical)
	}
	dice.AddModifiers(damage, s.damageBonus)
	f.dealDamage(s.attacker, s.target, s.damageType, damage, critical)
	if s.inflicts != nil && f.sheets[s.target].size <= s.inflicts.Largest {
		f.addCondition(s.target, s.inflicts.Condition)
	}
}

// attackOdds follows Playing the Game, Ranged Attacks; the Heavy property; and
// the Prone and Unconscious conditions.
func (f *fight) attackOdds(s *swing) (o odds) {
	note := func(sources *[]string, source string, applies bool) {
		if applies {
			*sources = append(*sources, source)
		}
	}
	target, trait := f.creatures[s.target].conditions, f.sheets[s.attacker].advantageWithAlly
	note(&o.advantage, "target_prone", target.has(prone) && s.distance <= squareFeet)
	note(&o.advantage, "target_unconscious", target.has(unconscious))
	note(&o.advantage, trait, trait != "" && f.ableNear(f.Bodies[s.target], s.attacker, s.target, true))
	note(&o.disadvantage, "prone", f.creatures[s.attacker].conditions.has(prone))
	note(&o.disadvantage, "target_prone", target.has(prone) && s.distance > squareFeet)
	note(&o.disadvantage, "heavy", s.tooHeavy)
	note(&o.disadvantage, "long_range", s.ranged() && s.distance > s.normalRange)
	note(&o.disadvantage, "close_combat", s.ranged() && f.ableNear(s.from, s.attacker, s.attacker, false))
	return o
}

// ableNear reports whether an ally of c, or else an enemy, is within 5 feet of
// a body and not Incapacitated. It passes over c and except.
func (f *fight) ableNear(body space.Body, c, except int, ally bool) bool {
	for other := range f.creatures {
		if other != c && other != except && f.Map.Distance(body, f.Bodies[other]) <= squareFeet &&
			f.Allies(c, other) == ally && !f.creatures[other].incapacitated() {
			return true
		}
	}
	return false
}
