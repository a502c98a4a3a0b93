package razor

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/messages"
)

// blow is one instance of damage, ready to be taken.
type blow struct {
	source int
	cause  string
	parts  []*messages.DamagePart
	// mental goes straight to HP, and bodily meets THP first (R40).
	mental, bodily int32
}

func (b *blow) add(damageType int, part *messages.DamagePart) {
	if b.parts = append(b.parts, part); damageType == psychic {
		b.mental += part.GetAmount()
	} else {
		b.bodily += part.GetAmount()
	}
}

func (b *blow) amount() int32 { return b.mental + b.bodily }

// past is the blow's HP damage against some THP (R39).
func (b *blow) past(thp int32) int32 { return b.mental + max(0, b.bodily-thp) }

// burnDie is what Minor Burns add (M7).
var burnDie = dice.Term{Count: 1, Sides: 4}

// burnedPart is the index of the part of an attack that Minor Burns add to, or -1.
func (f *fight) burnedPart(s *strike) int {
	return slices.IndexFunc(s.damage, func(h harm) bool { return f.is(s.target, burned) && (h.damageType == thermal || h.damageType == cryo) })
}

// diceOf is all the dice of one part of an attack.
func (f *fight) diceOf(s *strike, part int) dice.Expression {
	e := s.damage[part].dice
	if part == f.burnedPart(s) {
		e.Terms = append(slices.Clip(e.Terms), burnDie)
	}
	return e
}

func (f *fight) doubles(s *strike) bool {
	life := f.creatures[s.attacker].life
	return life == lastStanding || life == rallying
}

// rollBlow follows R39, for a hit or for the half that a counter accepts.
func (f *fight) rollBlow(s *strike, overflow int32, halved bool) *blow {
	rolls := make([]*messages.Roll, len(s.damage))
	for i, part := range s.damage {
		rolls[i] = part.dice.Roll(f.Dice)
	}
	dice.AddModifier(rolls[0], "overflow", overflow)
	if i := f.burnedPart(s); i >= 0 {
		burnDie.AddTo(rolls[i], f.Dice, f.causeOf(s.target, burned))
	}
	b := &blow{source: s.attacker, cause: s.id}
	for i, part := range s.damage {
		b.add(part.damageType, f.partOf(s.target, part.damageType, rolls[i], f.doubles(s), halved))
	}
	return b
}

func (f *fight) partOf(target, damageType int, roll *messages.Roll, doubled, halved bool) *messages.DamagePart {
	part := &messages.DamagePart{Roll: roll}
	if part.Amount, part.Adjustments = f.adjusted(target, damageType, roll.GetTotal(), doubled, halved); damageType != untyped {
		part.DamageType = damageTypes.words[damageType]
	}
	return part
}

// adjusted follows R39 from a roll's total on, and names each step that applies.
func (f *fight) adjusted(target, damageType int, total int32, doubled, halved bool) (amount int32, steps []string) {
	cr := &f.creatures[target]
	if amount = max(0, total); doubled {
		amount, steps = 2*amount, append(steps, finalStandID)
	}
	// R42: armor's abilities go with its THP.
	resists := holdsType(cr.sheet.resists, damageType) || cr.pools[armorTHP] > 0 && holdsType(cr.sheet.armorResistance, damageType)
	switch vulnerable := holdsType(cr.vulnerable, damageType); {
	case holdsType(cr.sheet.immune, damageType):
		return 0, append(steps, "immunity")
	case resists && !vulnerable:
		amount, steps = amount/2, append(steps, "resistance")
	case vulnerable && !resists:
		amount, steps = 2*amount, append(steps, "vulnerability")
	}
	if halved {
		amount, steps = amount/2, append(steps, counterID)
	}
	return amount, steps
}

// hurt deals damage that is no attack's.
func (f *fight) hurt(source int, cause string, target int, h harm) {
	b := &blow{source: source, cause: cause}
	b.add(h.damageType, f.partOf(target, h.damageType, h.dice.Roll(f.Dice), false, false))
	f.deal(b, target)
}

// deal takes a blow from THP, armor's last (R42), and then from HP.
func (f *fight) deal(b *blow, c int) {
	cr := &f.creatures[c]
	hpDamage, fromOther := b.past(cr.thp()), min(b.bodily, cr.otherTHP)
	cr.otherTHP, cr.pools[armorTHP] = cr.otherTHP-fromOther, max(0, cr.pools[armorTHP]-(b.bodily-fromOther))
	if cr.hp = max(0, cr.hp-hpDamage); b.amount() > 0 && b.source != nobody {
		cr.lastHarmedBy = b.source
	}
	told := &cr.told.stats
	told.hp, told.tempHP = cr.hp, cr.thp()
	defer f.Resume(f.Because(f.EmitAbout(c, &messages.Damaged{
		TargetId: f.ID(c), SourceId: f.ID(b.source), CauseId: b.cause, Parts: b.parts, Amount: b.amount(),
		HpAfter: new(cr.hp), TempHpAfter: new(cr.thp()), Health: table.Health(cr.hp, cr.hpMax), DeathSaves: told.tally.describe(),
	})))
	f.report(c)
	if cr.hp == 0 && hpDamage > 0 {
		f.sink(c, hpDamage)
	}
	if b.amount() > 0 {
		f.checkConcentration(c, b.amount())
	}
}

// rollHealing follows C2: the Blessed draw no dice, which show their top faces.
func (f *fight) rollHealing(c int, e dice.Expression) *messages.Roll {
	if f.is(c, blessed) {
		return e.Roll(topFaces{})
	}
	return e.Roll(f.Dice)
}

type topFaces struct{}

func (topFaces) Roll(sides int32) int32 { return sides }

// healable is how much of some healing a creature would gain (R55, R69, C6).
func (f *fight) healable(c int, total int32) int32 {
	cr := &f.creatures[c]
	if cr.life == rallying || cr.life == lastStanding {
		return 0
	}
	if f.is(c, cursed) {
		total /= 2
	}
	return min(max(0, total), cr.hpMax-cr.hp)
}

// heal restores some HP. One whom it wakes loses its next turn (R68).
func (f *fight) heal(source, c int, amount int32, roll *messages.Roll) {
	cr := &f.creatures[c]
	cr.hp += amount
	cr.told.stats.hp, cr.told.stats.tally = cr.hp, tally{}
	defer f.Resume(f.Because(f.EmitAbout(c, &messages.Healed{
		TargetId: f.ID(c), SourceId: f.ID(source), Amount: amount, HpAfter: new(cr.hp), Health: table.Health(cr.hp, cr.hpMax), Roll: roll,
	})))
	if was := cr.life; amount > 0 && was != up {
		cr.life, cr.successes, cr.failures, cr.reprieve, cr.stableMinutes = up, 0, 0, false, 0
		if e := newEffect(f.core.recovering, nobody, c); (was == dying || was == stable) && f.Order.Round > 0 {
			e.Ends = f.Order.After(c, 1, turn.End)
			f.apply(e)
		}
	}
	f.refresh(c)
}

// grantTHP follows R42: it does not stack.
func (f *fight) grantTHP(c int, roll *messages.Roll) {
	cr := &f.creatures[c]
	was := cr.told.stats
	cr.otherTHP = min(maxHP, max(cr.otherTHP, roll.GetTotal()))
	cr.told.stats.tempHP = cr.thp()
	f.reportStats(c, was, roll)
}
