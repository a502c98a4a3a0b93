package table

import "github.com/frayserver/fray/messages"

// The ways that a combat ends.
const (
	Victory = "victory"
	Defeat  = "defeat"
	Flee    = "flee"
	forced  = "forced"
)

// settle ends the fight if nobody in the party, or only one side, is still
// fighting, and reports whether it is over.
func (t *Table) settle() bool {
	t.Rules.Settle()
	partyFights, partyFled, contested, first := false, false, false, Nobody
	for c := range t.Members {
		inParty := t.Members[c].InParty
		if first != Nobody && t.Allies(first, c) && (partyFights || !inParty) {
			continue
		}
		switch standing := t.Standing(c); {
		case standing == Fighting && first == Nobody:
			partyFights, first = inParty, c
		case standing == Fighting:
			partyFights, contested = partyFights || inParty, contested || !t.Allies(first, c)
		case standing == Fled:
			partyFled = partyFled || inParty
		}
		if partyFights && contested {
			return false
		}
	}
	switch {
	case partyFights:
		t.end(Victory)
	case partyFled:
		t.end(Flee)
	default:
		t.end(Defeat)
	}
	return true
}

// Stop ends the fight as forced, if it is still on. A held command stays as far as it got.
func (t *Table) Stop() {
	if t.EndedReason == "" {
		t.end(forced)
	}
}

func (t *Table) end(reason string) {
	t.answers.holdable = false
	t.Rules.Finish()
	t.refreshViews()
	t.EndedReason, t.held, t.Paused = reason, nil, false
	t.emitAboutAll(&messages.CombatEnded{Outcome: t.Outcome()})
}

// Beaten reports whether a creature is a foe that the party has got the better of.
func (t *Table) Beaten(c int) bool {
	standing := t.Standing(c)
	if t.Members[c].InParty || standing == Fighting || standing == Removed {
		return false
	}
	for other := range t.Members {
		if t.Members[other].InParty && t.Allies(c, other) {
			return false
		}
	}
	return true
}

// Outcome is how the combat ended, or nil while it is on.
func (t *Table) Outcome() *messages.Outcome {
	if t.EndedReason == "" {
		return nil
	}
	outcome := &messages.Outcome{
		EndedReason: t.EndedReason, Rounds: t.Order.Round, WinningSide: t.winningSide(),
		ResidualHp: make(map[string]int32, len(t.Members)), Party: t.ReadyParty(),
	}
	for c := range t.Members {
		m := &t.Members[c]
		outcome.ResidualHp[m.ID] = t.Rules.HP(c)
		if t.Rules.Fitness(c) == Dead {
			outcome.Deaths = append(outcome.Deaths, &messages.Death{Id: m.ID, KillerId: t.ID(t.Rules.Killer(c))})
		}
		if m.extras && t.HoldsTheField() && t.Beaten(c) {
			for _, drop := range t.Spec(c).GetDrops() {
				outcome.LootDrops = append(outcome.LootDrops, &messages.LootDrop{SourceId: m.ID, ItemId: drop.GetItemId(), Quantity: quantity(drop)})
			}
		}
	}
	t.Rules.Conclude(outcome)
	return outcome
}

// HoldsTheField reports whether the party is left to pick up what lies about.
func (t *Table) HoldsTheField() bool { return t.EndedReason != Defeat && t.EndedReason != Flee }

func (t *Table) winningSide() (side string) {
	for c := range t.Members {
		if t.Standing(c) != Fighting {
			continue
		}
		if side != "" && side != t.Side(c) {
			return ""
		}
		side = t.Side(c)
	}
	return side
}

// ReadyParty is the party's living members as they now are, less what belongs to one fight.
// They share no memory, since a host changes them for the next.
func (t *Table) ReadyParty() (members []*messages.PartyMemberSpec) {
	for c := range t.Members {
		if !t.Members[c].InParty || t.Rules.Fitness(c) == Dead {
			continue
		}
		if spec := t.Spec(c); spec.GetSummoning() == nil || t.Present(c) {
			member := &messages.PartyMemberSpec{
				Id: spec.GetId(), Name: spec.GetName(), Template: spec.GetTemplate(), Metadata: spec.GetMetadata(), Drops: spec.GetDrops(),
				Side: spec.GetSide(), Orders: t.Seats[c].Orders, Tactics: lastingTactics(spec.GetTactics()),
			}
			t.Rules.Carry(c, spec, member)
			members = append(members, member.CloneVT())
		}
	}
	return members
}

func quantity(drop *messages.Drop) int32 {
	if drop == nil || drop.Quantity == nil {
		return 1
	}
	return drop.GetQuantity()
}
