package srd

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/space"
)

// What a file of homebrew may hold. It follows from the schema's types, so a new field needs a hint here only
// if it names something, or if its numbers go below 0 or above 1,000.

// homebrewFile is a host's own content for the srd ruleset. Each section has entries by id.
type homebrewFile struct {
	// Monsters are stat blocks, for a member's template.
	Monsters map[string]*statBlock
	// Spells are for a sheet's spells, or a stat block's.
	Spells map[string]*activity
	// Features are for a sheet's features, or a stat block's.
	Features map[string]*activity
	// Items and Weapons are for a sheet's equipment.
	Items   map[string]*item
	Weapons map[string]*weapon
	// Effects are those that steps or the GM apply by id.
	Effects map[string]*effectDef
	// Defs is not read. It is a place for YAML anchors.
	Defs any
}

// The kinds of thing that a text may name.
const (
	anEffect   = "effect"
	aSpell     = "spell"
	aFeature   = "feature"
	aMonster   = "monster"
	anItem     = "item"
	aSupply    = "ammunition"
	aCaster    = "spellcasting class"
	aClass     = "class"
	aKind      = "item or kind of item"
	aGroup     = "feature or group"
	anActivity = "attack, activity or resource"
)

const (
	maxTargets = 100
	// maxRange is 100 miles, and maxSpan a mile.
	maxRange = 528_000
	maxSpan  = 5280
	// Each square of a wall is looked at with all those of its flank.
	maxWall, maxFlank = 300, 30
	// The dice of one expression, and of one that is multiplied by a level or the like.
	maxDice, maxScaledDice, maxSides = 100, 10, 100
)

var (
	schools     = []string{"abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation"}
	kindsOfItem = []string{"weapons", "melee-weapons", "light-armor", "medium-armor", "heavy-armor", "ammunition"}
)

var homebrewForm = sync.OnceValue(func() *library.Form {
	return library.File[homebrewFile](&library.Describer{Special: specialForm, Hints: slices.Concat(figureHints(), nameHints())})
})

func hint(fields string, h library.Hint) library.Hinted {
	return library.Hinted{Fields: fields, Hint: h}
}

func figureHints() []library.Hinted {
	between := library.Between
	return []library.Hinted{
		hint("statBlock.size statBlock.type statBlock.ac statBlock.hp statBlock.abilities statBlockAttack.id spellcasting.ability saveStep.ability trigger.on "+
			"rollStep.die rollStep.rows countStep.id bond.hp vulnerability.to rollModifier.to", library.Required),
		hint(".ac .dc .initiative .bonus .attack statBlock.saves statBlock.skills", between(-maxAC, maxAC)),
		hint("statBlock.ac saveStep.dc casting.dc spellcasting.dc effectDef.dc effectDef.least_ac baseAC.base", between(0, maxAC)),
		hint("effectDef.speed step.lift countStep.set countStep.add giveStep.count", between(-maxFeet, maxFeet)),
		hint("step.exhaust effectDef.grows", between(-fatalExhaustion, fatalExhaustion)),
		hint("statBlock.abilities effectDef.abilities", between(1, 30)),
		hint("statBlock.hp bond.hp", between(1, maxHP)),
		hint("spawnStep.hp step.set_hp predicate.hp_at_most", between(0, maxHP)),
		hint("predicate.died_within", between(-1, maxHP)),
		hint("statBlock.xp statBlock.lair_xp", between(0, maxXP)),
		hint("statBlock.proficiency activity.hp_per_level casting.times spawnStep.count", between(0, maxLevel)),
		hint("activity.level casting.level spirit.level spellGift.level alteration.upcast activity.free_from_slot predicate.slot_level", between(0, maxSpellLevel)),
		hint(".recharge", between(1, 6)),
		hint(".attacks activity.strikes targeting.points statBlock.legendary_actions", between(0, maxRoutine)),
		hint("statBlock.multiattack statBlockRoutine.slots", library.AtMost(maxRoutine)),
		hint("activity.range effectDef.ends_beyond effectDef.controls predicate.within", between(0, maxRange)),
		hint("targeting.size", between(0, maxSpan)),
		hint("areaDef.flank", between(0, maxFlank)),
		hint("activity.spends activity.forgoes", between(1, maxFeet)),
		hint("targeting.count targeting.per_slot", between(0, maxTargets)),
		hint("rollStep.die", between(2, maxSides)),
		hint("rollStep.rows", library.OfKeys(between(1, maxSides))),
		hint("rollModifier.floor rollModifier.critical predicate.natural", between(1, 20)),
		hint(".per_slot .per_level .per_modifier .per_point .per_tally", func(f *library.Field) {
			if f.Kind == library.Text {
				f.Parse = diceUpTo(maxScaledDice)
			}
		}),
	}
}

