package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// attack is one way that a creature attacks.
type attack struct {
	id string
	// base is the ordinary weapon that it is made with, or empty.
	base string
	// index is its place among its sheet's attacks.
	index int
	// reach is 0 if it is no melee attack, and the ranges are 0 if it is no ranged one.
	reach, normalRange, longRange int32
	ability                       ability
	toHit                         []*messages.Modifier
	// twoHands is its damage as a Versatile weapon, and types those that may be chosen for the first.
	damage, twoHands []damage
	types            set[damageType]
	// damageBonus is the ability modifier on its first damage, or nil.
	damageBonus *messages.Modifier
	twiceMean   int32
	// rider is what else a hit does, or nil.
	rider *activity

	// weapon is nil, and pool is noPool, unless it takes a carried weapon.
	weapon     *weapon
	pool       int
	properties set[property]
	// supply limits the ranged attacks of a stat block, or is noPool.
	supply int
	// armed marks a stat block's attack that is made with a weapon.
	armed bool
	// recharges makes the supply that of its melee attacks too.
	recharges bool
	// requires must hold of its target, and advantage gives it that. Either may be nil.
	requires, advantage *predicate
	mastery             mastery
	tooHeavy            bool
}

// swing is an attack aimed at a target.
type swing struct {
	*attack

	// target is nobody if a blind attack is aimed at an empty square.
	attacker, target int
	at               space.Body
	distance         int32
	blind, twoHanded bool
	// bond is the effect whose web or the like it is aimed at, or 0.
	bond int32
	// noModifier leaves a positive ability modifier off the damage.
	noModifier bool
	// use is the spell that makes it, and in the intent that does. Either may be nil.
	use *use
	in  *messages.Intent

	// price, grip and extra are set by checkSwing. Extra is the Light property's attack.
	price cost
	grip  grip
	extra bool
	// net and margin are set by the roll.
	net    int
	margin int32
	// So are natural and critical.
	natural  int32
	critical bool

	// through is the feature that pays for it, or nil. Remote is made from a spell's own place.
	through *activity
	// spellAttack is the step that makes it, or nil.
	spellAttack         *attackStep
	remote, opportunity bool
	// plain forgoes Advantage, and swapped is a mastery property in place of its own.
	plain   bool
	swapped mastery
	// panel is the square of a wall that it is aimed at.
	panel space.Place
	// hindered is any Disadvantage, cancelled or not, and hiddenDC that of the hiding that it was made from.
	hindered bool
	hiddenDC int32
	// by is the spell that has it made with a weapon, or nil.
	by *use
}

func (f *fight) aim(attacker int, a *attack, target int) swing {
	return swing{attack: a, attacker: attacker, target: target, at: f.Bodies[target], distance: f.Distance(attacker, target)}
}

func (a *attack) withWeapon() bool { return a.weapon != nil || a.armed }

// ranged is true of a thrown weapon only beyond its reach.
func (s *swing) ranged() bool  { return s.reach == 0 || s.distance > s.reach }
func (s *swing) inRange() bool { return s.distance <= max(s.reach, s.longRange) }
func (s *swing) thrown() bool  { return s.ranged() && s.properties.has(thrown) }

// ammunition is the pool that the swing draws on. A sheet that does not list a
// weapon's ammunition is taken to have enough.
func (s *swing) ammunition(owner *sheet) int {
	switch {
	case s.recharges:
		return s.supply
	case !s.ranged():
		return noPool
	case s.in.GetItemId() != "":
		return owner.poolOf(s.in.GetItemId())
	case s.weapon != nil && s.weapon.Ammunition != "":
		return owner.poolOf(s.weapon.Ammunition)
	default:
		return s.supply
	}
}

// fault is why a swing is not allowed. The AI weighs many, so it is no error until one is wanted.
type fault uint8

const (
	noFault fault = iota
	noAction
	tooFar
	behindCover
	charmer
	notVersatile
	noAmmunition
	reloading
	handsBusy
	unfit
)

// checkSwing follows Rules Glossary, Attack; and Equipment, Properties.
func (f *fight) checkSwing(a *act, s *swing) fault {
	if !f.priceSwing(a, s) {
		return noAction
	}
	switch why := f.checkAim(s); {
	case why != noFault:
		return why
	case s.twoHanded && (s.weapon == nil || s.weapon.Versatile == nil || s.ranged()):
		return notVersatile
	case s.price == attackCost && s.properties.has(loading) && slices.Contains(f.turn.made[:f.turn.madeCount], move(s.index)):
		return reloading
	case !f.planGrip(a, s):
		return handsBusy
	default:
		return noFault
	}
}

