package srd

import (
	"math/bits"
	"slices"
)

// What lasting effects are worth to the AI. A creature's part in a round of the fight is its
// might, and an effect adds or takes away some percent of that for the rounds that it should last.

var (
	conditionHandicaps = [...]value{
		prone: 25, unconscious: 150, blinded: 60, charmed: 35, frightened: 35, grappled: 20, incapacitated: 100, invisible: -40,
		paralyzed: 160, petrified: 200, poisoned: 30, restrained: 55, stunned: 130,
	}
	banHandicaps = [...]value{
		noActions: 90, noBonusActions: 5, noReactions: 5, noMovement: 20, notActionAndBonus: 5, notMoveAndAction: 20, noHealing: 5, noSpeech: 10,
		noExtraAttacks: 20,
	}
	// edges are what Advantage is worth, by kind of test.
	edges = [...]value{attackTest: 30, attackedTest: -30, saveTest: 8, checkTest: 0}
)

// fightRounds is as long as it expects any effect to matter.
const fightRounds = 3

func handicap(conditions set[condition]) (percent value) {
	for which, cost := range conditionHandicaps {
		if conditions.has(condition(which)) {
			percent += cost
		}
	}
	return percent
}

// boon is the percent that an effect adds to a creature's part in a round. The conditions are those of it that count.
func (t *tactician) boon(def *effectDef, c int, conditions set[condition]) value {
	cr := &t.creatures[c]
	percent := 8*value(def.AC) + value(def.Speed)/2 + 10*value(min(4, bits.OnesCount32(uint32(def.Resist)))) - handicap(conditions)
	for which, cost := range banHandicaps {
		if def.Forbids.has(ban(which)) {
			percent -= cost
		}
	}
	for i := range def.Rolls {
		percent += t.rollBoon(def, &def.Rolls[i])
	}
	if def.LeastAC > cr.ac {
		percent += 8 * value(def.LeastAC-cr.ac)
	}
	if def.BaseAC != nil && t.isFriend(c) {
		percent += 8 * value(max(0, def.BaseAC.of(cr)-cr.ac))
	}
	for _, part := range [...]struct {
		applies bool
		percent value
	}{
		{def.HalveSpeed, -10},
		{def.Forbids.has(noMovement) && c == t.self && t.stays(def), banHandicaps[noMovement]},
		{def.On[toBeHit] != nil, 30},
		{def.NoSpells && len(cr.sheet.spells) > 0, -50},
		{def.LessDamage.Terms != nil, -20},
		{def.ExtraDamage != nil, 20},
		{def.Tie == swallowed, -40},
		{def.Tie == ridden, -10},
		{def.Away, -150},
		{def.Controls > 0, -150},
	} {
		if part.applies {
			percent += part.percent
		}
	}
	return max(-200, percent)
}

// stays reports whether it has no wish to move for as long as an effect of its own would last.
func (t *tactician) stays(def *effectDef) bool {
	return def.Lasts == namedDurations["end of this turn"] && t.actionsLeft(t.self) > 0 && t.inPosition() && (!t.shoots || !t.pressed())
}

func (t *tactician) rollBoon(def *effectDef, m *rollModifier) (percent value) {
	added := value(m.Add.TwiceMean())
	if m.Plus != nil && def.origin != nil {
		added += 2 * value(m.Plus.flat(scale{user: t.sheetOf(t.self), origin: def.origin, level: def.origin.Level}))
	}
	for kind, edge := range edges {
		if !m.To.has(testKind(kind)) {
			continue
		}
		// Advantage is as good as about +4.
		if percent += edge * added / 8; m.Advantage {
			percent += edge
		} else if m.Disadvantage {
			percent -= edge
		}
	}
	if m.When != nil || m.Once {
		return percent / 2
	}
	return percent
}

// rounds is how long an effect should last, in tenths of a round.
func rounds(def *effectDef) value {
	lasts := def.Lasts
	if lasts.clock == 0 && def.origin != nil {
		lasts = def.origin.Lasts
	}
	switch {
	case lasts.clock != 0 && lasts.turns <= 1 || def.On[attackRolled] != nil:
		return 10
	case def.On[turnEnd] != nil || def.Escape != nil || def.Rescue != nil || def.EndsIf.has(ifDamaged):
		return 18
	default:
		return 10 * fightRounds
	}
}

