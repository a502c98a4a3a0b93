package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/messages"
)

// The spells, features and items that the AI could pay for.

// option is one way to use an activity that a creature can pay for.
type option struct {
	// via is what the intent names, and entry what comes of it: itself, a spell that it casts or an action that it performs.
	// Does is that entry as this use has it.
	via, entry, does *activity
	// fitted is the use, if it is given or differs from its entry. Alters is the feature that it names in `with`, or nil.
	fitted *use
	alters *activity
	// slot is the level of the slot that pays, or 0. Level and dc are as in a use.
	slot, level, dc int32
	times           value
	price           value
	cost            cost
	// charged is that its level is bought with an item's charges.
	selfOnly, charged bool
	// settled is that it has been found a use where the creature stands, and would be no better elsewhere.
	settled bool
}

func (o *option) useBy(c int) use {
	if o.fitted != nil {
		return *o.fitted
	}
	return use{activity: o.does, source: c, level: o.level, dc: o.dc}
}

func (o *option) quickened() bool { return o.alters != nil && o.alters.Alters.Quickens }

func (o *option) twiceMean(user *sheet) (total int32) {
	for i := range o.does.gist.damage {
		q := o.does.gist.damage[i].of(scale{user: user, origin: o.does})
		total += q.TwiceMean()
	}
	if o.does.Target.Repeats {
		total *= o.does.Target.Count
	}
	return total
}

// reachesOut reports whether it does anything but to its user where it stands.
func (o *option) reachesOut() bool {
	a := o.does
	return a.harmful || a.Target.Count > 0 || a.Target.Shape != 0 || a.Target.Space || a.Move != nil || a.Strike != nil || a.Shifts != nil
}

func (o *option) intent() *messages.Intent {
	in := &messages.Intent{IntentType: featureIntent}
	switch {
	case o.via.kind == spellKind:
		in.IntentType, in.SpellId, in.SlotLevel = castIntent, o.via.id, o.slot
	case o.via.kind == itemKind:
		in.IntentType, in.ItemId = itemIntent, o.via.id
	case o.via.Time == legendaryTime:
		in.IntentType, in.FeatureId = legendaryIntent, o.via.id
	default:
		in.FeatureId = o.via.id
	}
	if o.via.Casts != nil && o.via.kind != spellKind {
		in.SpellId = o.does.id
	}
	if o.charged {
		in.SlotLevel = o.level
	}
	if o.alters != nil {
		in.With = []string{o.alters.id}
	}
	return in
}

func (t *tactician) concentrating() bool { return t.effectOn(t.self, t.core.concentration) != nil }

func (t *tactician) listOptions() {
	cr := &t.creatures[t.self]
	if t.overloaded() {
		return
	}
	for _, k := range t.featuresOf(t.self) {
		switch {
		case k.BonusActions != nil:
			t.addPayer(k)
		case k.usable() && k.Alters == nil && cr.hasLeft(k.uses) && !t.tooSoon(k):
			t.addOption(k, option{})
		}
	}
	for _, k := range cr.sheet.spells {
		if k.atWill || k.Level == 0 && (k.prepared || k.uses == noPool) || k.uses != noPool && cr.hasLeft(k.uses) {
			t.addOption(k, option{level: max(k.Level, k.castAt)})
		} else if k.prepared {
			t.addSlots(k)
		}
	}
	for i := range cr.sheet.pools {
		if it := cr.sheet.pools[i].item; it != nil && it.Use != nil && cr.counts[i] > 0 {
			t.addOption(known{activity: it.Use, uses: noPool}, option{price: itemPrice})
		}
	}
}

// addSlots weighs a spell with the lowest and the highest slot that are left for it.
func (t *tactician) addSlots(k known) {
	cr, lowest, highest := &t.creatures[t.self], int32(0), int32(0)
	for level := k.Level; level <= maxSpellLevel; level++ {
		if p := cr.slotPool(level, false); p != noPool {
			lowest, highest = cmp.Or(lowest, level), level
		}
	}
	if k.uses = noPool; lowest > 0 {
		t.addOption(k, option{slot: lowest, level: lowest, price: value(lowest) * slotPrice})
	}
	if highest > lowest {
		t.addOption(k, option{slot: highest, level: highest, price: value(highest) * slotPrice})
	}
}

