package randomfight

import (
	"slices"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// unwinnable is true unless somebody could long since have felled an enemy. To find what
// each could deal, it takes the map away and previews every attack for one round.
func (srd) unwinnable(spare *engine.Combat) bool {
	view := spare.View()
	if sidesThatRegenerate(view) > 1 {
		return true
	}
	byID, positions := map[string]*messages.CombatantView{}, map[string]string{}
	for _, c := range view.GetCombatants() {
		byID[c.GetId()], positions[c.GetId()] = c, ""
		if present(c) {
			must(spare.Do(&messages.SetStandingOrdersRequest{ActorId: c.GetId(), Orders: &messages.StandingOrders{}}))
		}
	}
	must(spare.Do(&messages.SubmitGmCommandsRequest{Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_SetScene{SetScene: &messages.GmSetScene{Positions: positions}}},
	}}))
	for !spare.Ended() && spare.Round() <= view.GetRound()+1 {
		legal := must(spare.LegalActions(nil))
		for _, action := range legal.GetActions() {
			for _, id := range action.GetTargetIds() {
				attacker, target := byID[legal.GetActorId()], byID[id]
				if action.GetIntent().GetIntentType() == "attack" && target != nil && canBeFelled(attacker, target) && canMeet(view, attacker, target) &&
					expectedDamage(spare, attacker.GetId(), action.GetIntent().GetWeaponId(), id)*maxRounds/4 > float64(target.GetHpMax()) {
					return false
				}
			}
		}
		must(spare.Submit(&messages.SubmitPlayerIntentRequest{ActorId: legal.GetActorId(), Intent: &messages.Intent{IntentType: "pass"}}))
	}
	return true
}

// sidesThatRegenerate counts those that may stay in the fight whichever of their other members fall.
func sidesThatRegenerate(view *messages.View) int {
	sides := map[string]bool{}
	for _, c := range view.GetCombatants() {
		if present(c) && statBlocks[c.GetTemplate()].mentions("regenerates") {
			sides[c.GetSide()] = true
		}
	}
	return len(sides)
}

// expectedDamage counts Resistance and Immunity.
func expectedDamage(c *engine.Combat, attacker, weapon, target string) (damage float64) {
	in := &messages.Intent{IntentType: "attack", WeaponId: weapon, TargetId: target}
	for _, preview := range must(c.Preview(&messages.PreviewRequest{ActorId: attacker, Intent: in})).GetTargets() {
		damage += preview.GetExpectedDamage()
	}
	return damage
}

// canBeFelled is false of a target that mends itself for ever.
func canBeFelled(attacker, target *messages.CombatantView) bool {
	return attacker != nil && attacker.GetSide() != target.GetSide() && !has(target, "unconscious", "petrified") &&
		!statBlocks[target.GetTemplate()].mentions("regenerates", "absorbs", "heal", "temp_hp")
}

// canMeet is false if an attacker may have no way to its target: it cannot move, the target is hidden
// or overhead, or either has come late to a map whose gaps are too narrow for it.
func canMeet(view *messages.View, attacker, target *messages.CombatantView) bool {
	grid := view.GetGridScene()
	switch {
	case target.GetHidden():
		return false
	case grid == nil:
		// No edge costs more.
		return attacker.GetZoneId() == target.GetZoneId() || attacker.GetSpeed() >= 10
	default:
		cramped := slices.ContainsFunc(view.GetCombatants(), func(c *messages.CombatantView) bool { return present(c) && c.GetSquares() >= grid.GetWidth()/3 })
		return attacker.GetSpeed() > 0 && target.GetAltitude() == 0 && !cramped
	}
}

func TestWhichFightsCannotBeWon(t *testing.T) {
	for _, c := range []struct {
		// Both sides have these. A troll regenerates, a fire elemental is immune to its like, and the Restrained never meet.
		template, condition string
		// ally is one more on the encounter's side, or empty.
		ally string
		want bool
	}{
		{"bandit", "prone", "", false},
		{"bandit", "prone", "troll", false},
		{"troll", "prone", "", true},
		{"troll", "prone", "noble", true},
		{"fire-elemental", "blinded", "", true},
		{"wolf", "restrained", "", true},
	} {
		start := &messages.StartCombatRequest{
			RngSeed: new(uint64(1)), GridScene: &messages.GridScene{Width: 12, Height: 12},
			Party:     []*messages.PartyMemberSpec{{Id: "a", Template: c.template, ZoneId: "0,0", Conditions: []string{c.condition}}},
			Encounter: []*messages.EncounterMemberSpec{{Id: "b", Template: c.template, ZoneId: "5,5", Conditions: []string{c.condition}}},
		}
		if c.ally != "" {
			start.Encounter = append(start.Encounter, &messages.EncounterMemberSpec{Id: "c", Template: c.ally, ZoneId: "9,9"})
		}
		combat, _, err := engine.Start(start)
		if err != nil {
			t.Fatal(err)
		}
		if got := (srd{}).unwinnable(combat); got != c.want {
			t.Errorf("%+v: unwinnable is %t", c, got)
		}
	}
}
