package spelling_test

import (
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/spelling"
	"github.com/frayserver/fray/messages"
)

func TestNamesBecomeIDs(t *testing.T) {
	for name, want := range map[string]string{
		"Goblin Warrior": "goblin-warrior", " goblin_warrior ": "goblin-warrior", "Hunter's Mark": "hunters-mark", "HUNTER’S\u00a0MARK": "hunters-mark",
		"Longsword, +1": "longsword-plus-1", "Blindness/Deafness": "blindness-deafness", "Will-o’-Wisp": "will-o-wisp", "a--b-": "a--b-", "": "", "'": "'",
		"Magic Initiate (Wizard): Int, Fire Bolt": "magic-initiate-wizard:int,fire-bolt", "reflex-step:3,1,-2": "reflex-step:3,1,-2",
	} {
		if got := spelling.Choice(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestEveryMonsterSpellAndWeaponIsFoundByItsName(t *testing.T) {
	for _, kind := range []string{"monster", "spell", "weapon"} {
		for request := (&messages.SearchContentRequest{Kind: kind}); ; {
			page, err := engine.SearchContent(request)
			if err != nil || len(page.GetEntries()) == 0 {
				t.Fatalf("%s: got %v, %v", kind, page, err)
			}
			for _, entry := range page.GetEntries() {
				if got := spelling.ID(entry.GetName()); got != entry.GetId() {
					t.Errorf("%s: got %s, want %s", entry.GetName(), got, entry.GetId())
				}
			}
			if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
				break
			}
		}
	}
}
