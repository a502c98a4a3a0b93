package play_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/play"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// screen can be read while it is being written.
type screen struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (s *screen) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.Write(data)
}

func (s *screen) String() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.String()
}

func (s *screen) await(t *testing.T, phrase string) {
	t.Helper()
	testbed.Eventually(t, "the screen shows "+phrase, func() bool { return strings.Contains(s.String(), phrase) })
}

func (s *screen) shows(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(s.String(), phrase) {
			t.Errorf("the screen lacks %q:\n%s", phrase, s)
		}
	}
}

// sit plays some answers as a host, and returns the fight's events.
func sit(t *testing.T, start *messages.StartCombatRequest, answers string, options play.Options) (*screen, []*messages.Event) {
	t.Helper()
	url, out := serve(t), &screen{}
	host, handle := begin(t, url, start)
	options.AI, options.In, options.Out, options.Viewer = true, strings.NewReader(answers), out, &messages.Viewer{ActorIds: options.Seats}
	if err := play.Run(gt.Context(t), host, handle, options); err != nil && !errors.Is(err, play.ErrLeft) {
		t.Fatalf("%v:\n%s", err, out)
	}
	return out, gt.History(t, gt.OverConnect(t, url, gt.HostToken(t), wire.Protobuf), handle)
}

func herosIntents(events []*messages.Event) (intents []*messages.Intent) {
	for _, event := range events {
		if e := event.GetIntentDeclared(); e.GetActorId() == "hero" {
			intents = append(intents, e.GetIntent())
		}
	}
	return intents
}

var hero = play.Options{Seats: []string{"hero"}}

// sturdyDuel lasts for as many turns as a test has answers.
func sturdyDuel() *messages.StartCombatRequest {
	start := gt.Duel("s")
	start.Party[0].Srd.HpMax = new(int32(200))
	start.Encounter[0].Template, start.Encounter[0].Name = "", "Bandit"
	start.Encounter[0].Srd = &messages.SrdSheet{HpMax: new(int32(300)), Ac: new(int32(12)), Equipment: []string{"club"}}
	return start
}

func TestATurnOfAttackMoveAndRefusals(t *testing.T) {
	out, events := sit(t, sturdyDuel(), "dance\n1\n1\n\nattack\nwhy\nmove 2,1\nmove\n0,4\nn\nmove 0,4 y\nend\n", hero)
	gt.Same(t, "the intents", herosIntents(events)[:3], []*messages.Intent{
		{IntentType: "attack", WeaponId: "longsword", TargetId: "bandit"}, {IntentType: "move", TargetZoneId: "0,4"}, {IntentType: "pass"},
	})
	// +2 against AC 12 hits on 10 to 20.
	out.shows(t, `"dance" is not in the menu`, "Bandit: 55% to hit", "Cannot attack with longsword: ", "Refused: ", "! provokes", "15 ft of movement; provokes Bandit", "Round 2: the turn of hero")
	if strings.Contains(out.String(), "/300") {
		t.Errorf("a seated host saw the foe's HP:\n%s", out)
	}
}

func TestSpellsTakeAreasTargetsSlotsAndOtherFields(t *testing.T) {
	start := sturdyDuel()
	start.Party[0].Srd = &messages.SrdSheet{Class: "wizard", Level: new(int32(5)), HpMax: new(int32(200)), Spells: []string{"magic-missile", "fireball"}}
	out, events := sit(t, start, strings.Join([]string{
		"cast magic missile", "1+1+ba+bandit", "2", "end_tunr=true", "end_turn=true", "y",
		"fireball", "3,3", "y", "end",
		"ready trigger.distance=x", "trigger.distance=10 y", "end",
		"improvise", "kick over the   table", "y",
	}, "\n"), hero)
	gt.Same(t, "the intents", slices.DeleteFunc(herosIntents(events), func(in *messages.Intent) bool { return in.GetIntentType() == "pass" }), []*messages.Intent{
		{IntentType: "cast_spell", SpellId: "magic-missile", SlotLevel: 2, TargetIds: []string{"bandit", "bandit", "bandit", "bandit"}, EndTurn: true},
		{IntentType: "cast_spell", SpellId: "fireball", TargetZoneId: "3,3"},
		{IntentType: "ready", Trigger: &messages.Trigger{Type: "comes_within", Distance: 10}, Readied: &messages.Intent{IntentType: "attack"}},
		{IntentType: "improvise", Text: "kick over the table"},
	})
	out.shows(t, "As it stands: ", `did you mean "end_turn"`, "* area", "(on your side!)", "distance: is a whole number")
}

