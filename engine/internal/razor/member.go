package razor

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Seat reads a member's sheet and the state that it begins in. Its conditions and
// injuries are checked here, and put in play by Enter.
func (f *fight) Seat(c int, spec *messages.PartyMemberSpec) error {
	m := &f.Members[c]
	s, err := f.sheetFor(spec)
	if err != nil {
		return err
	}
	m.Name, m.Squares = cmp.Or(m.Name, s.name), sizeWidths[s.size]
	cr := creature{sheet: s, pools: s.full, items: s.items, charges: s.charges, lastHarmedBy: nobody}
	cr.pools[actionPoints] = 0
	if err := cmp.Or(f.readHealth(&cr, spec), f.readCounts(&cr, spec), refusal.Under("razor_state", f.readState(&cr, spec.GetRazorState()))); err != nil {
		return err
	}
	for _, id := range s.held {
		if s.checkDraw(f.content, cr.held, cr.items, s.item(f.content, id)) == nil {
			cr.held = append(cr.held, id)
		}
	}
	f.creatures = reuse.Extend(f.creatures, cr)
	f.rederive(c)
	return nil
}

func (f *fight) sheetFor(spec *messages.PartyMemberSpec) (*sheet, error) {
	switch {
	case spec.GetTemplate() == "":
		s, err := f.content.readSheet(spec.GetRazor())
		return s, refusal.Under("razor", err)
	case spec.GetRazor() != nil:
		return nil, refusal.Invalid("razor", "give a sheet or a template, not both")
	default:
		s, err := library.LookUp(f.content.creatures, messages.CodeUnknownContent, "template", spec.GetTemplate())
		return s, refusal.Under("template", err)
	}
}

func (f *fight) readHealth(cr *creature, spec *messages.PartyMemberSpec) error {
	cr.hp, cr.otherTHP, cr.exhaustion = orElse(spec.Hp, cr.sheet.hpMax), spec.GetTempHp(), spec.GetExhaustion()
	if err := cmp.Or(refusal.Range("hp", cr.hp, 0, cr.sheet.hpMax), refusal.Range("temp_hp", cr.otherTHP, 0, maxHP),
		refusal.Range("exhaustion", cr.exhaustion, 0, maxExhaustion), refusal.Count("conditions", len(spec.GetConditions()), maxListed, "conditions")); err != nil {
		return err
	}
	for i, id := range spec.GetConditions() {
		def, err := library.LookUp(f.content.conditions, messages.CodeUnknownContent, "condition", id)
		if err == nil && def.NeedsSource {
			err = refusal.Invalid("", "%q needs a source; give it among the active_effects", id)
		} else if marksDying := cr.hp == 0 && def == f.core.unconscious; !marksDying && slices.Contains(cr.sheet.conditionImmunities, id) {
			err = refusal.Invalid("", "it is immune to %q", id)
		}
		if err != nil {
			return refusal.Under(refusal.Index("conditions", i), err)
		}
	}
	switch {
	case cr.hp > 0 && spec.GetStable():
		return refusal.Invalid("stable", "applies only at 0 HP")
	case cr.hp > 0:
	case spec.GetStable():
		cr.life = stable
	case cr.exhaustion == maxExhaustion || slices.Contains(spec.GetConditions(), f.core.unconscious.id):
		cr.life = dying
	default:
		cr.life = bleedingToDeath
	}
	return nil
}

func (f *fight) readCounts(cr *creature, spec *messages.PartyMemberSpec) error {
	for _, id := range slices.Sorted(maps.Keys(spec.GetItems())) {
		count := spec.GetItems()[id]
		if _, err := cr.sheet.findItem(f.content, "items", id); err != nil {
			return err
		}
		if err := refusal.Range("items."+id, count, 0, maxCount); err != nil {
			return err
		}
		cr.items = with(cr.items, id, count)
	}
	for _, id := range slices.Sorted(maps.Keys(spec.GetResources())) {
		count, most := spec.GetResources()[id], cr.sheet.charges[id]
		switch r := resource(slices.Index(resources.words, id)); {
		case most > 0:
			cr.charges = with(cr.charges, id, count)
		case r > actionPoints && r < radiation:
			cr.pools[r], most = count, cr.sheet.full[r]
		default:
			known := slices.Concat(resources.words[armorTHP:radiation], slices.Sorted(maps.Keys(cr.charges)))
			return refusal.Unknown(messages.CodeUnknownContent, "resources", "resource", id, known)
		}
		if err := refusal.Range("resources."+id, count, 0, most); err != nil {
			return err
		}
	}
	return nil
}

// with returns a copy of some counts in which one differs.
func with(counts map[string]int32, id string, count int32) map[string]int32 {
	changed := make(map[string]int32, len(counts)+1)
	maps.Copy(changed, counts)
	changed[id] = count
	return changed
}

func (f *fight) readState(cr *creature, given *messages.RazorState) error {
	given = cmp.Or(given, &messages.RazorState{})
	level := given.GetRadiation()
	if err := refusal.Range("radiation", level, 0, maxRadiation); err != nil {
		return err
	}
	cr.pools[radiation], cr.radiationMinutesLeft = level, cmp.Or(given.GetRadiationMinutesLeft(), minutesToLive[level])
	cr.sinceLongRest, cr.stableMinutes = given.MinutesSinceLongRest, given.GetStableMinutes()
	for i, injury := range given.GetInjuries() {
		_, err := f.checkInjury("id", injury.GetId(), "limb", injury.GetLimb(), "rests_left", injury.GetRestsLeft())
		if err == nil && slices.ContainsFunc(given.GetInjuries()[:i], func(o *messages.RazorInjury) bool { return o.GetId() == injury.GetId() }) {
			err = refusal.New(messages.CodeDuplicateID, "id", "%q is listed twice", injury.GetId())
		}
		if err = cmp.Or(err, refusal.Range("pushed_minutes_left", injury.GetPushedMinutesLeft(), 0, minutesPushed[minor])); err != nil {
			return refusal.Under(refusal.Index("injuries", i), err)
		}
	}
	return cmp.Or(refusal.Range("radiation_minutes_left", cr.radiationMinutesLeft, 0, minutesToLive[level]),
		refusal.Range("minutes_since_long_rest", given.GetMinutesSinceLongRest(), 0, maxRestHours*minutesAnHour),
		refusal.Range("stable_minutes", cr.stableMinutes, 0, minutesToWake-1))
}

// Enter puts in play what a member comes with. One that arrives late acts from the next Round (R15).
func (f *fight) Enter(c int) {
	spec := f.Spec(c)
	for _, given := range spec.GetRazorState().GetInjuries() {
		// It is started with no refresh between, so that an injury that is pushed through costs no HP.
		id := f.begin(f.newInjury(c, f.content.injuries[given.GetId()], given.GetLimb(), given.GetRestsLeft()))
		if minutes := given.GetPushedMinutesLeft(); minutes > 0 {
			f.begin(f.newPush(c, id, minutes))
		}
	}
	for _, id := range spec.GetConditions() {
		if def := f.content.conditions[id]; def != f.core.unconscious || f.creatures[c].hp > 0 {
			f.apply(newEffect(def, nobody, c))
		}
	}
	if spec.GetSurprised() {
		f.apply(newEffect(f.core.surprised, nobody, c))
	} else if f.Order.Round > 0 {
		f.apply(newEffect(f.core.arriving, nobody, c))
	}
	f.refresh(c)
	f.Placed(c)
}
