package engine_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// searchAll reads every page, and returns "kind/id" for each entry.
func searchAll(t *testing.T, request *messages.SearchContentRequest) (found []string) {
	t.Helper()
	for {
		page, err := engine.SearchContent(request)
		if err != nil || len(page.GetEntries()) > 100 {
			t.Fatalf("%v: %d entries, %v", request, len(page.GetEntries()), err)
		}
		for _, entry := range page.GetEntries() {
			found = append(found, entry.GetKind()+"/"+entry.GetId())
		}
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			if len(found) != int(page.GetTotal()) {
				t.Fatalf("%v: %d entries, and a total of %d", request, len(found), page.GetTotal())
			}
			return found
		}
	}
}

func TestAllContentCanBeLookedUp(t *testing.T) {
	t.Parallel()
	for _, ruleset := range []string{"srd", "razor"} {
		listed, seen := map[string]bool{}, map[string]bool{}
		for _, key := range searchAll(t, &messages.SearchContentRequest{Ruleset: ruleset}) {
			kind, id, _ := strings.Cut(key, "/")
			got, err := engine.GetContent(&messages.GetContentRequest{Ruleset: ruleset, Kind: kind, Id: id})
			if err != nil || seen[key] || got.GetEntry().GetId() != id || got.GetEntry().GetName() == "" {
				t.Errorf("%s %s: %v, %v; listed before: %t", ruleset, key, got, err, seen[key])
			}
			listed[id], seen[key] = true, true
		}
		files, _ := fs.Glob(library.Files, ruleset+"/*.yaml")
		if len(files) == 0 {
			t.Fatalf("%s has no files", ruleset)
		}
		for _, file := range files {
			data, _ := library.Files.ReadFile(file)
			var written map[string]struct{ Internal bool }
			if err := yaml.Unmarshal(data, &written); err != nil {
				t.Fatal(err)
			}
			for id, entry := range written {
				if listed[id] == entry.Internal {
					t.Errorf("%s of %s: listed is %t, and so is internal", id, file, entry.Internal)
				}
			}
		}
	}
}

func TestSearchContent(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		request  *messages.SearchContentRequest
		has, not string
	}{
		{&messages.SearchContentRequest{Query: "WARRIOR gob"}, "monster/goblin-warrior", "monster/ogre"},
		{&messages.SearchContentRequest{Query: "Healer’s Kit"}, "item/healers-kit", "spell/healing-word"},
		{&messages.SearchContentRequest{Kind: "spell", Query: "shield"}, "spell/shield", "item/shield"},
		{&messages.SearchContentRequest{Kind: "condition"}, "condition/grappled", "effect/dodge"},
		{&messages.SearchContentRequest{Ruleset: "razor", Kind: "monster"}, "monster/dock-thug", "monster/ogre"},
		{&messages.SearchContentRequest{MinCr: "1/4", MaxCr: "1/4"}, "monster/wolf", "monster/bandit"},
		{&messages.SearchContentRequest{MaxCr: "2"}, "monster/ogre", "monster/aboleth"},
		{&messages.SearchContentRequest{MinCr: "9"}, "monster/aboleth", "spell/shield"},
		{&messages.SearchContentRequest{Kind: "monster", CreatureType: "undead", Query: "ogre"}, "monster/ogre-zombie", "monster/ogre"},
	} {
		if found := searchAll(t, c.request); !slices.Contains(found, c.has) || slices.Contains(found, c.not) {
			t.Errorf("%v found %v, want %s and not %s", c.request, found, c.has, c.not)
		}
	}
	// The counts are the rules' own.
	for _, c := range []struct {
		ruleset, kind string
		want          int
	}{{"srd", "condition", 15}, {"srd", "weapon", 38}, {"srd", "class", 12}, {"razor", "condition", 22}, {"razor", "injury", 25}} {
		if found := searchAll(t, &messages.SearchContentRequest{Ruleset: c.ruleset, Kind: c.kind}); len(found) != c.want {
			t.Errorf("%s has %d of kind %s, want %d", c.ruleset, len(found), c.kind, c.want)
		}
	}
}

