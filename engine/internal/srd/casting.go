package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// slotMark follows Spells, One Spell with a Spell Slot per Turn.
const slotMark = "slot"

// canCast reports whether nothing on a creature keeps it from a spell.
func (f *fight) canCast(c int, spell *activity) bool {
	cr := &f.creatures[c]
	handless := f.house.GetFreeHandToCast() && cr.sheet.block == nil && spell.Components&setOf(somatic, material) != 0 && f.freeHands(c, cr.hands) < 1
	return !cr.noSpells && !cr.quelled && !handless && !cr.bans.has(noCasting) && (!cr.bans.has(noSpeech) || !spell.Components.has(verbal)) &&
		(spell.Level == 0 || !f.marked(quickenedMark, c))
}

func (a *activity) rangedSpell() bool {
	return a.kind == spellKind && slices.ContainsFunc(a.Do, func(s step) bool { return s.Attack != nil && !s.Attack.Melee })
}

func (f *fight) findSpell(a *act) (known, error) {
	s := f.sheetOf(a.actor)
	return f.findKnown(a.actor, "spell", a.in.GetSpellId(), s.spellIDs, s.spells)
}

func (f *fight) findFeature(a *act) (known, error) {
	return f.featureOf(a.actor, a.in.GetFeatureId())
}

func (f *fight) findKnown(c int, kind, id string, ids []string, entries []known) (known, error) {
	if i := slices.Index(ids, id); i >= 0 {
		return entries[i], nil
	}
	if id == "" {
		return known{}, refusal.Missing(kind + "_id")
	}
	return known{}, refusal.New(messages.CodeUnknownContent, kind+"_id", "%s has no %s %s%s", f.Quoted(c), kind, refusal.Quote(id), refusal.Suggest(id, ids))
}

// payableLevels lists the values of slot_level with which a creature could use an
// activity now. 0 is with no slot.
func (f *fight) payableLevels(c int, k known) (levels []int32) {
	cr := &f.creatures[c]
	if (k.kind == spellKind || k.scroll != nil) && !f.canCast(c, k.activity) || !f.canPay(c, k) {
		return nil
	}
	if k.SpendsSlot || k.SpendsPactSlot {
		for level := int32(1); level <= maxSpellLevel && cr.hasLeft(k.uses); level++ {
			if cr.slotPool(level, k.SpendsPactSlot) != noPool {
				levels = append(levels, level)
			}
		}
		return levels
	}
	if k.uses != noPool && cr.hasLeft(k.uses) || k.uses == noPool && (k.Level == 0 || k.kind != spellKind) || k.atWill || k.prepared && k.Level == 0 {
		levels = append(levels, 0)
	}
	for level := max(1, k.Level); k.prepared && k.Level > 0 && level <= maxSpellLevel && !f.marked(slotMark, c); level++ {
		if cr.slotPool(level, false) != noPool {
			levels = append(levels, level)
		}
	}
	return levels
}

// newUse finds what pays for an activity. A slot level of 0 takes the cheapest way.
func (f *fight) newUse(c int, k known, slotLevel int32) (*use, error) {
	levels, field := f.payableLevels(c, k), [...]string{"feature_id", "spell_id", "item_id"}[k.kind]
	if slotLevel == 0 && len(levels) > 0 {
		slotLevel = levels[0]
	}
	switch {
	case slices.Contains(levels, slotLevel):
		u := &use{activity: k.activity, source: c, level: max(k.Level, k.castAt), pool: k.uses, dc: k.DC, attackBonus: k.Attack}
		if slotLevel > 0 {
			if k.kind != spellKind && k.uses != noPool {
				u.tolls = []toll{{k.id, 1}}
			}
			u.level, u.pool, u.slot = slotLevel, f.creatures[c].slotPool(slotLevel, k.SpendsPactSlot), true
		} else if k.atWill || k.prepared && k.Level == 0 || k.Draws == k.id {
			u.pool = noPool
		}
		f.inherit(u, k.giver)
		return f.adapt(u), nil
	case k.kind == spellKind && !f.canCast(c, k.activity):
		return nil, refusal.New(messages.CodeNotAllowed, field, "an effect, full hands, a quickened spell or armor that it is not trained in keeps %s from casting that", f.Quoted(c))
	case slotLevel != 0 && !k.SpendsSlot && !k.SpendsPactSlot && (k.Level == 0 || slotLevel < k.Level || slotLevel > maxSpellLevel):
		return nil, refusal.Invalid("slot_level", "%q is of level %d, and cannot use a slot of level %d", k.id, k.Level, slotLevel)
	case k.prepared && f.marked(slotMark, c):
		return nil, refusal.New(messages.CodeNotAllowed, field, "%s has already spent a spell slot this turn", f.Quoted(c))
	default:
		return nil, refusal.New(messages.CodeNoResourceLeft, field, "%s has no such slot or use left for %q", f.Quoted(c), k.id)
	}
}

