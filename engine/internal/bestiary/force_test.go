package bestiary

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// maxPreparations is how many of its own actions may lead up to one: a bite, a swallow, and then what needs that.
const maxPreparations = 2

// TestEverythingCanBeUsed searches for a way to use each attack, action, response and spell to some effect,
// and to have the GM asked about each clause that is not enforced.
func TestEverythingCanBeUsed(t *testing.T) {
	t.Parallel()
	forEach(t, func(t *testing.T, m *monster) {
		t.Helper()
		s := newSearch(t, m)
		for depth := range maxPreparations + 1 {
			for _, s.stage = range stagesFor(m) {
				if len(s.wanted) == 0 {
					return
				}
				s.playRound(s.open(), depth)
			}
		}
		if len(s.wanted) > 0 {
			t.Errorf("nothing brought about: %q", slices.Sorted(maps.Keys(s.wanted)))
		}
	})
}

type search struct {
	*testing.T
	*monster

	stage stage
	// wanted is what has yet to be seen, and responses the ids of all that has a trigger, by its name in wanted.
	wanted    map[string]bool
	responses map[string]string
	options   map[string][]string
}

const asksPrefix = "a ruling on "

func newSearch(t *testing.T, m *monster) *search {
	t.Helper()
	s := &search{T: t, monster: m, wanted: map[string]bool{}, responses: map[string]string{}, options: map[string][]string{}}
	now, _, err := begin(stage{}.setting(m))
	if err != nil {
		t.Fatal(err)
	}
	own := now.view.GetCombatants()[3]
	for _, id := range own.GetWeaponIds()[1:] { // after the Unarmed Strike
		s.wanted["attack "+id] = true
	}
	for _, id := range own.GetSpellIds() {
		var spell activity
		lookUp("spell", id, &spell)
		s.want("spell "+id, id, spell)
	}
	for _, id := range own.GetFeatureIds() {
		s.wantFeature(id)
	}
	for _, clause := range m.entry.GetUnenforced() {
		s.wanted[asksPrefix+clause] = true
	}
	return s
}

func (s *search) want(name, id string, a activity) {
	if s.wanted[name], s.options[name] = true, a.Options; a.Triggers != nil {
		s.responses[name] = id
	}
}

func (s *search) wantFeature(id string) {
	a, own := s.Actions[id]
	if !own {
		if a, own = s.Traits[id]; !own {
			lookUp("feature", id, &a)
		}
	}
	for _, action := range a.BonusActions {
		s.wanted[action+" by "+id] = true
	}
	for _, cast := range a.Casts {
		// One that has a trigger is among its spells.
		var spell activity
		if lookUp("spell", cast.Spell, &spell); spell.Triggers == nil {
			s.want("spell "+cast.Spell+" by "+id, id, spell)
		}
	}
	if a.Do != nil || a.Move != nil || a.Strike != nil || a.Performs != nil || a.Triggers != nil || a.Unenforced != nil && a.Passive == nil {
		s.want("feature "+id, id, a)
	}
}

// open starts a fight in which the monster makes just those responses that are still wanted.
func (s *search) open() moment {
	start, orders := s.stage.setting(s.monster), &messages.StandingOrders{}
	start.Encounter[0].Orders = orders
	if s.LegendaryActions > 0 {
		orders.Reactions = append(orders.Reactions, &messages.ReactionOrder{ReactionId: "legendary-action", Mode: "never"})
	}
	for _, name := range slices.Sorted(maps.Keys(s.responses)) {
		mode := map[bool]string{true: "always", false: "never"}[s.wanted[name]]
		orders.Reactions = append(orders.Reactions, &messages.ReactionOrder{ReactionId: s.responses[name], Mode: mode})
	}
	now, events, err := begin(start, engine.WithDice(low))
	if err != nil {
		s.Fatalf("%s: %v", s.stage.name, err)
	}
	commands := []*messages.GmCommand{{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: "corpse", Amount: 1}}}}
	if s.note(events); s.stage.condition != "" {
		commands = append(commands, &messages.GmCommand{Command: &messages.GmCommand_AddCondition{
			AddCondition: &messages.GmCondition{TargetId: "foe", Condition: s.stage.condition, SourceId: it},
		}})
	}
	return s.insist(now, &messages.SubmitGmCommandsRequest{Commands: commands})
}

func (s *search) insist(now moment, request proto.Message) moment {
	next, events, err := now.after(request, engine.WithDice(low))
	if err != nil {
		s.Fatalf("%s: %v: %v", s.stage.name, request, err)
	}
	s.note(events)
	return next
}

func intentOf(actor string, in *messages.Intent) *messages.SubmitPlayerIntentRequest {
	return &messages.SubmitPlayerIntentRequest{ActorId: actor, Intent: in}
}

// playRound tries what is wanted on each turn up to the monster's next. There it prepares in every way, and goes round again.
func (s *search) playRound(now moment, preparations int) {
	for turns := 0; len(s.wanted) > 0 && !now.view.GetEnded() && turns <= len(now.view.GetOrder()); turns++ {
		actor := now.view.GetCurrentActorId()
		offered := s.offered(now)
		for _, in := range offered {
			s.try(now, in)
		}
		if actor == "foe" && preparations == 0 {
			s.provoke(now)
		}
		if actor == it && turns > 0 {
			s.prepare(now, offered, preparations)
			return
		}
		now = s.insist(now, intentOf(actor, &messages.Intent{IntentType: "pass"}))
	}
}

func (s *search) prepare(now moment, offered []*messages.Intent, preparations int) {
	for _, in := range offered {
		if preparations > 0 && len(s.wanted) > 0 && in.GetIntentType() != "cast_spell" && (in.GetTargetId() == "" || in.GetTargetId() == "foe") {
			s.playRound(s.insist(now, intentOf(it, in)), preparations-1)
		}
	}
}

