package engine_test

import (
	"math"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/internal/testbed"
)

func TestMetadataIsStoredWhole(t *testing.T) {
	metadata := must(structpb.NewStruct(map[string]any{
		"null": nil, "zero": 0, "least": -math.MaxFloat64, "false": false, "": "", "list": []any{}, "object": map[string]any{},
		"nested": []any{nil, 0, false, "", []any{}, map[string]any{"": nil}},
	}))
	start := testbed.GoblinAmbush(t)
	start.Metadata, start.Party[0].Metadata, start.Party[1].Metadata = metadata, metadata, &structpb.Struct{}
	view := restored(begun(start)).View()
	for _, got := range []*structpb.Struct{view.GetMetadata(), view.GetCombatants()[0].GetMetadata()} {
		if !proto.Equal(got, metadata) {
			t.Errorf("the metadata is %v", got)
		}
	}
	if empty, none := view.GetCombatants()[1].GetMetadata(), view.GetCombatants()[2].GetMetadata(); empty == nil || none != nil {
		t.Errorf("empty metadata is %#v, and none is %#v", empty, none)
	}
}
