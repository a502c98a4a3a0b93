package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A spell that another keeps until something sets it off.

// storable is the spell with an id, if a use of some level could store it; or nil.
func (f *fight) storable(id string, level int32) *activity {
	spell := f.content.spells[id]
	if spell == nil || spell.Level > level || spell.Triggers != nil || spell.Stores || spell.Template != nil ||
		spell.Target.Count == 0 && spell.Target.Shape == 0 || spell.Target.Shape == space.Wall || spell.Target.Corpse {
		return nil
	}
	return spell
}

// readStored takes a spell for a use's option, or else returns the refusal of that option.
func (f *fight) readStored(id string, u *use, otherwise error) error {
	cr, spell := &f.creatures[u.source], f.storable(id, u.level)
	if spell == nil || !slices.Contains(cr.sheet.spellIDs, id) {
		return otherwise
	}
	if u.option = id; spell.Level == 0 {
		return nil
	}
	p := cr.slotPool(spell.Level, false)
	if p == noPool || p == u.pool && cr.counts[p] < 2 {
		return refusal.New(messages.CodeNoResourceLeft, "option", "%s has no slot of level %d left for %q", f.Quoted(u.source), spell.Level, id)
	}
	u.tolls = append(u.tolls, toll{cr.sheet.pools[p].id, 1})
	return nil
}

// unleash resolves a stored spell on a creature, or on an area around it. It takes no Concentration.
func (f *fight) unleash(u *use, c int) {
	spell := f.storable(u.option, u.level)
	if spell == nil {
		return
	}
	cast := &use{activity: spell, source: u.source, level: spell.Level, dc: u.dc, pool: noPool, place: f.Bodies[c].Place, targets: []int{c}}
	own := cast.vary()
	if own.Concentration, own.Range = false, maxFeet; spell.Options != nil {
		cast.option = spell.Options[0]
	}
	if t := &spell.Target; t.Shape != 0 && t.Shape != space.Cone && t.Shape != space.Line && t.Shape != space.Emanation {
		cast.targets, cast.area = nil, f.Map.AreaAt(t.Shape, t.Size, t.Breadth, cast.place)
		_ = f.gatherIn(cast, "") // nobody chooses now, so nothing is refused
	}
	f.run(cast, spell.Do, cast.targets)
}
