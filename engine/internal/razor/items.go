package razor

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	hands = 2
	// maxLying bounds the things on the map. Beyond it, the oldest is lost.
	maxLying = 256
)

// groundItem is one thing that lies on the map.
type groundItem struct {
	id    string
	place space.Place
	// owner let go of it.
	owner int
}

func count(ids []string, id string) (n int32) {
	for _, other := range ids {
		if other == id {
			n++
		}
	}
	return n
}

// weapon is the one with an id that a creature could wield, or nil.
func (f *fight) weapon(c int, id string) *arms {
	if id == physicalStrike.id {
		return physicalStrike
	}
	if it := f.sheetOf(c).item(f.content, id); it != nil && it.spell == nil {
		return it
	}
	return nil
}

// atHand is all that a creature can attack with now.
func (f *fight) atHand(c int) (weapons []*arms) {
	for _, id := range slices.Compact(slices.Clone(f.creatures[c].held)) {
		weapons = append(weapons, f.weapon(c, id))
	}
	for _, own := range f.sheetOf(c).ownWeapons {
		if own.has(natural) {
			weapons = append(weapons, own)
		}
	}
	return append(weapons, physicalStrike)
}

func (f *fight) weaponIDs(c int) (ids []string) {
	for _, weapon := range f.atHand(c) {
		ids = append(ids, weapon.id)
	}
	return ids
}

// checkDraw follows R33, Two-Handed.
func (s *sheet) checkDraw(c *catalog, held []string, items map[string]int32, it *arms) error {
	switch {
	case it.spell != nil || it.has(natural):
		return refusal.New(messages.CodeNotAllowed, "", "%q is not held; it is used as it is", it.id)
	case count(held, it.id) >= items[it.id]:
		return refusal.New(messages.CodeNoResourceLeft, "", "it has no %q that is not in hand", it.id)
	case len(held) == hands || len(held) == 1 && (it.has(twoHanded) || s.item(c, held[0]).has(twoHanded)):
		return refusal.New(messages.CodeNotAllowed, "", "it has too few free hands for %q", it.id)
	default:
		return nil
	}
}

func (f *fight) setHands(c int, held []string) {
	f.creatures[c].held = held
	f.EmitAbout(c, &messages.HandsChanged{ActorId: f.ID(c), Held: held, WeaponIds: f.weaponIDs(c)})
}

func (f *fight) takeInHand(c int, id string) {
	f.setHands(c, append(slices.Clip(f.creatures[c].held), id))
}

func (f *fight) unhand(c int, id string) {
	held := f.creatures[c].held
	if i := slices.Index(held, id); i >= 0 {
		f.setHands(c, slices.Delete(slices.Clone(held), i, i+1))
	}
}

// setItem changes how many of something a creature has. It loses those that are not in hand first.
func (f *fight) setItem(c int, id string, left int32) {
	cr := &f.creatures[c]
	for count(cr.held, id) > left {
		f.unhand(c, id)
	}
	change := left - cr.items[id]
	cr.items = with(cr.items, id, left)
	f.EmitPrivate(c, &messages.ResourceChanged{ActorId: f.ID(c), ResourceId: id, Left: left, Change: change, Item: true})
}

// letGo leaves something on the ground under a place.
func (f *fight) letGo(c int, id string, at space.Place) {
	f.unhand(c, id)
	f.setItem(c, id, f.creatures[c].items[id]-1)
	kept := f.ground[max(0, len(f.ground)+1-maxLying):]
	f.setGround(append(slices.Clip(kept), groundItem{id: id, place: space.Place{X: at.X, Y: at.Y}, owner: c}))
}

func (f *fight) setGround(ground []groundItem) {
	f.ground = ground
	f.Emit(&messages.GroundChanged{GroundItems: f.describeGround()})
}

func (f *fight) describeGround() (described []*messages.GroundItem) {
	for _, lying := range f.ground {
		described = append(described, &messages.GroundItem{ItemId: lying.id, ZoneId: f.Map.Name(lying.place), Quantity: 1})
	}
	return described
}

// lyingNear is the index of something within a creature's reach, or -1.
func (f *fight) lyingNear(c int, id string) int {
	return slices.IndexFunc(f.ground, func(lying groundItem) bool {
		spot := space.Body{Place: lying.place, Size: 1}
		return lying.id == id && f.beside(c, spot, 1) && f.Map.Reaches(f.Bodies[c], spot)
	})
}

