package srd

import (
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

const hitDicePool = "hit-dice"

// rulesOwnPools are the resources that come of the rules, and of no feature.
var rulesOwnPools = slices.Concat(slotPools[:], []string{hitDicePool, pactSlotsPool, legendaryActionsPool})

// pool is a count that a creature keeps: slots, uses, or an item.
type pool struct {
	id string
	// full is the most of a resource, and the sheet's number of an item.
	full     int32
	recovery recovery
	// recharge is the lowest d6 that refills it at the start of a turn, or 0.
	recharge int32
	// everyTurn refills it as its owner's turn starts.
	everyTurn bool
	// counter lets steps raise it beyond full.
	counter bool
	// overfills lets them do so until a Long Rest.
	overfills bool
	item      *item
	// regains is what a Long Rest gives back, or nil for all. Borrowed is a pool of another's shape.
	regains  *dice.Expression
	borrowed bool
}

// usesPool names the pool of a spell's or an attack's uses. An item's has the item's id, which Shield and Goodberry share.
func (c *catalog) usesPool(id string) string {
	if c.items[id] != nil {
		return id + "-uses"
	}
	return id
}

func (s *sheet) addPool(p pool) int {
	s.pools = append(s.pools, p)
	return len(s.pools) - 1
}

func (s *sheet) poolOf(id string) int {
	return slices.IndexFunc(s.pools, func(p pool) bool { return p.id == id })
}

func (s *sheet) fullCounts() []int32 {
	if len(s.pools) == 0 {
		return nil
	}
	counts := make([]int32, len(s.pools))
	for i := range counts {
		counts[i] = s.pools[i].full
	}
	return counts
}

func (s *sheet) resourceIDs() (ids []string) {
	for _, p := range s.pools {
		if p.item == nil {
			ids = append(ids, p.id)
		}
	}
	return ids
}

// poolFor returns the pool of an item, which the creature gains if it is new. It must then be refitted.
func (cr *creature) poolFor(it *item) int {
	if cr.own.poolOf(it.id) == noPool {
		cr.own = cr.own.carrying(it)
		more := cr.own.clone() // until it is refitted, it keeps any pools of its shape
		more.pools = slices.Concat(more.pools, slices.DeleteFunc(slices.Clone(cr.sheet.pools), func(p pool) bool { return !p.borrowed }))
		cr.don(more)
	}
	return cr.sheet.poolOf(it.id)
}

// adjustCount changes what a creature has of a pool. The roll may be nil.
func (f *fight) adjustCount(c, p int, change int32, roll *messages.Roll) {
	cr := &f.creatures[c]
	cr.counts = slices.Clone(cr.counts)
	cr.counts[p] += change
	f.EmitPrivate(c, &messages.ResourceChanged{
		ActorId: f.ID(c), ResourceId: cr.sheet.pools[p].id, Left: cr.counts[p], Change: change, Item: cr.sheet.pools[p].item != nil, Roll: roll,
	})
}

// spend takes one from a pool, which may be noPool.
func (f *fight) spend(c, p int) {
	if p != noPool {
		f.adjustCount(c, p, -1, nil)
	}
}

// left is what a creature has of the pool with an id, and 0 if it has no such.
func (cr *creature) left(id string) int32 {
	if p := cr.sheet.poolOf(id); p != noPool {
		return cr.counts[p]
	}
	return 0
}

// hasSpent reports whether a creature lacks some of a resource or, for "slots", any slot that a Short Rest's features could give back.
func (cr *creature) hasSpent(id string) bool {
	for i, p := range cr.sheet.pools {
		if cr.counts[i] < p.full && (p.id == id || id == "slots" && slices.Contains(cr.sheet.slots[:6], uint8(i+1))) {
			return true
		}
	}
	return false
}

// maxCounter bounds a counter, such as a hydra's heads.
const maxCounter = maxRoutine

// most is the highest that a pool of resources can be.
func (p *pool) most() int32 {
	if p.counter || p.overfills {
		return max(p.full, maxCounter)
	}
	return p.full
}

// shown is the maximum that a view gives. Slots that a feature has made are beyond it.
func (p *pool) shown() int32 {
	if p.overfills {
		return p.full
	}
	return p.most()
}

// hasLeft is true of noPool.
func (cr *creature) hasLeft(p int) bool { return p == noPool || cr.counts[p] > 0 }

// rollRecharges follows Monsters, Limited Usage.
func (f *fight) rollRecharges(c int) {
	for i := range f.sheetOf(c).pools {
		if p := &f.sheetOf(c).pools[i]; p.everyTurn && f.creatures[c].counts[i] < p.full {
			f.adjustCount(c, i, p.full-f.creatures[c].counts[i], nil)
		} else if p.recharge > 0 && f.creatures[c].counts[i] == 0 {
			roll, change := &messages.Roll{}, int32(0)
			dice.Term{Count: 1, Sides: 6}.AddTo(roll, f.Dice, "")
			if roll.GetTotal() >= p.recharge {
				change = 1
			}
			f.adjustCount(c, i, change, roll)
		}
	}
}

// allowMadeSlots lets the pools of slots that a sheet's features add to go beyond full.
func (s *sheet) allowMadeSlots() {
	for _, k := range s.features {
		for i := range k.Do {
			if count := k.Do[i].Count; count != nil && strings.HasPrefix(count.ID, "slot-") && s.poolOf(count.ID) != noPool {
				s.pools[s.poolOf(count.ID)].overfills = true
			}
		}
	}
}
