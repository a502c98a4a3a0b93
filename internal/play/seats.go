package play

import (
	"context"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Find gives the ids of the creatures that some words stand for: each an id, or else a name or a side.
func Find(field string, words []string, creatures []*messages.CombatantView) (ids []string, err error) {
	for _, word := range words {
		var known, found []string
		for _, c := range creatures {
			if known = append(known, c.GetId()); strings.EqualFold(c.GetId(), word) || strings.EqualFold(c.GetName(), word) || c.GetSide() == word {
				found = append(found, c.GetId())
			}
		}
		if slices.Contains(known, word) {
			found = []string{word}
		} else if found == nil || word == "" {
			return nil, refusal.Unknown(messages.CodeUnknownCreature, field, "creature", word, known)
		}
		ids = append(ids, found...)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// seatToAct is the seat whose decision the turn is, if any. That is not always the
// current creature, which may be dominated, so the server is asked who could end the turn.
func (g *game) seatToAct(ctx context.Context) (string, error) {
	for _, seat := range g.Seats {
		_, err := g.preview(ctx, seat, &messages.Intent{IntentType: passIntent})
		if err == nil {
			return seat, nil
		} else if reasonOf(err) == "" {
			return "", err
		}
	}
	return "", nil
}

func (g *game) askForPrompts(ctx context.Context) error {
	for _, c := range g.view().GetCombatants() {
		if orders := c.GetOrders(); slices.Contains(g.Seats, c.GetId()) && !orders.GetPrompts() {
			_, err := g.fray.SetStandingOrders(ctx, &messages.SetStandingOrdersRequest{
				Handle: g.handle, ActorId: c.GetId(), Orders: &messages.StandingOrders{Prompts: true, Reactions: orders.GetReactions()},
			})
			if err != nil {
				return err
			}
		}
	}
	return g.refresh(ctx)
}

func (g *game) controller(id string) string { return board.New(g.view()).Creature(id).GetController() }

// leftToAI reports whether this program is to have the AI decide for a creature.
func (g *game) leftToAI(id string) bool { return g.AI && g.controller(id) == "" }

// automatic reports whether the server will play the current turn with no call, and for whom.
func (g *game) automatic() (actorID string, ok bool) {
	for _, countdown := range g.state.GetCountdowns() {
		if countdown.GetTimer() == messages.TimerMonster {
			return countdown.GetActorId(), true
		}
	}
	return "", false
}