func TestGetContent(t *testing.T) {
	t.Parallel()
	get := func(id string) *messages.GetContentResponse {
		got, err := engine.GetContent(&messages.GetContentRequest{Id: id})
		if err != nil {
			t.Fatal(err)
		}
		return got
	}
	if ogre := get("ogre"); ogre.GetEntry().GetName() != "Ogre" || ogre.GetDefinition().AsMap()["hp"] != 68.0 {
		t.Errorf("an ogre has 68 HP, not %v", ogre)
	}
	if wolf := get("wolf").GetEntry(); wolf.GetCr() != "1/4" || wolf.GetCreatureType() != "beast" {
		t.Errorf("a wolf is a Beast of CR 1/4, not %v", wolf)
	}
	if uses := get("rage").GetDefinition().GetFields()["uses"].GetStructValue().AsMap(); uses["3"] != 3.0 {
		t.Errorf("a barbarian of level 3 has 3 Rages, not %v", uses)
	}
	for id, want := range map[string]string{"fireball": "enforced", "wish": "partial", "augury": "narrative", "red-dragon-wyrmling": "enforced", "wizard": "enforced"} {
		if entry := get(id).GetEntry(); entry.GetEnforcement() != want || (len(entry.GetUnenforced()) > 0) != (want == "partial") {
			t.Errorf("%v, want %s", entry, want)
		}
	}
}

func TestLookUpRefusals(t *testing.T) {
	t.Parallel()
	get := func(request *messages.GetContentRequest) error { _, err := engine.GetContent(request); return err }
	search := func(request *messages.SearchContentRequest) error {
		_, err := engine.SearchContent(request)
		return err
	}
	for _, c := range []struct {
		err               error
		code, field, says string
	}{
		{get(&messages.GetContentRequest{}), "missing_field", "id", "required"},
		{get(&messages.GetContentRequest{Id: "firebal"}), "unknown_content", "id", `did you mean "fireball"?`},
		{get(&messages.GetContentRequest{Ruleset: "razor", Kind: "monster", Id: "Dock Thug"}), "unknown_content", "id", `did you mean "dock-thug"?`},
		{get(&messages.GetContentRequest{Kind: "weapon", Id: "fireball"}), "unknown_content", "id", "no weapon"},
		{get(&messages.GetContentRequest{Id: "shield"}), "missing_field", "kind", `"item", "spell"`},
		{get(&messages.GetContentRequest{Kind: "spells", Id: "shield"}), "invalid_field", "kind", `did you mean "spell"?`},
		{search(&messages.SearchContentRequest{Ruleset: "razor", Kind: "class"}), "invalid_field", "kind", "injury"},
		{search(&messages.SearchContentRequest{Ruleset: "razer"}), "invalid_field", "ruleset", `did you mean "razor"?`},
		{search(&messages.SearchContentRequest{Query: strings.Repeat("a", 129)}), "too_large", "query", "128"},
		{search(&messages.SearchContentRequest{PageToken: "2"}), "invalid_field", "page_token", "not from a page"},
		{search(&messages.SearchContentRequest{MinCr: "0.25"}), "invalid_field", "min_cr", `"1/4"`},
		{search(&messages.SearchContentRequest{MinCr: "10", MaxCr: "9"}), "invalid_field", "max_cr", "below min_cr"},
		{search(&messages.SearchContentRequest{CreatureType: "dragons"}), "invalid_field", "creature_type", `did you mean "dragon"?`},
		{search(&messages.SearchContentRequest{Kind: "spell", MaxCr: "1"}), "invalid_field", "max_cr", "monsters"},
		{search(&messages.SearchContentRequest{Ruleset: "razor", MinCr: "1"}), "invalid_field", "min_cr", `"razor"`},
	} {
		if got := refusal.From(c.err); got.GetCode() != c.code || got.GetField() != c.field || !strings.Contains(got.GetMessage(), c.says) {
			t.Errorf("got %v, want %s of %s, saying %s", c.err, c.code, c.field, c.says)
		}
	}
}