// price is that of what an activity uses up, but for a spell's slot or an item.
func (k *known) price() (total value) {
	if k.uses != noPool && k.Recharge == 0 && !k.OncePerRound {
		total = usePrice
	}
	if k.SpendsSlot || k.SpendsPactSlot {
		total += 3 * slotPrice
	}
	for _, toll := range k.tolls {
		total += value(toll.amount) * pointPrice
	}
	return total
}

func (t *tactician) addOption(k known, o option) {
	if k.Triggers != nil || k.Time == reactionTime || t.shuns(k.activity) || (k.Time == legendaryTime) != t.moment.betweenTurns || !t.canPay(t.self, k) {
		return
	}
	if k.Time == freeTime && k.uses == noPool && k.tolls == nil && k.OncePerTurn == "" {
		return // nothing would stop it doing that over and over
	}
	if k.gist.surges {
		t.surge = k.activity
		return
	}
	o.via, o.entry, o.times, o.selfOnly, o.cost = k.activity, cmp.Or(k.performs, k.activity), 1, k.selfOnly, k.cost()
	if o.price += k.price(); k.Casts == nil {
		t.addFitted(o, k.giver)
	}
	for _, cast := range k.Casts {
		o := o
		o.entry, o.level, o.dc, o.times, o.selfOnly = cast.spell, max(cast.Level, cast.spell.Level), cast.DC, value(max(1, cast.Times)), cast.Self
		o.price, o.charged = o.price+value(cast.Charges)*pointPrice, cast.Charges > 0
		t.addFitted(o, 0)
	}
}

// addFitted adds an option as its user's level, its slot and the effect that gives it would make it.
func (t *tactician) addFitted(o option, giver int32) {
	if a := o.entry; t.shuns(a) || a.Triggers != nil || a.kind == spellKind && !t.canCast(t.self, a) {
		return
	}
	u := &t.trial
	*u = use{activity: o.entry, source: t.self, level: o.level, dc: o.dc}
	if giver != 0 {
		t.inherit(u, giver)
	}
	if o.does = t.adapt(u).activity; o.does.Concentration && t.concentrating() {
		return
	}
	if o.does != o.entry || u.given {
		o.fitted = new(*u)
	}
	if t.options = append(t.options, o); o.via.kind == spellKind {
		t.addAltered(&o)
	}
}

// addAltered adds a spell as each feature would alter it that makes it quicker, wider or safer for allies.
func (t *tactician) addAltered(plain *option) {
	features := t.sheetOf(t.self).features
	for i := range features {
		k := &features[i]
		if by := k.Alters; by == nil || k.AI == neverUse ||
			(!by.Quickens || t.bonusActionsLeft(t.self) == 0) && by.Upcast == 0 && (by.Shields == nil || plain.does.Target.Shape == 0) {
			continue
		}
		o, u := *plain, new(plain.useBy(t.self))
		if !t.canPay(t.self, *k) || !t.holds(k.Alters.When, new(u.situation(t.self))) {
			continue
		}
		u.alterations = slices.Clip(u.alterations)
		t.alter(u, k.Alters, k.activity)
		o.fitted, o.does, o.alters, o.cost, o.price = u, u.activity, k.activity, u.activity.cost(), o.price+k.price()
		t.options = append(t.options, o)
	}
}

// shuns leaves long castings alone, and follows the content's advice but for the way back from another plane.
func (t *tactician) shuns(a *activity) bool {
	away := t.creatures[t.self].realm.away
	return a.Takes.turns > 0 || a.AI == neverUse && (away == nil || !slices.Contains(a.gist.removes, away.ID))
}
