package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Attacks on a web, a rope or the like, which is where the creature that it holds is.

func (f *fight) aimAtBond(a *act, s *swing) error {
	e := f.effects.Find(a.in.GetEffect())
	switch {
	case e != nil && e.Area != nil && e.Def.Bond != nil && e.Area.Shape == space.Wall && a.in.GetTargetId() == "":
		return f.aimAtWall(a, s, e)
	case a.in.GetTargetId() != "" || a.in.GetTargetZoneId() != "":
		return refusal.Invalid("effect", "give this or a target, not both")
	case e == nil || e.Def.Bond == nil || e.Target == nobody || !f.Knows(a.actor, e.Target) || f.sealed(a.actor, e.Target):
		return refusal.New(messages.CodeInvalidTarget, "effect", "is no web, rope or the like that can be attacked")
	}
	s.target, s.bond, s.blind, s.at, s.distance = nobody, e.ID, true, f.Bodies[e.Target], f.Distance(a.actor, e.Target)
	return nil
}

func (f *fight) attackBond(s *swing) {
	e := f.effects.Find(s.bond)
	if e == nil {
		return
	}
	thing, o := e.Def.Bond, f.attackOdds(s)
	roll, natural := f.rollD20(&o, s.toHit)
	event := &messages.AttackRolled{
		ActorId: f.ID(s.attacker), WeaponId: s.id, Ranged: s.ranged(), Roll: roll, TargetNumber: new(thing.AC), Effect: new(s.bond),
		TargetZoneId: f.Map.Name(space.Place{X: s.at.X, Y: s.at.Y}), Hit: natural == 20 || natural != 1 && roll.GetTotal() >= thing.AC, Critical: natural == 20,
	}
	s.net = o.net()
	defer f.Resume(f.Because(f.Emit(event)))
	f.useUp(&o)
	f.reveal(s.attacker, "attacked")
	if e = f.effects.Find(s.bond); e == nil || !event.GetHit() {
		return
	}
	if e.Area != nil {
		e = f.panelOf(e, s.panel)
	}
	before := e.Amount
	for _, part := range f.rollHarms(s.attacker, f.harmsOf(nil, s, nil), event.GetCritical()) {
		switch amount := max(0, part.roll.GetTotal()); {
		case thing.Vulnerabilities.has(part.kind):
			e.Amount += 2 * amount
		case !thing.Immunities.has(part.kind):
			e.Amount += amount
		}
	}
	spent := false
	if thing.Pool != "" && e.Source != nobody && f.sheetOf(e.Source).poolOf(thing.Pool) != noPool {
		f.count(e.Source, &countStep{ID: thing.Pool, Add: before - e.Amount})
		spent = f.creatures[e.Source].left(thing.Pool) == 0
	}
	if f.reportChange(e); e.Area != nil && e.Amount >= thing.HP {
		f.breach(*e)
	} else if spent || e.Amount >= thing.HP {
		f.end(s.bond, "destroyed")
	}
}
