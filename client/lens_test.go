package client_test

import (
	"slices"
	"testing"

	"github.com/frayserver/fray/client"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

// hear reads up to a seq, and returns the sentences that came.
func (r *reader) hear(handle string, seq uint32) (sentences []string) {
	r.stack.Helper()
	for r.seen[handle] < seq {
		batch, err, _ := r.next()
		r.stack.check(err)
		r.seen[handle] = batch.GetThroughSeq()
		for _, event := range batch.GetEvents() {
			if event.Sentence != nil {
				sentences = append(sentences, event.GetSentence())
			}
		}
	}
	return sentences
}

func TestFollowersOfOneSubjectHaveTheirOwnLenses(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		start := gt.Duel("s")
		start.Encounter[0].Name = "Cutpurse"
		started, err := s.host.StartCombat(s.ctx, start)
		s.check(err)
		handle, told, watched := started.GetHandle(), client.WithSentences(), client.WithViewer(nil)
		const whole, part = "Cutpurse takes 1 damage and has ", "Cutpurse takes 1 damage and is still healthy."
		// The first of each subject sets the lens of the subscription.
		followers := []struct {
			*reader
			want string
		}{
			{s.reader(c.Follow(s.ctx, handle, 0, told, watched)), part},
			{s.reader(c.Follow(s.ctx, handle, 0, told)), whole},
			{s.reader(c.Follow(s.ctx, handle, 0)), ""},
			{s.reader(c.FollowSession(s.ctx, "s", "", told)), whole},
			{s.reader(c.FollowSession(s.ctx, "s", "", watched, told)), part},
		}
		for _, left := range []string{"10 HP.", "9 HP.", "8 HP.", "7 HP."} {
			s.command(handle, &messages.GmCommand{Command: &messages.GmCommand_Damage{Damage: &messages.GmDamage{TargetId: "bandit", Amount: 1}}})
			for i, f := range followers {
				want := map[string]string{whole: whole + left, part: part}[f.want]
				got := f.hear(handle, s.view(s.host, handle).GetSeq())
				if want == "" && got != nil || want != "" && !slices.Contains(got, want) || slices.Contains(got, "The GM deals 1 damage to Cutpurse.") != (f.want == whole) {
					s.Errorf("follower %d heard %q, want %q", i, got, want)
				}
			}
		}
	})
}

func TestASentenceIsTheSameLiveAndInHistory(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		live := s.reader(c.Follow(s.ctx, handle, 0, client.WithSentences()))
		heard := live.hear(handle, 1)
		// A namesake changes what the first is called from then on.
		for _, wolf := range [][2]string{{"w1", "4,4"}, {"w2", "4,3"}} {
			s.command(handle, &messages.GmCommand{Command: &messages.GmCommand_AddCreature{AddCreature: &messages.GmAddCreature{
				Member: &messages.GmAddCreature_Encounter{Encounter: &messages.EncounterMemberSpec{Id: wolf[0], Name: "Wolf", Template: "bandit", ZoneId: wolf[1]}},
			}}})
			heard = append(heard, live.hear(handle, s.view(s.host, handle).GetSeq())...)
		}
		read := s.reader(c.Follow(s.ctx, handle, 0, client.WithSentences())).hear(handle, live.seen[handle])
		if !slices.Equal(heard, read) || !slices.Contains(read, "Wolf joins the fight at 4,4.") || !slices.Contains(read, "Wolf (w2) joins the fight at 4,3.") {
			s.Errorf("live:    %q\nhistory: %q", heard, read)
		}
	})
}