// checkAim is the part of checkSwing that holds of an attack however it is paid for.
func (f *fight) checkAim(s *swing) fault {
	cr := &f.creatures[s.attacker]
	switch at := s.situation(); {
	case !s.inRange():
		return tooFar
	case !f.Map.Reaches(f.Bodies[s.attacker], s.at) || !s.blind && f.shutOut(s.attacker, s.target) || s.blind && s.bond == 0 && cr.realm != realm{}:
		return behindCover
	case f.parried(s), !s.blind && f.inShelter(s.target, s.attacker):
		return behindCover
	case !s.blind && f.charmedBy(s.attacker, s.target):
		return charmer
	case !cr.hasLeft(s.ammunition(cr.sheet)):
		return noAmmunition
	case cr.bans.has(noAttacks), s.requires != nil && !f.holdsAbout(s.requires, at, s.knownTarget()):
		return unfit
	default:
		return noFault
	}
}

// knownTarget is nobody for an attack on a square, so that no refusal or roll tells who is there.
func (s *swing) knownTarget() int {
	if s.blind {
		return nobody
	}
	return s.target
}

// priceSwing finds the cheapest way to pay: an attack of the action under way,
// the action, or the Light property's extra attack.
func (f *fight) priceSwing(a *act, s *swing) bool {
	switch {
	case a.through != nil:
		s.price, s.through = a.price, a.through
	case a.reaction || !s.in.GetOffHand() && !f.continuesRoutine(s.attacker, move(s.index)) && f.turn.actions > 0:
		s.price = actionCost
	case !s.in.GetOffHand() && f.continuesRoutine(s.attacker, move(s.index)):
		s.price = attackCost
	case !f.followsLight(s):
		return false
	case s.mastery == nick && !s.in.GetSkipMastery():
		s.price, s.extra, s.noModifier = attackCost, true, true
	default:
		s.price, s.extra, s.noModifier = bonusActionCost, true, true
	}
	return f.affords(a, s.price)
}

func (f *fight) refuseSwing(a *act, s *swing, why fault) error {
	who, field := f.Quoted(s.attacker), "target_id"
	if a.in.GetTargetZoneId() != "" {
		field = "target_zone_id"
	}
	switch why {
	case noAction:
		if s.in.GetOffHand() && !f.followsLight(s) {
			return refusal.New(messages.CodeNoActionLeft, "off_hand", "needs a Light weapon, once a turn, after an attack with another")
		}
		return f.afford(a, max(s.price, actionCost))
	case tooFar:
		return outOfRange(field, "it", s.distance, s.id, max(s.reach, s.longRange))
	case behindCover:
		return refusal.New(messages.CodeInvalidTarget, field, "it is behind Total Cover")
	case charmer:
		return refusal.New(messages.CodeInvalidTarget, field, "%s is Charmed by it", who)
	case notVersatile:
		return refusal.New(messages.CodeNotAllowed, "two_handed", "applies only to a melee attack with a Versatile weapon")
	case noAmmunition:
		return refusal.New(messages.CodeNoResourceLeft, "weapon_id", "%s has nothing left to shoot or throw with %q, or it must recharge", who, s.id)
	case unfit:
		return refusal.New(messages.CodeNotAllowed, "weapon_id", "%s cannot use %q now, or not on that target", who, s.id)
	case reloading:
		return refusal.New(messages.CodeNotAllowed, "weapon_id", "%q has the Loading property, and fires once in an action", s.id)
	default:
		return refusal.New(messages.CodeNotAllowed, "weapon_id", "%s cannot get %q in hand, with the hands that it needs, for this attack", who, s.id)
	}
}

func (f *fight) planAttack(a *act) (plan, error) {
	s, err := f.readSwing(a)
	if err != nil {
		return plan{}, err
	}
	if why := f.checkSwing(a, s); why != noFault {
		return plan{}, f.refuseSwing(a, s, why)
	}
	if a.in.GetKnockOut() && s.ranged() {
		return plan{}, refusal.New(messages.CodeNotAllowed, "knock_out", "applies only to a melee attack")
	}
	if _, err := f.cleaveTarget(s); err != nil {
		return plan{}, err
	}
	return plan{cost: s.price, swing: s, do: func() { f.takeSwing(a, s) }}, cmp.Or(f.checkDeclared(a, s), f.readWith(a, nil), f.checkAmmunition(s), f.checkDamageType(s.attacker, a.in, s.types))
}