func TestZonesAreChosenFromAList(t *testing.T) {
	start := sturdyDuel()
	start.GridScene, start.Party[0].ZoneId, start.Encounter[0].ZoneId = nil, "the yard", "hall"
	start.SceneZones = &messages.SceneZones{
		Zones: []*messages.Zone{{Id: "the yard"}, {Id: "hall"}}, Edges: []*messages.ZoneEdge{{From: "the yard", To: "hall", Distance: 20}},
	}
	out, events := sit(t, start, "move\n1\ny\nattack bandit y\n", hero)
	gt.Same(t, "the intents", herosIntents(events), []*messages.Intent{{IntentType: "move", TargetZoneId: "hall"}, {IntentType: "attack", TargetId: "bandit"}})
	out.shows(t, "hall  20 ft of movement")
}

func TestAPromptIsPutToItsSeat(t *testing.T) {
	start := &messages.StartCombatRequest{
		SessionId: "s", Ruleset: "razor", RngSeed: new(uint64(1)),
		Party:     []*messages.PartyMemberSpec{{Id: "hero", Initiative: new(int32(20)), Razor: &messages.RazorSheet{HpMax: new(int32(200))}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "hound", Template: "rust-hound", Initiative: new(int32(1))}},
	}
	out, events := sit(t, start, "end\n99\n3\n", play.Options{Seats: hero.Seats, Ask: true})
	out.shows(t, "with 4 AP", "A decision for hero: ", `"99" is not one of the choices`, "  3  defense: will")
	i := slices.IndexFunc(events, func(e *messages.Event) bool { return e.GetAttackRolled() != nil })
	if i < 0 || events[i].GetAttackRolled().GetDefense() != "will" {
		t.Errorf("the hero did not defend with Will:\n%s", out)
	}
}

func TestEitherRulesetCanBePlayedToItsEnd(t *testing.T) {
	for _, file := range []string{"goblin-ambush.json", "razor-boarding-action.yaml"} {
		start := testbed.Example(t, file)
		seats := []string{start.GetParty()[0].GetId(), start.GetParty()[1].GetId()}
		out, events := sit(t, start, strings.Repeat("attack 1 y\nai\n", 200), play.Options{Seats: seats})
		if events[len(events)-1].GetCombatEnded() == nil {
			t.Errorf("%s did not end:\n%s", file, out)
		}
		out.shows(t, "% to hit", "The fight ends")
	}
}

// join seats a player at a keyboard.
func join(t *testing.T, url, handle string) (out *screen, keys *io.PipeWriter, result <-chan error) {
	t.Helper()
	player := dial(t, url, gt.Token(t, auth.Claims{Role: auth.Player, Session: "s", Actors: hero.Seats}))
	in, keys := io.Pipe()
	t.Cleanup(func() { _ = keys.Close() })
	out, done, ctx := &screen{}, make(chan error, 1), gt.Context(t)
	go func() {
		done <- play.Run(ctx, player, handle, play.Options{Seats: hero.Seats, In: in, Typed: true, Out: out})
	}()
	return out, keys, done
}

func TestAPlayerFollowsWhatOthersDoMeanwhile(t *testing.T) {
	url := serve(t)
	_, handle := begin(t, url, sturdyDuel())
	host := gt.OverConnect(t, url, gt.HostToken(t), wire.Protobuf)
	out, keys, result := join(t, url, handle)
	press := func(line, phrase string) {
		t.Helper()
		if _, err := io.WriteString(keys, line+"\n"); err != nil {
			t.Fatal(err)
		}
		out.await(t, phrase)
	}
	out.await(t, "hero> ")
	press("ai", "Refused: a player may not")
	press("attack", "Whom")
	// Narration leaves the question standing.
	gt.Must[*messages.NarrateResponse](t, host, &messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "Rain falls."})
	out.await(t, "Rain falls.")
	press("1", "Do it")
	// The GM's ending the turn does not, and what is typed out of turn is not kept.
	gt.Must[*messages.SubmitPlayerIntentResponse](t, host, gt.Pass(handle, 0))
	out.await(t, "Waiting for Bandit")
	press("end", "not your decision")
	gt.Must[*messages.SubmitPlayerIntentResponse](t, host, gt.Pass(handle, 1))
	out.await(t, "Round 2: the turn of hero")
	gt.Must[*messages.PauseCombatResponse](t, host, &messages.PauseCombatRequest{Handle: handle})
	out.await(t, "(The fight is paused.)")
	gt.Must[*messages.EndCombatResponse](t, host, &messages.EndCombatRequest{Handle: handle})
	if err := <-result; err != nil {
		t.Errorf("%v:\n%s", err, out)
	}
	gt.Same(t, "the intents", herosIntents(gt.History(t, host, handle)), []*messages.Intent{{IntentType: "pass"}})
}

