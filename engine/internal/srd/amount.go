package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// byLevel has a value for each level at which it changes.
type byLevel[T any] []levelled[T]

type levelled[T any] struct {
	level int32
	value T
}

// UnmarshalYAML reads a map from levels to values, or one value for all.
func (b *byLevel[T]) UnmarshalYAML(decode func(any) error) error {
	var only T
	if decode(&only) == nil {
		*b = byLevel[T]{{value: only}}
		return nil
	}
	var values map[int32]T
	err := decode(&values)
	for level, value := range values {
		*b = append(*b, levelled[T]{level, value})
	}
	slices.SortFunc(*b, func(x, y levelled[T]) int { return int(x.level - y.level) })
	return err
}

func (b byLevel[T]) at(level int32) (value T) {
	for _, entry := range b {
		if entry.level <= level {
			value = entry.value
		}
	}
	return value
}

// amount is dice that may grow with the slot or with their user's level.
type amount struct {
	Dice    dice.Expression
	ByLevel byLevel[dice.Expression] `yaml:"by_level"`
	PerSlot dice.Expression          `yaml:"per_slot"`
	// Cantrip multiplies the dice at levels 5, 11 and 17.
	Cantrip      bool
	PlusModifier bool `yaml:"plus_modifier"`
	PlusLevel    bool `yaml:"plus_level"`
	// Dealt adds the damage that its activity has dealt so far, Of these types or else any.
	Dealt bool
	Of    set[damageType]

	// BySlot replaces Dice by the level that a spell is cast at.
	BySlot byLevel[dice.Expression] `yaml:"by_slot"`
	// Each of these is added so many times: for its user's level, spellcasting modifier (at least 1), the points drawn or the
	// level of the slot spent, and the amount of the effect.
	PerLevel    dice.Expression `yaml:"per_level"`
	PerModifier dice.Expression `yaml:"per_modifier"`
	PerPoint    dice.Expression `yaml:"per_point"`
	PerTally    dice.Expression `yaml:"per_tally"`
	// Plus adds an ability's modifier, and Taken the damage that set off the hook.
	Plus            *ability
	PlusProficiency bool `yaml:"plus_proficiency"`
	Taken           bool
	// TimesSpent multiplies it by how much of this resource its user lacks.
	TimesSpent string `yaml:"times_spent"`
	// Halved halves all but the dice, rounding down. Least is the lowest that an amount with no dice, healing or Temporary HP comes to.
	Halved bool
	Least  int32
	// Score adds an ability's whole score.
	Score *ability
}

// scale is what an amount grows with. A feature's level and ability are those of the class that gave it.
type scale struct {
	user *sheet
	// origin may be nil, and level is that of a spell as cast.
	origin               *activity
	level, points, tally int32
	// more is damage that the amount counts.
	more int32
}

func (f *fight) scaleOf(u *use) scale {
	user := u.source
	if u.maker != 0 {
		user = u.maker - 1
	}
	points := cmp.Or(u.points, u.level)
	if points == 0 && u.casting != nil { // a feature that goes with a spell
		points = u.casting.level
	}
	return scale{user: f.sheetOf(user), origin: u.activity, level: u.level, points: points, tally: f.talliedIn(&situation{use: u})}
}

// scaleBy is that of a feature that bears on a use.
func (f *fight) scaleBy(u *use, feature *activity) scale {
	return scale{user: f.sheetOf(u.source), origin: feature, points: u.level}
}

// scaleFor is that of an effect. A passive one, which has no source or target, is on the owner that is given.
func (f *fight) scaleFor(e *active, owner ...int) scale {
	user := f.orElse(e.Source, e.Target)
	if user == nobody {
		user = owner[0]
	}
	return scale{user: f.sheetOf(user), origin: e.Def.origin, level: e.Level, points: e.Level, tally: e.Amount}
}

// quantity is an amount worked out for one use, and not yet rolled.
type quantity struct {
	dice.Expression

	// source credits the dice and the constant; it is empty for a roll's own.
	source string
	// bonus is an ability modifier or a level, or nil.
	bonus *messages.Modifier
	// most takes the highest face of each die.
	most bool
}

