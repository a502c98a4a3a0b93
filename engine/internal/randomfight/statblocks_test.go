package randomfight

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/messages"
)

const legendaryOrder = "legendary-action"

// statBlock is as much of an srd monster as the generator reads.
type statBlock struct {
	// text is all of it, as JSON.
	text string

	Size                string
	HP                  int32
	Options             []string
	LegendaryActions    int32 `json:"legendary_actions"`
	LegendaryResistance int32 `json:"legendary_resistance"`
	Traits, Actions     map[string]struct{ Triggers any }
}

var (
	statBlocks = readStatBlocks()
	monsters   = slices.Sorted(maps.Keys(statBlocks))
	sizes      = []string{"tiny", "small", "medium", "large", "huge", "gargantuan"}
)

func readStatBlocks() map[string]statBlock {
	blocks := map[string]statBlock{}
	for _, entry := range library.List("monster", "srd/monsters") {
		block := statBlock{text: string(must(json.Marshal(entry.Definition)))}
		library.Must(entry.ID, json.Unmarshal([]byte(block.text), &block))
		blocks[entry.ID] = block
	}
	return blocks
}

// mentions reports whether it has any of some keys or keywords.
func (b statBlock) mentions(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(b.text, `"`+word+`"`) })
}

// responses are the ids that its standing orders may name.
func (b statBlock) responses() (ids []string) {
	for _, own := range []map[string]struct{ Triggers any }{b.Traits, b.Actions} {
		for _, id := range slices.Sorted(maps.Keys(own)) {
			if own[id].Triggers != nil {
				ids = append(ids, id)
			}
		}
	}
	if b.LegendaryActions > 0 {
		ids = append(ids, legendaryOrder)
	}
	if b.LegendaryResistance > 0 {
		ids = append(ids, "legendary-resistance")
	}
	return ids
}

func squaresOf(m *messages.EncounterMemberSpec) int32 {
	return int32(max(1, slices.Index(sizes, cmp.Or(m.GetSize(), m.GetSrd().GetSize(), statBlocks[m.GetTemplate()].Size))-1))
}
