package bestiary

import (
	"bytes"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// entry is as much of a spell, feature or item as the test reads.
type entry struct {
	kind, id string

	Level    int32
	Triggers any
	// Of and Scroll make it stand for several items.
	Of     []string
	Scroll any
}

// item is the id of one item that an entry stands for.
func (e *entry) item() string {
	switch {
	case e.Scroll != nil:
		return e.id + "-of-magic-missile"
	case e.Of == nil:
		return e.id
	}
	bases := map[string]string{
		"weapons": "longsword", "melee-weapons": "longsword", "ammunition": "arrows",
		"light-armor": "leather-armor", "medium-armor": "breastplate", "heavy-armor": "chain-mail",
	}
	if base := bases[e.Of[0]]; base != "" {
		return base + "-" + e.id
	}
	return e.Of[0] + "-" + e.id
}

// owner has an entry, at the lowest level or the highest.
func (e *entry) owner(highest bool) (sheet *messages.SrdSheet, slot int32) {
	score := new(int32(16))
	sheet = &messages.SrdSheet{
		Level: new(int32(1)), HpMax: new(int32(500)), SpellSaveDc: new(int32(40)), SpellSlots: slices.Repeat([]int32{2}, 9),
		Abilities: &messages.SrdAbilities{Str: score, Dex: score, Con: score, Int: score, Wis: score, Cha: score},
		Equipment: []string{"quarterstaff", "dagger", "shortbow"}, Spells: []string{"magic-missile", "fire-bolt", "cure-wounds", "hold-person"},
	}
	if slot = e.Level; highest {
		sheet.Level, slot = new(int32(20)), 9*min(1, e.Level)
	}
	switch e.kind {
	case "spell":
		sheet.Spells = []string{e.id}
	case "feature":
		sheet.Features, slot = []string{e.id}, 0
	default:
		sheet.Equipment, slot = append([]string{e.item()}, sheet.GetEquipment()...), 0
	}
	return sheet, slot
}

// arena puts an owner, wounded, between a foe, an ally, a dying friend and a corpse, with a far foe to keep the fight going.
func arena(owner *messages.PartyMemberSpec, grid bool) *messages.StartCombatRequest {
	tough := func(kind string) *messages.SrdSheet {
		return &messages.SrdSheet{HpMax: new(int32(5000)), Ac: new(int32(1)), CreatureType: kind, Equipment: []string{"longsword", "chain-mail"}, InnateSpells: map[string]int32{"magic-missile": 9}}
	}
	owner.Id, owner.ZoneId, owner.Initiative = it, "8,8", new(int32(30))
	start := &messages.StartCombatRequest{
		RngSeed: new(uint64(1)), HouseRules: &messages.SrdHouseRules{WaiveCastingTimes: true}, GridScene: &messages.GridScene{Width: 14, Height: 14},
		Party: []*messages.PartyMemberSpec{
			owner,
			{Id: "ally", ZoneId: "9,8", Initiative: new(int32(9)), Hp: new(int32(900)), Srd: tough(""), Conditions: []string{"poisoned"}},
			{Id: "dying", ZoneId: "9,9", Initiative: new(int32(8)), Hp: new(int32(0))},
			{Id: "corpse", ZoneId: "8,9", Initiative: new(int32(7)), Hp: new(int32(1)), AtZeroHp: "dies"},
		},
		Encounter: []*messages.EncounterMemberSpec{
			{Id: "foe", ZoneId: "7,8", Initiative: new(int32(20)), Srd: tough("")},
			{Id: "beast", ZoneId: "7,9", Initiative: new(int32(6)), Template: "cat"},
			{Id: "fiend", ZoneId: "7,7", Initiative: new(int32(5)), Srd: tough("fiend")},
			{Id: "far", ZoneId: "0,0", Initiative: new(int32(1)), Srd: tough("undead")},
		},
	}
	if !grid {
		start.GridScene = nil
		for _, member := range start.GetParty() {
			member.ZoneId = ""
		}
		for _, member := range start.GetEncounter() {
			member.ZoneId = ""
		}
	}
	return start
}

// trial plays one entry, or one character, in every way that is on offer.
type trial struct {
	*testing.T

	// concerns reports whether an intent is one to try, and slot is the level to try it at, or 0.
	concerns func(*messages.Intent) bool
	slot     int32
	used     map[string]bool
}

// do returns the moment that a command leads to. A refusal must leave the combat as it was.
func (r *trial) do(now moment, request proto.Message) (moment, bool) {
	c := now.restore(engine.WithDice(low))
	events, err := c.Do(request)
	if refused, is := errors.AsType[*messages.Error](err); is && refused.GetCode() != messages.CodeInternal {
		if !bytes.Equal(must(c.EncodeState()), now.state) {
			r.Errorf("%v was refused, and has changed the combat", request)
		}
		return now, false
	} else if err != nil {
		r.Fatalf("%v: %v", request, err)
	}
	for _, e := range events {
		for _, used := range []*messages.Used{e.GetSpellCast(), e.GetFeatureUsed(), e.GetItemUsed()} {
			r.used[used.GetId()] = true
		}
	}
	return now.follow(c, events), true
}

// ways are the owner's legal actions that concern the trial: each option once, at the targets and places in turn.
func (r *trial) ways(now moment, concerns func(*messages.Intent) bool) (intents []*messages.Intent) {
	for _, action := range must(now.restore().LegalActions(&messages.LegalActionsRequest{ActorId: it})).GetActions() {
		if !concerns(action.GetIntent()) {
			continue
		}
		targets, places, options := action.GetTargetIds(), action.GetDestinations(), append([]string{""}, action.GetOptions()...)
		for i := range max(len(options)-1, min(2, len(targets)), min(2, len(places)), len(action.GetWith()), 1) {
			in := proto.CloneOf(action.GetIntent())
			if len(targets) > 0 {
				in.TargetId = targets[(len(targets)-1)*(i%2)]
			} else if len(places) > 0 {
				in.TargetZoneId = places[(len(places)-1)*(i%2)].GetZoneId()
			}
			if in.Option = options[(i+1)%len(options)]; slices.Contains(action.GetSlotLevels(), r.slot) {
				in.SlotLevel = r.slot
			}
			if intents = append(intents, in); i < len(action.GetWith()) {
				in.With = action.GetWith()[i : i+1]
			}
		}
	}
	return intents
}

func isFeature(in *messages.Intent) bool { return in.GetFeatureId() != "" }

func (r *trial) play(start *messages.StartCombatRequest) {
	now, _, err := begin(start, engine.WithDice(low))
	if err != nil {
		r.Fatal(err)
	}
	now, _ = r.do(now, &messages.SubmitGmCommandsRequest{Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: "corpse", Amount: 1}}},
		{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: it, Amount: 3}}},
	}})
	r.goRound(now)
	for i, in := range r.ways(now, r.concerns) {
		astray := proto.CloneOf(in)
		if astray.TargetId, astray.TargetZoneId = "nobody", ""; i == 0 {
			r.do(now, intentOf(it, astray))
		}
		next, taken := r.do(now, intentOf(it, in))
		if taken && i < 2 {
			next = r.goRound(next)
			for _, again := range r.ways(next, func(in *messages.Intent) bool { return isFeature(in) && !r.concerns(in) }) {
				r.do(next, intentOf(it, again))
			}
		}
	}
}

