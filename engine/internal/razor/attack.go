package razor

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The figures of R30 and R33.
const (
	surpriseBonus = 4
	highGround    = 2
	heavyScore    = 12
)

// strike is one use of a weapon or spell on a target.
type strike struct {
	*arms

	attacker, target int
	// from is where the attacker stands, or would.
	from space.Place
	// ranged is true of a weapon that is thrown, and false of a spell's touch.
	ranged           bool
	offHand, counter bool
}

func (f *fight) aim(c int, a *arms, target int) *strike {
	return f.aimFrom(c, f.Bodies[c].Place, a, target)
}

func (f *fight) aimFrom(c int, from space.Place, a *arms, target int) *strike {
	s := &strike{arms: a, attacker: c, target: target, from: from, ranged: a.normal > 0}
	if a.spell != nil {
		s.ranged = a.normal > reach
	} else if a.has(throwable) {
		s.ranged = !f.touchesFrom(c, from, target)
	}
	return s
}

// planAttack follows R18, Attack and Off-hand attack. With no weapon named, it takes the best.
func (f *fight) planAttack(c int, in *messages.Intent) (plan, error) {
	target, err := f.FindPresent("target_id", in.GetTargetId())
	if err != nil {
		return plan{}, err
	}
	weapon := f.weapon(c, in.GetWeaponId())
	if in.GetWeaponId() == "" {
		weapon = f.likeliestWeapon(c, target, in.GetOffHand())
	}
	if weapon == nil || !slices.Contains(f.atHand(c), weapon) {
		return plan{}, refusal.Unknown(messages.CodeUnknownWeapon, "weapon_id", "weapon in hand", in.GetWeaponId(), f.weaponIDs(c))
	}
	s, ap := f.aim(c, weapon, target), int32(core)
	if s.offHand = in.GetOffHand(); s.offHand {
		ap, err = quick, f.checkOffHand(c, weapon)
	}
	if err = cmp.Or(err, f.checkGrip(c, weapon), f.checkStrike(s)); err != nil {
		return plan{}, err
	}
	return plan{ap: ap, strike: s, do: func() {
		if s.offHand {
			f.turn.offHandUsed = true
		} else if held := f.creatures[c].held; weapon.has(light) && len(held) == hands {
			if other := held[1-slices.Index(held, weapon.id)]; f.weapon(c, other).has(light) {
				f.turn.offHandID = other
			}
		}
		f.resolve(s)
	}}, nil
}

// checkGrip follows R49, for a crushed arm.
func (f *fight) checkGrip(c int, weapon *arms) error {
	if weapon.has(twoHanded) && f.is(c, oneHanded) {
		return refusal.New(messages.CodeNotAllowed, "weapon_id", "%q needs two hands, and %s has the use of one", weapon.id, f.Quoted(c))
	}
	return nil
}

func (f *fight) checkOffHand(c int, weapon *arms) error {
	if f.turn.offHandID != weapon.id || f.turn.offHandUsed || f.is(c, oneHanded) {
		return refusal.New(messages.CodeNotAllowed, "off_hand", "comes once a turn, after an attack with a Light weapon, and needs a second in a sound hand")
	}
	return nil
}

func (f *fight) charmedBy(c, other int) bool {
	e := f.effectOn(c, f.core.charmed)
	return e != nil && e.Source == other
}

// checkHostile refuses to aim harm at oneself, or at one's charmer (C4).
func (f *fight) checkHostile(c, target int) error {
	switch {
	case c == target:
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s cannot aim this at itself", f.Quoted(c))
	case f.charmedBy(c, target):
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is Charmed by %s", f.Quoted(c), f.Quoted(target))
	default:
		return nil
	}
}

// inRange follows R29.
func (f *fight) inRange(s *strike) bool {
	if !s.ranged {
		return f.touchesFrom(s.attacker, s.from, s.target) && (s.spell == nil || s.normal > 0)
	}
	return f.gap(s.attacker, s.from, s.target) <= s.long && f.Map.Reaches(f.Bodies[s.attacker].At(s.from), f.Bodies[s.target])
}

