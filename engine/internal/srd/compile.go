package srd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/space"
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
	a.tolls = tollsOf(a.Spends)
	a.noteDamage(a.ExtraDamage)
	if a.Shifts != nil && a.Shifts.Area != "" {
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
	if a.Target.CountBy != nil {
		a.Target.Count = max(1, a.Target.Count)
	}
	if a.Target.Shape == space.Cube {
		a.Target.Breadth = cmp.Or(a.Target.Breadth, a.Target.Size)
	}
	a.Casts = c.castings(a)
}

// castings are an activity's Casts with their spells, and with each list spelt out.
func (c *catalog) castings(a *activity) (casts []casting) {
	for _, cast := range a.Casts {
		if cast.List == "" {
			cast.spell = c.spell(cast.Spell).omitting(a.Omits)
			casts = append(casts, cast)
			continue
		}
		for _, id := range slices.Sorted(maps.Keys(c.spells)) {
			if spell := c.spells[id]; slices.Contains(spell.Lists, cast.List) && spell.Level <= cast.Level && spell.Triggers == nil {
				casts = append(casts, casting{spell: spell.omitting(a.Omits), Spell: id, DC: cast.DC})
			}
		}
	}
	return casts
}

// noteDamage records the types that some damage of an activity, which may be nil, has or may have.
func (a *activity) noteDamage(entries []damage) {
	for i := 0; a != nil && i < len(entries); i++ {
		d := &entries[i]
		if a.chooses, a.deals = a.chooses|setOf(d.Types...), a.deals|setOf(d.Types...); d.Type != nil {
			a.deals |= setOf(*d.Type)
		}
		for _, option := range a.root().Options {
			if kind, ok := termOf[damageType](option); ok && d.ChosenType {
				a.deals |= setOf(kind)
			}
		}
	}
}

// conditionsOf are those that some steps give.
func conditionsOf(steps []step) (given set[condition]) {
	for i := range steps {
		s := &steps[i]
		if s.Condition != nil {
			given |= setOf(*s.Condition)
		}
		for _, def := range [...]*effectDef{s.Apply, s.Grapple, s.Become} {
			if def != nil {
				given |= def.Conditions
			}
		}
		given |= conditionsOf(s.Do) | conditionsOf(s.Else)
	}
	return given
}

// note records in an activity, which may be nil, what one of its steps does.
func (a *activity) note(s *step) {
	if a.noteDamage(s.Damage); s.Attack != nil {
		a.noteDamage(s.Attack.Damage)
	}
	if s.Save != nil {
		a.noteDamage(s.Save.Damage)
		s.Save.against = conditionsOf(s.Save.Fail)
	}
	if a == nil {
		return
	}
	a.harmful, a.saves = a.harmful || s.Attack != nil || s.Save != nil || s.Damage != nil, a.saves || s.Save != nil
	if s.Apply != nil {
		a.onWeapon = a.onWeapon || s.Apply.OnWeapon
		for _, w := range s.Apply.Wields {
			a.chooses |= w.Types
		}
	}
}

// addGiven finishes the activities that an effect gives.
func (c compiler) addGiven(def *effectDef) {
	for _, id := range slices.Sorted(maps.Keys(def.Gives)) {
		a := def.Gives[id]
		a.of, a.Level, a.Magical, a.Name = def.own.root(), def.own.Level, a.Magical || def.own.Magical, cmp.Or(a.Name, def.own.Name)
		c.addActivity(a, featureKind, id, id)
		a.of.deals, def.given = a.of.deals|a.deals, append(def.given, a)
		for _, t := range a.Triggers {
			def.occasions |= t.occasions()
		}
		if a.Triggers != nil {
			c.givenResponses = append(c.givenResponses, known{activity: a})
		}
	}
}

// spell is one that a stat block or an activity names. Homebrew's names have been checked by now.
func (c *catalog) spell(id string) *activity {
	if c.spells[id] == nil {
		panic("the content names a spell that it lacks: " + id)
	}
	return c.spells[id]
}

// omitting is a spell without some of its components.
func (a *activity) omitting(omitted set[component]) *activity {
	if a.Components&omitted == 0 {
		return a
	}
	bare := *a
	bare.of = a.root()
	bare.Components &^= omitted
	return &bare
}

// inner lists the steps within a step, but not those of an effect that it applies.
func (s *step) inner() [][]step {
	lists := [][]step{s.Do, s.Else}
	switch {
	case s.Attack != nil:
		lists = append(lists, s.Attack.Hit, s.Attack.Miss)
	case s.Check != nil:
		lists = append(lists, s.Check.Pass, s.Check.Fail)
	case s.Tally != nil:
		lists = append(lists, s.Tally.Then)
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
		c.origin.note(s)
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
			if s.Spawn.Template != "" {
				c.references = append(c.references, func() { library.Named(c.monsters, s.Spawn.Template) })
			}
			if s.Spawn.With != nil {
				s.Spawn.With.Internal = true
				s.Spawn.With = c.addEffect(s.Spawn.With, effectID)
			}
		case s.Give != nil && s.Give.Item != "":
			c.references = append(c.references, func() { library.Named(c.items, s.Give.Item) })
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
		if earlier.origin.root() != c.origin.root() {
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
	for moment, used := range map[effect.Moment]bool{
		d20Test: def.Rolls != nil, hitLanded: def.ExtraDamage != nil || def.DamageDice != nil || def.Marks != nil, radiating: def.Aura != nil,
		altering: def.Alters != nil, refitting: def.Type != nil || def.Wields != nil || def.Abilities != nil,
	} {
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
	c.addGiven(def)
	c.referIn(def.When)
	if def.Rescue != nil {
		c.addSteps(def.Rescue.Do, def.ID)
	}
	if area := def.Area; area != nil {
		for _, part := range []*effectDef{area.Inside, area.Burns, area.Leaves} {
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
