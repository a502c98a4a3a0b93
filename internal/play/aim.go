package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// do completes an action's intent, and sends it.
func (t *turn) do(ctx context.Context, action *messages.LegalAction) (err error) {
	in := proto.CloneOf(action.GetIntent())
	switch {
	case len(action.GetTargetIds()) > 0:
		err = t.chooseTargets(ctx, action, in)
	case len(action.GetDestinations()) > 0:
		err = t.choosePlace(ctx, action, in)
	case in.GetText() != "":
		if err = t.await(ctx, "What do you try, for the GM to rule on?"); err == nil {
			if in.Text = t.input.rest(); in.GetText() == "" || in.GetText() == "back" {
				return errBack
			}
		}
	}
	if err == nil && in.GetIntentType() != passIntent {
		err = t.confirm(ctx, action, in)
	}
	if err != nil {
		return err
	}
	return t.submit(ctx, in)
}

// figures lists ways to complete an intent, with the preview of each.
func (t *turn) figures(ctx context.Context, in *messages.Intent, ways []string, complete func(*messages.Intent, string), row func(string, *messages.PreviewResponse) []string) error {
	var rows [][]string
	for i, way := range ways {
		var p *messages.PreviewResponse
		if i < maxPreviews {
			candidate := proto.CloneOf(in)
			complete(candidate, way)
			var err error
			if p, err = t.preview(ctx, t.seat, candidate); err != nil && reasonOf(err) == "" {
				return err
			}
		}
		rows = append(rows, append([]string{numbered(i)}, row(way, p)...))
	}
	t.page.Table(rows)
	return nil
}

func (t *turn) chooseTargets(ctx context.Context, action *messages.LegalAction, in *messages.Intent) error {
	ids, most := action.GetTargetIds(), action.GetMaxTargets()
	if !t.input.answered() {
		err := t.figures(ctx, in, ids, func(in *messages.Intent, id string) { in.TargetId = id }, func(id string, p *messages.PreviewResponse) []string {
			if targets := p.GetTargets(); len(targets) == 1 {
				return []string{t.board.Tag(id), t.board.Name(id), chances(targets[0])}
			}
			return []string{t.board.Tag(id), t.board.Name(id), t.gist(p)}
		})
		if err != nil {
			return err
		}
	}
	for {
		word, err := t.ask(ctx, "Whom"+wording.When(most > 1, " (up to %d, as in 1+2)", most)+"?"+wording.When(len(ids) == 1, " [1]"))
		if err != nil {
			return err
		} else if word == "" && len(ids) > 1 {
			return errBack
		}
		var chosen []string
		for part := range strings.SplitSeq(cmp.Or(word, "1"), "+") {
			if i, ok := number(part, len(ids)); ok {
				chosen = append(chosen, ids[i])
			} else {
				// One that is not listed is tried too, so that the rules can say why not.
				chosen = append(chosen, t.creature(part).GetId())
			}
		}
		switch {
		case slices.Contains(chosen, ""):
			t.objectTo(word, `a creature's number, tag or id; "back" returns to the menu`)
		case len(chosen) == 1:
			in.TargetId = chosen[0]
			return nil
		default:
			in.TargetIds = chosen
			return nil
		}
	}
}

// creature is the one that a word stands for, or nil.
func (t *turn) creature(word string) *messages.CombatantView {
	if c := t.board.Creature(word); c != nil {
		return c
	}
	for _, c := range t.story.view.GetCombatants() {
		if id := c.GetId(); strings.EqualFold(word, t.board.Tag(id)) || strings.EqualFold(word, id) || strings.EqualFold(word, t.board.Name(id)) {
			return c
		}
	}
	return nil
}

func (t *turn) choosePlace(ctx context.Context, action *messages.LegalAction, in *messages.Intent) error {
	// A grid's destinations are too many to number, so they are drawn.
	drawn := t.board.OnGrid() && action.GetAimRange() == 0
	var listed []string
	if !drawn {
		for _, d := range action.GetDestinations() {
			listed = append(listed, d.GetZoneId())
		}
	}
	if err := t.showPlaces(ctx, action, in, listed); err != nil {
		return err
	}
	wanted := wording.Join(" or ", wording.When(!drawn, "a number"), wording.When(t.board.OnGrid(), "col,row"), "a creature"+wording.When(drawn, " to go toward"))
	for {
		word, err := t.ask(ctx, fmt.Sprintf("Where (%s)?", wanted))
		if err != nil {
			return err
		}
		i, isNumber := number(word, len(listed))
		_, isCell := board.ParseCell(word)
		isZone := slices.ContainsFunc(t.view().GetSceneZones().GetZones(), func(z *messages.Zone) bool { return z.GetId() == word })
		switch c := t.creature(word); {
		case word == "":
			return errBack
		case isNumber:
			in.TargetZoneId = listed[i]
		case isCell || isZone:
			in.TargetZoneId = word
		case c != nil && drawn:
			in.TargetZoneId = nearest(action.GetDestinations(), c)
		case c != nil:
			in.TargetZoneId = c.GetZoneId()
		default:
			t.objectTo(word, wanted+`; "back" returns to the menu`)
			continue
		}
		return nil
	}
}

func (t *turn) showPlaces(ctx context.Context, action *messages.LegalAction, in *messages.Intent, listed []string) error {
	if t.input.answered() {
		return nil
	}
	if listed != nil {
		return t.figures(ctx, in, listed, func(in *messages.Intent, place string) { in.TargetZoneId = place }, func(place string, p *messages.PreviewResponse) []string {
			return []string{place, wording.Join("; ", t.gist(p), t.way(p))}
		})
	}
	safe, risky := board.Mark{Sign: '+', Meaning: "in reach"}, board.Mark{Sign: '!', Meaning: "provokes"}
	var aloft []string
	for _, d := range action.GetDestinations() {
		switch place := d.GetZoneId(); {
		case strings.Count(place, ",") > 1:
			aloft = append(aloft, place)
		case d.GetProvokes():
			risky.Places = append(risky.Places, place)
		default:
			safe.Places = append(safe.Places, place)
		}
	}
	t.board.Map(t.page, t.view().GetCurrentActorId(), safe, risky)
	if aloft != nil {
		t.page.Line("  To fly, add a height, as in %s.", aloft[0])
	}
	return nil
}

// nearest is the destination closest to a creature as the crow flies; of equals, the safest and then the cheapest.
func nearest(destinations []*messages.Destination, c *messages.CombatantView) string {
	goal, _ := board.ParseCell(c.GetZoneId())
	more := max(int(c.GetSquares()), 1) - 1
	measure := func(d *messages.Destination) []int {
		at, _ := board.ParseCell(d.GetZoneId())
		across, down := max(goal.Col-at.Col, at.Col-goal.Col-more, 0), max(goal.Row-at.Row, at.Row-goal.Row-more, 0)
		risk := 0
		if d.GetProvokes() {
			risk = 1
		}
		return []int{max(across, down, 1), risk, int(d.GetCost()), across + down}
	}
	return slices.MinFunc(destinations, func(a, b *messages.Destination) int { return slices.Compare(measure(a), measure(b)) }).GetZoneId()
}

// way words a move's cost and risk.
func (t *turn) way(p *messages.PreviewResponse) string {
	return wording.Join("; ", wording.When(p.GetMovementCost() > 0, "%s of movement", t.board.Length(p.GetMovementCost())),
		wording.Lead("provokes ", t.board.Names(p.GetOpportunityAttackerIds())))
}
