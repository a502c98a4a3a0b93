package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// hands hold one more than the index of an item's pool, or 0. A Two-Handed weapon
// is carried in one, and needs the other free only to attack.
type hands [2]int16

func (h hands) count(p int) (count int32) {
	for _, held := range h {
		if int(held) == p+1 {
			count++
		}
	}
	return count
}

// swap changes the first hand that holds from. Either pool may be noPool.
func (h hands) swap(from, to int) hands {
	if i := slices.Index(h[:], int16(from+1)); i >= 0 {
		h[i] = int16(to + 1)
	}
	if h[0] == 0 {
		h[0], h[1] = h[1], 0
	}
	return h
}

func (h hands) with(p int) hands    { return h.swap(noPool, p) }
func (h hands) without(p int) hands { return h.swap(p, noPool) }

func (h hands) find(s *sheet, match func(*item) bool) int {
	for _, held := range h {
		if held != 0 && match(s.pools[held-1].item) {
			return int(held) - 1
		}
	}
	return noPool
}

func (h hands) ids(s *sheet) (ids []string) {
	for _, held := range h {
		if held != 0 {
			ids = append(ids, s.pools[held-1].id)
		}
	}
	return ids
}

// freeHands counts those that hold no item and no creature.
func (f *fight) freeHands(c int, h hands) int32 {
	return h.count(noPool) - int32(len(f.captives(c)))
}

func (f *fight) setHands(c int, h hands) {
	if f.creatures[c].hands != h {
		f.creatures[c].hands = h
		f.reportHands(c)
		f.endEffects("let_go", func(e *active) bool {
			return e.Target == c && e.Def.EndsIf.has(ifLetGo) && h.count(f.sheetOf(c).poolOf(e.Option)) == 0
		})
		f.refit(c)
		f.refresh(c)
	}
}

func (f *fight) reportHands(c int) {
	cr := &f.creatures[c]
	f.EmitAbout(c, &messages.HandsChanged{ActorId: f.ID(c), Held: cr.hands.ids(cr.sheet), WeaponIds: cr.sheet.attackIDs})
}

// grip is how a creature gets a weapon in hand for an attack.
type grip struct {
	hands hands
	// pickUp is an item to take from the ground, or nil.
	pickUp      *item
	interaction bool
	// spare is whether the attack's own change of weapon is left for afterwards.
	spare bool
}

// planGrip follows Rules Glossary, Attack: each attack of the action may equip or
// unequip one weapon, and the turn's free interaction may handle another.
func (f *fight) planGrip(a *act, s *swing) bool {
	c, cr := s.attacker, &f.creatures[s.attacker]
	if s.grip = (grip{hands: cr.hands, spare: !a.reaction}); s.pool == noPool {
		return true
	}
	g, copies, spare := &s.grip, int32(1), int32(0)
	if f.needsTwin(s) {
		copies = 2
	}
	if s.twoHanded || s.properties&setOf(twoHanded, ammunition) != 0 {
		spare = 1
	}
	missing, changes := max(0, copies-g.hands.count(s.pool)), int32(0)
	if it := cr.sheet.pools[s.pool].item; cr.counts[s.pool] < copies {
		if g.pickUp = it; cr.counts[s.pool]+1 < copies || f.lyingNear(c, it) < 0 {
			return false
		}
	}
	for ; f.freeHands(c, g.hands) < missing+spare; changes++ {
		other := g.hands.find(cr.sheet, func(it *item) bool { return !it.isShield() && (it.id != s.id || g.hands.count(s.pool) > copies) })
		if other == noPool {
			return false
		}
		g.hands = g.hands.without(other)
	}
	for range missing {
		g.hands = g.hands.with(s.pool)
	}
	if changes += missing; missing > 0 && s.thrown() && g.pickUp == nil {
		changes--
	}
	if s.price != bonusActionCost {
		changes--
	}
	if changes > 0 && !a.reaction && f.marked(equipMark, c) {
		changes--
	}
	g.interaction, g.spare = changes > 0, changes < 0 && !a.reaction
	return changes <= 0 || changes == 1 && !a.reaction && f.turn.interactions > 0
}

