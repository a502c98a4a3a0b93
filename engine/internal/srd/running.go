package srd

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Effects that a host puts in play: those already running at the start, and the GM's.

// maxExcepted bounds the places that a host may take out of an area.
const maxExcepted = 256

// maxEffectsOnOne bounds the effects on a creature that a host may add to.
const maxEffectsOnOne = 64

func (f *fight) StartEffects() error {
	running := f.Terms.GetActiveEffects()
	for i, given := range running {
		if err := cmp.Or(f.startEffect(given), f.checkEffects(0), refusal.Count("", i+1, table.MaxEffects, "effects, with all before it")); err != nil {
			return refusal.Under(refusal.Index("active_effects", i), err)
		}
	}
	for c := 0; len(running) > 0 && c < len(f.creatures); c++ {
		cr, hp := &f.creatures[c], f.Spec(c).Hp
		if err := refusal.Range("hp", f.Spec(c).GetHp(), 0, cr.hpMax); err != nil {
			return f.Members[c].Refuse(err)
		}
		if usual := cmp.Or(cr.rolledHPMax, cr.sheet.hpMax); cr.hp == usual && cr.hpMax > usual {
			cr.hp = min(cr.hpMax, *cmp.Or(hp, &cr.hpMax)+f.Spec(c).GetHpAboveMax())
			f.reportStats(c, nil, "hp")
		}
	}
	return nil
}

func (f *fight) startEffect(given *messages.ActiveEffect) error {
	e, err := f.readEffect(given)
	if err != nil {
		return err
	}
	lasts, origin := e.Def.Lasts, e.Def.origin
	if lasts.clock == 0 && origin != nil {
		lasts = origin.Lasts
	}
	if given.RoundsLeft != nil {
		if lasts.clock == 0 {
			lasts = duration{targetClock, 0, turn.End}
		}
		lasts.turns = given.GetRoundsLeft()
	}
	e.Ends = f.expiry(lasts, e.Source, e.Target)
	if origin != nil && origin.Concentration && e.Source != nobody {
		if !f.able(e.Source) {
			return refusal.New(messages.CodeIncapacitated, "source_id", "%s cannot concentrate", f.Quoted(e.Source))
		}
		if held := f.effectOn(e.Source, f.core.concentration); held != nil && held.Option == origin.id {
			e.Parent = held.ID
		} else if held != nil && f.Order.Round == 0 {
			return refusal.Invalid("source_id", "%s is already concentrating on %q", f.Quoted(e.Source), held.Option)
		} else {
			e.Parent = f.concentrate(e.Source, origin, lasts)
		}
	}
	if f.apply(e) == 0 {
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is immune to it", f.Quoted(e.Target))
	}
	return nil
}

func (f *fight) readEffect(given *messages.ActiveEffect) (e active, err error) {
	if e.Def, err = library.LookUp(f.content.effects, messages.CodeUnknownContent, "effect", given.GetEffectId()); err != nil {
		return e, refusal.Under("effect_id", err)
	}
	var sourceErr, otherErr, sparedErr, optionErr error
	e.Source, sourceErr = f.FindOptional("source_id", given.GetSourceId())
	e.Other, otherErr = f.FindOptional("other_id", given.GetOtherId())
	e.Level, e.DC, e.Option, e.Amount = given.GetLevel(), cmp.Or(given.GetDc(), e.Def.DC), given.GetOption(), given.GetAmount()
	lowest := int32(0)
	if origin := e.Def.origin; origin != nil {
		lowest, e.Level = origin.Level, cmp.Or(e.Level, origin.Level)
		if e.Def.Shape == nil && !e.Def.OnWeapon && origin.Alters == nil && (!origin.Stores || f.storable(e.Option, e.Level) == nil) {
			e.Option, optionErr = table.ChooseOption(&messages.Intent{Option: e.Option}, origin.root().Options...)
		}
	}
	if spares := e.Def.Area != nil && e.Def.origin.Target.Spares; spares && e.Source != nobody {
		e.Spared, sparedErr = f.readSpared(e.Source, &e.Def.origin.Target, "spared_ids", given.GetSparedIds())
	} else if !spares && len(given.GetSparedIds()) > 0 {
		sparedErr = refusal.Invalid("spared_ids", "%q spares nobody", e.Def.ID)
	}
	if err := cmp.Or(sourceErr, otherErr, sparedErr, optionErr, refusal.Name("option", e.Option), refusal.Range("level", e.Level, lowest, maxSpellLevel),
		refusal.Range("dc", e.DC, 0, maxAC), refusal.Range("amount", e.Amount, 0, maxHP), refusal.Range("rounds_left", *cmp.Or(given.RoundsLeft, new(int32(1))), 1, table.MaxRounds)); err != nil {
		return e, err
	}
	if e.Def.Internal {
		return e, refusal.Invalid("effect_id", "%q follows from something else, and cannot be started", e.Def.ID)
	}
	if e.DC == 0 {
		e.DC = f.usualDC(&e)
	}
	if e.Def.Shape != nil && f.content.monsters[e.Option] == nil {
		return e, refusal.Invalid("option", "must be the template of the shape")
	}
	if e.Def.Area != nil {
		return e, f.placeEffect(&e, given)
	}
	if given.GetArea() != nil {
		return e, refusal.Invalid("area", "%q is on a creature", e.Def.ID)
	}
	return e, f.targetEffect(&e, given.GetTargetId())
}

