package e2e

import (
	"strconv"
	"testing"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// killOn sends a command, and kills the server as soon as a subject carries a
// message. The command's reply, if one gets out, is thrown away.
func killOn(t *testing.T, server devServer, subject string, call gt.Caller, command proto.Message) {
	t.Helper()
	conn, err := nats.Connect(server.natsURL, nats.NoReconnect())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	sightings, err := conn.SubscribeSync(subject)
	if err != nil || conn.Flush() != nil {
		t.Fatalf("subscribe to %s: %v", subject, err)
	}
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		_, _ = call(command)
	}()
	_, err = sightings.NextMsgWithContext(gt.Context(t))
	server.kill()
	<-returned
	if err != nil {
		t.Fatalf("nothing came on %s: %v", subject, err)
	}
}

func TestFightSurvivesKill9(t *testing.T) {
	t.Parallel()
	const onItsWay, committed = "fray.combat.>", "fray.events.>"
	dir, start := t.TempDir(), testbed.GoblinAmbush(t)
	start.RequestId = "start"
	want, turns := gt.Undisturbed(t, start)
	server, token := startDev(t, dir), hostToken(t, dir)
	call := gt.OverConnect(t, server.url, token, wire.JSON)
	restart := func() {
		server = startDev(t, dir)
		call = gt.OverConnect(t, server.url, token, wire.JSON)
	}

	killOn(t, server, committed, call, start)
	restart()
	started := gt.Start(t, call, start)
	handle, got := started.GetHandle(), started.GetEvents()
	commands, replies := []proto.Message{start}, []proto.Message{started}
	resendAll := func(when string) {
		var again []proto.Message
		for _, command := range commands {
			again = append(again, gt.Must[proto.Message](t, call, command))
		}
		gt.Same(t, "replies to resent commands "+when, again, replies)
		gt.Same(t, "events after resending "+when, gt.History(t, call, handle), got)
	}

	for turn := range turns {
		command := &messages.AdvanceMonsterTurnRequest{Handle: handle, RequestId: strconv.Itoa(turn)}
		if turn%2 == 0 {
			command.SeenSeq = new(uint32(len(got)))
		}
		switch turn {
		case 3:
			resendAll("before a kill")
			server.kill()
			restart()
			resendAll("after a kill")
		case 4, 5:
			killOn(t, server, onItsWay, call, command)
			restart()
		case 6, turns - 1:
			killOn(t, server, committed, call, command)
			restart()
			if stored := gt.History(t, call, handle); len(stored) <= len(got) {
				t.Fatalf("turn %d was published, and then lost", turn)
			}
		}
		played := gt.Must[*messages.AdvanceMonsterTurnResponse](t, call, command)
		commands, replies, got = append(commands, command), append(replies, played), append(got, played.GetEvents()...)
	}
	gt.Same(t, "events", got, want)
	resendAll("at the end")

	watcher := gt.Dial(t, server.url, token, wire.Protobuf)
	gt.Must[proto.Message](t, gt.OverSocket(t, watcher), &messages.Subscribe{SessionId: start.GetSessionId()})
	gt.Same(t, "the session's feed", gt.Follow(t, watcher, 0, len(want)), want)
}

// The dice are the seed's, so what must hold is that the restarted server plays
// on as an engine that was never stopped does.
func TestAFightAtADefensePromptSurvivesKill9(t *testing.T) {
	t.Parallel()
	start := &messages.StartCombatRequest{
		RequestId: "start", SessionId: "s", Ruleset: "razor", RngSeed: new(uint64(3)),
		Party:     []*messages.PartyMemberSpec{{Id: "guard", Template: "station-guard", Initiative: new(int32(1)), Orders: &messages.StandingOrders{Prompts: true}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "hulk", Template: "slag-hulk", Initiative: new(int32(20))}},
	}
	dir := t.TempDir()
	server, token := startDev(t, dir), hostToken(t, dir)
	call := gt.OverConnect(t, server.url, token, wire.JSON)
	handle := gt.Start(t, call, start).GetHandle()
	attack := &messages.SubmitPlayerIntentRequest{
		Handle: handle, RequestId: "attack", ActorId: "hulk", Intent: &messages.Intent{IntentType: "attack", TargetId: "guard"},
	}
	killOn(t, server, "fray.events.>", call, attack)

	call = gt.OverConnect(t, startDev(t, dir).url, token, wire.JSON)
	prompt := gt.Must[*messages.GetCombatResponse](t, call, &messages.GetCombatRequest{Handle: handle}).GetView().GetPrompt()
	if prompt.GetTrigger() != "attacked" || prompt.GetActorId() != "guard" {
		t.Fatalf("after the restart the prompt is %v", prompt)
	}
	answer := &messages.AnswerPromptRequest{Handle: handle, ActorId: "guard", PromptId: prompt.GetId(), OptionId: "will"}
	if events := gt.Must[*messages.AnswerPromptResponse](t, call, answer).GetEvents(); events[1].GetAttackRolled().GetDefense() != "will" {
		t.Errorf("the answer led to %v", events)
	}

	twin, want, err := engine.Start(start)
	for _, command := range []proto.Message{attack, answer} {
		if err != nil {
			t.Fatal(err)
		}
		var events []*messages.Event
		events, err = twin.Do(command)
		want = append(want, events...)
	}
	gt.Same(t, "events", gt.History(t, call, handle), want)
}