// checkStrike follows R21, R29 and R31.
func (f *fight) checkStrike(s *strike) error {
	if s.hostile() {
		if err := f.checkHostile(s.attacker, s.target); err != nil {
			return err
		}
	}
	switch {
	case s.attacker == s.target:
		return nil
	case (s.ranged || s.spell != nil) && !f.perceives(s.attacker, s.target):
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s cannot see %s", f.Quoted(s.attacker), f.Quoted(s.target))
	case f.inRange(s):
		return nil
	case s.ranged || s.spell != nil:
		return f.outOfRange(s.target, s.long)
	default:
		return f.outOfRange(s.target, reach)
	}
}

// situation follows R30, R31 and R33.
func (f *fight) situation(s *strike) (b bonus) {
	c, body := s.attacker, f.Bodies[s.attacker].At(s.from)
	b.addIf(s.ranged && f.gap(c, s.from, s.target) > s.normal, "long-range", -edge)
	// With no map, each is taken to be as near as suits its weapon.
	b.addIf(s.ranged && f.Map.HasPlaces() && f.touchesFrom(c, s.from, s.target), "point-blank", -edge)
	b.addIf(f.feet(body)-f.feet(f.Bodies[s.target]) >= highGround, "high-ground", edge)
	b.addIf(f.is(s.target, surprised), "surprise", surpriseBonus)
	b.addIf(!s.ranged && f.is(c, weightless), "weightless", -edge)
	b.addIf(!s.ranged && !f.perceives(c, s.target), "unseen-target", -edge)
	b.addIf(s.has(heavy) && f.sheetOf(c).scores[strength] < heavyScore, "heavy", -edge)
	return b
}

// attackBonus follows R21, and R25 for a defense of Will. A thrown weapon has the penalties of melee (R33).
func (f *fight) attackBonus(s *strike, defense int) bonus {
	kinds := []string{attackRoll, meleeAttack}
	if s.ranged && !s.has(throwable) {
		kinds[1] = rangedAttack
	}
	if s.spell == nil && !s.has(natural) && !s.offHand {
		kinds = append(kinds, weaponArm)
	}
	b := append(f.bonusFor(s.attacker, defenses.words[reflex], f.sheetOf(s.attacker).defense(reflex), kinds...), f.situation(s)...)
	b.addIf(defense == will, "will-defense", -edge)
	return b
}

// futile follows R30, for a mundane shot while weightless.
func (f *fight) futile(s *strike) bool {
	return s.ranged && s.has(mundane) && !s.has(worksWeightless) && f.is(s.attacker, weightless)
}

// resolve follows R21 to R27, and draws its dice in the order of R36.
func (f *fight) resolve(s *strike) {
	f.reveal(s.attacker, "attacked")
	rolled := &messages.AttackRolled{ActorId: f.ID(s.attacker), TargetId: f.ID(s.target), WeaponId: s.id, Ranged: s.ranged}
	if f.futile(s) {
		rolled.Failure = "weightless"
		f.Emit(rolled)
		return
	}
	defense, result := f.pickDefense(s), 1
	rolled.Roll, rolled.Defense = f.rollD20(s.attacker, f.attackBonus(s, defense)), "none"
	a := rolled.GetRoll()
	if defense != noDefense {
		d := f.rollD20(s.target, f.defenseAgainst(s, defense))
		rolled.Defense, rolled.DefenseRoll, result = defenses.words[defense], d, opposed(faceOf(a), a.GetTotal(), faceOf(d), d.GetTotal())
	}
	if rolled.Hit, rolled.Tied = result > 0, result == 0; defense == reflex {
		rolled.Cover = f.coverAgainst(s).String()
	}
	defer f.Resume(f.Because(f.Emit(rolled)))
	if s.ranged && s.has(throwable) {
		f.letGo(s.attacker, s.id, f.Bodies[s.target].Place)
	}
	switch {
	case result > 0:
		f.hit(s, a.GetTotal(), a.GetTotal()-rolled.GetDefenseRoll().GetTotal())
	case result < 0 && defense == reflex:
		f.offerStep(s)
	case result < 0 && defense == fortitude:
		f.offerCounter(s)
	}
}

// hit follows R37, for an attack of some total that has won by some margin.
func (f *fight) hit(s *strike, total, margin int32) {
	var injury *active
	if s.damage != nil {
		b := f.rollBlow(s, min(max(0, margin), s.overflowCap), false)
		if s.has(injures) && b.amount() > 0 {
			injury = f.rollInjury(s.target, s.damage[0].damageType, total)
		}
		f.deal(b, s.target)
	}
	if injury != nil && f.Present(s.target) {
		f.injure(*injury)
	}
	f.leaveRider(s)
}
