package actors

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// maxRevocations bounds those in force, which every node and gateway holds in memory.
	maxRevocations = 20_000
	// maxSessionRevocations keeps the host of one session from using them all.
	maxSessionRevocations = 1000
	// maxRevokedNameBytes is the longest id or subject that a token can have.
	maxRevokedNameBytes = 200
	revocationsPerPage  = 256
	// maxDropsPerCall bounds the tidying that one call pays for.
	maxDropsPerCall = 16
	revocationKeys  = "revoked.*"
)

// revocations is a node's copy of those in the ledger, by key. It spares each
// gateway that starts, and each check of the limits, a read of them all.
type revocations struct {
	mutex sync.Mutex
	byKey map[string]storedRevocation
	// through is the revision up to which the copy is whole.
	through uint64
}

type storedRevocation struct {
	*messages.Revocation
	revision uint64
}

func (r storedRevocation) expired(now time.Time) bool {
	return r.GetExpiresAt() != nil && r.GetExpiresAt().AsTime().Before(now)
}

func checkRevocation(request *messages.RevokeTokenRequest) error {
	switch expiry := request.GetExpiresAt(); {
	case request.GetTokenId() == "" && request.GetSubject() == "":
		return refusal.New(messages.CodeMissingField, "token_id", "give this or a subject")
	case request.GetTokenId() != "" && request.GetSubject() != "":
		return refusal.Invalid("subject", "give this or a token_id, not both")
	case expiry != nil && (!expiry.IsValid() || expiry.AsTime().Before(time.Now())):
		return refusal.Invalid("expires_at", "must be a time to come, or absent")
	case request.GetSessionId() != "":
		if err := address.CheckSession(request.GetSessionId()); err != nil {
			return err
		}
	}
	return cmp.Or(refusal.Count("token_id", len(request.GetTokenId()), maxRevokedNameBytes, "bytes"),
		refusal.Count("subject", len(request.GetSubject()), maxRevokedNameBytes, "bytes"))
}

// revokeToken dates a revocation from its first copy, or one served after the reply would revoke tokens issued since.
func (n *Node) revokeToken(ctx context.Context, request *messages.RevokeTokenRequest, sent time.Time) (*messages.RevokeTokenResponse, error) {
	if err := checkRevocation(request); err != nil {
		return nil, err
	}
	revocation := &messages.Revocation{
		SessionId: request.GetSessionId(), TokenId: request.GetTokenId(), Subject: request.GetSubject(), ExpiresAt: request.GetExpiresAt(),
		RevokedAt: timestamppb.New(sent),
	}
	key := fmt.Sprintf("revoked.%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", revocation.GetSessionId(), revocation.GetTokenId(), revocation.GetSubject())))
	n.revoked.mutex.Lock()
	defer n.revoked.mutex.Unlock()
	if err := n.revoked.catchUp(ctx, n.ledger); err != nil {
		return nil, n.journalFailure("", err)
	}
	if err := n.revoked.checkRoom(key, revocation.GetSessionId()); err != nil {
		return nil, err
	}
	data, err := storeRevocation(ctx, n.ledger, key, revocation)
	if err != nil {
		return nil, n.journalFailure("", err)
	}
	if err := n.conn.Publish(address.Revoked, data); err != nil {
		n.log.Warn("revocation not announced; gateways will find it when they next ask", "error", err)
	}
	return &messages.RevokeTokenResponse{Revocation: revocation}, nil
}

// storeRevocation returns the bytes that it stored. Gateways tell the latest
// revocation of a key by its time, so it moves that past the one that it replaces.
func storeRevocation(ctx context.Context, ledger *journal.Ledger, key string, revocation *messages.Revocation) ([]byte, error) {
	for {
		note, err := ledger.Get(ctx, key)
		if err != nil && !errors.Is(err, journal.ErrNotFound) {
			return nil, err
		}
		earlier, err := readRevocation(note)
		if err != nil {
			return nil, err
		}
		if then := earlier.GetRevokedAt().AsTime(); !revocation.GetRevokedAt().AsTime().After(then) {
			revocation.RevokedAt = timestamppb.New(then.Add(time.Microsecond))
		}
		data, err := proto.Marshal(revocation)
		if err == nil {
			_, err = ledger.Put(ctx, journal.Note{Key: key, Value: data, Revision: note.Revision})
		}
		if !errors.Is(err, journal.ErrStale) {
			return data, err
		}
	}
}