func (f *fight) planCast(a *act) (plan, error) {
	k, err := f.findSpell(a)
	if err != nil {
		return plan{}, err
	}
	held := f.effectOn(a.actor, f.core.ready)
	if !a.reaction || held == nil {
		return f.planUse(a, k, "spell_id")
	}
	// A readied spell was cast, and paid for, when it was readied.
	u := f.adapt(&use{activity: k.activity, source: a.actor, level: held.Level, pool: noPool})
	return plan{do: func() { f.finish(u) }}, f.readAims(a, u)
}

func (f *fight) planFeature(a *act) (plan, error) {
	k, err := f.findFeature(a)
	if err != nil {
		return plan{}, err
	}
	if a.reaction && (k.BonusActions != nil || k.Time == bonusActionTime) {
		return notAllowed("feature_id", onlyActionsReadied)
	}
	if k.BonusActions != nil {
		return f.planShorthand(a, k)
	}
	if k.Time == legendaryTime {
		return notAllowed("feature_id", "%q is a Legendary Action; send it as a %q", k.id, legendaryIntent)
	}
	if k.Alters != nil {
		return notAllowed("feature_id", "%q goes with a spell; name it in `with`", k.id)
	}
	if f.tooSoon(k) {
		return notAllowed("feature_id", "%q is for a later turn", k.id)
	}
	if !k.usable() {
		return notAllowed("feature_id", "%q applies by itself", k.id)
	}
	if e := f.effects.First(func(e *active) bool { return e.Target == a.actor && e.Def.origin == k.activity }); k.Renews && e != nil {
		id, u := e.ID, &use{activity: k.activity, source: a.actor, pool: noPool}
		return plan{cost: k.cost(), do: func() {
			f.begin(u)
			f.extend(id)
		}}, f.readTargets(a, u)
	}
	return f.planUse(a, k, "feature_id")
}

// planItem uses an item, or else takes the Utilize action on what the text describes.
func (f *fight) planItem(a *act) (plan, error) {
	if a.in.GetItemId() == "" && a.in.GetText() != "" {
		return f.planImprovise(a)
	}
	p, err := f.findCarried(a)
	if err != nil {
		return plan{}, err
	}
	switch it := f.sheetOf(a.actor).pools[p].item; {
	case a.in.GetText() != "":
		return f.planImprovise(a)
	case it.Use == nil:
		return notAllowed("item_id", "%q has no use of its own; add a text to ask the GM", it.id)
	default:
		if err := f.checkItem(a.actor, p); err != nil {
			return plan{}, err
		}
		return f.planUse(a, it.known(p), "item_id")
	}
}

// known is an item's use, for one who has it in a pool.
func (it *item) known(p int) known {
	if it.Kept || it.Charges > 0 {
		return known{activity: it.Use, uses: noPool}
	}
	return known{activity: it.Use, uses: p}
}