func TestAPlayerIsToldThatTheCombatIsDeleted(t *testing.T) {
	url := serve(t)
	host, handle := begin(t, url, sturdyDuel())
	out, _, result := join(t, url, handle)
	out.await(t, "hero> ")
	if _, err := host.DeleteCombat(gt.Context(t), &messages.DeleteCombatRequest{Handle: handle}); err != nil {
		t.Fatal(err)
	}
	if err := <-result; err == nil || !strings.Contains(err.Error(), "deleted") {
		t.Errorf("got %v", err)
	}
}

func TestSeatsAreFoundByIDNameOrSide(t *testing.T) {
	creatures := []*messages.CombatantView{{Id: "a", Name: "Ann", Side: "party"}, {Id: "b", Name: "a", Side: "party"}, {Id: "c", Side: "encounter"}}
	for words, want := range map[string]string{"a": "a", "ANN c": "a c", "party a": "a b"} {
		if got, err := play.Find("--as", strings.Fields(words), creatures); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: %v, %v", words, got, err)
		}
	}
	if got, err := play.Find("--as", []string{""}, creatures); err == nil {
		t.Errorf("no word found %v", got)
	}
}

func TestTheServersOwnTurnsAndTimersAreWaitedFor(t *testing.T) {
	url, start := serve(t), sturdyDuel()
	start.Options = &messages.CombatOptions{AutoMonsters: true, MonsterDelayMs: 20, TurnTimerMs: 3_600_000}
	host, handle := begin(t, url, start)
	out, keys, result := join(t, url, handle)
	out.await(t, "hero> ")
	got, err := host.GetCombat(gt.Context(t), &messages.GetCombatRequest{Handle: handle})
	if err == nil {
		_, err = host.TimeOut(gt.Context(t), &messages.TimeOutRequest{Handle: handle, Timer: messages.TimerTurn, SinceSeq: got.GetCountdowns()[0].GetSinceSeq()})
	}
	if err != nil {
		t.Fatal(err)
	}
	out.await(t, "Round 2: the turn of hero")
	out.shows(t, "Time left: ", "Bandit attacks hero")
	if _, err := io.WriteString(keys, "quit\n"); err != nil || !errors.Is(<-result, play.ErrLeft) {
		t.Errorf("it did not leave: %v", err)
	}
}

func TestNoEnemyIsHealedByDefault(t *testing.T) {
	start := sturdyDuel()
	start.Party[0].Srd = &messages.SrdSheet{Class: "cleric", Spells: []string{"cure-wounds"}}
	out, events := sit(t, start, "cure wounds\n\ncure wounds hero y\n", hero)
	gt.Same(t, "the intents", herosIntents(events), []*messages.Intent{{IntentType: "cast_spell", SpellId: "cure-wounds", TargetId: "hero"}})
	out.shows(t, "2 targets")
}

func TestAShapeIsChosenFromThoseAllowed(t *testing.T) {
	start := sturdyDuel()
	start.Party[0].Srd = &messages.SrdSheet{Class: "druid", Level: new(int32(2))}
	out, events := sit(t, start, "Wild Shape\n1\ny\n", hero)
	intents := herosIntents(events)
	if len(intents) != 1 || intents[0].GetTemplate() == "" {
		t.Fatalf("it sent %v:\n%s", intents, out)
	}
	out.shows(t, " 1 template="+intents[0].GetTemplate()+" ", "template=wolf")
}
