package srd

import (
	"slices"
	"strconv"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// class is a character class as content writes it.
type class struct {
	// training is that of a character who begins in it, and Multiclass that of one who comes to it later.
	training   `yaml:",inline"`
	Multiclass training

	// hitDice are its own. A sheet whose other classes or features add dice or training has a copy of its first class, with those.
	hitDice []hitDie
	// otherDice is the pool of its Hit Dice, where they differ from a first class's.
	otherDice string

	Name   string
	HitDie int32 `yaml:"hit_die"`
	// Primary is what multiclassing into or out of it needs: a 13 in one ability of each list.
	Primary []set[ability]
	// Masteries is of how many weapons, by level. They must have one of the properties of Masters, if given.
	Masteries byLevel[int32]
	Masters   set[property]
	Casting   *classCasting
	// Feats are the levels of Ability Score Improvement, and Boon that of Epic Boon. Each gives any feat.
	Feats []int32
	Boon  int32
	// Features are by level, each `id` or `id:choice`.
	Features   featureTable
	Subclasses map[string]*subclass
}

type classCasting struct {
	table *slotTable

	Ability ability
	// Slots is the id of a table of them.
	Slots string
	// Cantrips and Prepared are how many it has, by level.
	Cantrips, Prepared byLevel[int32]
}

type subclass struct {
	Name string
	// Features are by class level. The first is when it is taken.
	Features featureTable
}

type slotTable struct {
	// Divisor is how many levels count as one toward a multiclass character's slots, rounding up.
	Divisor int32
	// Pact is Pact Magic, whose slots are kept apart and come back on a Short Rest.
	Pact    bool
	ByLevel byLevel[[]int32] `yaml:"by_level"`
}

type hitDie struct {
	pool  string
	sides int32
}

var (
	// classless stands in for the class of a sheet that names none.
	classless = (&class{HitDie: 8, training: training{armament: armament{Martial: true, Armor: setOf(lightArmor, mediumArmor, heavyArmor, shieldKind)}}}).finish(nil)
	// monstrous is what a stat block makes of an item that it is given.
	monstrous = &class{}
)

func (k *class) proficientWith(w *weapon) bool {
	return k != monstrous && (w.Category == "simple" || k.Martial || w.Properties&k.MartialWith != 0)
}

func (k *class) finish(c *catalog) *class {
	k.hitDice, k.otherDice = []hitDie{{hitDicePool, k.HitDie}}, hitDicePool+"-d"+strconv.Itoa(int(k.HitDie))
	if k.Casting != nil {
		k.Casting.table = library.Named(c.slots, k.Casting.Slots)
	}
	k.Features.finish(c)
	for _, sub := range k.Subclasses {
		sub.Features.finish(c)
	}
	return k
}

// career is a character's levels in one class.
type career struct {
	*class

	// field is the prefix of its fields in the build.
	field    string
	level    int32
	subclass *subclass
	spells   []string
	// grant is that of its features and spells.
	grant grant
}

// readCareers follows Character Creation, Multiclassing.
func (b *builder) readCareers() {
	build, more := b.build, b.build.GetMulticlass()
	b.careers = make([]career, 0, 1+min(len(more), maxLevel))
	b.addCareer("", build.GetClass(), build.GetSubclass(), build.Level, nil)
	if len(more) > 0 && build.GetClass() == "" {
		b.fail(refusal.New(messages.CodeMissingField, "class", "is needed beside multiclass, as the class that it began in"))
	}
	b.fail(refusal.Count("multiclass", len(more), maxLevel-1, "classes"))
	for i, levels := range more[:min(len(more), maxLevel-1)] {
		field := refusal.Index("multiclass", i) + "."
		switch id := levels.GetClass(); {
		case id == "":
			b.fail(refusal.Missing(field + "class"))
		case slices.ContainsFunc(b.careers, func(c career) bool { return c.grant.list == id }):
			b.fail(refusal.Invalid(field+"class", "%s is listed twice", refusal.Quote(id)))
		default:
			b.addCareer(field, id, levels.GetSubclass(), levels.Level, levels.GetSpells())
		}
	}
	if b.level > maxLevel {
		b.fail(refusal.Invalid("multiclass", "the levels come to %d, and the most is %d", b.level, maxLevel))
		b.level = maxLevel
	}
	b.proficiency = 2 + (b.level-1)/4
}

func (b *builder) addCareer(field, id, subclassID string, level *int32, spells []string) {
	c := career{class: classless, field: field, spells: spells}
	if id != "" {
		if found, err := library.LookUp(b.content.classes, messages.CodeUnknownContent, "class", id); err != nil {
			b.fail(refusal.Under(field+"class", err))
			subclassID = ""
		} else {
			c.class = found
		}
	}
	c.level = b.figure(field+"level", level, 1, 1, maxLevel)
	c.grant = grant{classLevel: c.level, list: id}
	if c.Casting != nil && b.firstCaster() != nil { // the first casts with the sheet's ability
		c.grant.castsWith = &c.Casting.Ability
	}
	if subclassID != "" {
		var err error
		c.subclass, err = library.LookUp(c.Subclasses, messages.CodeUnknownContent, "subclass of this class", subclassID)
		b.fail(refusal.Under(field+"subclass", err))
	}
	b.careers, b.level = append(b.careers, c), b.level+c.level
}

// firstCaster is nil if no class casts.
func (b *builder) firstCaster() *career {
	if i := slices.IndexFunc(b.careers, func(c career) bool { return c.Casting != nil }); i >= 0 {
		return &b.careers[i]
	}
	return nil
}
