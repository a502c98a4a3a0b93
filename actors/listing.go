package actors

import (
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxListed bounds a page of combats.
const maxListed = 50

func (n *Node) combatsOf(ctx context.Context, sessionID string) ([]address.Handle, error) {
	if err := address.CheckSession(sessionID); err != nil {
		return nil, err
	}
	handles, err := n.journal.Combats(ctx, sessionID)
	if err != nil {
		return nil, n.journalFailure("", err)
	}
	return handles, nil
}

// listCombats pages by handle, so a combat that comes or goes moves no other to another page.
func (n *Node) listCombats(ctx context.Context, request *messages.ListCombatsRequest) (*messages.ListCombatsResponse, error) {
	handles, err := n.combatsOf(ctx, request.GetSessionId())
	if err != nil {
		return nil, err
	}
	handles = slices.DeleteFunc(handles, address.Handle.IsLog)
	if token := request.GetPageToken(); token != "" {
		after, err := address.ParseHandle(token)
		if err != nil || after.Session() != request.GetSessionId() {
			return nil, refusal.Invalid("page_token", "%s is not from a page of this session", refusal.Quote(token))
		}
		handles = slices.DeleteFunc(handles, func(h address.Handle) bool { return h <= after })
	}
	response := &messages.ListCombatsResponse{}
	if len(handles) > maxListed {
		handles = handles[:maxListed]
		response.NextPageToken = string(handles[maxListed-1])
	}
	for _, handle := range handles {
		switch summary, err := n.summarize(ctx, handle); {
		case err == nil:
			response.Combats = append(response.Combats, summary)
		case refusal.Is(err, messages.CodeUnknownHandle): // erased meanwhile
		case refusal.Is(err, messages.CodeInternal):
			// One combat that does not open must not hide the rest, nor its own handle.
			n.log.Error("combat listed by its handle alone", "handle", handle, "error", err)
			response.Combats = append(response.Combats, &messages.CombatSummary{Handle: string(handle)})
		default:
			return nil, err
		}
	}
	return response, nil
}

func (n *Node) summarize(ctx context.Context, handle address.Handle) (*messages.CombatSummary, error) {
	head, headErr := n.journal.Head(ctx, handle)
	var first journal.Entry
	var firstErr error
	if headErr == nil {
		first, firstErr = n.journal.First(ctx, handle)
	}
	if err := errors.Join(headErr, firstErr); err != nil {
		return nil, n.journalFailure(handle, err)
	}
	combat, _, err := n.restore(ctx, head)
	if err != nil {
		return nil, err
	}
	view := combat.View()
	return &messages.CombatSummary{
		Handle: string(handle), Ruleset: view.GetRuleset(), Seq: view.GetSeq(), Round: view.GetRound(), Paused: view.GetPaused(),
		Ended: view.GetEnded(), EndedReason: view.GetOutcome().GetEndedReason(), Metadata: view.GetMetadata(),
		StartedAt: timestamppb.New(time.UnixMilli(first.GetCommittedAtUnixMs())), UpdatedAt: timestamppb.New(time.UnixMilli(head.GetCommittedAtUnixMs())),
	}, nil
}
