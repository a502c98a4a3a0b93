package srd

import "github.com/frayserver/fray/engine/internal/space"

// attackOdds follows Playing the Game: Unseen Attackers and Targets, and Ranged
// Attacks; the Heavy property; and the conditions. Against a square, nothing
// about the target counts, so that the roll tells nothing of who is there.
func (f *fight) attackOdds(s *swing) (o odds) {
	c, target := s.attacker, s.target
	if s.blind {
		target = nobody
	}
	f.weigh(&o, attackTest, &situation{self: c, other: target, ability: s.ability, cause: cause{swing: s}})
	o.hamper("prone", f.has(c, prone))
	o.hamper("restrained", f.has(c, restrained))
	o.hamper("grappled", f.has(c, grappled) && !f.sourceOf(c, grappled, func(holder int) bool { return holder == target }))
	o.hamper("heavy", s.tooHeavy)
	o.hamper("long_range", s.ranged() && s.distance > s.normalRange)
	o.hamper("close_combat", s.ranged() && f.crowded(c))
	o.hamper("unseen_target", s.bond == 0 && (s.blind || !f.sees(c, target)))
	o.hamper("underwater", f.hamperedByWater(s))
	o.favour(s.id, s.advantage != nil && f.holdsAbout(s.advantage, s.situation(), target))
	if s.weapon != nil && len(f.effects.Items) > 0 {
		o.add(f.core.corrodedWeapon.ID, -f.accrued(f.core.corrodedWeapon, c, s.id))
	}
	if s.blind {
		return o
	}
	conditions := f.creatures[target].conditions
	o.favour("target_prone", conditions.has(prone) && s.distance <= squareFeet)
	o.hamper("target_prone", conditions.has(prone) && s.distance > squareFeet)
	if conditions&exposing != 0 {
		for _, name := range namesOf(conditions & exposing) {
			o.favour("target_"+name, true)
		}
	}
	o.favour("unseen_attacker", !conditions.has(unconscious) && !f.sees(target, c))
	o.favour("flanking", !s.ranged() && f.flanks(c, target))
	if f.weighEffects(&o, attackedTest, s.met()); s.plain || f.creatures[target].gifts.has(elusive) && !f.creatures[target].incapacitated() {
		o.advantage = nil
	}
	return o
}

// hamperedByWater follows Playing the Game, Underwater Combat.
func (f *fight) hamperedByWater(s *swing) bool {
	cr := &f.creatures[s.attacker]
	pierces := len(s.damage) > 0 && s.damage[0].Type != nil && *s.damage[0].Type == piercing
	return cr.underwater && s.withWeapon() && (s.ranged() || !cr.swims && !pierces)
}

// crowded follows Playing the Game, Ranged Attacks in Close Combat.
func (f *fight) crowded(c int) bool {
	for enemy := range f.creatures {
		near := !f.Map.IsGrid() || space.Near(&f.Bodies[c], &f.Bodies[enemy], 1)
		if near && !f.Allies(c, enemy) && f.Distance(c, enemy) <= squareFeet && f.able(enemy) && f.sees(enemy, c) {
			return true
		}
	}
	return false
}
