package engine_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

func startFrom(t *testing.T, text string) *engine.Combat {
	t.Helper()
	start := &messages.StartCombatRequest{}
	var tree any
	if err := yaml.Unmarshal([]byte("{"+strings.Join(strings.Fields(text), " ")+"}"), &tree); err != nil {
		t.Fatal(err)
	}
	if err := protojson.Unmarshal(must(json.Marshal(tree)), start); err != nil {
		t.Fatal(err)
	}
	start.RngSeed = new(uint64(1))
	combat, _, err := engine.Start(start)
	if err != nil {
		t.Fatal(err)
	}
	return combat
}

// deedsOf puts what one creature did in a line, such as "move 3,1; attack bite ann".
func deedsOf(id string, events []*messages.Event) string {
	var deeds []string
	for _, e := range events {
		if used := e.GetFeatureUsed(); used.GetActorId() == id {
			deeds = append(deeds, "used "+used.GetId())
		}
		if in := e.GetIntentDeclared().GetIntent(); e.GetIntentDeclared().GetActorId() == id && in.GetIntentType() != "pass" {
			words := slices.Concat([]string{in.GetIntentType(), in.GetWeaponId(), in.GetFeatureId(), in.GetSpellId(), in.GetItemId(), in.GetTargetId(), in.GetTargetZoneId()},
				in.GetTargetIds(), in.GetPath()[max(0, len(in.GetPath())-1):])
			deeds = append(deeds, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
		}
		if struck := e.GetAttackRolled(); struck != nil && struck.GetActorId() != id && struck.GetTargetId() == id {
			deeds = append(deeds, "struck")
		}
		if save := e.GetSaveRolled(); save != nil {
			deeds = append(deeds, "save "+save.GetActorId())
		}
	}
	return strings.Join(deeds, "; ")
}

const (
	field   = "grid_scene: {width: 30, height: 11}, "
	stout   = "initiative: 1, srd: {hp_max: 300, equipment: [mace]}"
	caster  = "id: me, initiative: 20, srd: {class: wizard, level: 5, abilities: {int: 18}, "
	healer  = "id: me, initiative: 20, srd: {class: cleric, level: 1, abilities: {wis: 16}, equipment: [mace], "
	brawler = "id: me, initiative: 20, srd: {level: 3, abilities: {str: 16}, "
)

// TestAITurn has the AI play one turn for the creature "me", and matches what it did from start to end.
func TestAITurn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, start, want string }{
		{
			"it finishes off the Bloodied before the nearer",
			field + `party: [{id: near, zone_id: "2,5", ` + stout + `}, {id: hurt, zone_id: "5,2", hp: 100, ` + stout + `}], encounter: [{id: me, template: wolf, zone_id: "0,5", initiative: 20}]`,
			`move \S+; attack bite hurt`,
		},
		{
			"it cannot tell 1 HP from 100",
			`party: [{id: ann, hp: 100, ` + stout + `}, {id: bob, hp: 1, ` + stout + `}], encounter: [{id: me, template: wolf, initiative: 20}]`,
			`attack bite ann`,
		},
		{
			"it goes for the lighter armor",
			`party: [{id: ann, initiative: 1, srd: {ac: 20}}, {id: bob, initiative: 1, srd: {ac: 10}}], encounter: [{id: me, template: wolf, initiative: 20}]`,
			`attack bite bob`,
		},
		{
			"it does not take an Opportunity Attack for a slightly better target",
			field + `party: [{id: near, zone_id: "1,5", ` + stout + `}, {id: far, zone_id: "1,0", initiative: 1, srd: {ac: 9}}], encounter: [{id: me, template: wolf, zone_id: "0,5", initiative: 20}]`,
			`attack bite near`,
		},
		{
			"it goes for its standing target, whatever that draws",
			field + `party: [{id: near, zone_id: "1,5", ` + stout + `}, {id: far, zone_id: "1,0", ` + stout + `}], encounter: [{id: me, template: ogre, zone_id: "2,5", initiative: 20, tactics: {target_id: far}}]`,
			`move \S+; struck; attack greatclub far`,
		},
		{
			"an archer shoots, and backs off",
			field + `party: [{id: ann, zone_id: "20,5", ` + stout + `}], encounter: [{id: me, template: scout, zone_id: "15,5", initiative: 20}]`,
			`attack longbow ann; attack longbow ann; move (9|10|11|12),\d+`,
		},
		{
			"a skirmisher slips away by a Bonus Action",
			field + `party: [{id: ann, zone_id: "16,5", ` + stout + `}], encounter: [{id: me, template: goblin-warrior, zone_id: "15,5", initiative: 20, tactics: {profile: skirmisher}}]`,
			`disengage nimble-escape; move \S+; attack shortbow ann(; move \S+)?`,
		},
		{
			"an aggressive one stands and fights",
			field + `party: [{id: ann, zone_id: "16,5", ` + stout + `}], encounter: [{id: me, template: goblin-warrior, zone_id: "15,5", initiative: 20}]`,
			`attack scimitar ann`,
		},
		{
			"a defensive one waits for the enemy",
			field + `party: [{id: ann, zone_id: "29,5", ` + stout + `}], encounter: [{id: me, template: wolf, zone_id: "0,5", initiative: 20, tactics: {profile: defensive}}]`,
			`dodge`,
		},
		{
			"a hurt, defensive archer takes the Disengage action",
			field + `party: [{id: ann, zone_id: "16,5", ` + stout + `}], encounter: [{id: me, zone_id: "15,5", initiative: 20, hp: 2, srd: {equipment: [longbow]}, tactics: {profile: defensive}}]`,
			`disengage; move \S+`,
		},
		{
			"it dodges where a Dash would hand over the first blow",
			field + `party: [{id: ann, zone_id: "12,5", ` + stout + `}], encounter: [{id: me, template: wolf, zone_id: "0,5", initiative: 20}]`,
			`move 8,5; dodge`,
		},
		{
			"with Flyby it strikes and is gone",
			field + `party: [{id: ann, zone_id: "16,5", ` + stout + `}], encounter: [{id: me, template: owl, zone_id: "13,5", initiative: 20}]`,
			`move 15,5; attack talons ann; move \S+`,
		},
		{
			"it comes down to strike",
			field + `party: [{id: ann, zone_id: "5,5", ` + stout + `}], encounter: [{id: me, template: bat, zone_id: "2,5,20", initiative: 20}]`,
			`move \d,5,5; attack bite ann`,
		},
		{
			"it flies up to a flier",
			field + `party: [{id: ann, template: owl, zone_id: "5,5,20", initiative: 1}], encounter: [{id: me, template: bat, zone_id: "2,5", initiative: 20}]`,
			`move \d,5,15; attack bite ann`,
		},
		{
			"it moves between the attacks of a Multiattack",
			field + `party: [{id: ann, template: rat, zone_id: "4,5", initiative: 1, conditions: [paralyzed]}, {id: bob, zone_id: "8,5", ` + stout + `}], encounter: [{id: me, template: troll, zone_id: "1,5", initiative: 20}]`,
			`(.*; )?attack rend ann; (.*; )?move \S+; attack rend bob(; attack rend bob)?`,
		},
		{
			"it breathes on three enemies, from where its ally is spared",
			field + `party: [{id: a, zone_id: "8,4", ` + stout + `}, {id: b, zone_id: "8,5", ` + stout + `}, {id: c, zone_id: "8,6", ` + stout + `}],
			 encounter: [{id: me, template: hell-hound, zone_id: "3,5", initiative: 20}, {id: pal, template: wolf, zone_id: "9,9", initiative: 1}]`,
			`move \S+; use_feature fire-breath \S+; used fire-breath; save a; save b; save c(; move \S+)?`,
		},
		{
			"it sets a Fireball so that its edge spares an ally in the melee",
			field + `party: [{` + caster + `spells: [fire-bolt, fireball]}, zone_id: "0,5"}, {id: pal, zone_id: "14,5", ` + stout + `}],
			 encounter: [{id: a, zone_id: "15,5", ` + stout + `}, {id: b, zone_id: "16,5", ` + stout + `}]`,
			`cast_spell fireball \S+; save a; save b`,
		},
		{
			"it keeps a Fireball that would burn its own side",
			`party: [{` + caster + `spells: [fire-bolt, fireball]}}, {id: pal, ` + stout + `}], encounter: [{id: a, ` + stout + `}]`,
			`cast_spell fire-bolt a`,
		},
		{
			"it does not know a stranger's Immunity before it is shown",
			field + `party: [{` + caster + `spells: [fire-bolt], equipment: [sling]}, zone_id: "0,5"}], encounter: [{id: a, template: hell-hound, zone_id: "20,5", initiative: 1}]`,
			`cast_spell fire-bolt a`,
		},
		{
			"it knows that of its own kind",
			field + `party: [{id: a, template: hell-hound, zone_id: "5,5", initiative: 1}, {id: b, template: hell-hound, zone_id: "5,6", initiative: 1}], encounter: [{id: me, template: hell-hound, zone_id: "4,5", initiative: 20}]`,
			`attack bite a; attack bite a`,
		},
		{
			"it holds a Humanoid",
			`party: [{` + caster + `spells: [fire-bolt, hold-person]}}, {id: pal, ` + stout + `}], encounter: [{id: beast, template: wolf, initiative: 1}, {id: man, initiative: 1, srd: {ac: 18}}]`,
			`cast_spell hold-person man; save man`,
		},
		{
			"it blesses its side",
			`party: [{` + healer + `spells: [bless]}}, {id: a, template: ogre, initiative: 1}, {id: b, template: ogre, initiative: 1}], encounter: [{id: foe, ` + stout + `}]`,
			`cast_spell bless a b me`,
		},
		{
			"but not twice",
			`party: [{` + healer + `spells: [bless]}}, {id: a, template: ogre, initiative: 1}], encounter: [{id: foe, ` + stout + `}],
			 active_effects: [{effect_id: bless, source_id: a, target_id: a}, {effect_id: bless, source_id: a, target_id: me}]`,
			`attack mace foe`,
		},
		{
			"it raises a fallen ally with a word, and still attacks",
			`party: [{` + healer + `spells: [healing-word]}}, {id: pal, hp: 0, ` + stout + `}], encounter: [{id: foe, ` + stout + `}]`,
			`cast_spell healing-word pal; attack mace foe`,
		},
		{
			"it walks over to heal one who is badly hurt",
			field + `party: [{` + healer + `spells: [cure-wounds]}, zone_id: "0,5"}, {id: pal, hp: 9, zone_id: "4,5", ` + stout + `}], encounter: [{id: foe, zone_id: "29,5", ` + stout + `}]`,
			`move 3,5; cast_spell cure-wounds pal(; move \S+)?`,
		},
		{
			"it spends nothing on a scratch",
			`party: [{` + healer + `spells: [cure-wounds, healing-word]}}, {id: pal, hp: 250, ` + stout + `}], encounter: [{id: foe, ` + stout + `}]`,
			`attack mace foe`,
		},
		{
			"it drinks a potion when nearly down",
			`party: [{` + brawler + `equipment: [mace, potion-of-healing]}, hp: 2}], encounter: [{id: foe, ` + stout + `}]`,
			`use_item potion-of-healing me; attack mace foe`,
		},
		{
			"a barbarian rages first",
			`party: [{` + brawler + `class: barbarian, equipment: [greataxe]}}], encounter: [{id: foe, ` + stout + `}]`,
			`use_feature rage; used rage; attack greataxe foe; used reckless-attack`,
		},
		{
			"a paladin smites",
			`party: [{` + brawler + `class: paladin, equipment: [mace], spells: [divine-smite]}}], encounter: [{id: foe, ` + stout + `}]`,
			`attack mace divine-smite foe`,
		},
		{
			"it fights with two Light weapons",
			`party: [{` + brawler + `equipment: [shortsword, scimitar]}}], encounter: [{id: foe, ` + stout + `}]`,
			`attack shortsword foe; attack scimitar foe`,
		},
		{
			"a rogue dashes in by Cunning Action",
			field + `party: [{` + brawler + `class: rogue, equipment: [rapier]}, zone_id: "0,5"}], encounter: [{id: foe, zone_id: "11,5", ` + stout + `}]`,
			`dash cunning-action; move 10,5; attack rapier foe`,
		},
		{
			"it charges by a Bonus Action",
			field + `party: [{id: ann, zone_id: "11,5", ` + stout + `}], encounter: [{id: me, template: troll, zone_id: "0,5", initiative: 20}]`,
			`use_feature charge ann; used charge; move \S+(; attack rend ann){3}`,
		},
		{
			"it opens with what the content says to",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: clay-golem, initiative: 20}]`,
			`use_feature hasten; used hasten(; attack slam ann){3}`,
		},
		{
			"it walks around a Moonbeam",
			field + `party: [{id: ann, zone_id: "7,5", initiative: 1, srd: {ac: 30}}], encounter: [{id: me, template: wolf, zone_id: "0,5", initiative: 20}],
			 active_effects: [{effect_id: moonbeam, source_id: ann, area: {origin_zone_id: "3,5"}}]`,
			`move \S+; attack bite ann`,
		},
		{
			"it steps out of one before its turn ends",
			field + `party: [{id: ann, zone_id: "15,5", initiative: 1, srd: {ac: 30}}], encounter: [{id: me, template: skeleton, zone_id: "3,5", initiative: 20}],
			 active_effects: [{effect_id: moonbeam, source_id: ann, area: {origin_zone_id: "3,4"}}]`,
			`move \S+; attack shortbow ann|attack shortbow ann; move \S+`,
		},
		{
			"held by one that it can hit, it hits",
			`party: [{` + brawler + `equipment: [mace]}}], encounter: [{id: foe, ` + stout + `}], active_effects: [{effect_id: grappled, source_id: foe, target_id: me}]`,
			`attack mace foe`,
		},
		{
			"webbed, with nobody in reach, it breaks out",
			field + `party: [{` + brawler + `equipment: [mace]}, zone_id: "0,5"}], encounter: [{id: foe, zone_id: "9,5", ` + stout + `}], active_effects: [{effect_id: webbed, source_id: foe, target_id: me}]`,
			`escape(; move \S+)?`,
		},
		{
			"it puts out flames that do more than its blows would",
			`party: [{id: me, initiative: 20, srd: {hp_max: 12}}], encounter: [{id: foe, ` + stout + `}], active_effects: [{effect_id: burning, target_id: me}]`,
			`escape(; stand_up)?`,
		},
		{
			"it comes back from another plane",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: phase-spider, initiative: 20}], active_effects: [{effect_id: ethereal, target_id: me}]`,
			`use_feature ethereal-jaunt; used ethereal-jaunt; attack bite ann; attack bite ann`,
		},
		{
			"it keeps out of an aura",
			field + `party: [{id: ann, template: fire-elemental, zone_id: "10,5", initiative: 1}], encounter: [{id: me, template: skeleton, zone_id: "8,5", initiative: 20}]`,
			`move \S+; attack shortbow ann|attack shortbow ann; move \S+`,
		},
		{
			"it hides before it shoots",
			`grid_scene: {width: 30, height: 1, dark_cells: ["0,0"]}, party: [{id: ann, zone_id: "9,0", ` + stout + `}], encounter: [{id: me, template: goblin-warrior, zone_id: "0,0", initiative: 20}]`,
			`hide nimble-escape; attack shortbow ann`,
		},
		{
			"its Multiattack takes in a spell, for an enemy that its claws cannot reach",
			`grid_scene: {width: 30, height: 3}, party: [{id: ann, zone_id: "3,1", initiative: 1, srd: {hp_max: 300, ac: 30}}, {id: bob, zone_id: "25,1", hp: 100, ` + stout + `}],
			 encounter: [{id: me, template: adult-red-dragon, zone_id: "0,0", initiative: 20, conditions: [grappled], resources: {fire-breath: 0, fireball: 0}}]`,
			`cast_spell scorching-ray bob; attack rend ann; attack rend ann`,
		},
		{
			"it teleports out of a melee, and casts",
			field + `party: [{` + caster + `spells: [fire-bolt, misty-step]}, zone_id: "15,5"}], encounter: [{id: a, template: ogre, zone_id: "16,5", initiative: 1}],
			 active_effects: [{effect_id: grappled, source_id: a, target_id: me}]`,
			`cast_spell misty-step \S+; cast_spell fire-bolt a(; move \S+)?`,
		},
		{
			"it counts on what a gaze will turn to",
			field + `party: [{id: a, zone_id: "5,5", ` + stout + `}, {id: b, zone_id: "6,5", ` + stout + `}], encounter: [{id: me, template: medusa, zone_id: "2,5", initiative: 20}]`,
			`use_feature petrifying-gaze \S+; used petrifying-gaze; save a; save b(; move \S+)?`,
		},
		{
			"it leaps onto one that it could not bite",
			field + `party: [{id: a, zone_id: "4,5", initiative: 1, srd: {hp_max: 300, ac: 30}}], encounter: [{id: me, template: bulette, zone_id: "0,4", initiative: 20}]`,
			`(.*; )?use_feature deadly-leap a; used deadly-leap; save a`,
		},
		{
			"timid, it flees once Bloodied",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: goblin-warrior, hp: 5, initiative: 20, tactics: {morale: timid}}]`,
			`disengage nimble-escape; flee`,
		},
		{
			"steady, it fights on while its side stands",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: wolf, hp: 5, initiative: 20, tactics: {morale: steady}}, {id: pal, template: wolf, initiative: 1}]`,
			`attack bite ann`,
		},
		{
			"and gives up when half of it has fallen",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: wolf, hp: 5, initiative: 20, tactics: {morale: steady, when_broken: surrender}}, {id: pal, template: wolf, hp: 0}]`,
			`surrender`,
		},
		{
			"one that cannot run surrenders",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: wolf, hp: 5, initiative: 20, conditions: [restrained], tactics: {morale: timid}}]`,
			`surrender`,
		},
		{
			"by default it fights to the end",
			`party: [{id: ann, ` + stout + `}], encounter: [{id: me, template: wolf, hp: 1, initiative: 20}, {id: pal, template: wolf, hp: 0}]`,
			`attack bite ann`,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantDeeds(t, must(startFrom(t, c.start).Advance(&messages.AdvanceMonsterTurnRequest{ActorId: "me"})), c.want)
		})
	}
}

