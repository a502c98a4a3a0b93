package srd

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Rules Glossary, Ready.

const onlyActionsReadied = "only what takes an action can be readied"

// cue is a type of Trigger.
type cue uint8

const (
	comesWithinCue cue = iota
	entersCue
	movesCue
	attacksCue
	castsCue
	customCue
)

var cueNames = []string{"comes_within", "enters", "moves", "attacks", "casts", "custom"}

func (cue) vocabulary() (string, []string) { return "trigger", cueNames }

func (f *fight) planReady(a *act) (plan, error) {
	c, readied := a.actor, a.in.GetReadied()
	if err := refusal.Under("trigger", f.checkTrigger(a.in.GetTrigger())); err != nil {
		return plan{}, err
	}
	spell, err := f.checkReadied(&act{actor: c, in: readied, reaction: true})
	if err != nil {
		return plan{}, refusal.Under("readied", err)
	}
	return plan{cost: actionCost, do: func() {
		f.endEffects("replaced", func(e *active) bool { return e.Target == c && e.Def == f.core.ready })
		e := f.newEffect(f.core.ready, c, c)
		if spell != nil {
			if f.endConcentration(c, "replaced"); !f.begin(spell) {
				return
			}
			e.Parent, e.Level = f.concentrate(c, spell.activity, f.core.ready.Lasts), spell.level
		}
		if f.apply(e) == 0 {
			return
		}
		if f.creatures[c].ready = a.in; a.in.GetTrigger().GetType() == cueNames[customCue] {
			f.RequestRuling(c, readyIntent, a.in.GetTrigger().GetText(), nobody)
		}
	}}, nil
}

func (f *fight) checkTrigger(t *messages.Trigger) error {
	if t.GetType() == "" {
		return refusal.Missing("type")
	}
	kind, kindErr := parseField[cue]("type", t.GetType(), 0)
	_, creatureErr := f.FindOptional("creature_id", t.GetCreatureId())
	switch err := cmp.Or(kindErr, creatureErr, refusal.Range("distance", t.GetDistance(), 0, maxFeet)); {
	case err != nil:
		return err
	case (kind == customCue) != (t.GetText() != ""):
		return refusal.Invalid("text", `goes with the type "custom", which needs it`)
	case kind != comesWithinCue && t.GetDistance() != 0:
		return refusal.Invalid("distance", `goes with the type "comes_within"`)
	case (kind == entersCue) != (t.GetZoneId() != ""):
		return refusal.Invalid("zone_id", `goes with the type "enters", which needs it`)
	case kind == entersCue:
		_, err := f.Map.Locate(t.GetZoneId(), space.Body{Size: 1})
		return refusal.Under("zone_id", err)
	default:
		return nil
	}
}

// checkReadied refuses what no trigger could make legal. For a spell it returns
// the casting, which is paid for on readying.
func (f *fight) checkReadied(a *act) (*use, error) {
	if a.in == nil {
		return nil, refusal.New(messages.CodeMissingField, "", "is required")
	}
	kind, err := table.TypeOf(a.in, intentTypes)
	switch {
	case err != nil:
		return nil, err
	case !kind.Rule.readiable || a.in.GetEndTurn():
		return nil, refusal.New(messages.CodeNotAllowed, "intent_type", "%q cannot be readied, nor can the end of a turn", kind.Name)
	case kind.Name == attackIntent && a.in.GetSpellId() != "":
		return nil, refusal.New(messages.CodeNotAllowed, "spell_id", "a Reaction leaves no Bonus Action to cast it with")
	case kind.Name == castIntent:
		k, err := f.findSpell(a)
		if err == nil && (k.Time != actionTime || k.Triggers != nil || k.Takes.turns > 0) {
			err = refusal.New(messages.CodeNotAllowed, "spell_id", "only a spell that takes an action can be readied")
		}
		if err == nil && len(a.in.GetWith()) > 0 {
			err = refusal.New(messages.CodeNotAllowed, "with", "a readied spell cannot be altered")
		}
		if err != nil {
			return nil, err
		}
		u, err := f.newUse(a.actor, k, a.in.GetSlotLevel())
		if err != nil {
			return nil, err
		}
		trial := *u
		return u, lasting(f.readAims(a, &trial), true)
	}
	_, err = kind.Rule.plan(f, a)
	return nil, lasting(err, kind.Name != moveIntent)
}