func (f *fight) targetEffect(e *active, targetID string) (err error) {
	if e.Target, err = f.FindPresent("target_id", targetID); err != nil {
		return err
	}
	if e.Def.holds() && e.Source != nobody && (e.Source == e.Target || !f.able(e.Source) || !f.within(e.Source, e.Target, e.Def.Reach)) {
		return refusal.New(messages.CodeInvalidTarget, "source_id", "a grappler is another creature, within reach and not Incapacitated")
	}
	count := 1
	for i := range f.effects.Items {
		if f.effects.Items[i].Target == e.Target {
			count++
		}
	}
	return refusal.Count("target_id", count, maxEffectsOnOne, "effects")
}

// usualDC is the DC of an effect for which the host gives none.
func (f *fight) usualDC(e *active) int32 {
	switch {
	case e.Def == f.core.hidden:
		return hideDC
	case e.Def.origin == nil && e.Def != f.core.grappled:
		return 0
	case e.Source == nobody:
		return 10
	case e.Def == f.core.grappled:
		return f.sheetOf(e.Source).saveDC(strength)
	default:
		return f.sheetOf(e.Source).dcFor(e.Def.origin)
	}
}

// placeEffect gives an area the shape of its spell, at the origin that the host names.
func (f *fight) placeEffect(e *active, given *messages.ActiveEffect) error {
	t, where := &e.Def.origin.Target, given.GetArea()
	size := t.Size + t.PerSlot*upcastOf(e)
	e.Target = nobody
	switch {
	case given.GetTargetId() != "":
		return refusal.Invalid("target_id", "%q is an area, and has no target", e.Def.ID)
	case e.Source == nobody || !f.present(e.Source):
		return refusal.New(messages.CodeMissingField, "source_id", "an area needs a source that is in the fight")
	case e.Def.Area.Emanation != nil:
		e.Area = f.areaFor(&use{activity: e.Def.origin, source: e.Source}, e.Def.Area)
		return nil
	case t.Shape == space.Wall || t.Shape == 0:
		return refusal.Invalid("effect_id", "%q can only be cast", e.Def.ID)
	case t.Shape == space.Emanation:
		e.Area = &space.Area{Shape: t.Shape, Size: size}
		return nil
	}
	origin, err := f.Map.Locate(where.GetOriginZoneId(), space.Body{Size: 1})
	if err != nil {
		return refusal.Under("area.origin_zone_id", err)
	}
	e.Area = f.Map.AreaAt(t.Shape, size, t.Breadth, origin)
	if err := refusal.Count("area.except_zone_ids", len(where.GetExceptZoneIds()), maxExcepted, "places"); err != nil {
		return err
	}
	for i, id := range where.GetExceptZoneIds() {
		place, err := f.Map.Locate(id, space.Body{Size: 1})
		if err != nil {
			return refusal.Under(refusal.Index("area.except_zone_ids", i), err)
		}
		if f.Map.Fills(e.Area, space.Body{}, place) {
			e.Area.Except = append(e.Area.Except, space.Place{X: place.X, Y: place.Y})
		}
	}
	return nil
}
