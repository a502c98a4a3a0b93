package projection_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func parse[M proto.Message](t *testing.T, m M, text string) M {
	t.Helper()
	if err := wire.JSON.ReadRequest([]byte(text), m); err != nil {
		t.Fatal(err)
	}
	return m
}

// In each event, what is between « and » is for the controller of "x" alone.
func TestEachEventLosesItsSecretsAndNoMore(t *testing.T) {
	const (
		marked = `"visibility": {"concealed_ids": ["x"]}, `
		foe    = `{"id": "x", "side": "foes", "concealed": true, "held": ["club"], "zone_id": "1,1"«,
			"hp": 1, "hp_max": 2, "temp_hp": 3, "ac": 4, "speed": 5, "resources": {"a": 1}, "resource_maximums": {"a": 1}, "items": {"a": 1},
			"template": "a", "weapon_ids": ["a"], "spell_ids": ["a"], "feature_ids": ["a"], "unenforced": ["a"], "figures": {"a": 1}, "orders": {}»}`
		prompt  = `{"id": 9«, "actor_id": "x", "trigger": "is_hit", "options": [{"id": "decline"}], "default_option_id": "decline"»}`
		effects = `[{"source_id": "x", "target_id": "ann"«, "dc": 13»}, {"target_id": "x"«, "dc": 13»}, {"source_id": "ann", "target_id": "x", "dc": 14}]`
		outcome = `{"residual_hp": {"ann": 1«, "x": 1»}, "residual_resources": {"ann": {}«, "x": {}»}, "active_effects": ` + effects + `}`
		view    = `{"view": {"current_actor_id": "x"«, "budget": {}», "combatants": [{"id": "ann", "side": "party", "hp": 1}, ` + foe + `],
			"prompt": ` + prompt + `, "effects": ` + effects + `, "outcome": ` + outcome + `}}`
	)
	for _, text := range []string{
		marked + `"combat_started": ` + view,
		marked + `"scene_changed": ` + view,
		marked + `"rewound": ` + view,
		marked + `"combat_ended": {"outcome": ` + outcome + `}`,
		`"combat_ended": {"outcome": {"party": [{"id": "x", "hp": 1«, "orders": {}»}]}}`,
		marked + `"creature_added": {"combatant": ` + foe + `}`,
		`"creature_added": {"combatant": {"id": "x", "hp": 1«, "orders": {}»}}`,
		marked + `"prompt_opened": {"prompt": ` + prompt + `}`,
		marked + `"prompt_answered": {«"actor_id": "x", "option_id": "decline"»}`,
		marked + `"attack_rolled": {"actor_id": "x", "target_id": "ann", "target_number": 12, "roll": {"total": 9«, "dice": [{}], "modifiers": [{}], "advantage": ["a"]»}}`,
		marked + `"attack_rolled": {"actor_id": "ann", "target_id": "x", "roll": {"dice": [{}]}, "defense_roll": {"total": 9«, "dice": [{}]»}}`,
		marked + `"damaged": {"source_id": "x", "target_id": "ann", "hp_after": 1, "parts": [{"roll": {"total": 4«, "dice": [{}]»}}]}`,
		marked + `"save_rolled": {"actor_id": "x", "target_number": 13, "roll": {"total": 4«, "modifiers": [{}]»}}`,
		marked + `"intent_declared": {"actor_id": "x", "intent": {"intent_type": "ready"«, "trigger": {}, "readied": {}»}}`,
		marked + `"ruling_requested": {"ruling": {"actor_id": "x"«, "text": "a"»}}`,
		marked + `"damaged": {"target_id": "x", "amount": 1«, "hp_after": 1, "temp_hp_after": 1»}`,
		marked + `"attack_averted": {"target_id": "x"«, "target_number": 20»}`,
		marked + `"stats_changed": {"target_id": "x", "exhaustion": 1«, "hp": 1, "hp_max": 1, "temp_hp": 1, "ac": 1, "speed": 1, "roll": {}, "figures": {"a": 1}»}`,
		marked + `"sheet_changed": {"actor_id": "x", "form": "wolf"«, "weapon_ids": ["bite"], "spell_ids": ["aid"], "feature_ids": ["rage"], "resources": {"rage": 1}, "resource_maximums": {"rage": 2}»}`,
		marked + `"hands_changed": {"actor_id": "x", "held": ["club"]«, "weapon_ids": ["club"]»}`,
		marked + `"effect_started": {"effect": {"source_id": "x", "target_id": "x"«, "dc": 17»}}`,
		marked + `"effect_changed": {"effect": {"source_id": "x", "target_id": "x"«, "dc": 17»}}`,
		`"hiding_changed": {"actor_id": "x", "zone_id": "1,1"}`,
	} {
		whole, public := strings.NewReplacer("«", "", "»", "").Replace(text), ""
		for part := range strings.SplitSeq(text, "»") {
			open, _, _ := strings.Cut(part, "«")
			public += open
		}
		event := parse(t, &messages.Event{}, "{"+whole+"}")
		for _, c := range []struct {
			viewer projection.Viewer
			want   string
		}{{projection.Player("", "ann"), public}, {projection.Viewer{}, public}, {projection.Player("", "x"), whole}} {
			want := parse(t, &messages.Event{}, "{"+strings.TrimPrefix(c.want, marked)+"}")
			if got := c.viewer.Events([]*messages.Event{event})[0]; !proto.Equal(got, want) {
				t.Errorf("viewer %s:\ngot  %v\nwant %v", c.viewer.Audience(), got, want)
			}
		}
	}
}

