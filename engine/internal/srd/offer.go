package srd

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// offering lists a creature's actions by planning each, so that it offers
// nothing that Act would refuse.
type offering struct {
	*fight

	actor int
	allow func(*messages.Intent) error
	into  *messages.LegalActionsResponse
}

func (f *fight) Offer(c int, allow func(*messages.Intent) error, into *messages.LegalActionsResponse) {
	o := &offering{fight: f, actor: c, allow: allow, into: into}
	s := f.sheetOf(c)
	for i := range s.attacks {
		o.onCreatures(&messages.Intent{IntentType: attackIntent, WeaponId: s.attacks[i].id})
		if w := s.attacks[i].weapon; w != nil && w.Versatile != nil {
			o.onCreatures(&messages.Intent{IntentType: attackIntent, WeaponId: s.attacks[i].id, TwoHanded: true})
		}
	}
	o.moves()
	o.activities()
	for _, name := range []string{dashIntent, "disengage", "dodge", "hide", searchIntent, "study", "escape_grapple", standUpIntent, "drop_prone", "flee", "surrender", table.Pass} {
		o.plain(&messages.Intent{IntentType: name})
	}
	for _, in := range []*messages.Intent{
		{IntentType: "grapple"},
		{IntentType: "shove", Option: "prone"},
		{IntentType: "shove", Option: "push"},
		{IntentType: "help", Option: "attack"},
		{IntentType: "help", Option: "stabilize"},
		{IntentType: "influence"},
	} {
		o.onCreatures(in)
	}
	for which := acrobatics; which < skillCount; which++ {
		if s.skills[which] != 0 {
			o.onCreatures(&messages.Intent{IntentType: "help", Option: "check", Skill: skillNames[which]})
		}
	}
	o.plain(&messages.Intent{IntentType: readyIntent, Trigger: &messages.Trigger{Type: cueNames[comesWithinCue]}, Readied: &messages.Intent{IntentType: attackIntent}})
	o.plain(&messages.Intent{IntentType: "improvise", Text: "something else"})
	o.objects()
}

func (o *offering) try(in *messages.Intent) (plan, error) {
	if err := o.allow(in); err != nil {
		return plan{}, err
	}
	p, err := o.plan(&act{actor: o.actor, in: in})
	return p, refusal.Under("intent", err)
}

func (o *offering) refuse(in *messages.Intent, why error) {
	o.into.Refused = append(o.into.Refused, &messages.RefusedAction{Intent: in, Reason: refusal.From(why)})
}

func (o *offering) accept(action *messages.LegalAction) *messages.LegalAction {
	o.into.Actions = append(o.into.Actions, action)
	return action
}

// plain offers an intent that needs nothing more. It returns nil if that is refused.
func (o *offering) plain(in *messages.Intent) *messages.LegalAction {
	p, err := o.try(in)
	if err != nil {
		o.refuse(in, err)
		return nil
	}
	return o.accept(&messages.LegalAction{Intent: in, Cost: costNames[p.cost]})
}

