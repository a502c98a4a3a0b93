package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// maxPreviews bounds the calls that one list makes. Entries beyond it have no figures until they are chosen.
const maxPreviews = 24

// rare are the intents that the menu lists in brief, after the others.
var rare = []string{
	"grapple", "shove", "help", "influence", "search", "study", "hide", "ready", "improvise", "drop_prone", "flee", "surrender",
	"draw", "stow", "drop", "give", "swap_initiative", "dismiss", "jump",
}

const manual = `Answer with a number, or with a name such as "move", "attack" or "fire bolt". One line may hold
several answers: "attack goblin-1 y", "move 4,2 y". These work too:
  end   end the turn              why   what cannot be done now, and why not
  ai    have the AI play the rest of the turn (with a host's or GM's token)
  look  show the map again        back  return to the menu
  quit  leave; the fight can be joined again
Before you agree to an action, field=value sets any other field of its intent, such as
knock_out=true, amount=5 or path=3,1+4,1.`

// turn is one decision of a seat on its turn.
type turn struct {
	*game

	seat    string
	actions []*messages.LegalAction
	refused []*messages.RefusedAction
}

// takeTurn asks until one command has been accepted.
func (g *game) takeTurn(ctx context.Context, seat string) error {
	legal, err := g.fray.LegalActions(ctx, &messages.LegalActionsRequest{Handle: g.handle, SeenSeq: new(g.view().GetSeq()), ActorId: seat})
	if err != nil {
		return err
	}
	t := &turn{game: g, seat: seat, actions: legal.GetActions(), refused: legal.GetRefused()}
	slices.SortStableFunc(t.actions, func(a, b *messages.LegalAction) int { return t.rank(a) - t.rank(b) })
	// Words left over were meant for the last decision, and dice have fallen since.
	g.input.ahead, g.notice = nil, ""
	for err = t.show(ctx); err == nil; {
		var done bool
		if done, err = t.choose(ctx); errors.Is(err, errBack) {
			err = t.show(ctx)
		} else if reason := reasonOf(err); reason != "" {
			g.object("Refused: %s", reason)
			err = nil
		} else if done {
			break
		}
	}
	return err
}

// The parts of the menu, in order.
const (
	weaponRank = iota
	usualRank
	passRank
	rareRank
)

func (t *turn) rank(action *messages.LegalAction) int {
	switch in := action.GetIntent(); {
	case in.GetIntentType() == passIntent:
		return passRank
	case slices.Contains(rare, in.GetIntentType()) && in.GetFeatureId() == "":
		return rareRank
	case in.GetIntentType() == attackIntent && !slices.ContainsFunc(action.GetTargetIds(), func(id string) bool { return !t.ally(id) }):
		return rareRank
	case in.GetIntentType() == attackIntent && in.GetWeaponId() != "unarmed-strike":
		return weaponRank
	default:
		return usualRank
	}
}

// choose reads one answer to the menu, and reports whether it led to a command.
func (t *turn) choose(ctx context.Context) (done bool, err error) {
	word, err := t.ask(ctx, t.board.Name(t.view().GetCurrentActorId())+">")
	if err != nil {
		return false, err
	}
	switch word = strings.ToLower(word); word {
	case "":
	case "?":
		for line := range strings.Lines(manual) {
			t.page.Line("%s", strings.TrimSuffix(line, "\n"))
		}
	case "look":
		t.drawn = ""
		return false, errBack
	case "why":
		t.explain()
	case "ai":
		return true, t.advance(ctx)
	case "end":
		return true, t.submit(ctx, &messages.Intent{IntentType: passIntent})
	default:
		if action := t.find(word); action != nil {
			return true, t.do(ctx, action)
		}
	}
	return false, nil
}

