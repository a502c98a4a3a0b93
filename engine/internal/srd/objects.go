package srd

import (
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Playing the Game, Interacting with Things.

// findCarried is the pool of an item that the actor has at least one of.
func (f *fight) findCarried(a *act) (int, error) {
	cr, id := &f.creatures[a.actor], a.in.GetItemId()
	if id == "" {
		return noPool, refusal.Missing("item_id")
	}
	if cr.bans.has(noItems) {
		return noPool, refusal.New(messages.CodeNotAllowed, "item_id", "%s cannot handle its gear in this form", f.Quoted(a.actor))
	}
	if _, err := f.content.findItem(id); err != nil {
		return noPool, refusal.Under("item_id", err)
	}
	if p := cr.sheet.poolOf(id); p != noPool && cr.counts[p] > 0 {
		return p, nil
	}
	return noPool, refusal.New(messages.CodeNoResourceLeft, "item_id", "%s has no %q", f.Quoted(a.actor), id)
}

// costOfHolding follows Equipment, Armor: a Shield takes the Utilize action to don or doff.
func (f *fight) costOfHolding(c int, it *item) cost {
	if it.isShield() {
		return actionCost
	}
	return f.costOfHandling(c, it)
}

// costOfHandling follows Rules Glossary, Attack: a weapon may be changed after an attack, if none was before it.
func (f *fight) costOfHandling(c int, it *item) cost {
	if it.weapon != nil && f.marked(equipMark, c) {
		return equipCost
	}
	return f.handlingCost()
}

func (f *fight) planDraw(a *act) (plan, error) {
	c, cr := a.actor, &f.creatures[a.actor]
	p, err := f.findCarried(a)
	if err != nil {
		return plan{}, err
	}
	switch it := cr.sheet.pools[p].item; {
	case it.isWorn():
		return notAllowed("item_id", "armor takes minutes to put on")
	case cr.hands.count(p) >= cr.counts[p] || it.isShield() && cr.hands.count(p) > 0:
		return notAllowed("item_id", "%q is already in hand", it.id)
	case f.freeHands(c, cr.hands) < 1:
		return notAllowed("item_id", "%s has no free hand", f.Quoted(c))
	default:
		return plan{cost: f.costOfHolding(c, it), do: func() { f.setHands(c, cr.hands.with(p)) }}, nil
	}
}

func (f *fight) planStow(a *act) (plan, error) {
	return f.planUnhand(a, func(p int) { f.setHands(a.actor, f.creatures[a.actor].hands.without(p)) })
}

func (f *fight) planDrop(a *act) (plan, error) {
	return f.planUnhand(a, func(p int) { f.letGo(a.actor, p, f.Bodies[a.actor].Place) })
}

func (f *fight) planUnhand(a *act, do func(p int)) (plan, error) {
	cr := &f.creatures[a.actor]
	p, err := f.findCarried(a)
	if err != nil {
		return plan{}, err
	}
	if cr.hands.count(p) == 0 {
		return notAllowed("item_id", "%q is not in hand", a.in.GetItemId())
	}
	return plan{cost: f.costOfHolding(a.actor, cr.sheet.pools[p].item), do: func() { do(p) }}, nil
}

// planPickUp leaves the item in hand, unless it is a Shield, which is yet to be donned.
func (f *fight) planPickUp(a *act) (plan, error) {
	c, cr := a.actor, &f.creatures[a.actor]
	if a.in.GetItemId() == "" {
		return plan{}, refusal.Missing("item_id")
	}
	it, err := f.content.findItem(a.in.GetItemId())
	switch {
	case err != nil:
		return plan{}, refusal.Under("item_id", err)
	case f.lyingNear(c, it) < 0:
		return plan{}, refusal.New(messages.CodeOutOfRange, "item_id", "no %q lies within 5 ft", it.id)
	case f.freeHands(c, cr.hands) < 1:
		return notAllowed("item_id", "%s has no free hand", f.Quoted(c))
	}
	return plan{cost: f.costOfHandling(c, it), do: func() {
		if f.takeFromGround(c, f.lyingNear(c, it)); it.Armor == nil {
			f.setHands(c, cr.hands.with(cr.sheet.poolOf(it.id)))
		}
	}}, nil
}

func (f *fight) planDoor(a *act, open bool) (plan, error) {
	unlocked, locked := f.latch(a.actor, a.in.GetDoorId())
	index, err := f.ReachDoor(a.actor, a.in.GetDoorId(), open, unlocked)
	if err == nil && locked {
		return notAllowed("door_id", "%s is locked", refusal.Quote(a.in.GetDoorId()))
	}
	return plan{cost: f.handlingCost(), do: func() { f.SetDoor(index, open, a.actor) }}, err
}
