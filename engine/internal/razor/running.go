package razor

import (
	"cmp"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Effects that a host puts in play: those already running at the start, and the GM's.

// StartEffects also rolls for surprise, which comes before initiative (R32).
func (f *fight) StartEffects() error {
	for i, given := range f.Terms.GetActiveEffects() {
		if err := cmp.Or(refusal.Count("", i+1, table.MaxEffects, "effects, with all before it"), f.startEffect(given)); err != nil {
			return refusal.Under(refusal.Index("active_effects", i), err)
		}
	}
	if side := f.Terms.GetRazor().GetAmbushers(); side != "" {
		return f.rollSurprise(side)
	}
	return nil
}

func (f *fight) startEffect(given *messages.ActiveEffect) error {
	if err := refusal.Range("rounds_left", orElse(given.RoundsLeft, 1), 1, table.MaxRounds); err != nil {
		return err
	}
	if f.content.injuries[given.GetEffectId()] != nil {
		return f.startInjury(given)
	}
	if given.GetLevel() != 0 || given.GetOption() != "" {
		return refusal.Invalid("effect_id", "only an injury has a level or an option")
	}
	return f.startTerms(&messages.RazorRider{
		EffectId: given.GetEffectId(), Rounds: given.GetRoundsLeft(), Dc: given.GetDc(), Defense: given.GetDefense(), Dice: given.GetDice(),
	}, given)
}

func (f *fight) startInjury(given *messages.ActiveEffect) error {
	c, targetErr := f.FindPresent("target_id", given.GetTargetId())
	def, err := f.checkInjury("effect_id", given.GetEffectId(), "option", given.GetOption(), "level", given.GetLevel())
	if !proto.Equal(given, &messages.ActiveEffect{EffectId: given.GetEffectId(), TargetId: given.GetTargetId(), Option: given.GetOption(), Level: given.GetLevel()}) {
		err = refusal.Invalid("effect_id", "an injury takes a target_id, a limb as its option and a level, and nothing else")
	}
	if err = cmp.Or(targetErr, err); err == nil {
		f.injure(f.newInjury(c, def, given.GetOption(), given.GetLevel()))
	}
	return err
}

// startTerms starts an effect on some terms, where and from whom another message says.
func (f *fight) startTerms(terms *messages.RazorRider, given *messages.ActiveEffect) error {
	r, err := f.content.readTerms(terms)
	source, sourceErr := f.FindOptional("source_id", given.GetSourceId())
	if err = cmp.Or(err, sourceErr, refusal.Count("effect_id", len(f.effects.Items)+1, table.MaxEffects, "effects in play")); err != nil {
		return err
	}
	target, placed := nobody, r.def == f.core.radiationSource && given.GetTargetId() == ""
	if !placed && (!r.def.Everywhere || given.GetTargetId() != "") {
		if target, err = f.FindPresent("target_id", given.GetTargetId()); err != nil {
			return err
		}
	}
	e := f.from(r, source, target)
	if placed {
		origin, err := f.Map.Locate(given.GetArea().GetOriginZoneId(), space.Body{Size: 1})
		if err != nil {
			return refusal.Under("area.origin_zone_id", err)
		}
		e.Area = f.sourceAt(origin)
	} else if given.GetArea() != nil {
		return refusal.Invalid("area", "only a source of radiation that is on no creature has one")
	}
	if err := cmp.Or(f.checkParties(&e), f.readSpared(&e, given.GetSparedIds())); err != nil {
		return err
	}
	f.apply(e)
	return nil
}

func (f *fight) checkParties(e *active) error {
	bound := e.Def.NeedsSource || e.Def == f.core.grappled || e.Def == f.core.frightened
	switch {
	case f.immuneTo(e.Target, e.Def):
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is immune to it", f.Quoted(e.Target))
	case e.Source == nobody && e.Def.NeedsSource:
		return refusal.Missing("source_id")
	case e.Source == nobody || !bound:
		return nil
	case e.Source == e.Target || !f.Present(e.Source):
		return refusal.New(messages.CodeInvalidTarget, "source_id", "must be another creature, which is in the fight")
	case e.Def == f.core.grappled && (f.is(e.Source, cannotAct) || !f.touches(e.Source, e.Target)):
		return refusal.New(messages.CodeInvalidTarget, "source_id", "a holder is within %d m, and able to act", reach)
	default:
		return nil
	}
}

func (f *fight) readSpared(e *active, ids []string) error {
	for i, id := range ids {
		field := refusal.Index("spared_ids", i)
		c, err := f.Find(field, id)
		if err == nil && (e.Def != f.core.hidden || f.Allies(c, e.Target) || slices.Contains(e.Spared, c)) {
			err = refusal.Invalid(field, "these are the enemies, each once, that see through a creature's hiding")
		}
		if err != nil {
			return err
		}
		e.Spared = append(e.Spared, c)
	}
	return nil
}
