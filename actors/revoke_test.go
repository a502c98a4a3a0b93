package actors

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/messages"
)

// revokedSince lists the ids and subjects revoked after a cursor, and returns the next.
func (c client) revokedSince(cursor string) (names, next string) {
	c.t.Helper()
	page := c.ok(&messages.ListRevocationsRequest{Cursor: cursor}).(*messages.ListRevocationsResponse)
	for _, revocation := range page.GetRevocations() {
		names += revocation.GetTokenId() + revocation.GetSubject() + ";"
	}
	return names, page.GetCursor()
}

func TestRevocationsAreAnnouncedAndKept(t *testing.T) {
	b := newBed(t)
	first, second, watch := b.node(Options{}), b.node(Options{}), b.watch(address.Revoked)
	stored := b.to(first).ok(&messages.RevokeTokenRequest{TokenId: "a.b >"}).(*messages.RevokeTokenResponse).GetRevocation()
	message, err := watch.NextMsg(patience)
	must(t, err)
	announced := &messages.Revocation{}
	must(t, proto.Unmarshal(message.Data, announced))
	if !proto.Equal(announced, stored) || stored.GetTokenId() != "a.b >" || stored.GetRevokedAt() == nil {
		t.Errorf("stored %v, and announced %v", stored, announced)
	}
	b.to(second).ok(&messages.RevokeTokenRequest{Subject: "ann"})
	names, cursor := b.to(first).revokedSince("")
	wantEqual(t, "revocations", names, "a.b >;ann;")

	b.to(second).ok(&messages.RevokeTokenRequest{TokenId: "a.b >"})
	names, cursor = b.to(first).revokedSince(cursor)
	wantEqual(t, "revocations since", names, "a.b >;")
	restarted := b.to(b.restart(first, Options{}))
	names, _ = restarted.revokedSince(cursor)
	wantEqual(t, "revocations after the last", names, "")
	names, _ = restarted.revokedSince("")
	wantEqual(t, "revocations after a restart", names, "ann;a.b >;")
}

func TestExpiredRevocationLeavesTheLedger(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	b.ok(&messages.RevokeTokenRequest{TokenId: "t"})
	eventually(t, "it is replaced by one that expires", func() bool {
		_, err := b.begin(&messages.RevokeTokenRequest{TokenId: "t", ExpiresAt: timestamppb.New(time.Now().Add(200 * time.Millisecond))})()
		return err == nil
	})
	eventually(t, "it is gone", func() bool {
		names, _ := b.revokedSince("")
		_, err := n.ledger.Get(t.Context(), revocationKeys)
		return names == "" && errors.Is(err, journal.ErrNotFound)
	})
}

func TestBadRevocationsAreRefused(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	long := strings.Repeat("a", 201)
	b.refused(&messages.RevokeTokenRequest{}, messages.CodeMissingField, "token_id")
	b.refused(&messages.RevokeTokenRequest{TokenId: "t", Subject: "ann"}, messages.CodeInvalidField, "subject")
	b.refused(&messages.RevokeTokenRequest{TokenId: "t", SessionId: "*"}, messages.CodeInvalidField, "session_id")
	b.refused(&messages.RevokeTokenRequest{TokenId: "t", ExpiresAt: &timestamppb.Timestamp{}}, messages.CodeInvalidField, "expires_at")
	b.refused(&messages.RevokeTokenRequest{TokenId: long}, messages.CodeTooLarge, "token_id")
	b.refused(&messages.RevokeTokenRequest{Subject: long, SessionId: "s"}, messages.CodeTooLarge, "subject")
	b.refused(&messages.ListRevocationsRequest{Cursor: "latest"}, messages.CodeInvalidField, "cursor")
	names, _ := b.revokedSince("")
	wantEqual(t, "revocations", names, "")
}

func TestRevocationsAreBounded(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	// Storing so many would take a sync for each.
	fill := func(session string, total int) {
		n.revoked.mutex.Lock()
		defer n.revoked.mutex.Unlock()
		for i := len(n.revoked.byKey); i < total; i++ {
			n.revoked.byKey[strconv.Itoa(i)] = storedRevocation{Revocation: &messages.Revocation{SessionId: session}}
		}
	}
	b.revokedSince("")
	fill("s", 999)
	b.ok(&messages.RevokeTokenRequest{SessionId: "s", TokenId: "last"})
	b.refused(&messages.RevokeTokenRequest{SessionId: "s", TokenId: "more"}, messages.CodeTooLarge, "session_id")
	fill("", 19_999)
	b.ok(&messages.RevokeTokenRequest{SessionId: "t", TokenId: "last"})
	b.refused(&messages.RevokeTokenRequest{TokenId: "more"}, messages.CodeTooLarge, "")
	b.ok(&messages.RevokeTokenRequest{SessionId: "s", TokenId: "last"})
}

func TestALateCopyOfARevocationReachesNoFurtherThanTheFirst(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	request := &messages.RevokeTokenRequest{Subject: "ann"}
	first := b.ok(request).(*messages.RevokeTokenResponse).GetRevocation().GetRevokedAt().AsTime()
	data, err := proto.Marshal(request)
	must(t, err)
	reply, err := b.conn.RequestMsg(&nats.Msg{Subject: address.Resend("00", messages.CallRevokeToken), Data: data, Header: nats.Header{
		address.HeaderResends: {"600000"}, messages.HeaderContentType: {messages.ContentTypeProtobuf},
	}}, patience)
	must(t, err)
	var late messages.RevokeTokenResponse
	must(t, proto.Unmarshal(reply.Data, &late))
	wantEqual(t, "how much later it is dated", late.GetRevocation().GetRevokedAt().AsTime().Sub(first), time.Microsecond)
}
