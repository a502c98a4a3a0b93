package actors

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/messages"
)

func (c client) list(pageToken string) *messages.ListCombatsResponse {
	c.t.Helper()
	return c.ok(&messages.ListCombatsRequest{SessionId: session, PageToken: pageToken}).(*messages.ListCombatsResponse)
}

func TestListCombatsSummarizesEachWithoutLoadingIt(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	wantEqual(t, "an empty session", b.list(""), &messages.ListCombatsResponse{})
	elsewhere, described := duel("start"), duel("paused")
	elsewhere.SessionId = session + "0"
	described.Metadata = &structpb.Struct{Fields: map[string]*structpb.Value{"scene": structpb.NewStringValue("bridge")}}
	b.start(elsewhere)
	paused, _ := b.start(described)
	ended, _ := b.start(duel("ended"))
	unreadable := string(address.NewHandle(session, "unreadable"))
	_, err := b.jetStream().Publish(t.Context(), "fray.journal."+unreadable, []byte("no record"))
	must(t, err)
	want := map[string]*messages.CombatSummary{
		paused: {
			Handle: paused, Ruleset: "srd", Seq: lastSeq(b.ok(&messages.PauseCombatRequest{Handle: paused})), Round: 1, Paused: true, Metadata: described.GetMetadata(),
		},
		ended:      {Handle: ended, Ruleset: "srd", Seq: lastSeq(b.ok(&messages.EndCombatRequest{Handle: ended})), Round: 1, Ended: true, EndedReason: "forced"},
		unreadable: {Handle: unreadable},
	}
	n = b.restart(n, Options{})

	got := map[string]*messages.CombatSummary{}
	for _, summary := range b.list("").GetCombats() {
		if started := summary.GetStartedAt(); summary.GetHandle() != unreadable && (started == nil || summary.GetUpdatedAt().AsTime().Before(started.AsTime())) {
			t.Errorf("the times of %v", summary)
		}
		summary.StartedAt, summary.UpdatedAt = nil, nil
		got[summary.GetHandle()] = summary
	}
	wantEqual(t, "the summaries", got, want)
	wantEqual(t, "actors", actorCount(n), 0)
}

func TestListCombatsPagesByHandle(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	var want, got []string
	for i := range maxListed + 2 {
		handle, _ := b.start(duel(fmt.Sprint(i)))
		want = append(want, handle)
	}
	slices.Sort(want)
	first := b.list("")
	wantEqual(t, "the size of a page", len(first.GetCombats()), maxListed)
	for _, handle := range []string{want[0], want[maxListed-1]} {
		b.ok(&messages.DeleteCombatRequest{Handle: handle})
	}
	second := b.list(first.GetNextPageToken())
	for _, summary := range append(first.GetCombats(), second.GetCombats()...) {
		got = append(got, summary.GetHandle())
	}
	wantEqual(t, "the handles", got, want)
	wantEqual(t, "the tokens of last pages", second.GetNextPageToken()+b.list("").GetNextPageToken(), "")

	for _, token := range []string{"nonsense", string(address.NewHandle("another", "start"))} {
		b.refused(&messages.ListCombatsRequest{SessionId: session, PageToken: token}, messages.CodeInvalidField, "page_token")
	}
	b.refused(&messages.ListCombatsRequest{}, messages.CodeMissingField, "session_id")
	b.refused(&messages.ListCombatsRequest{SessionId: ">"}, messages.CodeInvalidField, "session_id")
}
