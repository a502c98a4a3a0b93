package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The DCs of R18.
const (
	usualDC    = 12
	firstAidDC = 16
)

// nimblest is the better of Fortitude and Reflex.
func (f *fight) nimblest(c int) int {
	if s := f.sheetOf(c); s.defense(reflex) > s.defense(fortitude) {
		return reflex
	}
	return fortitude
}

// planGrapple follows R18, Grapple.
func (f *fight) planGrapple(c int, in *messages.Intent) (plan, error) {
	if in.GetTargetId() == "" {
		return plan{}, refusal.Missing("target_id")
	}
	target, err := f.findWithinReach(c, in)
	if err = cmp.Or(err, f.checkHostile(c, target)); err != nil {
		return plan{}, err
	}
	if f.effectOn(target, f.core.grappled) != nil {
		return notAllowed("target_id", "%s is already Grappled", f.Quoted(target))
	}
	return plan{ap: core, do: func() {
		f.reveal(c, "attacked")
		if f.is(target, helpless) || !f.withstands(f.strainTest(target, f.nimblest(target), "grapple"), f.roll(f.strainTest(c, fortitude, "grapple"), nil).GetRoll()) {
			f.apply(newEffect(f.core.grappled, c, target))
		}
	}}, nil
}

// planEscape follows R18, Escape. With no effect named, it takes the oldest hold.
func (f *fight) planEscape(c int, in *messages.Intent) (plan, error) {
	found := f.effects.First(func(e *active) bool {
		return e.Target == c && (e.Def == f.core.grappled || e.Def == f.core.restrained) && cmp.Or(in.GetEffect(), e.ID) == e.ID
	})
	if found == nil {
		return notAllowed("effect", "%s is not Grappled or Restrained by that", f.Quoted(c))
	}
	hold := *found
	return plan{ap: core, do: func() {
		var freed bool
		if t := f.strainTest(c, f.nimblest(c), escapeIntent); hold.Def == f.core.grappled && hold.Source != nobody {
			freed = !f.withstands(f.strainTest(hold.Source, fortitude, escapeIntent), f.roll(t, nil).GetRoll())
		} else {
			freed = f.passes(t, cmp.Or(hold.DC, usualDC))
		}
		if freed {
			f.endEffect(hold.ID, "escaped")
		}
	}}, nil
}

func canOvercome(e *active) bool { return !e.Def.Lasting && !e.Def.Internal && e.Def.Injury == "" }

// overcomeable is the effect on a creature that has an id, if it can be overcome.
// For 0 it is the one that holds it back most, or else the oldest that harms it.
func (f *fight) overcomeable(c int, id int32) *active {
	first := func(match func(*active) bool) *active {
		return f.effects.First(func(e *active) bool { return e.Target == c && canOvercome(e) && match(e) })
	}
	if id != 0 {
		return first(func(e *active) bool { return e.ID == id })
	}
	return cmp.Or(first(func(e *active) bool { return e.Def.flags&onlyOvercome != 0 }), first(func(e *active) bool { return e.Def.flags&(blessed|invisible) == 0 }))
}

// planOvercome follows R18, Overcome.
func (f *fight) planOvercome(c int, in *messages.Intent) (plan, error) {
	found := f.overcomeable(c, in.GetEffect())
	if found == nil {
		return notAllowed("effect", "%s has no such effect that can be overcome", f.Quoted(c))
	}
	e := *found
	return plan{ap: core, do: func() {
		if f.passes(f.strainTest(c, int(e.Level), e.Def.id), cmp.Or(e.DC, usualDC)) {
			f.endEffect(e.ID, "overcome")
		}
	}}, nil
}

// planFirstAid follows R18, First-Aid.
func (f *fight) planFirstAid(c int, in *messages.Intent) (plan, error) {
	target, err := f.findWithinReach(c, in)
	if err != nil {
		return plan{}, err
	}
	if f.effectOn(target, f.core.bleeding) == nil {
		return plan{}, refusal.New(messages.CodeInvalidTarget, "target_id", "%s is not Bleeding", f.Quoted(target))
	}
	return plan{ap: core, do: func() {
		if f.passes(f.skillTest(c, firstAid, f.core.bleeding.id), firstAidDC) {
			f.lift(target, f.core.bleeding, firstAid)
		}
	}}, nil
}

func (f *fight) dismissable(c int, e *active) bool {
	return e.Def == f.core.grappled && e.Source == c || e.Target == c && (e.Def == f.core.concentration || e.Def == f.core.hidden)
}

func (f *fight) planDismiss(c int, in *messages.Intent) (plan, error) {
	if e := f.effects.Find(in.GetEffect()); e == nil || !f.dismissable(c, e) {
		return notAllowed("effect", "must be the id of a hold, a Concentration or the hiding of %s", f.Quoted(c))
	}
	return plan{do: func() { f.endEffect(in.GetEffect(), "dismissed") }}, nil
}

func (f *fight) planDoor(c int, in *messages.Intent) (plan, error) {
	open := in.GetIntentType() == table.OpenDoor
	door, err := f.ReachDoor(c, in.GetDoorId(), open, false)
	return plan{ap: quick, do: func() { f.SetDoor(door, open, c) }}, err
}

// planImprovise pays for something that the rules do not cover, and asks the GM.
func (f *fight) planImprovise(c int, in *messages.Intent) (plan, error) {
	ap, costErr := costNames.read("option", in.GetOption(), core)
	target, err := f.FindOptional("target_id", in.GetTargetId())
	if in.GetText() == "" {
		err = refusal.Missing("text")
	}
	return plan{ap: int32(ap), do: func() { f.RequestRuling(c, in.GetIntentType(), in.GetText(), target) }}, cmp.Or(costErr, err)
}

func (f *fight) planSurrender(c int, _ *messages.Intent) (plan, error) {
	return plan{do: func() { f.Depart(c, table.Surrendered) }}, nil
}