func TestOnlyItsOwnSideSeesAHiddenCreature(t *testing.T) {
	view := parse(t, &messages.View{}, `{"combatants": [
		{"id": "ann", "side": "party", "hidden": true, "zone_id": "1,1"}, {"id": "bob", "side": "party"}, {"id": "foe", "side": "encounter"}]}`)
	for id, want := range map[string]string{"ann": "ann", "bob": "ann", "foe": "bob", "nobody": "bob"} {
		if got := projection.Player("", id).View(view).GetCombatants()[0].GetId(); got != want {
			t.Errorf("the first creature that %s sees is %s, want %s", id, got, want)
		}
	}
}

func TestTheEngineMarksWhatTheGMDoesToAFoe(t *testing.T) {
	const foe = `"srd": {"hp_max": 7999, "ac": 77, "speed": 775}, "orders": {"prompts": true}`
	combat, events, err := engine.Start(parse(t, &messages.StartCombatRequest{}, `{"rng_seed": 1,
		"party": [{"id": "ann", "srd": {}}], "encounter": [{"id": "foe", `+foe+`}]}`))
	if err != nil {
		t.Fatal(err)
	}
	more, err := combat.Do(parse(t, &messages.SubmitGmCommandsRequest{}, `{"commands": [
		{"heal": {"target_id": "foe", "amount": 7500, "temporary": true}}, {"damage": {"target_id": "foe", "amount": 1}},
		{"add_creature": {"encounter": {"id": "other", `+foe+`}}}, {"set_scene": {}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, event := range projection.Player("", "ann").Events(append(events, more...)) {
		if text, _ := wire.JSON.Marshal(event); secret.Match(text) || strings.Contains(string(text), "prompts") {
			t.Errorf("a player saw %s", text)
		}
	}
}

func TestResponsesThatAPlayerMayGet(t *testing.T) {
	ann, forGM := projection.Player("", "ann"), []*messages.Event{{Visibility: &messages.Visibility{Restricted: true}}}
	for _, response := range []proto.Message{
		&messages.AnswerPromptResponse{Events: forGM}, &messages.SetStandingOrdersResponse{Events: forGM},
		&messages.LegalActionsResponse{ActorId: "ann"}, &messages.PreviewResponse{},
		&messages.ResolveCheckResponse{}, &messages.ResolveShortRestResponse{}, &messages.ResolveLongRestResponse{},
	} {
		err := ann.Response(response)
		if r, ok := response.(interface{ GetEvents() []*messages.Event }); err != nil || ok && len(r.GetEvents()) > 0 {
			t.Errorf("%T is %v: %v", response, response, err)
		}
	}
}

// shownTo has the GM give some commands, and returns what a player of a creature is told of them.
func shownTo(t *testing.T, id string, combat *engine.Combat, commands string) []*messages.Event {
	t.Helper()
	events, err := combat.Do(parse(t, &messages.SubmitGmCommandsRequest{}, `{"commands": [`+commands+`]}`))
	if err != nil {
		t.Fatal(err)
	}
	return projection.Player("", id).Events(events)
}

func TestAFoesSaveDoesNotTellAnotherFoesDC(t *testing.T) {
	for _, open := range []bool{false, true} {
		start := parse(t, &messages.StartCombatRequest{}, `{"grid_scene": {"width": 5, "height": 5}, "party": [{"id": "ann", "zone_id": "1,1"}], "encounter": [
			{"id": "minion", "template": "bandit", "zone_id": "2,1"}, {"id": "dragon", "template": "red-dragon-wyrmling", "zone_id": "3,1", "initiative": 99}]}`)
		start.OpenStats = open
		combat, _, err := engine.Start(start)
		if err != nil {
			t.Fatal(err)
		}
		events, err := combat.Submit(parse(t, &messages.SubmitPlayerIntentRequest{},
			`{"actor_id": "dragon", "intent": {"intent_type": "use_feature", "feature_id": "fire-breath", "target_zone_id": "1,1"}}`))
		told := map[string]bool{}
		for _, event := range projection.Player("", "ann").Events(events) {
			if save := event.GetSaveRolled(); save != nil {
				told[save.GetActorId()] = save.TargetNumber != nil
			}
		}
		if err != nil || !maps.Equal(told, map[string]bool{"ann": open, "minion": open}) {
			t.Errorf("with open_stats %t, the saves that tell the DC are %v: %v", open, told, err)
		}
	}
}

func TestARulingOnAHiddenCreatureIsForItsSide(t *testing.T) {
	for id, want := range map[string]bool{"ann": false, "spy": true} {
		combat, _, err := engine.Start(parse(t, &messages.StartCombatRequest{}, `{"party": [{"id": "ann"}], "encounter": [{"id": "spy", "initiative": 99}],
			"active_effects": [{"effect_id": "hidden", "target_id": "spy", "dc": 30}]}`))
		if err == nil {
			_, err = combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "spy", Intent: &messages.Intent{IntentType: "improvise", Text: "creeps to the lever"}})
		}
		if err != nil {
			t.Fatal(err)
		}
		shown := shownTo(t, id, combat, fmt.Sprintf(`{"rule": {"ruling_id": %d, "text": "The spy reaches it."}}`, combat.View().GetRulings()[0].GetId()))
		if told := slices.ContainsFunc(shown, func(e *messages.Event) bool { return e.GetRulingMade() != nil }); told != want {
			t.Errorf("the player of %s is told %v", id, shown)
		}
	}
}

func TestARefusalDoesNotNameAHiddenDominator(t *testing.T) {
	combat, _, err := engine.Start(parse(t, &messages.StartCombatRequest{}, `{"ruleset": "razor", "party": [{"id": "ann", "initiative": 99}], "encounter": [{"id": "lurker"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	shownTo(t, "ann", combat, `{"add_condition": {"target_id": "ann", "condition": "dominated", "source_id": "lurker"}}, {"add_effect": {"effect_id": "hidden", "target_id": "lurker"}}`)
	_, err = combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "ann", Intent: &messages.Intent{IntentType: "pass"}})
	if !refusal.Is(err, messages.CodeNotYourTurn) || strings.Contains(err.Error(), "lurker") {
		t.Errorf("got %v", err)
	}
}