// of works out an amount at a scale.
func (a *amount) of(at scale) quantity {
	q, user := quantity{Expression: a.Dice}, at.user
	if a.ByLevel != nil {
		q.Expression = a.ByLevel.at(user.levelFor(at.origin))
	}
	if a.BySlot != nil {
		q.Expression = a.BySlot.at(at.level)
	}
	if a.Cantrip {
		q.add(a.Dice, (user.level+1)/6)
	}
	if at.origin != nil {
		q.add(a.PerSlot, at.level-at.origin.root().Level)
	}
	q.add(a.PerPoint, at.points)
	q.add(a.PerTally, at.tally)
	if !isNothing(a.PerLevel) || !isNothing(a.PerModifier) {
		q.add(a.PerLevel, user.levelFor(at.origin))
		q.add(a.PerModifier, max(1, user.castingModifier(at.origin).GetValue()))
	}
	if a.PlusModifier {
		q.credit(user.castingModifier(at.origin))
	}
	if a.Plus != nil {
		q.credit(user.abilityModifier(*a.Plus))
	}
	if a.Score != nil {
		q.Constant += user.abilities[*a.Score]
	}
	if a.PlusLevel {
		q.credit(modifier("level", user.levelFor(at.origin)))
	}
	if a.PlusProficiency {
		q.credit(modifier("proficiency", user.proficiency))
	}
	if q.Constant += at.more; a.Halved {
		q.Constant, q.bonus = (q.Constant+q.bonus.GetValue())/2, nil
	}
	if a.Least != 0 && q.Terms == nil && q.Constant+q.bonus.GetValue() < a.Least {
		q.Constant, q.bonus = a.Least, nil
	}
	return q
}

// flat is an amount that has no dice.
func (a *amount) flat(at scale) int32 {
	q := a.of(at)
	return q.Constant + q.bonus.GetValue()
}

func isNothing(e dice.Expression) bool { return e.Terms == nil && e.Constant == 0 }

// credit adds a modifier. The first keeps its name.
func (q *quantity) credit(m *messages.Modifier) {
	if q.bonus == nil {
		q.bonus = m
	} else {
		q.Constant += m.GetValue()
	}
}

func (q quantity) negated() quantity {
	q.Terms, q.Constant, q.bonus = slices.Clone(q.Terms), -q.Constant-q.bonus.GetValue(), nil
	for i := range q.Terms {
		q.Terms[i].Subtracted = !q.Terms[i].Subtracted
	}
	return q
}

// add adds an expression some number of times.
func (q *quantity) add(e dice.Expression, times int32) {
	if times <= 0 || isNothing(e) {
		return
	}
	q.Constant += times * e.Constant
	q.Terms = slices.Clone(q.Terms)
	for _, term := range e.Terms {
		term.Count = min(term.Count*times, dice.MaxDice)
		if i := slices.IndexFunc(q.Terms, func(t dice.Term) bool { return t.Sides == term.Sides }); i >= 0 {
			q.Terms[i].Count += term.Count
		} else {
			q.Terms = append(q.Terms, term)
		}
	}
}

// rollInto adds the quantity to a roll, with twice the dice on a Critical Hit.
func (q *quantity) rollInto(roll *messages.Roll, roller dice.Roller, critical bool) *messages.Roll {
	for _, term := range q.Terms {
		if critical && !term.Subtracted {
			term.Count *= 2
		}
		if q.most {
			roller = highestFaces{}
		}
		term.AddTo(roll, roller, q.source)
	}
	if q.source == "" {
		dice.AddModifier(roll, "base", q.Constant)
	} else {
		dice.AddModifier(roll, q.source, q.Constant)
	}
	if q.bonus != nil {
		roll.Modifiers, roll.Total = append(roll.Modifiers, q.bonus), roll.GetTotal()+q.bonus.GetValue()
	}
	return roll
}

func modifier(source string, value int32) *messages.Modifier {
	return &messages.Modifier{Source: source, Value: value}
}

// highestFaces is a roller that draws nothing.
type highestFaces struct{}

func (highestFaces) Roll(sides int32) int32 { return sides }