func wantDeeds(t *testing.T, events []*messages.Event, want string) {
	t.Helper()
	if got := deedsOf("me", events); !regexp.MustCompile("^(" + want + ")$").MatchString(got) {
		t.Errorf("got %q, want %q", got, want)
	}
}

const dragonAndThree = field + `party: [{id: a, zone_id: "8,4", initiative: 20, srd: {hp_max: 300}}, {id: b, zone_id: "8,5", hp: 100, ` + stout + `}, {id: c, zone_id: "8,6", ` + stout + `}],
	encounter: [{id: me, template: adult-red-dragon, zone_id: "2,4", initiative: 0, orders: {prompts: %v}}]`

func passTurn(combat *engine.Combat, id string) []*messages.Event {
	return must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: id, Intent: &messages.Intent{IntentType: "pass"}}))
}

func TestAITakesTheBestLegendaryAction(t *testing.T) {
	t.Parallel()
	events := passTurn(startFrom(t, fmt.Sprintf(dragonAndThree, false)), "a")
	wantDeeds(t, events, `used (fiery-rays|pounce)`)
	for _, e := range events {
		if rolled := e.GetAttackRolled(); rolled != nil && rolled.GetTargetId() != "b" {
			t.Errorf("it attacked %s, and not the Bloodied b", rolled.GetTargetId())
		}
	}
}

