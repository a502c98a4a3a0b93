package srd

import (
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Refusing steps of homebrew that are in the wrong place, or that would go on for ever.

// notVerbs are the keys of a step that are no verb.
var notVerbs = []string{"when", "else", "to", "within", "around", "first", "first_by", "neediest", "from", "to_half"}

// setting is where some verbs have something to work on: in an activity with one of some triggers, or in one of some hooks.
type setting struct {
	verbs, triggers, hooks []string
}

var settings = []setting{
	{verbs: []string{"counter"}, triggers: []string{"spell_cast", "targeted"}},
	{verbs: []string{"deflect", "reflect"}, triggers: []string{"targeted", "spell_cast"}},
	{verbs: []string{"reduce", "halve"}, triggers: []string{"to_be_damaged", "other_to_be_damaged"}, hooks: []string{"to_be_damaged"}},
	{verbs: []string{"succeed", "add_to_roll", "take_from_roll", "reroll", "refund"}, triggers: []string{"test_fails", "test_passes"}},
	{verbs: []string{"foil", "divert"}, hooks: []string{"attacked", "to_be_hit", "casts"}},
	{verbs: []string{"forgo_advantage", "mastery"}, triggers: []string{"attacks", "hits", "misses"}, hooks: []string{"attack_roll", "hits"}},
}

// site is where a step is.
type site struct {
	// hook, or else activity, runs it. Both are empty for one of an attack or a rescue.
	hook     string
	activity *library.Node
	// effect is the one that it can end, or nil.
	effect *library.Node
}

func siteOf(step *library.Node) (at site) {
	n := step
	for ; !n.Parent.Is("effectDef") && !n.Parent.Is("activity") && !n.Parent.Is("statBlockAttack"); n = n.Parent {
		if at.hook = n.Key; at.effect == nil && n.Is("tallyStep") {
			at.effect = n
		}
	}
	if n.Key != "on" {
		at.hook = ""
	}
	switch owner := n.Parent; {
	case at.effect != nil:
		if owner.Is("activity") {
			at.activity = owner
		}
	case owner.Is("effectDef"):
		at.effect = owner
	case owner.Is("activity") && owner.Parent.Key == "gives":
		at.activity, at.effect = owner, owner.Parent.Parent
	case owner.Is("activity"):
		at.activity = owner
	}
	return at
}

func (at site) is(s setting) bool {
	return slices.Contains(s.hooks, at.hook) ||
		slices.ContainsFunc(at.activity.Get("triggers").Kids(), func(t *library.Node) bool { return slices.Contains(s.triggers, t.Get("on").String()) })
}

func (s setting) String() string {
	var places []string
	if s.triggers != nil {
		places = append(places, "an activity with the trigger "+strings.Join(s.triggers, " or "))
	}
	if s.hooks != nil {
		places = append(places, "the hook "+strings.Join(s.hooks, " or "))
	}
	return strings.Join(places, ", or ")
}

func vetStep(n *library.Node) {
	switch verbs := n.Given(notVerbs...); {
	case len(verbs) > 1:
		n.Get(verbs[1]).Refusef("is a second verb, beside `%s`; give each its own step", verbs[0])
	case len(verbs) == 1:
		vetVerb(n.Get(verbs[0]), siteOf(n))
	case !n.Has("else"):
		n.Refuse(refusal.New(messages.CodeMissingField, "", "has no verb, such as `damage` or `apply`"))
	}
	switch to, at := n.Get("to"), siteOf(n); {
	case n.Has("within") && n.Has("to", "around"):
		n.Get("within").Refusef("takes the place of `to` and `around`")
	case to != nil && n.Has("around") && (to.Text != "source" || at.activity == nil || at.activity.Has("target")):
		to.Refusef("does nothing with `around`, which goes by the targets")
	case to.String() == "bearer" && at.effect == nil:
		to.Refusef("has a bearer only in an effect's hook, or in an activity that an effect gives")
	case to.String() == "dealer" && at.hook == "" && !at.activity.Has("triggers"):
		to.Refusef("has a dealer only in an effect's hook, or in an activity with `triggers`")
	}
}

func vetVerb(verb *library.Node, at site) {
	for _, s := range settings {
		if slices.Contains(s.verbs, verb.Key) && !at.is(s) {
			verb.Refusef("works only in %s", s)
		}
	}
	onOwnEffect := slices.Contains([]string{"end", "extend", "become", "drift", "end_area"}, verb.Key) || verb.Key == "tally" && !verb.Has("of")
	switch {
	case verb.Form.Kind == library.Number && verb.Int() == 0 && verb.Key != "set_hp", verb.Text == "none":
		verb.Refusef("does nothing as %s", verb.Text)
	case onOwnEffect && at.effect == nil:
		verb.Refusef("works only in an effect's hook, or in an activity that an effect gives")
	case onOwnEffect && (at.effect.Key == "passive" || at.effect.Key == "edge"):
		verb.Refusef("cannot change a `passive` or an `edge`, which is always on")
	case verb.Key == "teleport" && !at.activity.Get("target").Has("space"):
		verb.Refusef("needs its activity's `target` to be a `space`")
	case verb.Key == "spawn" && !verb.Has("template") && !anyActivity(verb, func(a *library.Node) bool { return a.Has("template") }):
		verb.Refuse(refusal.Missing("template"))
	}
}

// castingsIn are the spells that any activity in an entry casts.
func castingsIn(entry *library.Node) (castings []*library.Node) {
	for n := range entry.All() {
		if n.Is("casting") {
			castings = append(castings, n)
		}
	}
	return castings
}

// link is a text by which one part of a file leads to another, at once and with no end.
type link struct{ by, to *library.Node }

// refuseCycles refuses an action that performs itself, an attack that strikes with itself, a spell that casts itself,
// a feature that includes itself and a monster that spawns itself as it arrives, by however many steps.
func refuseCycles(file *library.Node) {
	const open, closed = 1, 2
	state := map[*library.Node]int{}
	var visit func(*library.Node)
	visit = func(n *library.Node) {
		state[n] = open
		for _, l := range linksOf(file, n) {
			if state[l.to] == open {
				l.by.Refusef("leads back to %s, and so would never end", l.to.Path())
			} else if l.to != nil && state[l.to] == 0 {
				visit(l.to)
			}
		}
		state[n] = closed
	}
	for n := range file.All() {
		if state[n] == 0 && (n.Is("activity") || n.Is("statBlockAttack") || n.Is("statBlock")) {
			visit(n)
		}
	}
}

func linksOf(file, n *library.Node) (links []link) {
	block := n.Within("statBlock")
	if performs := n.Get("performs"); performs != nil {
		links = append(links, link{performs, block.Get("actions", performs.Text)})
	}
	for _, cast := range n.Get("casts").Kids() {
		for _, spell := range file.Get("spells").Kids() {
			listed := func(list *library.Node) bool { return list.Text == cast.Get("list").String() }
			if spell.Key == cast.Get("spell").String() || slices.ContainsFunc(spell.Get("lists").Kids(), listed) && spell.Get("level").Int() <= cast.Get("level").Int() {
				links = append(links, link{cast, spell})
			}
		}
	}
	for entry := range n.Get("includes").All() {
		id, _, _ := strings.Cut(entry.Text, ":")
		links = append(links, link{entry, file.Get("features", id)})
	}
	for part := range n.All() {
		switch {
		case !part.Is("step"):
		case n.Is("statBlock") && part.Has("spawn") && siteOf(part).hook == "start" && !part.Has("when"):
			links = append(links, link{part.Get("spawn"), file.Get("monsters", part.Get("spawn", "template").String())})
		case n.Is("statBlockAttack") && part.Within("effectDef") == nil && !part.Has("when"):
			for _, attack := range block.Get("attacks").Kids() {
				if id := part.Get("strike", "0"); id.String() == attack.Get("id").String() {
					links = append(links, link{id, attack})
				}
			}
		}
	}
	return links
}
