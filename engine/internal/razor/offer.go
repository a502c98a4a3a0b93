package razor

import (
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// maxJumpListed bounds how far away the places listed for a jump are.
const maxJumpListed = 8

func (f *fight) Offer(c int, o *table.Offering) {
	for _, weapon := range f.atHand(c) {
		o.OnCreatures(&messages.Intent{IntentType: attackIntent, WeaponId: weapon.id})
		if weapon.has(light) {
			o.OnCreatures(&messages.Intent{IntentType: attackIntent, WeaponId: weapon.id, OffHand: true})
		}
	}
	for _, id := range f.sheetOf(c).spellIDs {
		o.OnCreatures(&messages.Intent{IntentType: castIntent, SpellId: id})
	}
	f.offerMoves(c, o)
	for _, name := range []string{standIntent, "drop_prone", "disengage", "hide", "flee", "surrender", table.Pass} {
		o.Plain(&messages.Intent{IntentType: name})
	}
	o.OnCreatures(&messages.Intent{IntentType: "grapple"})
	o.OnCreatures(&messages.Intent{IntentType: firstAidIntent})
	o.Plain(&messages.Intent{IntentType: "improvise", Text: "something else"})
	f.offerEffects(c, o)
	f.offerItems(c, o)
	o.Doors()
	options := map[string][]string{defenseID: defenses.words, stepID: stepOptions}
	for _, id := range decisions.words {
		o.Reaction(id, options[id])
	}
}

func (f *fight) offerMoves(c int, o *table.Offering) {
	for pace, name := range []string{moving: moveIntent, running: runIntent} {
		if pace < moving {
			continue
		}
		in, w := &messages.Intent{IntentType: name}, f.walkerFor(c, int32(pace))
		p := plan{ap: w.price(), walk: w}
		o.Moves(in, p.cost(), w.CanFly(), func() []space.Reachable {
			retreats := f.retreat(c) != nil
			return slices.DeleteFunc(w.inReach(), func(to space.Reachable) bool { return p.ap > f.ap(c) || retreats && !f.fartherFromFear(c, to.Place) })
		})
	}
	// A jump gains nothing on level, open ground, so it is listed only where it can.
	if body := f.Bodies[c]; f.Map.IsGrid() && (f.Map.May(space.Difficult|space.Water) || len(f.Scene().GetGridScene().GetTerraces()) > 0) {
		o.OnPlaces(&messages.Intent{IntentType: jumpIntent}, body.Place, f.Map.Around(body, min(maxJumpListed, f.jumpReach(c))))
	}
}

func (f *fight) offerEffects(c int, o *table.Offering) {
	for i := range f.effects.Items {
		e := &f.effects.Items[i]
		for _, action := range [...]struct {
			name    string
			applies bool
		}{
			{escapeIntent, e.Target == c && (e.Def == f.core.grappled || e.Def == f.core.restrained)},
			{overcomeIntent, e.Target == c && canOvercome(e)},
			{"push_through", e.Target == c && e.Def.Injury != ""},
			{dismissIntent, f.dismissable(c, e)},
		} {
			if action.applies {
				o.Plain(&messages.Intent{IntentType: action.name, Effect: e.ID})
			}
		}
	}
}

func (f *fight) offerItems(c int, o *table.Offering) {
	cr := &f.creatures[c]
	for _, id := range slices.Sorted(maps.Keys(cr.items)) {
		held := count(cr.held, id)
		switch {
		case cr.items[id] == 0:
			continue
		case f.weapon(c, id) == nil:
			o.OnCreatures(&messages.Intent{IntentType: itemIntent, ItemId: id})
		case held < cr.items[id]:
			o.Plain(&messages.Intent{IntentType: drawIntent, ItemId: id})
		}
		if held > 0 {
			o.Plain(&messages.Intent{IntentType: "stow", ItemId: id})
		}
		o.Plain(&messages.Intent{IntentType: "drop", ItemId: id})
		o.OnCreatures(&messages.Intent{IntentType: "give", ItemId: id})
	}
	for i, lying := range f.ground {
		if f.lyingNear(c, lying.id) == i {
			o.Plain(&messages.Intent{IntentType: pickUpIntent, ItemId: lying.id})
		}
	}
}
