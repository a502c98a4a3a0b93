package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// odds are all that bears on a D20 Test besides the roller's own modifiers.
type odds struct {
	advantage, disadvantage []string
	// additions are dice and flat changes, each with its source.
	additions []quantity
	// spent are the effects that end once they have applied.
	spent []int32
	// floor is the least that the d20 counts as, by floorSource; widened is how many faces below 20 count as that; lucky throws a 1 again.
	floor, widened int32
	floorSource    string
	lucky          bool
	// least is the lowest total, by leastSource.
	least       int32
	leastSource string
}

// net is +1 for Advantage, -1 for Disadvantage and 0 for neither or both
// (Playing the Game, Advantage/Disadvantage).
func (o *odds) net() int { return min(1, len(o.advantage)) - min(1, len(o.disadvantage)) }

// critical is the lowest face that counts as a 20.
func (o *odds) critical() int32 { return 20 - o.widened }

func (o *odds) favour(source string, applies bool) {
	if applies && !slices.Contains(o.advantage, source) {
		o.advantage = append(o.advantage, source)
	}
}

func (o *odds) hamper(source string, applies bool) {
	if applies && !slices.Contains(o.disadvantage, source) {
		o.disadvantage = append(o.disadvantage, source)
	}
}

func (o *odds) add(source string, value int32) {
	if value != 0 {
		o.additions = append(o.additions, quantity{Expression: dice.Expression{Constant: value}, source: source})
	}
}

// waysToMake is how many of 400 throws of two d20s succeed, where some faces do.
func waysToMake(faces int32, net int) int32 {
	switch faces = min(20, max(0, faces)); {
	case net > 0:
		return 400 - (20-faces)*(20-faces)
	case net < 0:
		return faces * faces
	default:
		return 20 * faces
	}
}

// weigh adds what any D20 Test of s.self meets: Exhaustion, armor, and its effects.
func (f *fight) weigh(o *odds, kind testKind, s *situation) {
	cr := &f.creatures[s.self]
	o.add("exhaustion", -2*cr.exhaustion)
	o.hamper("untrained_armor", cr.sheet.untrained && s.ability <= dexterity)
	if kind != saveTest {
		o.hamper("poisoned", cr.conditions.has(poisoned))
		o.hamper("frightened", f.fearful(s.self))
	}
	if s.ability == strength && len(f.effects.Items) > 0 {
		o.add(f.core.strengthDrain.ID, -f.strengthLost(s.self))
	}
	f.weighAuras(o, kind, s)
	f.weighEffects(o, kind, s)
}

func (f *fight) weighEffects(o *odds, kind testKind, s *situation) {
	if f.creatures[s.self].hooks&d20Test == 0 {
		return
	}
	for e := range f.influences(s.self, d20Test) {
		if s.effect = e; f.weighRolls(o, kind, s, e.Def.ID, e.Def.Rolls) {
			o.spent = append(o.spent, e.ID)
		}
	}
	s.effect = nil
}

// weighRolls adds what a source's modifiers do to a test, and reports whether one that is good only once did.
func (f *fight) weighRolls(o *odds, kind testKind, s *situation, source string, modifiers []rollModifier) (spent bool) {
	for i := range modifiers {
		m := &modifiers[i]
		if !m.To.has(kind) || !f.holds(m.When, s) {
			continue
		}
		o.favour(source, m.Advantage)
		o.hamper(source, m.Disadvantage)
		if m.Add.Terms != nil || m.Add.Constant != 0 {
			o.additions = append(o.additions, quantity{Expression: m.Add, source: source})
		}
		if m.Plus != nil {
			q := m.Plus.of(f.scaleFor(cmp.Or(s.effect, &active{Def: &effectDef{}, Source: s.self}), s.self))
			q.source, q.Constant, q.bonus = source, q.Constant+q.bonus.GetValue(), nil
			o.additions = append(o.additions, q)
		}
		if m.AtLeastScore && s.ability != noAbility {
			o.least, o.leastSource = f.sheetOf(s.self).abilities[s.ability], source
		}
		if m.Critical > 0 {
			o.widened = max(o.widened, 20-m.Critical)
		}
		if m.Floor > o.floor {
			o.floor, o.floorSource = m.Floor, source
		}
		o.lucky, spent = o.lucky || m.Lucky, spent || m.Once
	}
	return spent
}

// rollD20 makes a D20 Test, and returns it with the face that counts. The caller
// logs it, and then calls useUp.
func (f *fight) rollD20(o *odds, modifiers []*messages.Modifier) (roll *messages.Roll, natural int32) {
	term := dice.Term{Count: 1, Sides: 20}
	if o.net() != 0 {
		term.Count, term.Drop, term.KeepLowest = 2, 1, o.net() < 0
	}
	roll = &messages.Roll{Advantage: o.advantage, Disadvantage: o.disadvantage}
	term.AddTo(roll, f.Dice, "")
	if o.lucky {
		f.rerollOne(roll, term)
	}
	natural = roll.GetTotal()
	dice.AddModifiers(roll, modifiers)
	if natural < o.floor {
		dice.AddModifier(roll, o.floorSource, o.floor-natural)
	}
	for i := range o.additions {
		o.additions[i].rollInto(roll, f.Dice, false)
	}
	if o.least > 0 {
		dice.AddModifier(roll, o.leastSource, max(0, o.least-roll.GetTotal()))
	}
	return roll, natural
}

// rerollOne throws again one d20 of a roll that has come up 1, which is then listed as dropped.
func (f *fight) rerollOne(roll *messages.Roll, term dice.Term) {
	thrown := roll.GetDice()[0]
	faces := slices.Concat(thrown.GetFaces(), thrown.GetDropped())
	i := slices.Index(faces, 1)
	if i < 0 {
		return
	}
	faces[i] = f.Dice.Roll(term.Sides)
	if slices.Sort(faces); !term.KeepLowest {
		slices.Reverse(faces)
	}
	thrown.Faces, thrown.Dropped, roll.Total = faces[:1:1], slices.Concat(faces[1:], []int32{1}), faces[0]
}

// useUp ends the effects that were good for one roll, and their outranked twins.
func (f *fight) useUp(o *odds) {
	for _, id := range o.spent {
		if e := f.effects.Find(id); e != nil {
			used := *e
			f.endEffects("used", func(twin *active) bool {
				return twin.Def == used.Def && twin.Target == used.Target && twin.Other == used.Other && twin.Option == used.Option
			})
		}
	}
}
