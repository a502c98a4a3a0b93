package compat

import (
	"slices"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// exported is the story that is also written as an export file.
const exported = "srd-ended"

// stories each leave one fight in the journal. A release that stores something new adds one.
var stories = []struct {
	name string
	play func(*writer)
}{
	{"srd-mid-fight", func(w *writer) {
		// Doors, light, spells that last, and the undead.
		w.start(unprompted(w.example("table/barrow.yaml")))
		w.playUntil(func(v *messages.View) bool { return v.GetRound() > 1 && len(v.GetEffects()) > 0 })
	}},
	{"srd-at-a-prompt", func(w *writer) {
		w.start(w.example("table/dragons-lair.yaml"))
		w.playUntil(prompted)
	}},
	{exported, func(w *writer) {
		handle := w.start(w.example("crypt.yaml"))
		w.playUntil((*messages.View).GetEnded)
		w.keep(&messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "The crypt is still."})
		w.keep(&messages.RevealSeedRequest{Handle: handle})
	}},
	{"razor-mid-fight", func(w *writer) {
		w.start(w.example("razor-foundry-ambush.yaml"))
		w.playUntil(func(v *messages.View) bool { return v.GetRound() > 1 })
	}},
	{"razor-at-a-prompt", func(w *writer) {
		w.start(razorDuel(&messages.StandingOrders{Prompts: true}))
		w.playUntil(prompted)
	}},
	{"razor-ended", func(w *writer) {
		w.start(razorDuel(nil))
		w.playUntil((*messages.View).GetEnded)
	}},
	{"homebrew", func(w *writer) {
		w.start(w.example("homebrew/ambush.yaml"))
		w.playUntil(func(v *messages.View) bool { return v.GetRound() > 1 })
	}},
	{"changed-setup", changeTheSetup},
	{"forced", func(w *writer) { w.keep(&messages.EndCombatRequest{Handle: w.start(gt.Duel(""))}) }},
	{"long", func(w *writer) {
		// Enough commands for their ids to be recapped twice.
		handle := w.start(gt.Duel(""))
		for turn := range 70 {
			w.keep(gt.Pass(handle, turn))
		}
	}},
	{"paused", func(w *writer) {
		start := gt.Duel("")
		start.Options = &messages.CombatOptions{TurnTimerMs: 3_600_000, IdleLimitMs: 7_200_000}
		w.keep(&messages.PauseCombatRequest{Handle: w.start(start)})
	}},
	// This comes last, since its timer runs for as long as the node does.
	{"timed", func(w *writer) {
		start := gt.Duel("")
		start.Options, w.fight.Timed = &messages.CombatOptions{TurnTimerMs: 1000, TurnDefault: "dodge"}, true
		w.start(start)
	}},
}

// example is one of the examples, with nothing that plays by itself.
func (w *writer) example(name string) *messages.StartCombatRequest {
	start := testbed.Example(w.t, name)
	start.Options = nil
	return start
}

func unprompted(start *messages.StartCombatRequest) *messages.StartCombatRequest {
	for _, member := range start.GetParty() {
		member.Orders = nil
	}
	return start
}

// prompted waits for a prompt that follows some dice of its command, which must fall the same when that is run again.
func prompted(view *messages.View) bool {
	return slices.Contains([]string{"is_hit", "defended"}, view.GetPrompt().GetTrigger())
}

func razorDuel(orders *messages.StandingOrders) *messages.StartCombatRequest {
	return &messages.StartCombatRequest{
		Ruleset:   "razor",
		Party:     []*messages.PartyMemberSpec{{Id: "guard", Template: "station-guard", Orders: orders}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "thug", Template: "dock-thug", Orders: orders}},
	}
}

// changeTheSetup has the GM replace the map and add to the roster, so that records point to several setups, and then undo some of it.
func changeTheSetup(w *writer) {
	handle := w.start(gt.Duel(""))
	gm := func(commands ...*messages.GmCommand) {
		w.keep(&messages.SubmitGmCommandsRequest{Handle: handle, Commands: commands})
	}
	arrival := func(id, template, zoneID string) *messages.GmCommand {
		member := &messages.GmAddCreature_Encounter{Encounter: &messages.EncounterMemberSpec{Id: id, Template: template, ZoneId: zoneID}}
		return &messages.GmCommand{Command: &messages.GmCommand_AddCreature{AddCreature: &messages.GmAddCreature{Member: member}}}
	}
	gm(&messages.GmCommand{Command: &messages.GmCommand_SetScene{SetScene: &messages.GmSetScene{GridScene: &messages.GridScene{Width: 9, Height: 7}}}},
		arrival("rat", "giant-rat", "8,6"))
	beforeTheOgre := w.seq
	gm(arrival("ogre", "ogre", "5,0"))
	w.keep(&messages.RewindCombatRequest{Handle: handle, ToSeq: beforeTheOgre})
	w.keep(&messages.AssignControlRequest{Handle: handle, ActorId: "rat", Controller: "player:ann"})
	w.keep(&messages.SubmitPlayerIntentRequest{Handle: handle, ActorId: "hero", Intent: &messages.Intent{
		IntentType: "ready", EndTurn: true, Trigger: &messages.Trigger{Type: "custom", Text: "when the rat squeaks"},
		Readied: &messages.Intent{IntentType: "attack", WeaponId: "longsword"},
	}})
}
