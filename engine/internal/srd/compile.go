package srd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/library"
)

// Finishing content as it is read: ids, short forms, and what entries refer to.

// compiler finishes the steps of one activity.
type compiler struct {
	*catalog

	origin *activity
	// reach is that of the attack or activity, for its grapples.
	reach int32
}

// addActivity finishes an activity. Its effect takes the given id, unless it has its own.
func (c *catalog) addActivity(a *activity, kind activityKind, id, effectID string) {
	a.id, a.kind, a.Magical = id, kind, a.Magical || kind == spellKind
	compiler := compiler{catalog: c, origin: a, reach: max(squareFeet, a.Range)}
	c.referToEffects(a.Ignores)
	if a.Shifts != nil {
		c.referToEffects([]string{a.Shifts.Area})
	}
	compiler.addSteps(a.Do, effectID)
	a.gist.add(a.Do)
	if a.Move != nil {
		compiler.addSteps(a.Move.Enter, effectID)
	}
	if a.Passive != nil {
		a.Passive.Internal = true
		compiler.addEffect(a.Passive, effectID)
	}
	for i := range a.Casts {
		a.Casts[i].spell = c.spell(a.Casts[i].Spell).omitting(a.Omits)
	}
}

// spell is one that a stat block names. One that the content lacks asks the GM what it does,
// and is taken to have the usual components.
func (c *catalog) spell(id string) *activity {
	if c.spells[id] == nil && c.standIns[id] == nil {
		c.standIns[id] = &activity{
			id: id, kind: spellKind, standIn: true, Name: strings.ReplaceAll(id, "-", " "), Magical: true, AI: neverUse,
			Range: maxFeet, Target: targeting{Count: 1, OrSelf: true}, Unenforced: []string{"the whole spell"},
			Components: setOf(verbal, somatic),
		}
	}
	return cmp.Or(c.spells[id], c.standIns[id])
}

// omitting is a spell without some of its components.
func (a *activity) omitting(omitted set[component]) *activity {
	if a.Components&omitted == 0 {
		return a
	}
	bare := *a
	bare.Components &^= omitted
	return &bare
}

// inner lists the steps within a step, but not those of an effect that it applies.
func (s *step) inner() [][]step {
	lists := [][]step{s.Do, s.Else}
	switch {
	case s.Attack != nil:
		lists = append(lists, s.Attack.Hit)
	case s.Save != nil:
		lists = append(lists, s.Save.Fail, s.Save.Pass)
	case s.Roll != nil:
		for _, row := range s.Roll.Rows {
			lists = append(lists, row.value)
		}
	}
	return lists
}

func (c compiler) addSteps(steps []step, effectID string) {
	for i := range steps {
		s := &steps[i]
		if c.origin != nil {
			c.origin.harmful = c.origin.harmful || s.Attack != nil || s.Save != nil || s.Damage != nil
		}
		for _, list := range s.inner() {
			c.addSteps(list, effectID)
		}
		switch {
		case s.Grapple != nil:
			s.Grapple.Conditions |= setOf(grappled)
			s.Grapple.Escape, s.Grapple.Capacity = []skill{athletics, acrobatics}, max(1, s.Grapple.Capacity)
			if s.Apply, s.Grapple = c.addEffect(s.Grapple, effectID), nil; c.origin != nil && s.Apply.Tie == untied {
				c.origin.grip = s.Apply
			}
		case s.Apply != nil:
			s.Apply = c.addEffect(s.Apply, effectID)
		case s.Become != nil:
			s.Become = c.addEffect(s.Become, effectID)
		case s.Effect != "":
			c.references = append(c.references, func() { s.Apply = library.Named(c.effects, s.Effect) })
		case s.Spawn != nil:
			c.references = append(c.references, func() { library.Named(c.monsters, s.Spawn.Template) })
		}
		c.referToEffects(s.Remove)
		c.referToEffects(s.Release)
		c.referIn(s.When)
	}
}

func (c *catalog) referToEffects(ids []string) {
	for _, id := range ids {
		c.references = append(c.references, func() { library.Named(c.effects, id) })
	}
}

// referIn has the effects that a predicate names checked. It may be nil.
func (c *catalog) referIn(p *predicate) {
	if p == nil {
		return
	}
	c.referToEffects(slices.Concat(p.Has, p.HasOwn, p.Keeps))
	if p.Full != "" {
		c.referToEffects([]string{p.Full})
	}
	c.referIn(p.Not)
	c.referIn(p.Self)
	for i := range p.Any {
		c.referIn(&p.Any[i])
	}
}

// addEffect finishes and registers a definition, and returns the one to use: a
// YAML anchor that two hooks share is read as two copies. An activity's later
// effects are numbered from 2, unless they have ids.
func (c compiler) addEffect(def *effectDef, id string) *effectDef {
	if earlier := c.effects[def.ID]; earlier != nil {
		if earlier.origin != c.origin {
			panic(fmt.Sprintf("built-in content has two effects %q", earlier.ID))
		}
		return earlier
	}
	for n := 2; def.ID == "" || c.effects[def.ID] != nil; n++ {
		if def.ID = id; c.effects[id] != nil {
			def.ID = fmt.Sprint(id, "-", n)
		}
	}
	def.origin, def.own, def.hooks = c.origin, cmp.Or(c.origin, &activity{id: def.ID}), deriving
	def.Reach = cmp.Or(def.Reach, c.reach, squareFeet)
	c.effects[def.ID] = def
	c.referToEffects(def.SuspendedBy)
	if def.SaveEnds != nil {
		repeat := step{Save: &saveStep{Ability: *def.SaveEnds, Pass: []step{{End: true}}}}
		def.On = mapWith(def.On, turnEnd, append(def.On[turnEnd], repeat))
	}
	for moment, used := range map[effect.Moment]bool{d20Test: def.Rolls != nil, hitLanded: def.ExtraDamage != nil, radiating: def.Aura != nil} {
		if used {
			def.hooks |= moment
		}
	}
	for _, at := range slices.Sorted(maps.Keys(def.On)) {
		def.hooks |= at.moment()
		c.addSteps(def.On[at], def.ID)
	}
	if def.Corpse > 0 {
		def.remains = c.addEffect(remainsOf(def), def.ID+"-corpse")
	}
	if def.Rescue != nil {
		c.addSteps(def.Rescue.Do, def.ID)
	}
	if area := def.Area; area != nil {
		for _, part := range []*effectDef{area.Inside, area.Burns} {
			if part != nil {
				part.Internal = true
				c.addEffect(part, "in-"+def.ID)
			}
		}
	}
	return def
}

func mapWith[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
