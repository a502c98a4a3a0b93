package client_test

import (
	"iter"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func (s *stack) dialAs(gateway string, claims auth.Claims) *client.Client {
	s.Helper()
	c, err := client.Dial(s.ctx, []string{gateway}, gt.Token(s, claims))
	s.check(err)
	s.Cleanup(c.Close)
	return c
}

func (s *stack) command(handle string, command *messages.GmCommand) {
	s.Helper()
	_, err := s.host.SubmitGmCommands(s.ctx, &messages.SubmitGmCommandsRequest{Handle: handle, Commands: []*messages.GmCommand{command}})
	s.check(err)
}

func (s *stack) hide(handle, id string) {
	s.Helper()
	s.command(handle, &messages.GmCommand{Command: &messages.GmCommand_AddEffect{AddEffect: &messages.ActiveEffect{EffectId: "hidden", TargetId: id}}})
}

func (s *stack) view(c *client.Client, handle string) *messages.View {
	s.Helper()
	got, err := c.GetCombat(s.ctx, &messages.GetCombatRequest{Handle: handle})
	s.check(err)
	return got.GetView()
}

// watcher is a Watch, and a client whose GetCombat it must match.
type watcher struct {
	name  string
	truth *client.Client
	next  func() (client.Update, error, bool)
	seq   uint32
}

func (s *stack) watcher(name string, truth *client.Client, updates iter.Seq2[client.Update, error]) *watcher {
	next, leave := iter.Pull2(updates)
	s.Cleanup(leave)
	return &watcher{name: name, truth: truth, next: next}
}

func (s *stack) compare(handle string, watchers []*watcher) {
	s.Helper()
	for _, w := range watchers {
		for want := s.view(w.truth, handle); w.seq < want.GetSeq(); {
			update, err, _ := w.next()
			s.check(err)
			if w.seq != 0 && update.Batch.GetFromSeq() != w.seq+1 || update.Batch.GetThroughSeq() != update.View.GetSeq() {
				s.Fatalf("%s: after %d came %v", w.name, w.seq, update.Batch)
			}
			if w.seq = update.View.GetSeq(); w.seq >= want.GetSeq() && !proto.Equal(want, update.View) {
				s.Fatalf("%s, after %v: %s", w.name, update.Batch, cmp.Diff(want, update.View, protocmp.Transform()))
			}
			// An update is its receiver's own.
			update.View.GetCombatants()[0].Reset()
			for _, event := range update.Batch.GetEvents() {
				clear(event.GetOrderSet().GetOrder())
			}
		}
	}
}

func TestWatchKeepsTheViewThatGetCombatGives(t *testing.T) {
	s, start := newStack(t), testbed.GoblinAmbush(t)
	start.SessionId = "s"
	started, err := s.host.StartCombat(s.ctx, start)
	s.check(err)
	handle, hero, p := started.GetHandle(), start.GetParty()[0].GetId(), s.proxy(s.url)
	host := s.dial([]string{p.address})
	player := s.dialAs(p.address, auth.Claims{Role: auth.Player, Session: "s", Actors: []string{hero}})
	spectator := s.dialAs(p.address, auth.Claims{Role: auth.Spectator, Session: "s"})
	asPlayer := client.WithViewer(&messages.Viewer{ActorIds: []string{hero}})
	join := func() []*watcher {
		return []*watcher{
			s.watcher("host", host, host.Watch(s.ctx, handle)),
			s.watcher("player", player, player.Watch(s.ctx, handle, client.WithSentences())),
			s.watcher("spectator", spectator, spectator.Watch(s.ctx, handle)),
			s.watcher("host as player", player, host.Watch(s.ctx, handle, asPlayer)),
			s.watcher("NATS as player", player, s.host.Watch(s.ctx, handle, asPlayer)),
			s.watcher("NATS", host, s.host.Watch(s.ctx, handle)),
			s.watcher("NATS as spectator", spectator, s.host.Watch(s.ctx, handle, client.WithViewer(nil))),
		}
	}
	watchers, hidden := join(), 0
	s.compare(handle, watchers)
	var mark uint32
	for step, view := 0, started.GetView(); !view.GetEnded(); step++ {
		switch foe := start.GetEncounter()[step%len(start.GetEncounter())].GetId(); {
		case step < 3 || step == 9:
			s.hide(handle, foe)
		case step == 4:
			watchers = append(watchers, join()...)
			mark = view.GetSeq()
		case step == 8 || step == 14:
			_, err = s.host.RewindCombat(s.ctx, &messages.RewindCombatRequest{Handle: handle, ToSeq: mark})
		case step == 11:
			_, err = s.host.AssignControl(s.ctx, &messages.AssignControlRequest{Handle: handle, ActorId: hero, Controller: "player:another"})
		case step == 13:
			_, err = s.host.AssignControl(s.ctx, &messages.AssignControlRequest{Handle: handle, ActorId: hero})
		case step == 24:
			_, err = s.host.EndCombat(s.ctx, &messages.EndCombatRequest{Handle: handle})
		default:
			_, err = s.host.AdvanceMonsterTurn(s.ctx, &messages.AdvanceMonsterTurnRequest{Handle: handle})
		}
		if s.check(err); step%7 == 6 {
			p.cut()
		}
		s.compare(handle, watchers)
		view = s.view(s.host, handle)
		hidden += len(view.GetCombatants()) - len(s.view(spectator, handle).GetCombatants())
	}
	if hidden == 0 {
		t.Error("nobody was ever hidden")
	}
	_, err = s.host.DeleteCombat(s.ctx, &messages.DeleteCombatRequest{Handle: handle})
	s.check(err)
	for _, w := range watchers {
		last, err, _ := w.next()
		if _, _, more := w.next(); err != nil || !last.Batch.GetDeleted() || !last.View.GetEnded() || more {
			t.Errorf("%s ended with %v, %v", w.name, last.Batch, err)
		}
	}
}

func TestWatchIsRefusedOnce(t *testing.T) {
	s := newStack(t)
	handle, spectator := s.duel(), s.dialAs(s.url, auth.Claims{Role: auth.Spectator, Session: "s"})
	for code, updates := range map[string]iter.Seq2[client.Update, error]{
		messages.CodeMissingField:     spectator.Watch(s.ctx, ""),
		messages.CodePermissionDenied: spectator.Watch(s.ctx, handle, client.WithViewer(&messages.Viewer{ActorIds: []string{"bandit"}})),
	} {
		w := s.watcher(code, nil, updates)
		update, err, _ := w.next()
		if _, _, more := w.next(); more || update.View != nil {
			t.Errorf("it went on, with %v", update)
		}
		s.refused(err, code)
	}
}
