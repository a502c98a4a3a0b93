package table

import (
	"cmp"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Limits of what a caller sends. They are checked on entry and not on loading,
// so a stored combat opens under any later limit.
const (
	maxCreatures  = 256
	maxDrops      = 32
	maxQuantity   = 1_000_000_000
	maxInitiative = 1000
	maxPathSteps  = 1024
	maxTargets    = 256
	maxOrders     = 128
	// Metadata is measured as JSON or protobuf, whichever is longer, so that a
	// reply fits a NATS message in either.
	maxMetadataBytes      = 4 << 10
	maxStartMetadataBytes = 96 << 10
)

// CheckStart returns the roster of a start request. It refuses one whose parts,
// sheets and scene aside, are missing, repeated or over a limit.
func CheckStart(start *messages.StartCombatRequest) ([]Member, error) {
	members := roster(start)
	if len(start.GetParty()) > 0 && !slices.ContainsFunc(members, func(m Member) bool { return m.side() != members[0].side() }) {
		return nil, refusal.New(messages.CodeMissingField, encounter, "needs at least one member, on another side than the party")
	}
	return members, checkRoster(start, members)
}

// CheckParty is CheckStart for a party that has no enemy.
func CheckParty(start *messages.StartCombatRequest) ([]Member, error) {
	members := roster(start)
	return members, checkRoster(start, members)
}

// CheckHeadcount refuses a list that brings the creatures to more than a combat can have.
func CheckHeadcount(field string, creatures int) error {
	return refusal.Count(field, creatures, maxCreatures, "creatures, with all before it")
}

func checkRoster(start *messages.StartCombatRequest, members []Member) error {
	if len(start.GetParty()) == 0 {
		return refusal.New(messages.CodeMissingField, party, "needs at least one member")
	}
	if err := CheckHeadcount(members[len(members)-1].list(), len(members)); err != nil {
		return err
	}
	metadataBytes, err := checkMetadata(start.GetMetadata())
	if err != nil {
		return err
	}
	for i := range members {
		m := &members[i]
		size, err := checkMetadata(m.spec.GetMetadata())
		metadataBytes += size
		if err = cmp.Or(err, checkMember(m, members[:i]),
			refusal.Count("metadata", metadataBytes, maxStartMetadataBytes, "bytes, with all the metadata before it")); err != nil {
			return m.Refuse(err)
		}
	}
	return nil
}

func checkMember(m *Member, earlier []Member) error {
	if err := cmp.Or(refusal.ID("id", m.ID), refusal.Name("name", m.Name), refusal.ID("side", m.side())); err != nil {
		return err
	}
	for i := range earlier {
		if earlier[i].ID == m.ID {
			return refusal.New(messages.CodeDuplicateID, "id", "%s is already the id of %s", refusal.Quote(m.ID), earlier[i].field())
		}
	}
	if m.spec.Initiative != nil {
		if err := refusal.Range("initiative", m.spec.GetInitiative(), -maxInitiative, maxInitiative); err != nil {
			return err
		}
	}
	for i, drop := range m.spec.GetDrops() {
		if err := cmp.Or(refusal.ID("item_id", drop.GetItemId()), refusal.Range("quantity", quantity(drop), 1, maxQuantity)); err != nil {
			return refusal.Under(refusal.Index("drops", i), err)
		}
	}
	return refusal.Count("drops", len(m.spec.GetDrops()), maxDrops, "entries")
}

func checkMetadata(metadata *structpb.Struct) (size int, err error) {
	if metadata == nil {
		return 0, nil
	}
	text, err := protojson.Marshal(metadata)
	if err != nil {
		return 0, refusal.Invalid("metadata", "holds a value that JSON cannot")
	}
	// protojson may add a space after each comma, and differs between builds.
	size = max(len(text)-strings.Count(string(text), ", "), proto.Size(metadata))
	return size, refusal.Count("metadata", size, maxMetadataBytes, "bytes")
}

func checkIntent(intent *messages.Intent) error {
	if intent == nil {
		return nil
	}
	_, err := checkMetadata(intent.GetMetadata())
	return cmp.Or(err,
		refusal.Count("path", len(intent.GetPath()), maxPathSteps, "steps"),
		refusal.Count("target_ids", len(intent.GetTargetIds()), maxTargets, "ids"),
		refusal.Words("text", intent.GetText()), refusal.Words("trigger.text", intent.GetTrigger().GetText()),
		refusal.Under("readied", checkIntent(intent.GetReadied())),
	)
}