func nameHints() []library.Hinted {
	refers, oneOf := library.Refers, library.OneOf
	intents := make([]string, len(intentTypes))
	for i := range intents {
		intents[i] = intentTypes[i].Name
	}
	return []library.Hinted{
		hint("effectDef.id statBlockAttack.id spellGift.pool activity.group", library.Defines),
		hint("effectDef.gives item.features statBlock.traits statBlock.actions statBlock.counters", library.OfKeys(library.Defines)),
		hint(".ignores step.effect step.remove step.release effectDef.suspended_by shiftDef.area tallyStep.of predicate.has predicate.has_own predicate.keeps predicate.full predicate.weapon_of", refers(anEffect)),
		hint("casting.spell spellGift.ids", refers(aSpell)),
		hint("statBlock.features prerequisite.features", refers(aFeature)),
		hint("spawnStep.template choiceOfBlock.also", refers(aMonster)),
		hint("giveStep.item rescue.item item.is item.leaves", refers(anItem)),
		hint("weapon.ammunition", refers(aSupply)),
		hint("item.attuned_by", refers(aCaster)),
		hint(".lists .list", refers(aClass)),
		hint("item.of", refers(aKind)),
		hint("picking.from", refers(aGroup)),
		hint(".strike .per activity.draws countStep.id spawnStep.spent bond.pool effectDef.blocks predicate.activity predicate.by predicate.through predicate.adds "+
			"predicate.feature predicate.spent .weapons", refers(anActivity)),
		hint("activity.spends activity.forgoes predicate.left", library.OfKeys(refers(anActivity))),
		hint(".school", oneOf("school", schools...)),
		hint("statBlock.cr", oneOf("Challenge Rating", ratings()...)),
		hint("weapon.category", oneOf("category", "simple", "martial")),
		hint("activity.bonus_actions step.take", oneOf("intent", intents...)),
	}
}

func ratings() []string {
	all := []string{"0", "1/8", "1/4", "1/2"}
	for cr := 1; cr <= 30; cr++ {
		all = append(all, strconv.Itoa(cr))
	}
	return all
}

func (giftSet) form(d *library.Describer) *library.Form { return d.Describe(reflect.TypeFor[[]gift]()) }

func (set[T]) form(d *library.Describer) *library.Form { return d.Describe(reflect.TypeFor[[]T]()) }

func (byLevel[T]) form(d *library.Describer) *library.Form {
	form := d.Describe(reflect.TypeFor[map[int32]T]())
	form.OrOne, form.Keys.Max = true, maxLevel
	return form
}

// specialForm has the forms of the types that read themselves.
func specialForm(d *library.Describer, t reflect.Type) *library.Form {
	words := func(what string, all []string) *library.Form {
		return &library.Form{Kind: library.Text, What: what, Words: slices.DeleteFunc(slices.Clone(all), func(word string) bool { return word == "" })}
	}
	switch value := reflect.Zero(t).Interface().(type) {
	case interface{ vocabulary() (string, []string) }:
		return words(value.vocabulary())
	case interface {
		form(*library.Describer) *library.Form
	}:
		return value.form(d)
	case featureTable:
		return value.written.form(d)
	case challenge:
		return words("Challenge Rating", ratings())
	case space.Shape:
		var shapes []string
		for shape := space.Sphere; shape <= space.Wall; shape++ {
			shapes = append(shapes, shape.String())
		}
		return words("shape", shapes)
	case dice.Expression:
		return &library.Form{Kind: library.Text, Parse: diceUpTo(maxDice)}
	case duration:
		return &library.Form{Kind: library.Text, Parse: func(text string) error {
			if err := new(duration).UnmarshalText([]byte(text)); err != nil {
				return fmt.Errorf(`%w; write one such as "10 minutes" or "end of target's next turn"`, err)
			}
			return nil
		}}
	default:
		return nil
	}
}

func diceUpTo(most int32) func(string) error {
	return func(text string) error {
		e, err := dice.ParseField("", text)
		count, sides := int32(0), int32(0)
		for _, term := range e.Terms {
			count, sides = count+term.Count, max(sides, term.Sides)
		}
		if err == nil && (count > most || sides > maxSides || max(e.Constant, -e.Constant) > 100*most) {
			return fmt.Errorf("may have up to %d dice of up to %d sides, and add up to %d", most, maxSides, 100*most)
		}
		return err
	}
}
