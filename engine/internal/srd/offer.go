package srd

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// offering is a creature's actions, as they are being listed.
type offering struct {
	*fight
	*table.Offering

	actor int
}

func (f *fight) Offer(c int, into *table.Offering) {
	o := &offering{fight: f, Offering: into, actor: c}
	s := f.sheetOf(c)
	for i := range s.attacks {
		o.attackChoices(o.OnCreatures(&messages.Intent{IntentType: attackIntent, WeaponId: s.attacks[i].id}), &s.attacks[i])
		if w := s.attacks[i].weapon; w != nil && w.Versatile != nil {
			o.attackChoices(o.OnCreatures(&messages.Intent{IntentType: attackIntent, WeaponId: s.attacks[i].id, TwoHanded: true}), &s.attacks[i])
		}
	}
	w := f.walkerFor(c, false)
	o.Moves(&messages.Intent{IntentType: moveIntent}, costNames[movementCost], w.CanFly(), w.reach)
	o.activities()
	for _, name := range []string{dashIntent, "disengage", "dodge", "hide", searchIntent, "study", "escape_grapple", standUpIntent, "drop_prone", "flee", "surrender", table.Pass} {
		o.skills(o.Plain(&messages.Intent{IntentType: name}))
	}
	for _, in := range []*messages.Intent{
		{IntentType: "grapple"},
		{IntentType: "shove", Option: "prone"},
		{IntentType: "shove", Option: "push"},
		{IntentType: "help", Option: "attack"},
		{IntentType: "help", Option: "stabilize"},
	} {
		o.OnCreatures(in)
	}
	o.skills(o.OnCreatures(&messages.Intent{IntentType: "influence"}))
	for which := acrobatics; which < skillCount; which++ {
		if s.skills[which] != 0 {
			o.OnCreatures(&messages.Intent{IntentType: "help", Option: "check", Skill: skillNames[which]})
		}
	}
	o.Plain(&messages.Intent{IntentType: readyIntent, Trigger: &messages.Trigger{Type: cueNames[comesWithinCue]}, Readied: &messages.Intent{IntentType: attackIntent}})
	o.Plain(&messages.Intent{IntentType: "improvise", Text: "something else"})
	o.objects()
	o.reactions()
}

func (o *offering) activities() {
	s := o.sheetOf(o.actor)
	for _, k := range s.spells {
		aimed := k.activity
		if k.selfOnly {
			aimed = &activity{Options: k.Options}
		}
		if action := o.activity(&messages.Intent{IntentType: castIntent, SpellId: k.id}, aimed); action != nil {
			action.With = o.goesWith(k.activity)
			action.SlotLevels = slices.DeleteFunc(o.payableLevels(o.actor, k), func(level int32) bool { return level == 0 })
		}
	}
	for _, k := range o.featuresOf(o.actor) {
		for _, name := range k.BonusActions {
			o.through(name, k)
		}
		if k.usable() && k.BonusActions == nil && k.Alters == nil {
			o.feature(k.activity)
		}
	}
	for _, p := range s.pools {
		if p.item != nil && p.item.Use != nil {
			if in := (&messages.Intent{IntentType: itemIntent, ItemId: p.id}); p.item.Use.Casts == nil {
				o.activity(in, p.item.Use)
			} else {
				o.castings(in, p.item.Use)
			}
		}
	}
}

// feature offers each way to use a feature: one for each spell that it may cast.
func (o *offering) feature(a *activity) {
	in := &messages.Intent{IntentType: featureIntent, FeatureId: a.id}
	if a.Time == legendaryTime {
		in.IntentType = legendaryIntent
	}
	switch m := a.Move; {
	case a.Triggers != nil:
		o.Plain(in)
	case a.Shifts != nil && a.Target.Count > 0:
		o.OnCreatures(in)
	case a.Shifts != nil:
		if e := o.shifted(o.actor, a); e != nil {
			o.OnPlaces(in, e.Area.Origin, o.Map.Around(space.Body{Place: e.Area.Origin, Size: 1}, a.Shifts.Feet))
		}
	case a.Casts != nil:
		o.castings(in, a)
	case a.Strike != nil || m != nil && (m.Toward || m.Through != nil):
		o.OnCreatures(in)
	case m != nil && o.Map.HasPlaces():
		body := o.Bodies[o.actor]
		o.OnPlaces(in, body.Place, o.Map.Around(body, min(maxOfferedMove, o.walkerOn(o.actor, m).limit)))
	default:
		o.activity(in, cmp.Or(a.performs, a))
	}
}

func (o *offering) castings(via *messages.Intent, a *activity) {
	for i, cast := range a.Casts {
		in := &messages.Intent{IntentType: via.GetIntentType(), FeatureId: via.GetFeatureId(), ItemId: via.GetItemId(), SpellId: cast.Spell}
		if i > 0 && a.Casts[i-1].Spell == cast.Spell {
			in.SlotLevel = cast.Level
		}
		if cast.Self {
			o.Plain(in)
		} else {
			o.activity(in, cast.spell)
		}
	}
}

