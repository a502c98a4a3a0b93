package durable_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func damage(targetID, sourceID string, amount int32) *messages.GmCommand {
	return &messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: targetID, SourceId: sourceID, Amount: amount}}}
}

func heal(targetID string, amount int32) *messages.GmCommand {
	return &messages.GmCommand{Command: &messages.GmCommand_Heal{Heal: &messages.GmHeal{TargetId: targetID, Amount: amount}}}
}

func condition(targetID, name string) *messages.GmCommand {
	return &messages.GmCommand{Command: &messages.GmCommand_AddCondition{AddCondition: &messages.GmCondition{TargetId: targetID, Condition: name}}}
}

// marksOf lists the marks of some items, each with the type of the event that it points at.
func marksOf(items []*messages.FeedItem) (lines []string) {
	for _, item := range items {
		events := item.GetBatch().GetEvents()
		for _, m := range item.GetTurn().GetMarks() {
			at := events[slices.IndexFunc(events, func(e *messages.Event) bool { return e.GetSeq() == m.GetSeq() })]
			lines = append(lines, fmt.Sprintf("%s %s>%s %s", m.GetMark(), m.GetActorId(), m.GetTargetId(), at.GetType()))
		}
	}
	return lines
}

func TestTurnsComeWholeAndWithoutNarration(t *testing.T) {
	b := newBed(t)
	f, handle := b.turns(), b.duel(0)
	items := f.take(1)
	b.gm(handle, heal("hero", 1))
	posted := b.ok(&messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "They glare."}).(*messages.NarrateResponse)
	b.equal("the events of a narration", len(posted.GetEvents()), 1)
	f.wantNothing()
	b.pass(handle, 0, 3)
	items = append(items, f.rest(handle)...)
	b.equal("turns", outline(items), []string{
		"0 : combat_started to order_set", "1 hero: round_started to turn_ended", "1 bandit: turn_started to turn_ended",
		"2 hero: round_started to turn_ended", "2 bandit: turn_started to combat_ended",
	})
	b.equal("names", items[2].GetBatch().GetNames(), map[string]string{"bandit": "Bandit"})
	b.equal("a sentence", items[2].GetBatch().GetEvents()[0].GetSentence(), "It is Bandit's turn.")
	all, _ := b.history(handle, nil)
	gt.Same(t, "events", b.joined(0, items), slices.DeleteFunc(all, func(e *messages.Event) bool { return e.GetNarrated() != nil }))

	b.ok(&messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "And that was that."})
	f.wantNothing()
}

func TestALongTurnComesInParts(t *testing.T) {
	b := newBed(t)
	f, handle := b.turns(), b.duel(0)
	for range 70 {
		b.gm(handle, heal("hero", 1))
	}
	b.pass(handle, 0, 1)
	b.equal("turns", outline(f.take(3)[1:]), []string{"1 hero: round_started to budget_changed, continued", "1 hero: gm_commanded to turn_ended"})
}

func TestARewindDropsWhatWasNotYetTold(t *testing.T) {
	b := newBed(t)
	f, handle := b.turns(), b.duel(0)
	_, opened := b.history(handle, nil)
	b.pass(handle, 0, 1)
	b.gm(handle, damage("bandit", "hero", 100))
	b.ok(&messages.RewindCombatRequest{Handle: handle, ToSeq: opened})
	b.pass(handle, 0, 1)
	b.gm(handle, damage("hero", "bandit", 1))
	b.ok(&messages.RewindCombatRequest{Handle: handle, ToSeq: opened})
	items := f.take(6)
	b.joined(0, items)
	b.equal("turns", outline(items[1:]), []string{
		"1 hero: round_started to turn_ended", "1 bandit: turn_started to combat_ended", "1 hero: rewound to rewound, continued",
		"1 hero: intent_declared to turn_ended", "1 hero: rewound to rewound, continued",
	})
}

func TestMarksUnderSRD(t *testing.T) {
	b := newBed(t)
	f, start := b.turns(), gt.Duel(session)
	start.Party = append(start.Party, &messages.PartyMemberSpec{
		Id: "squire", ZoneId: "0,0", Initiative: new(int32(1)), Srd: &messages.SrdSheet{HpMax: new(int32(10))},
	})

	start.Encounter[0].Template, start.Encounter[0].Hp = "ogre", new(int32(1))
	handle := b.start(start)
	// A blow on one who is down already is no second fall, even in a later turn.
	b.gm(handle, damage("squire", "bandit", 10))
	b.pass(handle, 0, 1)
	b.gm(handle, damage("squire", "bandit", 1), heal("squire", 5), damage("squire", "", 5), heal("squire", 5), condition("bandit", "paralyzed"))
	// Any hit on a Paralyzed creature within 5 feet is a Critical Hit.
	for {
		view := b.ok(&messages.GetCombatRequest{Handle: handle}).(*messages.GetCombatResponse).GetView()
		if view.GetEnded() {
			break
		}
		intent := &messages.Intent{IntentType: "pass"}
		if view.GetCurrentActorId() == "hero" {
			intent = &messages.Intent{IntentType: "attack", WeaponId: "longsword", TargetId: "bandit", EndTurn: true}
		}
		b.ok(&messages.SubmitPlayerIntentRequest{Handle: handle, ActorId: view.GetCurrentActorId(), Intent: intent})
	}
	b.equal("marks", marksOf(f.rest(handle)), []string{
		"fall bandit>squire damaged", "fall >squire damaged", "critical hero>bandit attack_rolled", "kill hero>bandit died",
	})
}

