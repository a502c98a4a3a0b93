package srd

import (
	"errors"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
)

// endowment is what a feature does as a character is built. Its levels are those of the class that gives
// it or, for a trait or a feat, the character's.
type endowment struct {
	// Group is the kind that Picks choose among, such as `metamagic`. The groups of feats end in `-feat`.
	Group string
	// Needs are its prerequisites.
	Needs *prerequisite
	// Repeatable lets it be picked again: with another choice, if it has one.
	Repeatable bool
	// Picks are the features that its owner chooses by it.
	Picks *picking
	// Includes are more features that come with it, by level, each `id` or `id:choice`. One with a Choice and none written shares this one's.
	Includes featureTable
	// Choice is what follows the colon on a sheet. It is the option of its passive and, if Options has it, of its use.
	Choice *choosing
	// Spells are those that it gives. A sheet names those that are chosen after the colon, with commas between.
	Spells []spellGift
	// ChoosesAbility lets `int`, `wis` or `cha` follow the colon too, as the ability for its spells; by default, the highest.
	ChoosesAbility bool `yaml:"chooses_ability"`
	Trains         *training
	// HPPerLevel raises the Hit Point maximum.
	HPPerLevel int32 `yaml:"hp_per_level"`
	// Raises is an increase that leaves no choice. Any other is already in a sheet's abilities.
	Raises *raise
}

// prerequisite is what a legal build has, to take a feature.
type prerequisite struct {
	Level int32
	// Features are all needed.
	Features []string
	// Scores are abilities of which one must be 13 or more.
	Scores set[ability]
	// Spellcasting is a class with spell slots other than Pact Magic's.
	Spellcasting bool
}

// picking is a choice of features, which a sheet makes by listing them.
type picking struct {
	// From are ids and groups.
	From []string
	// Count is how many in all, by level; 1 if absent.
	Count byLevel[int32]
}

// choosing is a feature's own option.
type choosing struct {
	// Of are the words that it may be. The first is the default.
	Of []string
	// Cantrip is one that its owner knows by the same class and that deals damage; with Attack, by an attack roll;
	// and with at least LeastRange. There is no default.
	Cantrip, Attack bool
	LeastRange      int32 `yaml:"least_range"`
	// Weapon is the id of one, which must be Melee if that is set. It may be left out.
	Weapon, Melee bool
	// Forms is how many stat blocks it may name, by level, with commas between. They may be left out.
	Forms byLevel[int32]
}

// spellGift is some spells that a feature gives. They are always prepared, and cast with the ability of the class that gave it.
type spellGift struct {
	spells []*activity

	// From is the level at which they come.
	From int32
	IDs  []string `yaml:"ids"`
	// Choose, in place of IDs, is how many the sheet names: from any of Lists, if given, and of Level. With no Level, they are
	// cantrips or of a level that the class has slots for. Ritual and Action narrow them to rituals, and to what takes an action.
	Choose         int
	Lists          []string
	Level          *int32
	Ritual, Action bool

	// Uses or UsesBy are castings with no slot, of each spell. With Pool they are shared, in the resource of that id, which
	// may be another feature's.
	Uses     byLevel[int32]
	UsesBy   *amount `yaml:"uses_by"`
	Pool     string
	Recovery recovery
	// AtWill is any number of them.
	AtWill bool `yaml:"at_will"`
	// NoSlots is that they are not prepared. Only then can they be limited to their caster's Self, or to when Requires
	// holds of it, or be cast AsAction whatever their time.
	NoSlots  bool `yaml:"no_slots"`
	Self     bool
	Requires *predicate
	AsAction bool `yaml:"as_action"`
}

func (g *spellGift) limited() bool { return g.Self || g.Requires != nil || g.AsAction }

// training is what a class or a feature teaches.
type training struct {
	armament `yaml:",inline"`

	Saves set[ability]
	// Skills is how many a sheet may list by it, and Expertise in how many, by level. Both are Among these, or else any.
	Skills    int32
	Expertise byLevel[int32]
	Among     set[skill]
	// OrTools is that the skills may go unchosen.
	OrTools bool `yaml:"or_tools"`
	// Cantrips are more of its class's, and Lists other classes whose spells that class may prepare.
	Cantrips int32
	Lists    []string
}

// armament is training with armor, and with Martial weapons: all, or those with any of some properties.
type armament struct {
	Martial     bool
	MartialWith set[property] `yaml:"martial_with"`
	Armor       set[armorKind]
}

func (a armament) with(more armament) armament {
	return armament{a.Martial || more.Martial, a.MartialWith | more.MartialWith, a.Armor | more.Armor}
}

// raise adds By to some Scores, up to Most.
type raise struct {
	Scores   set[ability]
	By, Most int32
}

func (e *endowment) isFeat() bool { return strings.HasSuffix(e.Group, "-feat") }

// finish finds what an endowment refers to.
func (e *endowment) finish(c *catalog, id string) {
	e.Includes.finish(c)
	if e.Needs != nil {
		for _, needed := range e.Needs.Features {
			library.Named(c.features, needed)
		}
	}
	if e.Picks != nil {
		for _, name := range e.Picks.From {
			if !c.hasGroup(name) {
				library.Named(c.features, name)
			}
		}
	}
	for i := range e.Spells {
		gift := &e.Spells[i]
		for _, spell := range gift.IDs {
			gift.spells = append(gift.spells, library.Named(c.spells, spell))
		}
		c.referIn(gift.Requires)
		switch {
		case (gift.IDs == nil) == (gift.Choose == 0):
			library.Must(id, errors.New("spells need ids or choose, and not both"))
		case gift.limited() && !gift.NoSlots:
			library.Must(id, errors.New("self, requires and as_action need no_slots"))
		case gift.NoSlots && !gift.AtWill && gift.Uses == nil && gift.UsesBy == nil && gift.Pool == "":
			library.Must(id, errors.New("no_slots needs at_will, uses or a pool"))
		}
	}
}

func (c *catalog) hasGroup(group string) bool {
	for _, feature := range c.features {
		if feature.Group == group {
			return true
		}
	}
	return false
}

// featureTable is the features that come at each level.
type featureTable struct {
	written byLevel[[]string]
	rows    []tabled
}

type tabled struct {
	*activity

	level  int32
	choice string
}

// UnmarshalYAML reads lists of features by level, or one list.
func (t *featureTable) UnmarshalYAML(decode func(any) error) error { return decode(&t.written) }

func (t *featureTable) finish(c *catalog) {
	t.rows = nil
	for _, row := range t.written {
		for _, entry := range row.value {
			id, choice, _ := strings.Cut(entry, ":")
			t.rows = append(t.rows, tabled{library.Named(c.features, id), row.level, choice})
		}
	}
}

func (p *picking) allows(feature *activity) bool {
	return slices.Contains(p.From, feature.id) || feature.Group != "" && slices.Contains(p.From, feature.Group)
}