func TestLegendaryPromptHasEachActionAndTarget(t *testing.T) {
	t.Parallel()
	combat := startFrom(t, fmt.Sprintf(dragonAndThree, true))
	passTurn(combat, "a")
	var ids []string
	for _, option := range combat.Prompt().GetOptions() {
		if slices.Contains(ids, option.GetId()) {
			t.Errorf("%q is offered twice", option.GetId())
		}
		ids = append(ids, option.GetId())
	}
	for _, want := range []string{"pounce:a", "pounce:b", "pounce:c", "fiery-rays:scorching-ray:a", "commanding-presence:command:b"} {
		if !slices.Contains(ids, want) {
			t.Errorf("%q is not among %q", want, ids)
		}
	}
	if got := combat.Prompt().GetDefaultOptionId(); got != ids[0] || !strings.HasSuffix(got, ":b") {
		t.Errorf("the default is %q, of %q", got, ids)
	}
}

func TestTacticsAreChecked(t *testing.T) {
	t.Parallel()
	for field, given := range map[string]*messages.Tactics{
		"profile": {Profile: "bold"}, "morale": {Morale: "low"}, "when_broken": {WhenBroken: "surrender"}, "target_id": {TargetId: "nobody"},
	} {
		_, _, err := engine.Start(&messages.StartCombatRequest{
			Party: []*messages.PartyMemberSpec{{Id: "ann"}}, Encounter: []*messages.EncounterMemberSpec{{Id: "foe", Tactics: given}},
		})
		if want := "encounter[0].tactics." + field; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal of %s", err, want)
		}
	}
}

func TestRazorRefusesTactics(t *testing.T) {
	t.Parallel()
	start := &messages.StartCombatRequest{
		Ruleset: "razor", Party: []*messages.PartyMemberSpec{{Id: "ann", Razor: &messages.RazorSheet{}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "foe", Razor: &messages.RazorSheet{}}},
	}
	combat, _, err := engine.Start(start)
	if err != nil {
		t.Fatal(err)
	}
	_, targetErr := combat.Advance(&messages.AdvanceMonsterTurnRequest{TargetId: "ann"})
	start.Encounter[0].Tactics = &messages.Tactics{Morale: "timid"}
	_, _, tacticsErr := engine.Start(start)
	for field, err := range map[string]error{"target_id": targetErr, "encounter[0].tactics": tacticsErr} {
		if err == nil || !strings.Contains(err.Error(), field) || !strings.Contains(err.Error(), "not used by") {
			t.Errorf("got %v, want %s refused as foreign", err, field)
		}
	}
}
