package engine

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// RollDice rolls dice outside any combat.
func RollDice(request *messages.RollDiceRequest) (*messages.RollDiceResponse, error) {
	expression, err := readDice(request)
	if err != nil {
		return nil, err
	}
	generator := dice.NewGenerator(dice.NewSeed(request.RngSeed))
	roll := expression.Roll(&generator)
	return &messages.RollDiceResponse{Total: roll.GetTotal(), Roll: roll}, nil
}

func readDice(request *messages.RollDiceRequest) (dice.Expression, error) {
	text, groups := request.GetExpression(), request.GetGroups()
	switch {
	case text != "" && (len(groups) > 0 || request.GetModifier() != 0):
		return dice.Expression{}, refusal.Invalid("expression", "give this, or groups and a modifier, not both")
	case text != "":
		return dice.ParseField("expression", text)
	case len(groups) == 0:
		return dice.Expression{}, refusal.New(messages.CodeMissingField, "expression", "give this or groups")
	}
	expression := dice.Expression{Constant: request.GetModifier()}
	if err := refusal.Range("modifier", expression.Constant, -dice.MaxConstant, dice.MaxConstant); err != nil {
		return expression, err
	}
	for i, group := range groups {
		if err := cmp.Or(refusal.Range("n", group.GetN(), 1, dice.MaxDice), refusal.Range("d", group.GetD(), 1, dice.MaxSides)); err != nil {
			return expression, refusal.Under(refusal.Index("groups", i), err)
		}
		expression.Terms = append(expression.Terms, dice.Term{Count: group.GetN(), Sides: group.GetD()})
	}
	if err := expression.Check(); err != nil {
		return expression, refusal.New(messages.CodeTooLarge, "groups", "%s", err)
	}
	return expression, nil
}