// itemsAfter adds, if the party is left to pick them up, the things that a creature let go of.
func (f *fight) itemsAfter(c int) map[string]int32 {
	items := f.creatures[c].items
	for _, lying := range f.ground {
		if lying.owner == c && f.HoldsTheField() && f.Present(c) {
			items = with(items, lying.id, min(maxCount, items[lying.id]+1))
		}
	}
	return items
}

func (f *fight) findCarried(c int, in *messages.Intent) (*arms, error) {
	it, err := f.sheetOf(c).findItem(f.content, "item_id", in.GetItemId())
	if err == nil && f.creatures[c].items[it.id] == 0 {
		err = refusal.New(messages.CodeNoResourceLeft, "item_id", "%s has no %q", f.Quoted(c), it.id)
	}
	return it, err
}

// The plans below follow R18, Use item.

func (f *fight) planDraw(c int, in *messages.Intent) (plan, error) {
	it, err := f.findCarried(c, in)
	if cr := &f.creatures[c]; err == nil {
		err = refusal.Under("item_id", cr.sheet.checkDraw(f.content, cr.held, cr.items, it))
	}
	return plan{ap: quick, do: func() { f.takeInHand(c, it.id) }}, err
}

func (f *fight) planStow(c int, in *messages.Intent) (plan, error) {
	it, err := f.findCarried(c, in)
	if err == nil && !slices.Contains(f.creatures[c].held, it.id) {
		return notAllowed("item_id", "%q is not in hand", it.id)
	}
	return plan{ap: quick, do: func() { f.unhand(c, it.id) }}, err
}

func (f *fight) planDrop(c int, in *messages.Intent) (plan, error) {
	it, err := f.findCarried(c, in)
	return plan{do: func() { f.letGo(c, it.id, f.Bodies[c].Place) }}, err
}

// planPickUp leaves a weapon in hand, if there is a hand for it.
func (f *fight) planPickUp(c int, in *messages.Intent) (plan, error) {
	cr := &f.creatures[c]
	it, err := cr.sheet.findItem(f.content, "item_id", in.GetItemId())
	if err != nil {
		return plan{}, err
	}
	i := f.lyingNear(c, it.id)
	if i < 0 {
		return plan{}, refusal.New(messages.CodeOutOfRange, "item_id", "no %q lies within %d m", it.id, reach)
	}
	return plan{ap: quick, do: func() {
		f.setGround(slices.Delete(slices.Clone(f.ground), i, i+1))
		f.setItem(c, it.id, cr.items[it.id]+1)
		if cr.sheet.checkDraw(f.content, cr.held, cr.items, it) == nil {
			f.takeInHand(c, it.id)
		}
	}}, refusal.Count("item_id", int(cr.items[it.id])+1, maxCount, "of one item")
}

func (f *fight) planGive(c int, in *messages.Intent) (plan, error) {
	it, itemErr := f.findCarried(c, in)
	target, err := f.findWithinReach(c, in)
	if err = cmp.Or(itemErr, err); err != nil {
		return plan{}, err
	}
	taker := &f.creatures[target]
	if _, err := taker.sheet.findItem(f.content, "", it.id); err != nil || target == c || taker.items[it.id] >= maxCount {
		return plan{}, refusal.New(messages.CodeInvalidTarget, "target_id", "must be another creature, which has room for %q and, if it is not built in, has it on its sheet", it.id)
	}
	return plan{ap: quick, do: func() {
		f.setItem(c, it.id, f.creatures[c].items[it.id]-1)
		f.setItem(target, it.id, taker.items[it.id]+1)
	}}, nil
}

func (f *fight) planDrink(c int, in *messages.Intent) (plan, error) {
	it, itemErr := f.findCarried(c, in)
	target, err := f.findWithinReach(c, in)
	if err = cmp.Or(itemErr, err); err != nil {
		return plan{}, err
	}
	if it.spell == nil {
		return notAllowed("item_id", "%q is a weapon: draw it, and attack", it.id)
	}
	s := f.aim(c, it, target)
	return plan{ap: quick, strike: s, do: func() {
		f.setItem(c, it.id, f.creatures[c].items[it.id]-1)
		defer f.Resume(f.Because(f.Emit(&messages.Event_ItemUsed{ItemUsed: &messages.Used{ActorId: f.ID(c), Id: it.id, TargetIds: []string{f.ID(target)}}})))
		f.aid(s)
	}}, nil
}