func TestAKnockOutIsAFall(t *testing.T) {
	b := newBed(t)
	f, start := b.turns(), gt.Duel(session)
	start.Encounter[0].Template, start.Encounter[0].Hp = "", new(int32(1))
	start.Encounter[0].Srd = &messages.SrdSheet{Ac: new(int32(1))}
	handle := b.start(start)
	b.ok(&messages.SubmitPlayerIntentRequest{
		Handle: handle, ActorId: "hero", Intent: &messages.Intent{IntentType: "attack", WeaponId: "longsword", TargetId: "bandit", KnockOut: true},
	})
	b.equal("marks", marksOf(f.rest(handle)), []string{"fall hero>bandit condition_added"})
}

func TestMarksUnderRazor(t *testing.T) {
	b := newBed(t)
	f := b.turns()
	handle := b.start(&messages.StartCombatRequest{
		SessionId: session, Ruleset: "razor", RngSeed: new(uint64(1)),
		Party:     []*messages.PartyMemberSpec{{Id: "guard", Template: "station-guard"}, {Id: "sniper", Template: "marsh-sniper", Hp: new(int32(1))}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "thug", Template: "dock-thug"}},
	})
	noTempHP := &messages.GmCommand{Command: &messages.GmCommand_SetResource{SetResource: &messages.GmSetResource{TargetId: "sniper", ResourceId: "temp_hp"}}}
	// Bleeding to Death and then Dying are one fall; massive damage kills with none.
	b.gm(handle, noTempHP, damage("sniper", "thug", 3), damage("sniper", "thug", 3), heal("sniper", 5), damage("thug", "guard", 500))
	b.equal("marks", marksOf(f.rest(handle)), []string{"fall thug>sniper damaged", "kill guard>thug died"})
}

func TestAViewersFeedHoldsWhatItsHistoryDoes(t *testing.T) {
	razor := testbed.Example(t, "razor-foundry-ambush.yaml")
	for name, start := range map[string]*messages.StartCombatRequest{"srd": testbed.GoblinAmbush(t), "razor": razor} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			handle := b.start(start)
			gt.Advance(t, b.call, handle, 8)
			for i, viewer := range []*messages.Viewer{{}, {ActorIds: []string{start.GetParty()[0].GetId()}}} {
				for _, wholeTurns := range []bool{false, true} {
					items := b.feed(&messages.CreateFeedRequest{Name: fmt.Sprint(i, "-", wholeTurns), Viewer: viewer, WholeTurns: wholeTurns}).rest(handle)
					want, _ := b.history(handle, viewer)
					gt.Same(t, "events", b.joined(0, items), want)
				}
			}
		})
	}
}

func TestAPlayersFeedSaysNothingOfAHiddenCreature(t *testing.T) {
	b := newBed(t)
	start := gt.Duel(session)
	start.Encounter = append(start.Encounter, &messages.EncounterMemberSpec{
		Id: "lurker", Name: "Lurker", Template: "ogre", ZoneId: "3,3", Initiative: new(int32(15)),
	})
	start.ActiveEffects = []*messages.ActiveEffect{{EffectId: "hidden", TargetId: "lurker", SourceId: "lurker", Dc: 30}}
	handle := b.start(start)
	b.pass(handle, 0, 1)
	b.ok(&messages.SubmitPlayerIntentRequest{Handle: handle, ActorId: "lurker", Intent: &messages.Intent{IntentType: "pass"}})
	b.gm(handle, damage("bandit", "lurker", 100))
	player := b.feed(&messages.CreateFeedRequest{Name: "player", WholeTurns: true, Viewer: &messages.Viewer{ActorIds: []string{"hero"}}})
	items := player.take(3)
	b.joined(0, items)
	b.equal("turns", outline(items[1:]), []string{"1 hero: round_started to turn_ended", "1 bandit: turn_started to turn_ended"})
	b.equal("marks", marksOf(items), []string{"kill >bandit died"})
	if text := strings.ToLower(fmt.Sprint(items)); strings.Contains(text, "lurker") || strings.Contains(text, "ogre") || strings.Contains(text, "hp_after") {
		t.Errorf("the player was told a secret: %s", text)
	}
	b.equal("the host's marks", marksOf(b.turns().take(4)), []string{"kill lurker>bandit died"})
}
