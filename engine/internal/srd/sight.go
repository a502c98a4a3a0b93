package srd

import "github.com/frayserver/fray/engine/internal/space"

// sees follows Playing the Game, Vision and Light; and the Blinded, Invisible
// and Unconscious conditions.
func (f *fight) sees(viewer, target int) bool {
	if viewer == target {
		return true
	}
	return f.seesItself(viewer, target) || len(f.effects.Items) > 0 && f.effects.First(func(e *active) bool {
		return e.Source == viewer && e.Def.Grants.has(lendsSight) && e.Target != viewer && f.present(e.Target) && (e.Target == target || f.seesItself(e.Target, target))
	}) != nil
}

// unsighted are the conditions that bear on sight.
var unsighted = setOf(blinded, invisible, unconscious)

func (f *fight) seesItself(viewer, target int) bool {
	eyes, seen := &f.creatures[viewer], &f.creatures[target]
	if (eyes.conditions|seen.conditions)&unsighted == 0 && eyes.realm == (realm{}) && seen.realm == (realm{}) &&
		!f.effects.HasAreas() && !f.Map.May(space.Dark|space.HeavilyObscured) {
		return f.Map.Reaches(f.Bodies[viewer], f.Bodies[target]) // as a rule, only a wall could be in the way
	}
	sharp, distance := eyes.senses, f.Distance(viewer, target)
	if eyes.conditions.has(unconscious) || !f.reaches(viewer, target) || f.inShelter(target, viewer) {
		return false
	}
	if distance <= sharp.Blindsight {
		return true
	}
	return (distance <= sharp.Truesight || !f.has(target, invisible) || f.discerns(viewer, target)) && !f.veiled(viewer, f.Bodies[target])
}

// discerns reports whether a creature's being Invisible, other than by hiding, does it no good against a viewer.
func (f *fight) discerns(viewer, target int) bool {
	cr := &f.creatures[target]
	return !cr.hidden && (f.creatures[viewer].gifts.has(seesInvisible) || cr.bans.has(noInvisibility)) ||
		cr.gifts.has(tracked) && f.effects.First(func(e *active) bool { return e.Target == target && e.Source == viewer && e.Def.Grants.has(tracked) }) != nil
}

// seesPlace is sees for a space with nobody in it.
func (f *fight) seesPlace(viewer int, b space.Body) bool {
	return f.Map.Reaches(f.Bodies[viewer], b) && (f.Map.Distance(f.Bodies[viewer], b) <= f.creatures[viewer].senses.Blindsight || !f.veiled(viewer, b))
}

// inLineOfSight leaves out only whether the target is Invisible.
func (f *fight) inLineOfSight(viewer, target int) bool { return f.seesPlace(viewer, f.Bodies[target]) }

// veiled reports whether a place is Heavily Obscured to a viewer's eyes. Darkness
// matters where the place is, and fog anywhere on the way there.
func (f *fight) veiled(viewer int, b space.Body) bool {
	eyes := f.Bodies[viewer]
	if f.has(viewer, blinded) || f.deluded(viewer, b) {
		return true
	}
	if sharp := f.creatures[viewer].senses; f.Map.May(space.Dark) && f.Map.Ground(b.Nearest(eyes.Place))&space.Dark != 0 &&
		f.Map.Distance(eyes, b) > max(sharp.Darkvision, sharp.Truesight) && f.lightAt(b) == darkness {
		return true
	}
	if !f.Map.May(space.HeavilyObscured) && !f.anyFog() {
		return false
	}
	// An area that is Dark is magical Darkness, which only these see through.
	obscuring := space.HeavilyObscured
	if cr, far := &f.creatures[viewer], f.Map.Distance(eyes, b); (!cr.gifts.has(devilsSight) || far > cr.senses.Darkvision) && far > cr.senses.Truesight {
		obscuring |= space.Dark
	}
	for p := range f.Map.Between(eyes, b) {
		if f.Map.Ground(p)&space.HeavilyObscured != 0 || f.overlay(space.Body{Place: p, Size: 1}, obscuring) != 0 {
			return true
		}
	}
	return false
}

func (f *fight) anyFog() bool {
	return f.anyArea(func(_ *active, area *areaDef) bool { return area.Obscures >= heavily })
}

// inHaze reports whether a creature's own space is, to it, at least Lightly Obscured.
func (f *fight) inHaze(c int) bool {
	const hazy = space.LightlyObscured | space.HeavilyObscured
	ground, sharp := f.Map.Under(f.Bodies[c])|f.overlay(f.Bodies[c], hazy), f.creatures[c].senses
	return ground&hazy != 0 || sharp.Truesight == 0 && (ground&space.Dark != 0 || ground&space.Dim != 0 && sharp.Darkvision == 0)
}

// coverFrom is the cover that a body has against a source. Creatures other than
// the two named give up to Half.
func (f *fight) coverFrom(source, b space.Body, except1, except2 int) space.Cover {
	var buffer [8]space.Body
	screens := buffer[:0]
	if f.Map.IsGrid() && source.Squares(b) > 1 {
		for other := range f.creatures {
			if other != except1 && other != except2 && space.MayScreen(f.Bodies[other], source, b) && f.screens(other) && !f.Bodies[other].Overlaps(source) {
				screens = append(screens, f.Bodies[other])
			}
		}
	}
	cover := f.Map.Cover(source, b, screens)
	if f.crosses(source, b, func(a *areaDef) bool { return a.Screens }) {
		return max(cover, space.ThreeQuarters)
	}
	if except2 != nobody && f.creatures[except2].gifts.has(sheltered) {
		return max(cover, space.Half)
	}
	return cover
}

// screens reports whether a creature can give cover. One that is hidden cannot,
// or an attack's numbers would give it away.
func (f *fight) screens(c int) bool {
	return f.present(c) && !f.has(c, prone) && !f.Hidden(c) && f.creatures[c].size != tiny && f.creatures[c].realm == realm{}
}

// withinTouch reports whether two creatures are within 5 feet, with no wall between.
func (f *fight) withinTouch(a, b int) bool {
	return a == b || f.within(a, b, squareFeet)
}
