package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// CheckOrders refuses an order for a reaction, a weapon or a slot that the creature lacks.
func (f *fight) CheckOrders(c int, orders *messages.StandingOrders) error {
	if len(orders.GetReactions()) == 0 {
		return nil
	}
	s, reactions := f.sheetOf(c), []string{opportunityID, readyIntent}
	if s.legendary {
		reactions = append(reactions, legendaryID)
	}
	options := map[string][]string{opportunityID: manoeuvres}
	for _, k := range slices.Concat(s.spells, s.features, f.content.givenResponses) {
		if k.Triggers != nil {
			reactions, options[k.id] = append(reactions, k.id), k.Options
		}
	}
	for i, order := range orders.GetReactions() {
		err := refusal.Range("slot_level", order.GetSlotLevel(), 0, maxSpellLevel)
		if id := order.GetWeaponId(); id != "" && !slices.Contains(s.attackIDs, id) {
			err = refusal.Unknown(messages.CodeUnknownWeapon, "weapon_id", "weapon", id, s.attackIDs)
		} else if id != "" && (order.GetReactionId() != opportunityID || s.attacks[slices.Index(s.attackIDs, id)].reach == 0) {
			err = refusal.Invalid("weapon_id", "is a melee attack, and goes with %q", opportunityID)
		}
		if option := order.GetOption(); option != "" && !slices.Contains(options[order.GetReactionId()], option) {
			err = refusal.Invalid("option", "must be one of those of this reaction: %q", options[order.GetReactionId()])
		}
		if id := order.GetReactionId(); !slices.Contains(reactions, id) {
			err = cmp.Or(refusal.Unknown(messages.CodeUnknownContent, "reaction_id", "reaction", id, reactions), err)
		}
		if err != nil {
			return refusal.Under(refusal.Index("reactions", i), err)
		}
	}
	return nil
}
