package srd

import (
	"maps"
	"slices"
	"strconv"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// attackChoices lists what else an attack, which may be nil, can be given.
func (o *offering) attackChoices(action *messages.LegalAction, a *attack) {
	if action == nil {
		return
	}
	action.With = o.goesWith(nil)
	s := o.sheetOf(o.actor)
	var smites, ammunition []string
	for _, k := range s.spells {
		if k.Triggers != nil {
			smites = append(smites, k.id)
		}
	}
	for _, p := range s.pools {
		if p.item != nil {
			ammunition = append(ammunition, p.id)
		}
	}
	o.TakesAmong(action, "spell_id", smites, func(in *messages.Intent, id string) { in.SpellId = id })
	o.TakesAmong(action, "item_id", ammunition, func(in *messages.Intent, id string) { in.ItemId = id })
	o.damageTypes(action)
	if o.Map.HasPlaces() {
		table.Takes(action, "target_zone_id")
	}
	if a.reach > 0 {
		table.Takes(action, "knock_out")
	}
	if a.mastery != noMastery {
		table.Takes(action, "skip_mastery")
		if a.mastery == cleave {
			table.Takes(action, "target_ids")
		}
	}
	if o.Accepted(action, []string{"true"}, func(in *messages.Intent, _ string) { in.OffHand = true }) != nil {
		table.Takes(action, "off_hand")
	}
}

func (o *offering) damageTypes(action *messages.LegalAction) {
	o.TakesAmong(action, "damage_type", damageTypeNames[:untyped], func(in *messages.Intent, kind string) { in.DamageType = kind })
}

// activityChoices lists what else the use of an activity can be given.
func (o *offering) activityChoices(action *messages.LegalAction, a *activity) {
	o.aimChoices(action, a)
	o.damageTypes(action)
	if a.Draws != "" {
		table.Takes(action, "amount")
	}
	if a.Template != nil {
		// What a host has brought may be its secret, so it is listed only if the activity names it.
		ids := slices.Concat(slices.Collect(maps.Keys(builtIn().monsters)), a.Template.Also)
		slices.Sort(ids)
		table.Takes(action, "template", o.Accepted(action, slices.Compact(ids), func(in *messages.Intent, id string) { in.Template = id })...)
	}
	if a.onWeapon {
		o.TakesAmong(action, "weapon_id", o.sheetOf(o.actor).attackIDs, func(in *messages.Intent, id string) { in.WeaponId = id })
	}
	if a.Target.Effect {
		var areas []string
		for _, e := range o.effects.Items {
			if e.Area != nil && (e.Source == nobody || o.Knows(o.actor, e.Source)) {
				areas = append(areas, strconv.Itoa(int(e.ID)))
			}
		}
		if areas != nil {
			table.Takes(action, "effect", areas...)
		}
	}
}

func (o *offering) aimChoices(action *messages.LegalAction, a *activity) {
	t := &a.Target
	if t.Spares || t.Count > 0 && action.GetMaxTargets() == 0 && (t.Count > 1 || t.PerSlot > 0 || t.CountBy != nil) {
		table.Takes(action, "target_ids")
	}
	if t.Companion {
		table.Takes(action, "target_id")
	}
	if !o.Map.HasPlaces() {
		return
	}
	if len(action.GetTargetIds()) > 0 && (t.Thrown > 0 || t.Shape != 0 || a.attacksUnseen()) {
		table.Takes(action, "target_zone_id")
	}
	switch {
	case t.Shape == space.Wall && o.Map.IsGrid():
		table.Takes(action, "path", "wall")
	case t.Points > 0:
		table.Takes(action, "path", "points")
	case t.Excepts:
		table.Takes(action, "path", "exceptions")
	default:
	}
}

// reactions lists what the creature has that a standing order may name.
func (o *offering) reactions() {
	s := o.sheetOf(o.actor)
	o.Reaction(opportunityID, manoeuvres)
	o.Reaction(readyIntent, nil)
	if s.legendary {
		o.Reaction(legendaryID, nil)
	}
	listed := map[string]bool{}
	for _, k := range slices.Concat(s.spells, o.featuresOf(o.actor)) {
		if k.Triggers != nil && !listed[k.id] {
			listed[k.id] = true
			o.Reaction(k.id, k.Options)
		}
	}
}

// skills lists those that a check may be made with.
func (o *offering) skills(action *messages.LegalAction) {
	o.TakesAmong(action, "skill", skillNames[acrobatics:skillCount], func(in *messages.Intent, name string) { in.Skill = name })
}
