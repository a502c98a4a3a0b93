package srd

import (
	"iter"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// What is around a creature: the combat's environment, and others' auras.

const lair = "lair"

// environments are, but for the lair, effects that every creature is given as it enters.
var environments = []string{"underwater", "running-water", "sunlight", lair}

func checkEnvironment(given []string) error {
	for i, name := range given {
		if field := refusal.Index("environment", i); !slices.Contains(environments, name) {
			return refusal.Unknown(messages.CodeInvalidField, field, "environment", name, environments)
		} else if slices.Contains(given[:i], name) {
			return refusal.New(messages.CodeDuplicateID, field, "%q is given twice", name)
		}
	}
	return nil
}

func (f *fight) immerse(c int) {
	for _, name := range f.Terms.GetEnvironment() {
		if name != lair {
			f.apply(f.newEffect(f.content.effects[name], nobody, c))
		}
	}
}

// inLair is a stat block as it is in its lair.
func (s *sheet) inLair() *sheet {
	at := s.clone()
	at.xp, at.pools = s.block.LairXP, slices.Clone(s.pools)
	for i, p := range at.pools {
		if p.id == legendaryActionsPool || p.id == legendaryResistance {
			at.pools[i].full++
		}
	}
	return at
}

// auras yields each aura in the fight, with its owner.
func (f *fight) auras() iter.Seq2[int, *effectDef] {
	return func(yield func(int, *effectDef) bool) {
		for c := range f.creatures {
			if f.creatures[c].hooks&radiating == 0 || !f.present(c) {
				continue
			}
			for e := range f.influences(c, radiating) {
				if !yield(c, e.Def) {
					return
				}
			}
		}
	}
}

// weighAuras adds to a creature's D20 Test what the auras that it is in do, each kind once.
func (f *fight) weighAuras(o *odds, kind testKind, s *situation) {
	var met []*effectDef
	for owner, def := range f.auras() {
		if at := between(owner, s.self); def.Aura.Rolls != nil && !slices.Contains(met, def) && f.within(owner, s.self, def.Aura.Size) && f.holds(def.Aura.When, &at) {
			met = append(met, def)
			f.weighRolls(o, kind, s, def.ID, def.Aura.Rolls)
		}
	}
}

// inDifficultAura reports whether another's aura makes the ground under a body difficult.
func (f *fight) inDifficultAura(c int, b space.Body) bool {
	for owner, def := range f.auras() {
		if def.Aura.Difficult && owner != c && b.Z == 0 && f.Map.Distance(f.Bodies[owner], b) <= def.Aura.Size && f.holds(def.Aura.When, new(between(owner, c))) {
			return true
		}
	}
	return false
}

// lightAt follows Playing the Game, Light, with what creatures shed.
func (f *fight) lightAt(b space.Body) brightness {
	light := brightLight
	switch ground := f.Map.Under(b); {
	case f.overlay(b, space.Dark) != 0:
		return darkness
	case ground&space.Dark != 0:
		light = darkness
	case ground&space.Dim != 0:
		light = dimLight
	}
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Area != nil && e.Def.Area.Light != nil {
			light = min(light, f.shedOn(e, b))
		}
	}
	for owner, def := range f.auras() {
		if def.Aura.Dim && f.Map.Distance(f.Bodies[owner], b) <= def.Aura.Size && f.Map.Reaches(f.Bodies[owner], b) {
			light = min(light, dimLight)
		}
		if distance := f.Map.Distance(f.Bodies[owner], b); def.Aura.Light && distance <= 2*def.Aura.Size && !f.has(owner, invisible) && f.Map.Reaches(f.Bodies[owner], b) {
			if light = min(light, dimLight); distance <= def.Aura.Size {
				return brightLight
			}
		}
	}
	return light
}

// shedOn is the light that a lasting area gives a body.
func (f *fight) shedOn(e *active, b space.Body) brightness {
	halo := *e.Area
	switch halo.Size *= 2; {
	case f.Map.Touches(e.Area, f.sourceBody(e), b):
		return *e.Def.Area.Light
	case *e.Def.Area.Light == brightLight && f.Map.Touches(&halo, f.sourceBody(e), b):
		return dimLight
	default:
		return darkness
	}
}