func readRevocation(note journal.Note) (storedRevocation, error) {
	stored := storedRevocation{&messages.Revocation{}, note.Revision}
	if err := proto.Unmarshal(note.Value, stored.Revocation); err != nil {
		return stored, fmt.Errorf("%w in the ledger at %d: %w", journal.ErrUnreadable, note.Revision, err)
	}
	return stored, nil
}

func (n *Node) listRevocations(ctx context.Context, request *messages.ListRevocationsRequest) (*messages.ListRevocationsResponse, error) {
	after, err := address.ParseCursor(request.GetCursor())
	if err != nil {
		return nil, refusal.Invalid("cursor", "%s is no cursor; use one from a page, or none", refusal.Quote(request.GetCursor()))
	}
	n.revoked.mutex.Lock()
	defer n.revoked.mutex.Unlock()
	if err := n.revoked.catchUp(ctx, n.ledger); err != nil {
		return nil, n.journalFailure("", err)
	}
	if err := n.revoked.dropExpired(ctx, n.ledger); err != nil {
		n.log.Warn("expired revocations not dropped; the next call tries again", "error", err)
	}
	return n.revoked.page(after), nil
}

// catchUp keeps what it has read if it fails, so a long ledger loads over several calls.
func (r *revocations) catchUp(ctx context.Context, ledger *journal.Ledger) error {
	if r.byKey == nil {
		r.byKey = map[string]storedRevocation{}
	}
	for {
		note, err := ledger.Next(ctx, revocationKeys, r.through)
		if errors.Is(err, journal.ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		stored, err := readRevocation(note)
		if err != nil {
			return err
		}
		r.byKey[note.Key], r.through = stored, note.Revision
	}
}

// checkRoom always has room for a revocation that takes another's place.
func (r *revocations) checkRoom(key, session string) error {
	now, all, ofSession := time.Now(), 0, 0
	for other, stored := range r.byKey {
		if stored.expired(now) {
			continue
		}
		if other == key {
			return nil
		}
		if all++; stored.GetSessionId() == session {
			ofSession++
		}
	}
	const remedy = "revoke old ones again with an expires_at, to let them lapse"
	switch {
	case all >= maxRevocations:
		return refusal.New(messages.CodeTooLarge, "", "%d revocations are in force, which is the limit; %s", all, remedy)
	case session != "" && ofSession >= maxSessionRevocations:
		return refusal.New(messages.CodeTooLarge, "session_id", "has %d revocations in force, which is the limit; %s", ofSession, remedy)
	default:
		return nil
	}
}

func (r *revocations) dropExpired(ctx context.Context, ledger *journal.Ledger) error {
	now, dropped := time.Now(), 0
	for key, stored := range r.byKey {
		if !stored.expired(now) {
			continue
		}
		if err := ledger.Delete(ctx, key, stored.revision); err != nil {
			return err
		}
		delete(r.byKey, key)
		if dropped++; dropped == maxDropsPerCall {
			break
		}
	}
	return nil
}

func (r *revocations) page(after uint64) *messages.ListRevocationsResponse {
	now, later := time.Now(), []storedRevocation(nil)
	for _, stored := range r.byKey {
		if stored.revision > after && !stored.expired(now) {
			later = append(later, stored)
		}
	}
	slices.SortFunc(later, func(a, b storedRevocation) int { return cmp.Compare(a.revision, b.revision) })
	page := &messages.ListRevocationsResponse{Cursor: address.Cursor(r.through), More: len(later) > revocationsPerPage}
	if page.GetMore() {
		later = later[:revocationsPerPage]
		page.Cursor = address.Cursor(later[len(later)-1].revision)
	}
	for _, stored := range later {
		page.Revocations = append(page.Revocations, stored.Revocation)
	}
	return page
}
