package table

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Each event says for itself what about it is secret, so that whoever projects it
// needs no state. Rules mark the figures that they tell, and the rest is marked here.

// secrecy is how events about one creature are marked. Both are nil unless it is concealed.
type secrecy struct {
	// figures marks an event that holds its figures, and private one that is its controller's alone.
	figures, private *messages.Visibility
}

// secrecies are by id, so that no combat need keep its own.
var secrecies reuse.Cache[string, secrecy]

func (t *Table) secrecyOf(creature int) secrecy {
	m := &t.Members[creature]
	if !m.Concealed {
		return secrecy{}
	}
	return secrecies.Of(m.ID, func() secrecy {
		ids := []string{m.ID}
		return secrecy{&messages.Visibility{ConcealedIds: ids}, &messages.Visibility{Restricted: true, WitnessIds: ids}}
	})
}

// sideOf are the ids of a creature and its allies.
func (t *Table) sideOf(creature int) (ids []string) {
	for other := range t.Members {
		if t.Allies(creature, other) {
			ids = append(ids, t.ID(other))
		}
	}
	return ids
}

func (t *Table) hiddenNow() (hidden []int) {
	for c := range t.Members {
		if t.Rules.Hidden(c) {
			hidden = append(hidden, c)
		}
	}
	return hidden
}

// refreshViews sends the view again if some viewers have come to know more than
// their events have told them. The state must be one that events have told in full.
func (t *Table) refreshViews() {
	if t.log.viewStale {
		refreshed := &messages.ViewRefreshed{}
		t.emitAboutAll(refreshed)
		refreshed.View, t.log.viewStale = t.View(), false
	}
}

// markSecrets completes the visibility of a command's events, before which some creatures were hidden.
func (t *Table) markSecrets(events []*messages.Event, hidden []int) {
	hidden = append(hidden, t.hiddenNewcomers(events)...)
	var controllers map[string]string
	for c, seat := range t.Seats {
		if seat.Controller != "" {
			if controllers == nil {
				controllers = map[string]string{}
			}
			controllers[t.ID(c)] = seat.Controller
		}
	}
	unseen := t.unseen(hidden, Nobody)
	for _, event := range events {
		t.markRolls(event)
		vanishing := Nobody
		if changed := event.GetHidingChanged(); changed != nil {
			if c := t.indexOf(changed.GetActorId()); !changed.GetHidden() {
				hidden = slices.DeleteFunc(hidden, func(other int) bool { return other == c })
			} else if !slices.Contains(hidden, c) {
				hidden, vanishing = append(hidden, c), c
			}
		} else if event.GetRewound() != nil {
			hidden = t.hiddenNow()
		}
		if event.GetHidingChanged() != nil || event.GetRewound() != nil {
			unseen = t.unseen(hidden, Nobody)
		}
		if len(hidden) == 0 && controllers == nil {
			continue
		}
		v := own(event)
		if v.Controllers, v.Unseen = controllers, unseen; vanishing != Nobody {
			v.Unseen = t.unseen(hidden, vanishing)
		}
	}
}

// unseen tells who knows of some hidden creatures. The one that is just vanishing may be Nobody.
func (t *Table) unseen(hidden []int, vanishing int) (marks []*messages.Unseen) {
	witnesses := map[uint8][]string{}
	for _, c := range hidden {
		team := t.Members[c].team
		if witnesses[team] == nil {
			witnesses[team] = t.sideOf(c)
		}
		marks = append(marks, &messages.Unseen{CreatureId: t.ID(c), WitnessIds: witnesses[team], Vanishing: c == vanishing})
	}
	return marks
}

// own gives an event a visibility that no other shares.
func own(event *messages.Event) *messages.Visibility {
	was := event.GetVisibility()
	event.Visibility = &messages.Visibility{
		Restricted: was.GetRestricted(), WitnessIds: was.GetWitnessIds(), ConcealedIds: slices.Clip(was.GetConcealedIds()), SecretDc: was.GetSecretDc(),
		Unseen: was.GetUnseen(), Controllers: was.GetControllers(),
	}
	return event.GetVisibility()
}