// through offers an ordinary action that a feature pays for.
func (o *offering) through(name string, k known) {
	switch name {
	case attackIntent:
		s := o.sheetOf(o.actor)
		for i, id := range s.attackIDs {
			if k.Strike == nil || slices.Contains(k.Strike, id) {
				o.attackChoices(o.OnCreatures(&messages.Intent{IntentType: name, FeatureId: k.id, WeaponId: id}), &s.attacks[i])
			}
		}
	case "grapple", "shove":
		o.OnCreatures(&messages.Intent{IntentType: name, FeatureId: k.id})
	case itemIntent:
		for _, p := range o.sheetOf(o.actor).pools {
			if p.item != nil && p.item.Use != nil && p.item.Use.Casts == nil && p.item.Use.Time == actionTime {
				o.activity(&messages.Intent{IntentType: name, FeatureId: k.id, ItemId: p.id}, p.item.Use)
			}
		}
	default:
		o.Plain(&messages.Intent{IntentType: name, FeatureId: k.id})
	}
}

// goesWith are the values of `with` for an attack or, if it is not nil, for a spell.
func (o *offering) goesWith(spell *activity) (with []string) {
	for _, k := range o.featuresOf(o.actor) {
		fits := spell == nil && slices.ContainsFunc(k.Triggers, func(t trigger) bool { return t.On == attacks || t.On == hits || t.On == misses || t.On == dealsDamage })
		if spell != nil && k.Alters != nil {
			fits = o.holds(k.Alters.When, new((&use{activity: spell, source: o.actor, level: spell.Level}).situation(o.actor)))
		}
		if !fits || o.payableLevels(o.actor, k) == nil {
			continue
		}
		if with = append(with, k.id); k.Options != nil {
			for _, option := range k.Options[1:] {
				with = append(with, k.id+":"+option)
			}
		}
	}
	return with
}

// maxOfferedMove bounds, in feet, the destinations listed for an activity's move. Farther ones can still be sent.
const maxOfferedMove = 40

func (o *offering) activity(in *messages.Intent, a *activity) (action *messages.LegalAction) {
	body, t := o.Bodies[o.actor], &a.Target
	switch {
	case t.Corpse:
		action = o.OnCorpses(in)
	case a.Triggers == nil && (t.Count > 0 && !a.centred() || a.Strike != nil):
		if action = o.OnCreatures(in); action != nil && t.Count > 1 && t.Shape == 0 && t.Spread == 0 {
			action.MaxTargets = t.Count
		}
	case t.Sends != nil:
		o.sendings(in, a)
	case t.Space && o.Map.HasPlaces():
		action = o.OnPlaces(in, body.Place, o.Map.Around(body, min(2*maxOfferedMove, a.Range)))
	case t.Shape != 0 && !a.centred() && o.Map.HasPlaces():
		var places []space.Place
		for _, c := range o.Known() {
			if p := o.Bodies[c].Place; !slices.Contains(places, p) {
				places = append(places, p)
			}
		}
		if action = o.OnPlaces(in, space.Place{}, places); action != nil {
			action.AimRange = cmp.Or(a.Range, t.Size)
		}
	default:
		action = o.Plain(in)
	}
	if action != nil {
		action.Options = a.Options
		o.activityChoices(action, a)
	}
	return action
}

// sendings offers an activity once for each creature that it can send somewhere.
func (o *offering) sendings(in *messages.Intent, a *activity) {
	offered := false
	for _, c := range o.Known() {
		if body := o.Bodies[c]; c != o.actor && o.holds(a.Target.Sends, new(between(o.actor, c))) {
			sending := proto.CloneOf(in)
			sending.TargetId, offered = o.ID(c), true
			o.OnPlaces(sending, body.Place, o.Map.Around(body, min(maxOfferedMove, a.Range)))
		}
	}
	if !offered {
		o.OnCreatures(in) // for the reason
	}
}

func (o *offering) objects() {
	cr := &o.creatures[o.actor]
	for i, p := range cr.sheet.pools {
		if cr.hands.count(i) > 0 {
			o.Plain(&messages.Intent{IntentType: "stow", ItemId: p.id})
			o.Plain(&messages.Intent{IntentType: "drop", ItemId: p.id})
		}
		if p.item != nil && (p.item.weapon != nil || p.item.isShield()) && cr.counts[i] > cr.hands.count(i) {
			o.Plain(&messages.Intent{IntentType: "draw", ItemId: p.id})
		}
	}
	for i, lying := range o.ground {
		if o.lyingNear(o.actor, lying.item) == i {
			o.Plain(&messages.Intent{IntentType: "pick_up", ItemId: lying.item.id})
		}
	}
	o.Doors()
	for i := range o.effects.Items {
		if e := &o.effects.Items[i]; o.dismissable(o.actor, e) {
			o.Plain(&messages.Intent{IntentType: dismissIntent, Effect: e.ID})
		}
		o.waysToEnd(&o.effects.Items[i])
	}
}

// waysToEnd offers to free a creature that is at hand from an effect, and to attack its web or the like.
func (o *offering) waysToEnd(e *active) {
	if e.Area != nil && e.Def.Bond != nil {
		o.Plain(&messages.Intent{IntentType: attackIntent, Effect: e.ID})
	}
	if e.Target == nobody || !o.Knows(o.actor, e.Target) {
		return
	}
	if e.Def.Rescue != nil && e.Def.wayOut(e.Target == o.actor) != nil && o.reachesInto(o.actor, e.Target) {
		o.Plain(&messages.Intent{IntentType: escapeIntent, Effect: e.ID, TargetId: o.ID(e.Target)})
	}
	if e.Def.Bond != nil {
		o.Plain(&messages.Intent{IntentType: attackIntent, Effect: e.ID})
	}
}
