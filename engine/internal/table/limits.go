package table

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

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
	maxIDBytes    = 64
	maxNameBytes  = 128
	maxDrops      = 32
	maxQuantity   = 1_000_000_000
	maxInitiative = 1000
	maxPathSteps  = 1024
	// Metadata is measured as JSON or protobuf, whichever is longer, so that a
	// reply fits a NATS message in either.
	maxMetadataBytes      = 4 << 10
	maxStartMetadataBytes = 96 << 10
)

// CheckStart refuses a start request whose parts, sheets and scene aside, are
// missing, repeated or over a limit.
func CheckStart(start *messages.StartCombatRequest) error {
	if len(start.GetParty()) == 0 {
		return refusal.New(messages.CodeMissingField, Party, "needs at least one member")
	}
	if len(start.GetEncounter()) == 0 {
		return refusal.New(messages.CodeMissingField, Encounter, "needs at least one member")
	}
	if err := refusal.Count(Encounter, len(start.GetParty())+len(start.GetEncounter()), maxCreatures, "creatures, with the party"); err != nil {
		return err
	}
	metadataBytes, err := checkMetadata(start.GetMetadata())
	if err != nil {
		return err
	}
	members := roster(start)
	for i := range members {
		m := &members[i]
		size, err := checkMetadata(m.Spec.GetMetadata())
		metadataBytes += size
		if err = cmp.Or(err, checkMember(m, members[:i]),
			refusal.Count("metadata", metadataBytes, maxStartMetadataBytes, "bytes, with all the metadata before it")); err != nil {
			return m.Refuse(err)
		}
	}
	return nil
}

func checkMember(m *Member, earlier []Member) error {
	if err := cmp.Or(checkID("id", m.ID), checkText("name", m.Name, maxNameBytes)); err != nil {
		return err
	}
	for i := range earlier {
		if earlier[i].ID == m.ID {
			return refusal.New(messages.CodeDuplicateID, "id", "%s is already the id of %s", refusal.Quote(m.ID), earlier[i].field())
		}
	}
	if m.FixedInitiative != nil {
		if err := refusal.Range("initiative", *m.FixedInitiative, -maxInitiative, maxInitiative); err != nil {
			return err
		}
	}
	for i, drop := range m.Spec.GetDrops() {
		if err := cmp.Or(checkID("item_id", drop.GetItemId()), refusal.Range("quantity", quantity(drop), 1, maxQuantity)); err != nil {
			return refusal.Under(refusal.Index("drops", i), err)
		}
	}
	return refusal.Count("drops", len(m.Spec.GetDrops()), maxDrops, "entries")
}

func checkID(field, id string) error {
	if id == "" {
		return refusal.Missing(field)
	}
	return checkText(field, id, maxIDBytes)
}

func checkText(field, text string, maxBytes int) error {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return refusal.Invalid(field, "%s must be text with no control characters", refusal.Quote(text))
	}
	return refusal.Count(field, len(text), maxBytes, "bytes")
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
	_, err := checkMetadata(intent.GetMetadata())
	return cmp.Or(err, refusal.Count("path", len(intent.GetPath()), maxPathSteps, "steps"))
}

// checkSpacing refuses two living creatures on one square.
func (t *Table) checkSpacing() error {
	if !t.Map.IsGrid() {
		return nil
	}
	for i := range t.Members {
		for j := range i {
			if t.Bodies[i].Overlaps(t.Bodies[j]) && t.Rules.Standing(i) != Dead && t.Rules.Standing(j) != Dead {
				return t.Members[i].Refuse(refusal.New(messages.CodeCellOccupied, "zone_id", "its space at %s overlaps that of %s",
					refusal.Quote(t.Map.Name(t.Bodies[i].Place)), refusal.Quote(t.ID(j))))
			}
		}
	}
	return nil
}