// hiddenNewcomers are those who join the fight in a command and are hidden before
// anyone acts, so that their enemies never learn of them.
func (t *Table) hiddenNewcomers(events []*messages.Event) (hidden []int) {
	first := len(t.before.Members)
	if t.before.Seq == 0 {
		first = 0
	}
	for i := 0; first < len(t.Members) && i < len(events) && events[i].GetTurnStarted() == nil; i++ {
		if changed := events[i].GetHidingChanged(); changed.GetHidden() {
			if c := t.indexOf(changed.GetActorId()); c >= first && !slices.Contains(hidden, c) {
				hidden = append(hidden, c)
			}
		}
	}
	return hidden
}

// markRolls names the concealed creature whose stat block an event's dice or plans would give away.
func (t *Table) markRolls(event *messages.Event) {
	var id string
	switch e := event.GetDetail().(type) {
	case *messages.Event_AttackRolled:
		t.conceal(event, e.AttackRolled.GetTargetId())
		id = e.AttackRolled.GetActorId()
	case *messages.Event_Damaged:
		id = e.Damaged.GetSourceId()
	case *messages.Event_Healed:
		id = e.Healed.GetSourceId()
	case *messages.Event_InitiativeRolled:
		id = e.InitiativeRolled.GetActorId()
	case *messages.Event_DeathSaveRolled:
		id = e.DeathSaveRolled.GetActorId()
	case *messages.Event_CheckRolled:
		t.markCheck(event, e.CheckRolled)
	case *messages.Event_SaveRolled:
		t.markCheck(event, e.SaveRolled)
	case *messages.Event_RulingRequested:
		id = e.RulingRequested.GetRuling().GetActorId()
	case *messages.Event_IntentDeclared:
		if e.IntentDeclared.GetIntent().GetTrigger() != nil {
			id = e.IntentDeclared.GetActorId()
		}
	}
	t.conceal(event, id)
}

var secretDC = &messages.Visibility{SecretDc: true}

// markCheck takes any DC to be a foe's figure, or the GM's. One foe may be saving against another's.
func (t *Table) markCheck(event *messages.Event, rolled *messages.CheckRolled) {
	t.conceal(event, rolled.GetActorId())
	switch {
	case rolled.TargetNumber == nil || t.Terms.GetOpenStats():
	case event.GetVisibility() == nil:
		event.Visibility = secretDC
	default:
		own(event).SecretDc = true
	}
}

func (t *Table) conceal(event *messages.Event, id string) {
	if id == "" {
		return
	}
	switch c := t.indexOf(id); {
	case !t.Members[c].Concealed || slices.Contains(event.GetVisibility().GetConcealedIds(), id):
	case event.GetVisibility() == nil:
		event.Visibility = t.secrecyOf(c).figures
	default:
		v := own(event)
		v.ConcealedIds = append(v.ConcealedIds, id)
	}
}

// refuseUnseen refuses an intent that names a creature hidden from the actor, in
// the words that Find has for one that does not exist.
func (t *Table) refuseUnseen(actor int, intent *messages.Intent) error {
	if intent == nil {
		return nil
	}
	check := func(field, id string) error {
		if c := t.indexOf(id); id != "" && (c == Nobody || !t.Knows(actor, c)) {
			return unknownCreature(field, id)
		}
		return nil
	}
	for i, id := range intent.GetTargetIds() {
		if err := check(refusal.Index("target_ids", i), id); err != nil {
			return err
		}
	}
	if err := check("trigger.creature_id", intent.GetTrigger().GetCreatureId()); err != nil {
		return err
	}
	if err := check("target_id", intent.GetTargetId()); err != nil {
		return err
	}
	return refusal.Under("readied", t.refuseUnseen(actor, intent.GetReadied()))
}