// goRound has the foe strike the owner and cast at it, and the others pass, until it is the owner's turn again.
func (r *trial) goRound(now moment) moment {
	for turns := 0; !now.view.GetEnded() && (turns == 0 || now.view.GetCurrentActorId() != it) && turns <= len(now.view.GetOrder()); turns++ {
		actor := now.view.GetCurrentActorId()
		if actor == "foe" {
			r.do(now, intentOf(actor, &messages.Intent{IntentType: "cast_spell", SpellId: "magic-missile", TargetId: it}))
			now, _ = r.do(now, intentOf(actor, &messages.Intent{IntentType: "attack", TargetId: it}))
		}
		if now.view.GetCurrentActorId() == actor {
			now, _ = r.do(now, intentOf(actor, &messages.Intent{IntentType: "pass"}))
		}
	}
	return now
}

func entriesOf(kind string) (all []*entry) {
	for request := (&messages.SearchContentRequest{Kind: kind}); ; {
		page := must(engine.SearchContent(request))
		for _, found := range page.GetEntries() {
			all = append(all, &entry{kind: kind, id: found.GetId()})
			lookUp(kind, found.GetId(), all[len(all)-1])
		}
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			return all
		}
	}
}

func subtest(t *testing.T, name string, test func(*trial)) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		test(&trial{T: t, used: map[string]bool{}})
	})
}

// TestEveryEntryCanBeUsed gives each spell, feature and item to a creature of level 1 on a grid, and to one of level 20, with
// the highest slot, on none. A spell with no trigger must then be cast.
func TestEveryEntryCanBeUsed(t *testing.T) {
	t.Parallel()
	for _, e := range slices.Concat(entriesOf("spell"), entriesOf("feature"), entriesOf("item")) {
		for _, highest := range []bool{false, true} {
			subtest(t, fmt.Sprint(e.kind, " ", e.id, map[bool]string{true: " at its highest"}[highest]), func(r *trial) {
				owner := &messages.PartyMemberSpec{}
				if owner.Srd, r.slot = e.owner(highest); e.Triggers != nil {
					owner.Orders = &messages.StandingOrders{Reactions: []*messages.ReactionOrder{{ReactionId: e.id, Mode: "always", SlotLevel: r.slot}}}
				}
				r.concerns = func(in *messages.Intent) bool {
					armed := in.GetIntentType() == "attack" && (e.kind != "spell" || e.Triggers != nil) && in.GetWeaponId() == owner.GetSrd().GetEquipment()[0] && !in.GetTwoHanded()
					return armed || slices.Contains([]string{in.GetSpellId(), in.GetFeatureId(), in.GetItemId()}, e.id) || e.kind == "item" && (isFeature(in) || in.GetItemId() == e.item())
				}
				if r.play(arena(owner, !highest)); e.kind == "spell" && e.Triggers == nil && !r.used[e.id] {
					r.Error("it was never cast")
				}
			})
		}
	}
}

// TestEveryClassCanUseAllItHas covers the features that need each other, such as those that spend a pool.
func TestEveryClassCanUseAllItHas(t *testing.T) {
	t.Parallel()
	for _, e := range entriesOf("character") {
		subtest(t, e.id, func(r *trial) {
			r.concerns = func(in *messages.Intent) bool {
				return isFeature(in) || strings.HasPrefix(in.GetIntentType(), "cast") || in.GetIntentType() == "attack"
			}
			r.play(arena(&messages.PartyMemberSpec{Template: e.id}, true))
		})
	}
}