func (f *fight) takeGrip(c int, g grip) {
	if g.interaction {
		f.turn.interactions--
	}
	if g.pickUp != nil {
		f.takeFromGround(c, f.lyingNear(c, g.pickUp))
	}
	if f.setHands(c, g.hands); g.spare {
		f.markOnce(equipMark, c)
	}
}

// groundItem is some of an item that lies on the map.
type groundItem struct {
	item     *item
	place    space.Place
	quantity int32
	// owner let go of it, and gets it back after the fight.
	owner int
}

// lyingNear is the index of an item on the ground within a creature's reach, or -1.
func (f *fight) lyingNear(c int, it *item) int {
	return slices.IndexFunc(f.ground, func(lying groundItem) bool {
		there := space.Body{Place: lying.place, Size: 1}
		return lying.item == it && f.Map.Distance(f.Bodies[c], there) <= squareFeet && f.Map.Reaches(f.Bodies[c], there)
	})
}

func (f *fight) takeFromGround(c, index int) {
	f.reveal(c, "found")
	ground := slices.Clone(f.ground)
	it := ground[index].item
	if ground[index].quantity--; ground[index].quantity == 0 {
		ground = slices.Delete(ground, index, index+1)
	}
	f.setGround(ground)
	f.give(c, it, 1)
}

// give changes how many of an item a creature has.
func (f *fight) give(c int, it *item, change int32) {
	cr := &f.creatures[c]
	had := cr.own
	p := cr.poolFor(it)
	f.fitQuietly(c)
	if f.adjustCount(c, p, change, nil); cr.own != had {
		if f.reportHands(c); it.features != nil || it.Charges > 0 {
			f.reportSheet(c)
		}
	}
	if cr.counts[p] == 0 {
		f.endEffects("let_go", func(e *active) bool { return e.Target == c && e.Def.EndsIf.has(ifNotCarried) && e.Option == it.id })
	}
	if it.features != nil {
		f.refit(c)
		f.refresh(c)
	}
}

// letGo puts one of a creature's items on the ground, from its hand if it is there. All see what lies
// there, so one who changes that is hidden no more.
func (f *fight) letGo(c, p int, at space.Place) {
	if at == f.Bodies[c].Place {
		f.reveal(c, "found")
	}
	f.setHands(c, f.creatures[c].hands.without(p))
	f.give(c, f.sheetOf(c).pools[p].item, -1)
	dropped := groundItem{item: f.sheetOf(c).pools[p].item, place: space.Place{X: at.X, Y: at.Y}, owner: c}
	ground := slices.Clone(f.ground)
	i := slices.IndexFunc(ground, func(g groundItem) bool { return g.item == dropped.item && g.place == dropped.place && g.owner == c })
	if i < 0 {
		i, ground = len(ground), append(ground, dropped)
	}
	ground[i].quantity++
	f.setGround(ground)
}

// dropHeld follows the Unconscious condition. A Shield is strapped on, and stays.
func (f *fight) dropHeld(c int) {
	for range f.creatures[c].hands {
		if p := f.creatures[c].hands.find(f.sheetOf(c), func(it *item) bool { return !it.isShield() }); p != noPool && !f.sheetOf(c).melded {
			f.letGo(c, p, f.Bodies[c].Place)
		}
	}
}

func (f *fight) setGround(ground []groundItem) {
	f.ground = ground
	f.Emit(&messages.GroundChanged{GroundItems: f.describeGround()})
}

func (f *fight) describeGround() (items []*messages.GroundItem) {
	for _, lying := range f.ground {
		items = append(items, &messages.GroundItem{ItemId: lying.item.id, ZoneId: f.Map.Name(lying.place), Quantity: lying.quantity})
	}
	return items
}
