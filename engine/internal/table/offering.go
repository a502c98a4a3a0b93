package table

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxDestinations bounds the places listed for a move. The cheapest are kept.
const maxDestinations = 4096

// Offering lists a creature's actions by pricing each, so that it offers nothing
// that Act would refuse.
type Offering struct {
	t     *Table
	actor int
	// allow says whether the table would let an intent through to Act.
	allow func(*messages.Intent) error
	into  *messages.LegalActionsResponse
}

// Try returns what an intent would cost, or refuses it as Play would.
func (o *Offering) Try(in *messages.Intent) (cost string, err error) {
	if err := o.allow(in); err != nil {
		return "", err
	}
	cost, err = o.t.Rules.Price(o.actor, in)
	return cost, refusal.Under("intent", err)
}

// Refuse lists something that the creature has and cannot use now.
func (o *Offering) Refuse(in *messages.Intent, why error) {
	o.into.Refused = append(o.into.Refused, &messages.RefusedAction{Intent: in, Reason: refusal.From(why)})
}

func (o *Offering) accept(action *messages.LegalAction) *messages.LegalAction {
	o.into.Actions = append(o.into.Actions, action)
	return action
}

// Plain offers an intent that needs nothing more. Like the other offers, it
// returns nil if that is refused.
func (o *Offering) Plain(in *messages.Intent) *messages.LegalAction {
	cost, err := o.Try(in)
	if err != nil {
		o.Refuse(in, err)
		return nil
	}
	return o.accept(&messages.LegalAction{Intent: in, Cost: cost})
}

// Known lists the creatures that the actor could name: enemies first, the nearest
// first, so that a refusal gives the likeliest reason.
func (o *Offering) Known() (creatures []int) {
	t := o.t
	for c := range t.Members {
		if t.Present(c) && t.Knows(o.actor, c) {
			creatures = append(creatures, c)
		}
	}
	rank := func(c int) int32 {
		if t.Allies(o.actor, c) {
			return 2*space.Far + t.Distance(o.actor, c)
		}
		return t.Distance(o.actor, c)
	}
	slices.SortStableFunc(creatures, func(a, b int) int { return cmp.Compare(rank(a), rank(b)) })
	return creatures
}

// among offers an intent with those of count ways to complete it that are accepted.
func (o *Offering) among(in *messages.Intent, count int, complete func(int, *messages.Intent), list func(int, *messages.LegalAction)) *messages.LegalAction {
	action, candidate := &messages.LegalAction{Intent: in}, proto.CloneOf(in)
	why := o.allow(in)
	if why != nil {
		count = 0
	}
	for i := range count {
		complete(i, candidate)
		if cost, err := o.Try(candidate); err == nil {
			action.Cost = cost
			list(i, action)
		} else {
			why = cmp.Or(why, err)
		}
	}
	if action.GetCost() != "" {
		return o.accept(action)
	}
	o.Refuse(in, cmp.Or(why, refusal.New(messages.CodeInvalidTarget, "intent", "there is nobody and nowhere to use it on")))
	return nil
}

// OnCreatures offers an intent with each target_id that it accepts.
func (o *Offering) OnCreatures(in *messages.Intent) *messages.LegalAction {
	return o.onSome(in, o.t.IDs(o.Known()))
}

// OnCorpses is OnCreatures for the dead.
func (o *Offering) OnCorpses(in *messages.Intent) *messages.LegalAction {
	var ids []string
	for c := range o.t.Members {
		if o.t.Standing(c) == Dead {
			ids = append(ids, o.t.ID(c))
		}
	}
	return o.onSome(in, ids)
}

func (o *Offering) onSome(in *messages.Intent, ids []string) *messages.LegalAction {
	return o.among(in, len(ids), func(i int, in *messages.Intent) { in.TargetId = ids[i] },
		func(i int, action *messages.LegalAction) { action.TargetIds = append(action.TargetIds, ids[i]) })
}

// OnPlaces offers an intent with each of some places that it accepts as its target_zone_id.
func (o *Offering) OnPlaces(in *messages.Intent, from space.Place, places []space.Place) *messages.LegalAction {
	m := o.t.Map
	return o.among(in, len(places), func(i int, in *messages.Intent) { in.TargetZoneId = m.Address(from, places[i]) },
		func(i int, action *messages.LegalAction) {
			action.Destinations = append(action.Destinations, &messages.Destination{ZoneId: m.Address(from, places[i])})
		})
}

// Moves offers an intent with the places in reach at the creature's height and,
// for a flier, those straight above and below.
func (o *Offering) Moves(in *messages.Intent, cost string, flies bool, reach func() []space.Reachable) {
	if _, err := o.Try(in); err != nil && !refusal.Is(err, messages.CodeMissingField) {
		o.Refuse(in, err)
		return
	}
	t, action, places := o.t, &messages.LegalAction{Intent: in, Cost: cost}, reach()
	Takes(action, "path", "steps")
	here := t.Bodies[o.actor].Place
	for _, p := range places[:min(len(places), maxDestinations)] {
		action.Destinations = append(action.Destinations, &messages.Destination{ZoneId: t.Map.Address(here, p.Place), Cost: p.Cost, Provokes: p.Risk > 0})
	}
	for _, step := range [...]int16{1, -1} {
		for to := here; flies && t.Map.IsGrid(); {
			to.Z += step
			zoneID := t.Map.Address(here, to)
			preview, err := t.Rules.Preview(o.actor, &messages.Intent{IntentType: in.GetIntentType(), TargetZoneId: zoneID})
			if err != nil {
				break
			}
			action.Destinations = append(action.Destinations, &messages.Destination{
				ZoneId: zoneID, Cost: preview.GetMovementCost(), Provokes: len(preview.GetOpportunityAttackerIds()) > 0,
			})
		}
	}
	if action.Destinations == nil {
		o.Refuse(in, refusal.New(messages.CodeNotEnoughMovement, "intent.target_zone_id", "%s cannot get anywhere", t.Quoted(o.actor)))
		return
	}
	o.accept(action)
}

// Doors offers to open or close each door at hand.
func (o *Offering) Doors() {
	for i, door := range o.t.Map.Doors() {
		if in := (&messages.Intent{IntentType: OpenDoor, DoorId: door.ID}); door.Beside(o.t.Bodies[o.actor]) {
			if o.t.DoorIsOpen(i) {
				in.IntentType = CloseDoor
			}
			o.Plain(in)
		}
	}
}
