package srd

import (
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Refusing homebrew that fits the schema, and would do nothing or could not work.

const (
	// Bounds of a file's effects and castings, and of those that are of a whole class's list and stand for hundreds.
	maxEffects, maxCastings, maxListsCast = 1024, 1024, 32
	maxEffectsOfEntry                     = 64
)

// vetter checks one file.
type vetter struct {
	file *library.Node
	// named are the ids that something refers to: an effect or a resource need do no more than be asked after.
	named map[string]bool
	// effects and given are the first to have each id.
	effects, given map[string]*library.Node
	listsCast      int
}

func vetHomebrew(file *library.Node) {
	v := vetter{file: file, named: map[string]bool{}, effects: map[string]*library.Node{}, given: map[string]*library.Node{}}
	for n := range file.All() {
		if n.Form.Refers != "" {
			v.named[n.Text] = true
		} else if n.Parent != nil && n.Parent.Form.Kind == library.Mapping && n.Parent.Form.Keys.Refers != "" {
			v.named[n.Key] = true
		}
	}
	if vetSizes(file); !file.Sound() {
		return
	}
	for _, n := range file.Get("effects").Kids() {
		v.effects[n.Key] = n
	}
	rules := map[string]func(*library.Node){
		"activity": v.activity, "step": vetStep, "effectDef": v.effect, "statBlock": v.statBlock, "casting": v.casting, "item": v.item,
		"weapon": vetGear, "armor": vetGear,
		"predicate": vetPredicate, "targeting": vetTargeting, "amount": vetAmount, "damage": vetAmount,
	}
	for n := range file.All() {
		if n.Form.Kind != library.Object {
			continue
		}
		if rule := rules[n.Form.Name]; rule != nil {
			rule(n)
		}
		if keys := needsOneOf[n.Form.Name]; keys != nil && !n.Has(keys...) {
			n.Refuse(refusal.New(messages.CodeMissingField, "", "needs one of: %s", strings.Join(keys, ", ")))
		}
		for _, pair := range goesWith[n.Form.Name] {
			if n.Has(pair[0]) && !n.Has(pair[1:]...) {
				n.Get(pair[0]).Refusef("does nothing without %s", strings.Join(pair[1:], " or "))
			}
		}
	}
	refuseCycles(file)
}

func vetSizes(file *library.Node) {
	counts := map[string]int{}
	for _, section := range file.Kids() {
		for _, entry := range section.Kids() {
			before := counts["effectDef"]
			for n := range entry.All() {
				counts[n.Form.Name]++
			}
			entry.Refuse(refusal.Count("", counts["effectDef"]-before, maxEffectsOfEntry, "effects"))
		}
	}
	file.Refuse(refusal.Count("", counts["effectDef"], maxEffects, "effects"))
	file.Refuse(refusal.Count("", counts["casting"], maxCastings, "spells to cast"))
}

// needsOneOf has, by type, the keys without all of which nothing comes of it.
var needsOneOf = map[string][]string{
	"saveStep": {"damage", "fail", "pass"}, "attackStep": {"damage", "hit", "miss"}, "statBlockAttack": {"damage", "hit", "unenforced"},
	"countStep": {"set", "add", "by", "at_least"}, "giveStep": {"count", "hold"}, "casting": {"spell", "list"}, "statBlockRoutine": {"slots"},
}

// goesWith has, by type, a key and then those of which it needs one.
var goesWith = map[string][][]string{
	"moveDef":   {{"onto", "through"}, {"enter", "through"}, {"lands", "through"}},
	"saveStep":  {{"half", "damage"}},
	"step":      {{"to_half", "share"}, {"else", "when", "first", "first_by"}, {"from", "cure", "cure_one"}},
	"tallyStep": {{"then", "reaches"}, {"reaches", "then"}},
	"targeting": {{"size", "shape"}, {"breadth", "shape"}, {"shape", "size"}},
	"activity":  {{"extra_damage", "triggers"}, {"armed", "triggers"}},
}

// describes are the keys of an activity that say what it is, when it can be used and what it costs. Any other does something.
var describes = []string{
	"name", "level", "school", "lists", "ritual", "time", "triggers", "requires", "range", "components", "concentration", "lasts", "target", "options", "magical",
	"ai", "uses", "uses_by", "recovery", "recharge", "once_per_round", "once_per_turn", "spends", "spends_slot", "takes", "armed", "later", "group", "needs", "short_rest_from",
}

// section is that of the file which has a node as an entry, or empty.
func section(n *library.Node) string {
	if n.Parent.Parent != nil && n.Parent.Parent.Parent == nil {
		return n.Parent.Key
	}
	return ""
}

func (v *vetter) activity(n *library.Node) {
	if n.Given(describes...) == nil && !v.named[n.Key] && !n.IsBuiltIn() && (!n.Parent.Is("item") || !n.Parent.Has("unenforced", "narrative")) {
		n.Refusef("does nothing: give it steps under `do`, or say what is `unenforced`")
	}
	block := n.Parent.Parent
	for _, key := range n.Given() {
		switch {
		case n.Form.Field(key).Owner.Name() == "endowment" && section(n) != "features":
			n.Get(key).Refusef("works only in an entry of `features`")
		case (key == "uses" || key == "uses_by") && n.Parent.Key == "spells":
			n.Get(key).Refusef("does not limit a spell; give it to a feature that `casts` the spell")
		case key == "performs" && !block.Is("statBlock"):
			n.Get(key).Refusef("works only in a stat block")
		case key == "passive" && (section(n) == "spells" || n.Parent.Is("item") || n.Parent.Key == "gives"):
			n.Get(key).Refusef("works only in a feature, a trait or one of an item's `features`")
		}
	}
	switch time := n.Get("time").String(); {
	case time == "legendary" && block.Is("statBlock") && block.Get("legendary_actions").Int() == 0:
		n.Get("time").Refusef("needs the stat block to have `legendary_actions`")
	case time == "reaction" && !n.Has("triggers", "unenforced", "narrative", "casts"):
		n.Get("time").Refusef("needs `triggers`")
	case n.Has("triggers") && (time == "" || time == "action" || time == "legendary"):
		n.Get("triggers").Refusef("need a `time` of reaction, bonus-action or free")
	}
	for entry := range n.Get("includes").All() {
		if id, _, _ := strings.Cut(entry.Text, ":"); entry.Form.Kind == library.Text {
			needs(entry, v.file, "features", builtIn().features, aFeature, id)
		}
	}
	for _, gift := range n.Get("spells").Kids() {
		for _, id := range gift.Get("ids").Kids() {
			needs(id, v.file, "spells", builtIn().spells, aSpell, id.Text)
		}
	}
	if n.Parent.Key == "gives" || block.Is("item") {
		v.shared(n)
	}
}

// shared refuses an activity that an effect or an item gives, if another has its id.
func (v *vetter) shared(n *library.Node) {
	other := v.given[n.Key]
	if other == nil {
		other = v.file.Get("features", n.Key)
	}
	if v.given[n.Key] = n; other != nil && entryOf(other) != entryOf(n) && !other.Same(n) {
		n.Refuse(refusal.New(messages.CodeDuplicateID, "", "is also the id of %s", other.Path()))
	}
}

func entryOf(n *library.Node) *library.Node {
	for section(n) == "" {
		n = n.Parent
	}
	return n
}

// needs refuses a node for an id that neither a section of the file nor the built-in content has. It is for what compiling looks up at once.
func needs[T any](n, file *library.Node, section string, usual map[string]*T, kind, id string) {
	if usual[id] == nil && file.Get(section, id) == nil && n.Heeded() {
		n.Refuse(refusal.Unknown(messages.CodeUnknownContent, "", kind, id, append(keysOf(file.Get(section)), slices.Sorted(maps.Keys(usual))...)))
	}
}

func keysOf(mappings ...*library.Node) (keys []string) {
	for _, mapping := range mappings {
		for _, n := range mapping.Kids() {
			keys = append(keys, n.Key)
		}
	}
	return keys
}

// among refuses a text, which may be nil, that is not one of some ids.
func among(n *library.Node, kind string, ids []string) {
	if n != nil && !slices.Contains(ids, n.Text) {
		n.Refuse(refusal.Unknown(messages.CodeUnknownContent, "", kind, n.Text, ids))
	}
}

// vetAlwaysOn refuses, in a passive or an edge, what only an applied effect has.
func vetAlwaysOn(n *library.Node) {
	for _, key := range n.Given() {
		switch {
		case n.Key == "edge" && !slices.Contains([]string{"id", "when", "rolls", "extra_damage", "damage_dice", "on", "once_per_turn"}, key):
			n.Get(key).Refusef("works only in the item's `passive`")
		case n.Key == "passive" && slices.Contains(onlyApplied, key):
			n.Get(key).Refusef("works only in an effect that a step applies")
		}
	}
}

var onlyApplied = []string{"lasts", "limit", "ends_if", "ends_beyond", "save_ends", "escape", "rescue", "bond", "gives", "away", "controls", "shares_damage", "shunts"}

func (v *vetter) effect(n *library.Node) {
	vetAlwaysOn(n)
	id, bare := n.Get("id").String(), n.Given("id", "internal", "lasts", "limit", "ends_if", "dc", "reach") == nil
	owner := n.Within("activity", "statBlockAttack")
	switch other := v.effects[id]; {
	case section(n) == "effects" && id != "":
		n.Get("id").Refusef("is not needed: its key is its id")
	case id == "":
	case other == nil:
		v.effects[id] = n
	case entryOf(other) != entryOf(n) || !other.Same(n) && n.Given("id") != nil:
		n.Get("id").Refuse(refusal.New(messages.CodeDuplicateID, "", "is also the id of %s", other.Path()))
	default:
		return
	}
	// With no id of its own it has its owner's, which may be what is asked after.
	asked := v.named[id] || id == "" && (v.named[entryOf(n).Key] || owner != nil && (v.named[owner.Key] || v.named[entryOf(n).Key+"-"+owner.Key]))
	if bare && !asked && !n.IsBuiltIn() && n.Key != "grapple" && !owner.Has("unenforced", "narrative") && !entryOf(n).Has("unenforced", "narrative") {
		n.Refusef("does nothing, and nothing asks after it")
	}
	if area := n.Get("area"); area != nil && !n.IsBuiltIn() && (owner == nil || !area.Has("emanation") && !anyActivity(n, func(a *library.Node) bool { return a.Get("target").Has("shape") })) {
		area.Refusef("needs an `emanation`, or an activity whose `target` has a `shape`")
	}
	if n.Get("shape") != nil && !anyActivity(n, func(a *library.Node) bool { return a.Has("template") }) {
		n.Get("shape").Refusef("needs its activity to have a `template`")
	}
}

// anyActivity reports whether something holds of an activity that a node is in.
func anyActivity(n *library.Node, holds func(*library.Node) bool) bool {
	for n = n.Within("activity"); n != nil; n = n.Within("activity") {
		if holds(n) {
			return true
		}
	}
	return false
}

func (v *vetter) item(n *library.Node) {
	base := builtIn().items[n.Get("is").String()]
	if n.Has("bonus") && (!n.Has("of", "is", "weapon", "bundle") || base != nil && base.Armor != nil) {
		n.Get("bonus").Refusef("is for a weapon's attacks; for AC, write `passive: {ac: 1}`")
	}
	if n.Has("charges") && !n.Has("use", "features") && !v.named[n.Key+"-"+chargesPool] {
		n.Get("charges").Refusef("do nothing without `use` or `features`")
	}
	if section(n) == "items" && v.file.Get("weapons", n.Key) != nil {
		n.Refuse(refusal.New(messages.CodeDuplicateID, "", "is also the id of a weapon"))
	}
	for part := range n.All() {
		if charges := part.Get("spends", chargesPool); part.Is("activity") && charges.Int() > n.Get("charges").Int() {
			charges.Refusef("is more than the item's `charges`")
		}
	}
}

// vetGear lets an item that is a kind of others give only the figures that differ.
func vetGear(n *library.Node) {
	for _, key := range []string{"category", "damage", "type", "kind"} {
		if n.Form.Field(key) != nil && !n.Has(key) && (key == "type" || !n.Parent.Has("of", "is")) {
			n.Refuse(refusal.Missing(key))
		}
	}
	thrown := slices.ContainsFunc(n.Get("properties").Kids(), func(p *library.Node) bool { return p.Text == "thrown" })
	if (thrown || n.Has("ranged")) && !n.Has("range") && !n.Parent.Has("of", "is") {
		n.Refuse(refusal.Missing("range"))
	}
}

func (v *vetter) casting(n *library.Node) {
	if spell := n.Get("spell"); spell != nil {
		needs(spell, v.file, "spells", builtIn().spells, aSpell, spell.Text)
	}
	switch {
	case !n.Has("list"):
	case n.Has("spell"):
		n.Get("list").Refusef("give this or a spell, not both")
	case n.Parent.Parent.Is("spellcasting"):
		n.Get("list").Refusef("works only under `casts`")
	default:
		v.listsCast++
		n.Refuse(refusal.Count("list", v.listsCast, maxListsCast, "lists to cast from, with all before it"))
	}
}

func (v *vetter) statBlock(n *library.Node) {
	attacks, spells := []string{"unarmed-strike"}, []string{}
	for _, attack := range n.Get("attacks").Kids() {
		id := attack.Get("id")
		if slices.Contains(attacks[1:], id.Text) {
			id.Refuse(refusal.New(messages.CodeDuplicateID, "", "an earlier attack has this id"))
		}
		if attacks = append(attacks, id.Text); attack.Get("reach").Int() == 0 && attack.Get("range", "0").Int() == 0 {
			attack.Refuse(refusal.New(messages.CodeMissingField, "", "needs a `reach` or a `range`"))
		} else if attack.Get("range", "1").Int() < attack.Get("range", "0").Int() {
			attack.Get("range").Refusef("is the normal range and then the long one, which cannot be less")
		}
	}
	for _, cast := range n.Get("spellcasting", "spells").Kids() {
		spells = append(spells, castPrefix+cast.Get("spell").String())
	}
	moves := slices.Concat(attacks, spells, keysOf(n.Get("traits"), n.Get("actions")), []string{"spellcasting"})
	for _, feature := range n.Get("features").Kids() {
		needs(feature, v.file, "features", builtIn().features, aFeature, feature.Text)
		moves = append(moves, feature.Text)
	}
	for part := range n.All() {
		switch list := part.Parent; {
		case part.Is("activity") && part.Has("performs"):
			among(part.Get("performs"), "action", keysOf(n.Get("actions")))
		case part.Is("activity") && list == n.Get("traits") && n.Get("actions", part.Key) != nil:
			part.Refuse(refusal.New(messages.CodeDuplicateID, "", "is also the id of an action"))
		case list == n.Get("fly_by_option") && !slices.ContainsFunc(n.Get("options").Kids(), func(option *library.Node) bool { return option.Text == part.Key }):
			part.Refusef("is not among the `options`")
		case part.Form.Kind != library.Text || list.Form.Kind != library.Sequence:
		case list.Key == "strike":
			among(part, "attack", attacks)
		case list.Parent.Key == "multiattack" || list.Parent.Key == "slots":
			among(part, "attack or action", moves)
		}
	}
}

func vetTargeting(n *library.Node) {
	if n.Get("shape").String() == "wall" && max(n.Get("size").Int(), n.Get("ring").Int()) > maxWall {
		n.Refusef("is a wall, whose `size` and `ring` may be up to %d", maxWall)
	}
	if n.Has("repeats", "or_self", "spread", "corpse", "thrown") && n.Get("count").Int() == 0 && !n.Has("count_by", "shape") {
		n.Refuse(refusal.Missing("count"))
	}
}

func vetAmount(n *library.Node) {
	if entry := entryOf(n); n.Has("per_slot") && section(entry) == "spells" && entry.Get("level").Int() == 0 {
		n.Get("per_slot").Refusef("does nothing in a cantrip; write `cantrip: true`")
	}
	if n.Given("type", "types", "chosen_type", "same_type", "explodes", "when", "once_per_turn", "of", "halved", "cantrip") == nil {
		n.Refuse(refusal.Missing("dice"))
	}
}

func vetPredicate(n *library.Node) {
	for _, kid := range n.Kids() {
		if !n.Has(kid.Key) {
			kid.Refusef("would not be tested when it is false or empty; for the opposite, use `not`")
		}
	}
	// Each looks at every creature, for each that the one around it looks at.
	for outer := n.Within("predicate"); n.Key == "beside" && outer != nil; outer = outer.Within("predicate") {
		if outer.Key == "beside" {
			n.Refusef("cannot be within another `beside`")
		}
	}
}
