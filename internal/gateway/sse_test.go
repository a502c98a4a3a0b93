package gateway_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

func openStream(t *testing.T, url, token, query, lastEventID string) *gt.Stream {
	t.Helper()
	stream, err := gt.OpenStream(t, url, token, query, lastEventID)
	if err != nil {
		t.Fatal(err)
	}
	return stream
}

func TestAStreamResumesOnAnyGateway(t *testing.T) {
	s := newStack(t)
	elsewhere, _ := gt.Serve(t, s.broker.URL())
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle, token := started.GetHandle(), gt.Token(t, auth.Claims{Role: auth.Narrator})
	for i, query := range []string{"handle=" + handle + "&after_seq=0", "session_id=s"} {
		before := gt.History(t, s.host, handle)
		stream := openStream(t, s.url, token, query, "")
		got := gt.Follow(t, stream, 0, len(before))
		live := gt.Must[*messages.SubmitPlayerIntentResponse](t, s.host, gt.Pass(handle, 2*i))
		got = append(got, gt.Follow(t, stream, len(got), int(live.GetThroughSeq()))...)
		stream.Close()

		missed := gt.Must[*messages.SubmitPlayerIntentResponse](t, s.host, gt.Pass(handle, 2*i+1))
		got = append(got, gt.Follow(t, openStream(t, elsewhere, token, query, stream.LastID), len(got), int(missed.GetThroughSeq()))...)
		gt.Same(t, query, got, gt.History(t, s.host, handle))
	}
}

func TestAStreamFromLatestMissesNothingOnceItIsOpen(t *testing.T) {
	s := newStack(t)
	gt.Start(t, s.host, gt.Duel("s"))
	const query = "session_id=s&cursor=latest&sentences=true&viewer.actor_ids=hero&presence=true"
	stream := openStream(t, s.url, gt.Token(t, auth.Claims{Role: auth.GM, Session: "s"}), query, "")
	if name, _, err := stream.Next(); name != "subscribe" || err != nil {
		t.Fatalf("it opens with %q, %v", name, err)
	}
	for present := false; !present; {
		name, data, err := stream.Next()
		if name != "presence" || err != nil {
			t.Fatalf("then comes %q, %v", name, err)
		}
		present = strings.Contains(data, `"gm"`)
	}
	stream.Close()
	later := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	batch := gt.Next(t, openStream(t, s.url, gt.HostToken(t), query, stream.LastID))
	first := batch.GetEvents()[0]
	if combatants := first.GetCombatStarted().GetView().GetCombatants(); batch.GetHandle() != later || first.GetSentence() == "" || combatants[1].Hp != nil {
		t.Errorf("got %v", batch)
	}
}

func TestStreamRefusals(t *testing.T) {
	s := newStack(t)
	handle, token := gt.Start(t, s.host, gt.Duel("s")).GetHandle(), heroToken(t)
	for _, c := range []struct{ token, query, lastID, code, field string }{
		{"", "session_id=s", "", messages.CodeUnauthenticated, "Authorization"},
		{token, "session_id=other", "", messages.CodePermissionDenied, "session_id"},
		{token, "session_id=s&viewer=spectator", "", messages.CodePermissionDenied, "viewer"},
		{token, "", "", messages.CodeMissingField, "handle"},
		{token, "session=s", "", messages.CodeUnknownField, ""},
		{token, "session_id=s&session_id=s", "", messages.CodeInvalidField, "session_id"},
		{token, "session_id=s&sentences=perhaps", "", messages.CodeInvalidField, "sentences"},
		{token, "session_id=s&viewer=me", "", messages.CodeInvalidField, "viewer"},
		{token, "session_id=%zz", "", messages.CodeMalformed, ""},
		{token, "handle=" + handle + "&after_seq=-1", "", messages.CodeInvalidField, "after_seq"},
		{token, "handle=" + handle, "c1-1", messages.CodeInvalidField, "Last-Event-ID"},
		{token, "session_id=s", "7", messages.CodeInvalidField, "Last-Event-ID"},
		{token, "handle=" + handle, "9999", messages.CodeInvalidField, "after_seq"},
	} {
		_, err := gt.OpenStream(t, s.url, c.token, c.query, c.lastID)
		wantRefusal(t, err, c.code, c.field)
	}
}

func TestAStreamSaysWhyItEnds(t *testing.T) {
	s := newStack(t)
	wantEnd := func(stream *gt.Stream, code, field string) {
		t.Helper()
		_, err := stream.NextBatch(t.Context())
		wantRefusal(t, err, code, field)
		if _, _, err := stream.Next(); !errors.Is(err, io.EOF) {
			t.Errorf("then came %v", err)
		}
	}
	revoked, kept := openStream(t, s.url, heroToken(t), "session_id=s", ""), openStream(t, s.url, gt.HostToken(t), "session_id=s", "")
	gt.Must[proto.Message](t, s.host, &messages.RevokeTokenRequest{Subject: "ann"})
	wantEnd(revoked, messages.CodeUnauthenticated, "")
	s.stop()
	wantEnd(kept, messages.CodeUnavailable, "")
}

func TestAStreamThatIsNotReadIsCutOffWithNoGap(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle, seq := started.GetHandle(), started.GetView().GetSeq()
	stream := openStream(t, s.url, gt.HostToken(t), "handle="+handle, "")
	gt.Follow(t, stream, 0, int(seq))
	// JSON spells each of these in six bytes, so that 250 are three times the cap.
	for range 250 {
		gt.Must[proto.Message](t, s.host, &messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: strings.Repeat("\x01", 8<<10)})
	}
	for {
		batch, err := stream.NextBatch(t.Context())
		if err != nil {
			wantRefusal(t, err, messages.CodeOverloaded, "")
			return
		}
		if batch.GetFromSeq() != seq+1 {
			t.Fatalf("after %d came %d", seq, batch.GetFromSeq())
		}
		seq = batch.GetThroughSeq()
	}
}