// look shows the map and the creatures, unless they are as last shown.
func (g *game) look(aroundID string) {
	var text strings.Builder
	page := terminal.NewPage(&text)
	g.board.Map(page, aroundID)
	g.board.Status(page)
	if g.page.Line(""); text.String() != g.drawn {
		g.drawn = text.String()
		for line := range strings.Lines(g.drawn) {
			g.page.Line("%s", strings.TrimSuffix(line, "\n"))
		}
		g.page.Line("")
	}
}

func (t *turn) show(ctx context.Context) error {
	t.input.ahead = nil
	t.look(t.view().GetCurrentActorId())
	t.page.Line("%s", t.board.Standing(t.state.GetCountdowns()))
	t.page.Flow(t.board.Means(t.view().GetCurrentActorId()))
	var rows [][]string
	var brief []string
	for i, action := range t.actions {
		if t.rank(action) == rareRank {
			brief = append(brief, fmt.Sprintf("%d %s", i+1, t.label(action.GetIntent())))
			continue
		}
		hint, err := t.hint(ctx, action, i < maxPreviews)
		if err != nil {
			return err
		}
		rows = append(rows, []string{numbered(i), t.label(action.GetIntent()), cost(action.GetCost()), hint})
	}
	t.page.Table(rows)
	t.page.Flow(brief)
	t.page.Line("  Or: end, why, ai, look, quit, ?")
	return nil
}

// hint says what an action could be aimed at, with the figures for the first choice.
func (t *turn) hint(ctx context.Context, action *messages.LegalAction, figures bool) (string, error) {
	in, targets, places := proto.CloneOf(action.GetIntent()), action.GetTargetIds(), len(action.GetDestinations())
	switch {
	case action.GetAimRange() > 0:
		return "an area, aimed within " + t.board.Length(action.GetAimRange()), nil
	case places > 0:
		return wording.Join(": ", t.board.Name(in.GetTargetId()), fmt.Sprintf("%d place%s", places, wording.When(places > 1, "s"))), nil
	case len(targets) > 0:
		in.TargetId = targets[0]
	case in.GetSpellId()+in.GetFeatureId()+in.GetItemId() == "":
		return "", nil
	}
	var p *messages.PreviewResponse
	if figures {
		var err error
		if p, err = t.preview(ctx, t.seat, in); err != nil && reasonOf(err) == "" {
			return "", err
		}
	}
	// Enemies come first in the list, so the first is no fair sample of what heals or helps.
	if len(targets) > 1 && !slices.ContainsFunc(p.GetTargets(), harmed) {
		return fmt.Sprintf("%d targets", len(targets)), nil
	}
	return cmp.Or(t.gist(p), t.board.Name(in.GetTargetId())) + wording.When(len(targets) > 1, "; or %d more", len(targets)-1), nil
}

func harmed(t *messages.TargetPreview) bool {
	return t.HitChance != nil || t.FailChance != nil || t.GetExpectedDamage() > 0
}

// explain lists what is refused, with one line to each reason.
func (t *turn) explain() {
	var reasons []string
	labels := map[string][]string{}
	for _, refused := range t.refused {
		reason := sentence(refused.GetReason())
		if labels[reason] == nil {
			reasons = append(reasons, reason)
		}
		labels[reason] = append(labels[reason], t.label(refused.GetIntent()))
	}
	for _, reason := range reasons {
		t.page.Line("  %s: %s", strings.Join(labels[reason], ", "), reason)
	}
	if reasons == nil {
		t.page.Line("  Nothing is refused.")
	}
}

func (g *game) preview(ctx context.Context, seat string, in *messages.Intent) (*messages.PreviewResponse, error) {
	return g.fray.Preview(ctx, &messages.PreviewRequest{Handle: g.handle, SeenSeq: new(g.view().GetSeq()), ActorId: seat, Intent: in})
}

func (t *turn) submit(ctx context.Context, in *messages.Intent) error {
	_, err := t.fray.SubmitPlayerIntent(ctx, &messages.SubmitPlayerIntentRequest{Handle: t.handle, SeenSeq: new(t.view().GetSeq()), ActorId: t.seat, Intent: in})
	return err
}