// offered lists the monster's own legal actions, with each target and option, and with the first and last of any destinations.
func (s *search) offered(now moment) (intents []*messages.Intent) {
	if now.view.GetCurrentActorId() != it && s.LegendaryActions == 0 || now.view.GetCombatants()[3].GetDead() {
		return nil
	}
	legal := must(now.restore().LegalActions(&messages.LegalActionsRequest{ActorId: it}))
	for _, refused := range legal.GetRefused() {
		// A spell for beasts or the like has its own test, with such a target.
		if name := nameOf(refused.GetIntent()); strings.HasPrefix(name, "spell ") && refused.GetReason().GetCode() == messages.CodeInvalidTarget {
			delete(s.wanted, name)
		}
	}
	for _, action := range legal.GetActions() {
		in, places := action.GetIntent(), action.GetDestinations()
		if nameOf(in) == "" {
			continue
		}
		aims := []*messages.Intent{{}}
		if len(places) > 0 {
			aims = []*messages.Intent{{TargetZoneId: places[0].GetZoneId()}, {TargetZoneId: places[len(places)-1].GetZoneId()}}[:min(2, len(places))]
		} else if len(action.GetTargetIds()) > 0 {
			aims = nil
		}
		for _, target := range action.GetTargetIds() {
			aims = append(aims, &messages.Intent{TargetId: target})
		}
		for _, aim := range aims {
			proto.Merge(aim, in)
			intents = append(intents, aim)
			for _, option := range s.options[nameOf(in)] {
				intents = append(intents, proto.CloneOf(aim))
				intents[len(intents)-1].Option = option
			}
		}
	}
	return intents
}

// nameOf is what an intent would bring about, or empty for one that any creature has.
func nameOf(in *messages.Intent) string {
	switch kind, feature, spell := in.GetIntentType(), in.GetFeatureId(), in.GetSpellId(); {
	case in.GetWeaponId() != "" && in.GetWeaponId() != "unarmed-strike" && kind == "attack":
		return "attack " + in.GetWeaponId()
	case spell != "" && feature != "":
		return "spell " + spell + " by " + feature
	case spell != "":
		return "spell " + spell
	case kind == "use_feature" || kind == "legendary_action":
		return "feature " + feature
	case feature != "":
		return kind + " by " + feature
	default:
		return ""
	}
}

// try makes every use of what is wanted, and of anything else that may bring a response or a ruling.
func (s *search) try(now moment, in *messages.Intent) {
	name := nameOf(in)
	if s.wanted[name] && (in.GetSpellId() == "" || in.GetOption() == "") || in.GetOption() != "" && in.GetSpellId() == "" || s.wantsResponse() && in.GetTargetId() == "foe" && in.GetOption() == "" {
		s.insist(now, intentOf(it, in))
	}
	if strings.HasPrefix(name, in.GetIntentType()+" by ") {
		delete(s.wanted, name)
	}
}

func (s *search) wantsResponse() bool {
	for name := range s.wanted {
		if s.responses[name] != "" || strings.HasPrefix(name, asksPrefix) {
			return true
		}
	}
	return false
}

// provoke does each thing that the monster may respond to. The foe may be in no state for some.
func (s *search) provoke(now moment) {
	for _, p := range provocations {
		if !s.wantsResponse() {
			return
		}
		var request proto.Message = intentOf("foe", p.intent)
		if p.command != nil {
			request = &messages.SubmitGmCommandsRequest{Commands: []*messages.GmCommand{p.command}}
		}
		_, events, err := now.after(request, engine.WithDice(p.face))
		if _, refused := err.(*messages.Error); err != nil && !refused { //nolint:errorlint // a fault may wrap a refusal
			s.Fatalf("%s: %v: %v", s.stage.name, request, err)
		}
		s.note(events)
	}
}

// note strikes off what some events show. An attack must hit, and a feature that is used by choice must do more than be paid for.
func (s *search) note(events []*messages.Event) {
	// causes are the uses that led to each event.
	causes := map[uint32][]string{}
	for _, e := range events {
		names := causes[e.GetCauseSeq()]
		var used string
		switch {
		case e.GetFeatureUsed().GetActorId() == it:
			used = "feature " + e.GetFeatureUsed().GetId()
		case e.GetSpellCast().GetActorId() == it:
			if used = "spell " + e.GetSpellCast().GetId(); len(names) > 0 && strings.HasPrefix(names[len(names)-1], "feature ") {
				used += " by " + strings.TrimPrefix(names[len(names)-1], "feature ")
			}
		case e.GetAttackRolled().GetActorId() == it && e.GetAttackRolled().GetHit():
			delete(s.wanted, "attack "+e.GetAttackRolled().GetWeaponId())
		}
		if causes[e.GetSeq()] = names; used != "" {
			if causes[e.GetSeq()] = append(slices.Clip(names), used); s.responses[used] != "" || e.GetSpellCast() != nil {
				delete(s.wanted, used)
			}
		} else if e.GetResourceChanged() == nil && e.GetBudgetChanged() == nil || e.GetResourceChanged().GetChange() > 0 {
			maps.DeleteFunc(s.wanted, func(name string, _ bool) bool { return slices.Contains(names, name) })
		}
		if ruling := e.GetRulingRequested().GetRuling(); ruling.GetActorId() == it {
			maps.DeleteFunc(s.wanted, func(name string, _ bool) bool {
				clause, asks := strings.CutPrefix(name, asksPrefix)
				return asks && strings.Contains(ruling.GetText(), clause)
			})
		}
	}
}