// usable reports whether an activity does anything when it is used.
func (a *activity) usable() bool {
	return a.Do != nil || a.Orders != nil || a.Shifts != nil || a.Casts != nil || a.performs != nil || a.Move != nil || a.Strike != nil || a.Template != nil ||
		(a.Unenforced != nil || a.Narrative) && a.Passive == nil
}

func (f *fight) checkRequires(c int, a *activity, field string) error {
	if len(a.Do) == 1 && a.Do[0].Spawn != nil && a.Do[0].Spawn.Most > 0 && f.Offspring(c) >= int(a.Do[0].Spawn.Most) {
		return refusal.New(messages.CodeNotAllowed, field, "%s already has the %d that %q allows", f.Quoted(c), a.Do[0].Spawn.Most, a.id)
	}
	if at := between(c, c); !f.holds(a.Requires, &at) {
		return refusal.New(messages.CodeNotAllowed, field, "%s does not meet what %q requires", f.Quoted(c), a.id)
	}
	return nil
}

func (a *activity) cost() cost {
	switch a.Time {
	case bonusActionTime:
		return bonusActionCost
	case freeTime:
		return free
	default:
		return actionCost
	}
}

func (f *fight) planUse(a *act, k known, field string) (plan, error) {
	if k.Triggers != nil || k.Time == reactionTime {
		return notAllowed(field, "%q is used only on its trigger: arm it with standing orders, or name it with an attack", k.id)
	}
	if a.reaction && (k.Time != actionTime || k.Takes.turns > 0) {
		return notAllowed(field, onlyActionsReadied)
	}
	k = f.subtly(a, k)
	slotLevel := a.in.GetSlotLevel()
	if k.Casts != nil && !k.SpendsSlot { // it then picks among the castings
		slotLevel = 0
	}
	u, useErr := f.newUse(a.actor, k, slotLevel)
	own, withErr := k.activity, error(nil)
	if useErr == nil {
		u.in = a.in
		withErr = f.readWith(a, u)
		own = u.activity
	}
	price, part := f.priceUse(a, own)
	if err := cmp.Or(f.checkRequires(a.actor, own, field), withErr, f.afford(a, price), f.checkMagic(a, own, price, field), useErr); err != nil {
		return plan{}, err
	}
	if price == free && !f.able(a.actor) && own.Triggers == nil && own.Shifts == nil {
		return plan{}, f.afford(a, actionCost)
	}
	if id := a.in.GetTargetId(); k.selfOnly && (id != "" && id != f.ID(a.actor) || len(a.in.GetTargetIds()) > 0) {
		return plan{}, refusal.Invalid("target_id", "%s casts %q only on itself", f.Quoted(a.actor), k.id)
	}
	if k.selfOnly && own.Target.Count > 0 {
		u.vary().Target.OrSelf = true
	}
	return plan{cost: price, use: u, do: func() {
		if f.countMove(part); price == actionCost && own.Magical && !own.ReplacesAttack && a.through == nil && f.mayActTwice(a.actor) {
			f.markOnce(magicMark, a.actor)
		}
		if !f.labours(u) && f.begin(u) {
			f.finish(u)
		}
	}}, cmp.Or(f.readAims(a, u), f.checkForms(u))
}

// subtly is a spell without its components if an intent names a feature that takes them away, so that nothing which they need keeps it from being cast.
func (f *fight) subtly(a *act, k known) known {
	for _, id := range a.in.GetWith() {
		if feature, err := f.featureOf(a.actor, id); err == nil && feature.Alters != nil && feature.Alters.Subtle && k.Components != 0 {
			k.activity = k.omitting(k.Components)
		}
	}
	return k
}

// priceUse is what an activity takes of the turn, and the part of the Attack action that it is, if any.
func (f *fight) priceUse(a *act, own *activity) (price cost, part move) {
	switch price, part = own.cost(), noMove; {
	case a.through != nil && price == actionCost:
		return a.price, noMove
	case !a.reaction && price == actionCost:
		if part = f.sheetOf(a.actor).moveFor(own); f.continuesRoutine(a.actor, part) {
			price = attackCost
		}
	}
	return price, part
}