// checkAmmunition refuses an item that a swing's weapon does not shoot.
func (f *fight) checkAmmunition(s *swing) error {
	id, own := s.in.GetItemId(), f.sheetOf(s.attacker)
	if p := own.poolOf(id); id != "" && (p == noPool || own.pools[p].item == nil || s.weapon == nil || own.pools[p].item.base != s.weapon.Ammunition) {
		return refusal.Invalid("item_id", "must be ammunition that %s has for %q", f.Quoted(s.attacker), s.id)
	}
	return nil
}

// readSwing finds the target and the attack. With no weapon named, it takes the best.
func (f *fight) readSwing(a *act) (*swing, error) {
	c, in := a.actor, a.in
	s := &swing{attacker: c, in: in, twoHanded: in.GetTwoHanded()}
	ids := f.sheetOf(c).attackIDs
	index := slices.Index(ids, in.GetWeaponId())
	if index < 0 && in.GetWeaponId() != "" {
		return nil, refusal.New(messages.CodeUnknownWeapon, "weapon_id", "%s has no weapon %s%s",
			f.Quoted(c), refusal.Quote(in.GetWeaponId()), refusal.Suggest(in.GetWeaponId(), ids))
	}
	if err := f.readAim(a, s); err != nil {
		return nil, err
	}
	if index < 0 && a.through != nil && a.through.Strike != nil {
		index = slices.Index(ids, a.through.Strike[0])
	}
	if index < 0 {
		index, _ = f.bestAttack(a, *s)
	}
	s.attack = &f.sheetOf(c).attacks[index]
	return s, nil
}

// readAim takes a creature, or a square in which one may be hidden.
func (f *fight) readAim(a *act, s *swing) (err error) {
	c, zoneID := a.actor, a.in.GetTargetZoneId()
	switch {
	case a.in.GetEffect() != 0:
		return f.aimAtBond(a, s)
	case zoneID == "":
		if s.target, err = f.findOther(c, "target_id", a.in.GetTargetId()); err != nil {
			return err
		}
		s.at = f.Bodies[s.target]
	case a.in.GetTargetId() != "":
		return refusal.Invalid("target_zone_id", "give this or a target_id, not both")
	default:
		place, err := f.Map.Locate(zoneID, space.Body{Size: 1})
		if err != nil {
			return refusal.Under("target_zone_id", err)
		}
		f.aimAtPlace(s, place)
	}
	s.distance = f.Map.Distance(f.Bodies[c], s.at)
	return nil
}

// aimAtPlace takes a creature that is known to be on a square, and else aims blindly.
func (f *fight) aimAtPlace(s *swing, place space.Place) {
	c := s.attacker
	s.at, s.target, s.blind = space.Body{Place: place, Size: 1}, nobody, true
	for other := range f.creatures {
		here := f.present(other) && !f.sealed(c, other) && (f.Bodies[other].Place == place || f.Map.IsGrid() && f.Bodies[other].Overlaps(s.at))
		if here && other != c && f.Knows(c, other) && f.Map.IsGrid() {
			s.target, s.at, s.blind = other, f.Bodies[other], false
			break
		}
		if here && !f.Knows(c, other) && s.target == nobody {
			s.target = other
		}
	}
	s.distance = f.Map.Distance(f.Bodies[c], s.at)
}

// findTarget is a creature in the fight whose place c knows.
func (f *fight) findTarget(c int, field, id string) (int, error) {
	target, err := f.FindPresent(field, id)
	if err == nil && !f.Knows(c, target) {
		err = refusal.New(messages.CodeInvalidTarget, field, "%s is hidden; attack a square, or search", refusal.Quote(id))
	}
	return target, err
}

// findOther is findTarget for any creature but c.
func (f *fight) findOther(c int, field, id string) (int, error) {
	target, err := f.findTarget(c, field, id)
	if err == nil && target == c {
		err = refusal.New(messages.CodeInvalidTarget, field, "must be another creature")
	}
	return target, err
}

// countSwing records an attack that has been paid for.
func (f *fight) countSwing(a *act, s *swing) {
	if s.extra {
		f.markOnce(lightMark, s.attacker)
	} else if !a.reaction && a.through == nil {
		f.countMove(move(s.index))
	}
}

func (f *fight) takeSwing(a *act, s *swing) {
	c := s.attacker
	f.countSwing(a, s)
	f.takeGrip(c, s.grip)
	s.attack = &f.sheetOf(c).attacks[s.index] // what is in hand may have changed its figures
	f.spend(c, s.ammunition(f.sheetOf(c)))
	if s.thrown() && (s.pool == noPool || !f.sheetOf(c).pools[s.pool].item.Returns) {
		if s.properties.has(light) {
			f.markOnce(thrownMark, c)
		}
		f.letGo(c, s.pool, s.at.Place)
	}
	f.strike(s)
}