// known lists the creatures that the actor could name: enemies first, the nearest
// first, so that a refusal gives the likeliest reason.
func (o *offering) known() (creatures []int) {
	for c := range o.creatures {
		if o.present(c) && o.knows(o.actor, c) {
			creatures = append(creatures, c)
		}
	}
	rank := func(c int) int32 {
		if o.Allies(o.actor, c) {
			return 2*space.Far + o.Distance(o.actor, c)
		}
		return o.Distance(o.actor, c)
	}
	slices.SortStableFunc(creatures, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	return creatures
}

// among offers an intent with those of count ways to complete it that are accepted.
func (o *offering) among(in *messages.Intent, count int, complete func(int, *messages.Intent), list func(int, *messages.LegalAction)) *messages.LegalAction {
	action, candidate := &messages.LegalAction{Intent: in}, proto.CloneOf(in)
	why := o.allow(in)
	if why != nil {
		count = 0
	}
	for i := range count {
		complete(i, candidate)
		if p, err := o.try(candidate); err == nil {
			action.Cost = costNames[p.cost]
			list(i, action)
		} else {
			why = cmp.Or(why, err)
		}
	}
	if action.GetCost() != "" {
		return o.accept(action)
	}
	o.refuse(in, cmp.Or(why, refusal.New(messages.CodeInvalidTarget, "intent", "there is nobody and nowhere to use it on")))
	return nil
}

func (o *offering) onCreatures(in *messages.Intent) *messages.LegalAction {
	ids := o.IDs(o.known())
	return o.among(in, len(ids), func(i int, in *messages.Intent) { in.TargetId = ids[i] },
		func(i int, action *messages.LegalAction) { action.TargetIds = append(action.TargetIds, ids[i]) })
}

func (o *offering) onPlaces(in *messages.Intent, from space.Place, places []space.Place) *messages.LegalAction {
	return o.among(in, len(places), func(i int, in *messages.Intent) { in.TargetZoneId = o.Map.Address(from, places[i]) },
		func(i int, action *messages.LegalAction) {
			action.Destinations = append(action.Destinations, &messages.Destination{ZoneId: o.Map.Address(from, places[i])})
		})
}

// maxDestinations bounds the places listed for a move. The cheapest are kept.
const maxDestinations = 4096

// moves lists the places at the creature's height and, for a flier, those straight above and below.
func (o *offering) moves() {
	in, w, here := &messages.Intent{IntentType: moveIntent}, o.walkerFor(o.actor, false), o.Bodies[o.actor].Place
	if _, err := o.try(in); !refusal.Is(err, messages.CodeMissingField) {
		o.refuse(in, err)
		return
	}
	action, places := &messages.LegalAction{Intent: in, Cost: costNames[movementCost]}, w.reach()
	for _, p := range places[:min(len(places), maxDestinations)] {
		action.Destinations = append(action.Destinations, &messages.Destination{ZoneId: o.Map.Address(here, p.Place), Cost: p.Cost, Provokes: p.Risk > 0})
	}
	for _, step := range [...]int16{1, -1} {
		for to := here; w.canFly() && o.Map.IsGrid(); {
			to.Z += step
			zoneID := o.Map.Address(here, to)
			p, err := o.try(&messages.Intent{IntentType: moveIntent, TargetZoneId: zoneID})
			if err != nil {
				break
			}
			action.Destinations = append(action.Destinations, &messages.Destination{ZoneId: zoneID, Cost: w.costOf(p.path), Provokes: o.strikers(o.actor, &p) != nil})
		}
	}
	if action.Destinations == nil {
		o.refuse(in, refusal.New(messages.CodeNotEnoughMovement, "intent.target_zone_id", "%s cannot get anywhere", o.Quoted(o.actor)))
		return
	}
	o.accept(action)
}

func (o *offering) activities() {
	s := o.sheetOf(o.actor)
	for _, k := range s.spells {
		if action := o.activity(&messages.Intent{IntentType: castIntent, SpellId: k.id}, k.activity); action != nil {
			action.SlotLevels = slices.DeleteFunc(o.payableLevels(o.actor, k), func(level int32) bool { return level == 0 })
		}
	}
	for _, k := range s.features {
		for _, name := range k.BonusActions {
			o.plain(&messages.Intent{IntentType: name, FeatureId: k.id})
		}
		if k.Do != nil {
			o.activity(&messages.Intent{IntentType: featureIntent, FeatureId: k.id}, k.activity)
		}
	}
	for _, p := range s.pools {
		if p.item != nil && p.item.Use != nil {
			o.activity(&messages.Intent{IntentType: itemIntent, ItemId: p.id}, p.item.Use)
		}
	}
}

func (o *offering) activity(in *messages.Intent, a *activity) (action *messages.LegalAction) {
	body, t := o.Bodies[o.actor], &a.Target
	switch {
	case a.Triggers == nil && t.Count > 0:
		if action = o.onCreatures(in); action != nil && t.Count > 1 {
			action.MaxTargets = t.Count
		}
	case t.Space && o.Map.HasPlaces():
		action = o.onPlaces(in, body.Place, o.Map.Around(body, a.Range))
	case t.Shape != 0 && t.Shape != space.Emanation && o.Map.HasPlaces():
		var places []space.Place
		for _, c := range o.known() {
			if p := o.Bodies[c].Place; !slices.Contains(places, p) {
				places = append(places, p)
			}
		}
		if action = o.onPlaces(in, space.Place{}, places); action != nil {
			action.AimRange = cmp.Or(a.Range, t.Size)
		}
	default:
		action = o.plain(in)
	}
	return action
}

func (o *offering) objects() {
	cr := &o.creatures[o.actor]
	for i, p := range cr.sheet.pools {
		if cr.hands.count(i) > 0 {
			o.plain(&messages.Intent{IntentType: "stow", ItemId: p.id})
			o.plain(&messages.Intent{IntentType: "drop", ItemId: p.id})
		}
		if p.item != nil && (p.item.weapon != nil || p.item.isShield()) && cr.counts[i] > cr.hands.count(i) {
			o.plain(&messages.Intent{IntentType: "draw", ItemId: p.id})
		}
	}
	for i, lying := range o.ground {
		if o.lyingNear(o.actor, lying.item) == i {
			o.plain(&messages.Intent{IntentType: "pick_up", ItemId: lying.item.id})
		}
	}
	for i, door := range o.Map.Doors() {
		if in := (&messages.Intent{IntentType: doorIntent, DoorId: door.ID}); door.Beside(o.Bodies[o.actor]) {
			if o.DoorIsOpen(i) {
				in.IntentType = "close_door"
			}
			o.plain(in)
		}
	}
	for i := range o.effects.Items {
		if e := &o.effects.Items[i]; o.dismissable(o.actor, e) {
			o.plain(&messages.Intent{IntentType: dismissIntent, Effect: e.ID})
		}
	}
}
