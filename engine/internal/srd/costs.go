package srd

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// costs are what an activity takes, besides its time and its own uses.
type costs struct {
	// tolls are Spends, in order.
	tolls []toll

	// Spends is how much it takes of its user's other resources, such as `{monks-focus: 1}`. In an item, `charges` are the item's.
	Spends map[string]int32
	// Draws is a resource of which it takes Intent.amount; by default, what its targets lack in HP.
	Draws string
	// SpendsSlot has a feature take a spell slot, and SpendsPactSlot one of Pact Magic. Its level is then the slot's.
	SpendsSlot     bool `yaml:"spends_slot"`
	SpendsPactSlot bool `yaml:"spends_pact_slot"`
	// OncePerTurn is a name. Of the activities that share it, one can be used in a turn.
	OncePerTurn string `yaml:"once_per_turn"`
	// PerTurn, by level, allows more than one.
	PerTurn byLevel[int32] `yaml:"per_turn"`
	// UsesBy gives it uses by a rule, in place of Uses. From ShortRestFrom, a level, a Short Rest restores them all.
	UsesBy        *amount `yaml:"uses_by"`
	ShortRestFrom int32   `yaml:"short_rest_from"`
	// Takes is a casting time of a minute or more.
	Takes duration
	// ReplacesAttack lets it stand for one attack of the Attack action.
	ReplacesAttack bool `yaml:"replaces_attack"`
}

type toll struct {
	pool   string
	amount int32
}

func tollsOf(spends map[string]int32) (tolls []toll) {
	for _, id := range slices.Sorted(maps.Keys(spends)) {
		tolls = append(tolls, toll{id, spends[id]})
	}
	return tolls
}

// canPay reports whether a creature has all that an activity takes but a use or a slot.
func (f *fight) canPay(c int, k known) bool {
	cr := &f.creatures[c]
	return (k.OncePerTurn == "" || f.countMarks(k.OncePerTurn, c) < max(1, k.PerTurn.at(cr.sheet.levelFor(k.activity)))) && (k.Draws == "" || cr.left(k.Draws) > 0) &&
		(!k.Magical || !cr.quelled && (!cr.bans.has(noMagic) || k.Time != actionTime || k.ReplacesAttack)) && cr.bears(k.item) &&
		!slices.ContainsFunc(k.tolls, func(t toll) bool { return cr.left(t.pool) < t.amount })
}

// payTolls takes all that a use costs but its time, and its own use or slot.
func (f *fight) payTolls(u *use) {
	c, a := u.source, u.activity
	for _, t := range slices.Concat(a.tolls, u.tolls) {
		f.adjustCount(c, f.sheetOf(c).poolOf(t.pool), -t.amount, nil)
	}
	if a.OncePerTurn != "" {
		f.turn.marks = append(f.turn.marks, mark{a.OncePerTurn, c})
	}
}

// refund gives back what a use cost.
func (f *fight) refund(u *use) {
	if u.pool != noPool {
		f.adjustCount(u.source, u.pool, 1, nil)
	}
	for _, t := range u.activity.tolls {
		f.adjustCount(u.source, f.sheetOf(u.source).poolOf(t.pool), t.amount, nil)
	}
}

// readDraw reads how much a use takes of a resource, once its targets are known.
func (f *fight) readDraw(in *messages.Intent, u *use) error {
	id := u.activity.Draws
	if id == "" {
		if in.GetAmount() != 0 {
			return refusal.Invalid("amount", "%q takes none", u.activity.id)
		}
		return nil
	}
	left, lacking := f.creatures[u.source].left(id), int32(0)
	for _, c := range u.targets {
		lacking += f.creatures[c].hpMax - f.creatures[c].hp
	}
	u.points = cmp.Or(in.GetAmount(), max(1, min(left, lacking)))
	u.tolls = append(u.tolls, toll{id, u.points})
	return refusal.Range("amount", u.points, 1, left)
}

// slotPool is where a creature has a slot of some level left, or noPool. Pact Magic goes first, since it comes back sooner.
func (cr *creature) slotPool(level int32, onlyPact bool) int {
	s := cr.sheet
	if p := int(s.pactPool) - 1; p != noPool && s.pactLevel == level && cr.hasLeft(p) {
		return p
	}
	if p := int(s.slots[level]) - 1; p != noPool && !onlyPact && cr.hasLeft(p) {
		return p
	}
	return noPool
}

// recoverSlots gives back spent slots, the highest first and none above level 5, of at most so many levels in all.
func (f *fight) recoverSlots(c int, levels int32) {
	cr := &f.creatures[c]
	for level := int32(5); level > 0; level-- {
		for p := int(cr.sheet.slots[level]) - 1; p != noPool && level <= levels && cr.counts[p] < cr.sheet.pools[p].full; levels -= level {
			f.adjustCount(c, p, 1, nil)
		}
	}
}

// Spells, Longer Casting Times: the caster concentrates, and sends the same intent on each turn. The last one pays, and takes effect.

// castingTurns is how many of the turns that an activity takes a creature has put in.
func (f *fight) castingTurns(c int, a *activity) int32 {
	if e := f.effectOn(c, f.core.longCasting); e != nil && e.Option == a.id {
		return e.Amount
	}
	return 0
}

// labours reports whether a use is not yet the last of its activity's turns, and if so puts that one in.
func (f *fight) labours(u *use) bool {
	c, a := u.source, u.activity
	if a.Takes.turns == 0 || f.house.GetWaiveCastingTimes() {
		return false
	}
	switch done := f.castingTurns(c, a); {
	case done+1 >= a.Takes.turns:
		f.endConcentration(c, "finished")
		return false
	case done == 0:
		e := f.newEffect(f.core.longCasting, c, c)
		e.Parent, e.Option, e.Amount = f.concentrate(c, a, duration{}), a.id, 1
		f.apply(e)
	case f.markOnce(f.core.longCasting.ID, c):
		e := f.effectOn(c, f.core.longCasting)
		e.Amount, e.Ends = done+1, f.expiry(duration{sourceClock, 1, turn.End}, c, c)
		f.reportChange(e)
	}
	f.markOnce(f.core.longCasting.ID, c)
	if a.Components.has(verbal) {
		f.reveal(c, "spoke")
	}
	f.notice(castsCue, c, space.Place{})
	return true
}