// newEffectWorth is that of applying an effect, and nothing if it is already on or could not take hold.
func (t *tactician) newEffectWorth(u *use, def *effectDef, c int) value {
	if def.Area != nil {
		return t.newAreaWorth(u, def, c)
	}
	if def.Shape != nil {
		return t.shapeWorth(u, def.Shape, c)
	}
	proof := t.proofAgainst(c)
	if t.effectOn(c, def) != nil || def.Conditions != 0 && def.Conditions&^proof == 0 || def.holds() && !t.canHold(&active{Def: def, Source: u.source, Target: c}) {
		return 0
	}
	// A brief boon is wasted before the fighting starts.
	if c == t.self && !t.selfish && rounds(def) == 10 && !t.engaged() {
		return 0
	}
	conditions := def.Conditions &^ proof &^ t.creatures[c].conditions
	if !t.patient || !t.isFriend(c) && t.creatures[c].incapacitated() {
		return t.hooksWorth(u, def, c) * rounds(def) / 10
	}
	return t.effectWorth(u, def, c, conditions)
}

func (t *tactician) effectWorth(u *use, def *effectDef, c int, conditions set[condition]) value {
	each, once := t.mightOf(c).percent(t.boon(def, c, conditions))+value(def.Regenerates)*hitPoint/2, value(0)
	each += t.mightOf(c).percent(t.wieldingBoon(u, def, c))
	if def.HPMax != nil {
		once = t.meanOf(u, def.HPMax) / 2
	}
	return (t.gain(c, each)+t.hooksWorth(u, def, c)+t.marksWorth(u, def, c))*rounds(def)/10 + t.givenWorth(u, def, c) + t.gain(c, once) + t.expiryWorth(u, def, c)
}

// expiryWorth is that of what an effect does as its time runs out.
func (t *tactician) expiryWorth(u *use, def *effectDef, c int) value {
	if def.On[ending] == nil || def.Lasts.clock == 0 || t.depth == maxInsight {
		return 0
	}
	t.depth++
	defer func() { t.depth-- }()
	last := *u
	last.bearer, last.ended = c, "expired"
	return t.stepsWorth(&last, def.On[ending], c)
}

// hookUse is what an effect's steps would be run with.
func (t *tactician) hookUse(e *active, bearer int) *use {
	return &use{activity: e.Def.own, source: t.orElse(e.Source, bearer), bearer: bearer, level: e.Level, dc: e.DC, option: e.Option}
}

// standingWorth is that of an effect that is in play.
func (t *tactician) standingWorth(e *active) value {
	return t.effectWorth(t.hookUse(e, e.Target), e.Def, e.Target, e.Def.Conditions&t.creatures[e.Target].conditions)
}

// hooksWorth is that of what an effect does by itself in a round.
func (t *tactician) hooksWorth(u *use, def *effectDef, c int) (total value) {
	if def.On == nil || t.depth == maxInsight {
		return 0
	}
	t.depth++
	bearer := u.bearer
	u.bearer = c
	for _, at := range [...]hook{turnStart, turnEnd, sourceTurnStart, sourceTurnEnd} {
		total += t.stepsWorth(u, def.On[at], c)
	}
	u.bearer = bearer
	t.depth--
	return total
}

// newAreaWorth is that of making a lasting area where a creature is or, for an Emanation, around it.
func (t *tactician) newAreaWorth(u *use, def *effectDef, c int) (total value) {
	area := def.Area
	switch {
	case area.Inside != nil && t.effectOn(c, area.Inside) != nil:
		return 0
	case area.Emanation == nil:
		total = t.areaWorth(u, area, c) * 3 / 2
		if slices.ContainsFunc(def.given, func(a *activity) bool { return a.Shifts != nil && a.Do == nil }) && total > 0 {
			total += total / 3 // it can follow them
		}
		return total + t.givenWorth(u, def, c)
	case t.effects.First(func(e *active) bool { return e.Def == def && e.Source == u.source }) != nil:
		return 0
	}
	feet := area.Emanation.at(t.sheetOf(u.source).levelFor(u.activity))
	for other := range t.creatures {
		if t.present(other) && t.knows(other) && (other == u.source && area.WithSource || other != u.source && t.within(u.source, other, feet)) {
			total += 2 * t.areaWorth(u, area, other)
		}
	}
	return total
}

// areaWorth is that of a creature's being in an area for a round.
func (t *tactician) areaWorth(u *use, area *areaDef, c int) value {
	def := area.Inside
	if def == nil || !t.expects(area.Only, u, c) {
		return 0
	}
	total := t.hooksWorth(u, def, c)
	if total == 0 {
		total = t.stepsWorth(u, def.On[entering], c)
	}
	if t.patient {
		total += t.gain(c, t.mightOf(c).percent(t.boon(def, c, def.Conditions&^t.proofAgainst(c))))
	}
	return total
}
