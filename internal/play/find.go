package play

import (
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/spelling"
	"github.com/frayserver/fray/messages"
)

// find is the action that a number or some words stand for. If there is none, it says why.
func (t *turn) find(word string) *messages.LegalAction {
	if i, ok := number(word, len(t.actions)); ok {
		return t.actions[i]
	}
	words := append([]string{word}, t.input.ahead...)
	if len(words) > 1 && (word == "cast" || word == "use") {
		words = words[1:]
	}
	// The longest name wins, so that "cure wounds rogue" is a spell and its target.
	for n := min(len(words), maxNameWords); n > 0; n-- {
		name := spelling.ID(strings.Join(words[:n], " "))
		t.input.ahead = words[n:]
		if best := t.bestAttack(); name == attackIntent && best != nil {
			return best
		}
		for _, action := range t.actions {
			if answersTo(action.GetIntent(), name) {
				return action
			}
		}
		if t.sayWhyNot(name) {
			return nil
		}
	}
	t.objectTo(words[0], `in the menu; "?" tells how to answer`)
	return nil
}

// maxNameWords is above the length of any built-in id. A longer one is written with its hyphens.
const maxNameWords = 8

func answersTo(in *messages.Intent, name string) bool {
	return slices.ContainsFunc([]string{in.GetIntentType(), in.GetWeaponId(), in.GetSpellId(), in.GetFeatureId(), in.GetItemId()},
		func(id string) bool { return id != "" && spelling.ID(id) == name })
}

func (t *turn) sayWhyNot(name string) (found bool) {
	for _, refused := range t.refused {
		if answersTo(refused.GetIntent(), name) {
			t.object("Cannot %s: %s", t.label(refused.GetIntent()), sentence(refused.GetReason()))
			found = true
		}
	}
	return found
}

// bestAttack is an attack that leaves the weapon to the rules, on anyone that some weapon reaches. It is nil if none does.
func (t *turn) bestAttack() *messages.LegalAction {
	best := &messages.LegalAction{Intent: &messages.Intent{IntentType: attackIntent}}
	for _, action := range t.actions {
		if in := action.GetIntent(); in.GetIntentType() == attackIntent && in.GetFeatureId() == "" && !in.GetOffHand() {
			best.With = slices.Concat(best.GetWith(), missing(action.GetWith(), best.GetWith()))
			best.TargetIds = slices.Concat(best.GetTargetIds(), missing(action.GetTargetIds(), best.GetTargetIds()))
			for _, choice := range action.GetChoices() {
				if !slices.ContainsFunc(best.GetChoices(), func(c *messages.Choice) bool { return c.GetField() == choice.GetField() }) {
					best.Choices = append(best.Choices, choice)
				}
			}
		}
	}
	if len(best.GetTargetIds()) == 0 {
		return nil
	}
	foes := slices.DeleteFunc(slices.Clone(best.GetTargetIds()), t.ally)
	best.TargetIds = slices.Concat(foes, missing(best.GetTargetIds(), foes))
	return best
}

func missing(some, from []string) []string {
	return slices.DeleteFunc(slices.Clone(some), func(s string) bool { return slices.Contains(from, s) })
}

func (t *turn) ally(id string) bool {
	return t.board.Creature(id).GetSide() == t.board.Creature(t.seat).GetSide()
}