// lasting keeps only a refusal that cannot change by the time of the trigger.
// AtSubject is whether the creature that sets it off may stand in for a place.
func lasting(err error, atSubject bool) error {
	switch refused := refusal.From(err); refused.GetCode() {
	case messages.CodeOutOfRange, messages.CodeInvalidTarget, messages.CodeCellOccupied, messages.CodeNoPath:
		return nil
	case messages.CodeMissingField:
		if refused.GetField() == "target_id" || atSubject && refused.GetField() == "target_zone_id" {
			return nil
		}
	}
	return err
}

// notice lets each Ready that waits for what a creature has just done go off.
// For a step, from is where the creature was.
func (f *fight) notice(what cue, subject int, from space.Place) {
	for c := range f.creatures {
		if ready := f.creatures[c].ready; ready != nil && c != subject && f.canReact(c) && f.present(subject) && f.cued(c, ready.GetTrigger(), what, subject, from) {
			f.release(c, subject, false)
		}
	}
}

func (f *fight) cued(c int, t *messages.Trigger, what cue, subject int, from space.Place) bool {
	if id := t.GetCreatureId(); id != "" && id != f.ID(subject) || id == "" && f.Allies(c, subject) || !f.sees(c, subject) {
		return false
	}
	body := f.Bodies[subject]
	switch kind, _ := termOf[cue](t.GetType()); {
	case what == movesCue && kind == comesWithinCue:
		distance := max(squareFeet, t.GetDistance())
		return f.Distance(c, subject) <= distance && f.Map.Distance(f.Bodies[c], body.At(from)) > distance
	case what == movesCue && kind == entersCue:
		place, err := f.Map.Locate(t.GetZoneId(), space.Body{Place: body.Place, Size: 1})
		fills := func(b space.Body) bool {
			return b.Place == place || f.Map.IsGrid() && b.Overlaps(space.Body{Place: place, Size: 1})
		}
		return err == nil && fills(body) && !fills(body.At(from))
	default:
		return kind == what
	}
}

// planRelease plans a creature's readied intent. With no target of its own, it takes the subject.
func (f *fight) planRelease(c, subject int) (plan, error) {
	in := f.creatures[c].ready.GetReadied()
	p, err := f.plan(&act{actor: c, in: in, reaction: true})
	if refused := refusal.From(err); refused.GetCode() == messages.CodeMissingField && subject != nobody {
		in = proto.CloneOf(in)
		if refused.GetField() == "target_zone_id" {
			in.TargetZoneId = f.Map.Address(space.Place{}, f.Bodies[subject].Place)
		} else {
			in.TargetId = f.ID(subject)
		}
		return f.plan(&act{actor: c, in: in, reaction: true})
	}
	return p, err
}

// release takes the readied action, if it is legal now and, unless the GM has
// set it off, the creature's orders or answer say so.
func (f *fight) release(c, subject int, byGM bool) {
	p, err := f.planRelease(c, subject)
	if err != nil {
		return
	}
	var choice table.Decision[bool]
	_, mode, ask := f.OrderFor(c, readyIntent, table.Armed)
	choice.Offer(&messages.PromptOption{Id: readyIntent, ReactionId: readyIntent}, true, ask && !byGM, byGM || mode != table.Never)
	if _, taken := choice.Decide(f.Table, c, readyIntent, subject); taken {
		defer f.Resume(f.Because(f.react(c, readyIntent)))
		f.end(f.effectOn(c, f.core.ready).ID, "used")
		p.do()
	}
}
