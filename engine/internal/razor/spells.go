package razor

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// planCast follows R35. With no target, a spell that is no attack is for its caster.
func (f *fight) planCast(c int, in *messages.Intent) (plan, error) {
	s := f.sheetOf(c)
	i := slices.Index(s.spellIDs, in.GetSpellId())
	if in.GetSpellId() == "" {
		return plan{}, refusal.Missing("spell_id")
	}
	if i < 0 {
		return plan{}, refusal.Unknown(messages.CodeUnknownContent, "spell_id", "spell of its", in.GetSpellId(), s.spellIDs)
	}
	spell, targetID := s.spells[i], in.GetTargetId()
	if !spell.hostile() {
		targetID = cmp.Or(targetID, f.ID(c))
	}
	target, err := f.FindPresent("target_id", targetID)
	if err != nil {
		return plan{}, err
	}
	cast := f.aim(c, spell, target)
	if err := cmp.Or(f.checkCasting(c, spell), f.checkStrike(cast)); err != nil {
		return plan{}, err
	}
	return plan{ap: core, strike: cast, do: func() { f.weave(cast) }}, nil
}

func (f *fight) checkCasting(c int, a *arms) error {
	switch left := f.creatures[c].pools[arcanePoints]; {
	case a.spell.GetArc() > left:
		return refusal.New(messages.CodeNoResourceLeft, "spell_id", "%q costs %d Arcane Points, and %s has %d", a.id, a.spell.GetArc(), f.Quoted(c), left)
	case a.spell.GetSpeech() && f.is(c, mute):
		return refusal.New(messages.CodeIncapacitated, "spell_id", "%q needs speech", a.id)
	case a.spell.GetConcentration() && f.is(c, noConcentration):
		return refusal.New(messages.CodeIncapacitated, "spell_id", "%q needs Concentration", a.id)
	default:
		return nil
	}
}

func (f *fight) weavingTest(c int, spellID string) test {
	ability := f.sheetOf(c).weavingAbility
	name := abilities.words[ability]
	return test{creature: c, ability: name, skill: weavingRoll, reason: spellID, bonus: f.bonusFor(c, name, f.sheetOf(c).modifier(ability), weavingRoll)}
}

// weave pays for a spell first, so that a failed Spell Weaving Check wastes it.
func (f *fight) weave(s *strike) {
	c := s.attacker
	f.reveal(c, "cast")
	f.spend(c, arcanePoints, s.spell.GetArc())
	defer f.Resume(f.Because(f.Emit(&messages.Event_SpellCast{SpellCast: &messages.Used{ActorId: f.ID(c), Id: s.id, TargetIds: []string{f.ID(s.target)}}})))
	switch dc := s.spell.GetWeavingDc(); {
	case dc > 0 && !f.passes(f.weavingTest(c, s.id), dc):
	case s.hostile():
		f.resolve(s)
	default:
		f.aid(s)
	}
}

// aid resolves a spell or a drink that is no attack.
func (f *fight) aid(s *strike) {
	if s.healing != nil {
		roll := f.rollHealing(s.target, *s.healing)
		f.heal(s.attacker, s.target, f.healable(s.target, roll.GetTotal()), roll)
	}
	if s.tempHP != nil {
		f.grantTHP(s.target, s.tempHP.Roll(f.Dice))
	}
	f.leaveRider(s)
}

// leaveRider follows R43 for a spell: a new Concentration ends the old, once it has something to hold.
func (f *fight) leaveRider(s *strike) {
	c := s.attacker
	if s.rider == nil || !f.Present(s.target) || f.immuneTo(s.target, s.rider.def) || s.rider.def.NeedsSource && c == s.target {
		return
	}
	e := f.from(s.rider, c, s.target)
	if s.spell.GetConcentration() {
		old, held := f.effectOn(s.target, e.Def), f.effectOn(c, f.core.concentration)
		if old != nil && (held == nil || old.Parent != held.ID) && outlasts(old, &e, true) {
			return
		}
		f.breakConcentration(c)
		hold := newEffect(f.core.concentration, c, c)
		hold.Option = s.id
		e.Parent = f.begin(hold)
	}
	f.apply(e)
}

func (f *fight) breakConcentration(c int) { f.lift(c, f.core.concentration, "concentration") }

// checkConcentration follows R43 and M10.
func (f *fight) checkConcentration(c int, damage int32) {
	dc := damage / 2
	if f.is(c, static) {
		dc++
	}
	if f.effectOn(c, f.core.concentration) != nil && !f.passes(f.strainTest(c, will, "concentration"), dc) {
		f.breakConcentration(c)
	}
}
