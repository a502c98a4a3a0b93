package actors

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/replay"
	"github.com/frayserver/fray/messages"
)

// newPledge salts a seed, since one that comes of a small rng_seed could be guessed from its hash.
func newPledge(combat *engine.Combat) *journal.Pledge {
	salt := make([]byte, replay.SaltBytes)
	_, _ = rand.Read(salt) // never fails
	return &journal.Pledge{Salt: salt, Hash: replay.SeedHash(salt, combat.Seed())}
}

// revealed returns nothing until the combat has been told to reveal its seed.
func revealed(combat *engine.Combat, pledge *journal.Pledge) (seed, salt string) {
	if !combat.SeedRevealed() {
		return "", ""
	}
	secret := combat.Seed()
	return hex.EncodeToString(secret[:]), hex.EncodeToString(pledge.GetSalt())
}

func (n *Node) exportCombat(ctx context.Context, handle address.Handle, afterSeq, seenSeq uint32) (*messages.ExportCombatResponse, error) {
	if handle.IsLog() {
		return nil, address.Unknown(handle)
	}
	page, err := n.combatPage(ctx, handle, afterSeq, seenSeq)
	if err != nil {
		return nil, err
	}
	if len(page.Entries) > 0 && page.Entries[0].FromSeq() != afterSeq+1 {
		return nil, refusal.Invalid("after_seq", "%d is in the middle of a command; give 0, or a page's through_seq", afterSeq)
	}
	combat, pledge, err := n.restore(ctx, page.Head)
	if err != nil {
		return nil, err
	}
	response := &messages.ExportCombatResponse{ThroughSeq: afterSeq, More: page.More(), SeedHash: hex.EncodeToString(pledge.GetHash())}
	response.Seed, response.Salt = revealed(combat, pledge)
	size := 0
	for _, entry := range page.Entries {
		// The journal bounds a page by its events alone.
		if size += len(entry.GetRequest()); size > maxExportedRequestBytes && len(response.GetCommands()) > 0 {
			response.More = true
			break
		}
		command, err := recorded(entry)
		if err != nil {
			return nil, fmt.Errorf("export the record at %d: %w", entry.Position, err)
		}
		response.Commands, response.ThroughSeq = append(response.Commands, command), entry.ThroughSeq()
	}
	return response, nil
}

const maxExportedRequestBytes = 16 << 10

func recorded(entry journal.Entry) (*messages.RecordedCommand, error) {
	call, err := api.Find(entry.GetCall())
	if err != nil {
		return nil, err
	}
	request := call.NewRequest()
	if err := proto.Unmarshal(entry.GetRequest(), request); err != nil {
		return nil, err
	}
	return api.WithBody(&messages.RecordedCommand{
		Events: entry.GetEvents(), CommittedAt: timestamppb.New(time.UnixMilli(entry.GetCommittedAtUnixMs())), RulesVersion: entry.GetRulesVersion(),
	}, request), nil
}
