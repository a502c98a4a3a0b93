package play

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// variant is another way to do an action.
type variant struct {
	label string
	// setting is the field=value that it stands for, unless it is a feature to add to "with" or take from it.
	setting, feature string
}

func variants(action *messages.LegalAction) (all []variant) {
	if levels := action.GetSlotLevels(); len(levels) > 1 {
		for _, level := range levels {
			all = append(all, variant{label: fmt.Sprintf("level %d slot", level), setting: fmt.Sprint("slot_level=", level)})
		}
	}
	for _, option := range action.GetOptions() {
		all = append(all, variant{label: wording.Words(option), setting: "option=" + option})
	}
	for _, feature := range action.GetWith() {
		all = append(all, variant{label: "with " + wording.Words(feature), feature: feature})
	}
	for _, choice := range action.GetChoices() {
		if !listed(choice) {
			continue
		}
		for _, value := range choice.GetValues() {
			setting := choice.GetField() + "=" + value
			all = append(all, variant{label: setting, setting: setting})
		}
	}
	return all
}

// listed reports whether a choice comes with its values. A path's say only what it is for.
func listed(choice *messages.Choice) bool {
	return len(choice.GetValues()) > 0 && choice.GetField() != "path"
}

// showWays lists the variants by number, and then the fields whose values must be typed.
func (t *turn) showWays(action *messages.LegalAction, ways []variant) {
	var labels, fields []string
	for i, way := range ways {
		labels = append(labels, fmt.Sprintf("%d %s", i+1, way.label))
	}
	t.page.Flow(labels)
	for _, choice := range action.GetChoices() {
		if !listed(choice) {
			fields = append(fields, choice.GetField()+wording.When(choice.GetValues() != nil, " (%s)", strings.Join(choice.GetValues(), ", ")))
		}
	}
	if fields != nil {
		t.page.Line("  Fields: %s", strings.Join(fields, ", "))
	}
}

// confirm shows what an intent would do, and lets the person change it until they agree.
// The first refusal ends it, unless it asks for a field, which can be added here.
func (t *turn) confirm(ctx context.Context, action *messages.LegalAction, in *messages.Intent) error {
	ways := variants(action)
	for first := true; ; first = false {
		p, refused := t.preview(ctx, t.seat, in)
		switch reason := reasonOf(refused); {
		case refused == nil:
			t.showPreview(in, p)
		case reason == "" || first && !curable(refused, action, in):
			return refused
		default:
			t.object("As it stands: %s", reason)
		}
		if !t.input.answered() {
			t.showWays(action, ways)
		}
		word, err := t.ask(ctx, "Do it (y, n, "+wording.When(ways != nil, "a number, ")+"or field=value)? [y]")
		if err != nil {
			return err
		}
		switch strings.ToLower(word) {
		case "", "y", "yes":
			return refused
		case "n", "no":
			return errBack
		default:
			t.change(in, word, ways)
		}
	}
}

// curable reports whether a refusal may be one of what the person has had no chance to choose yet.
func curable(err error, action *messages.LegalAction, in *messages.Intent) bool {
	return refusal.Is(err, messages.CodeMissingField) || len(in.GetTargetIds()) > 1 && len(action.GetSlotLevels()) > 1
}

func (t *turn) change(in *messages.Intent, word string, ways []variant) {
	if i, ok := number(word, len(ways)); ok {
		if feature := ways[i].feature; feature != "" {
			if at := slices.Index(in.GetWith(), feature); at >= 0 {
				in.With = slices.Delete(in.With, at, at+1)
			} else {
				in.With = append(in.With, feature)
			}
			return
		}
		word = ways[i].setting
	}
	field, value, ok := strings.Cut(word, "=")
	if !ok {
		t.objectTo(word, "an answer here")
		return
	}
	if field == "text" || strings.HasSuffix(field, ".text") {
		value = wording.Join(" ", value, t.input.rest())
	}
	changed := proto.CloneOf(in)
	if err := setField(changed.ProtoReflect(), field, value); err != nil {
		t.object("%s", sentence(refusal.From(err)))
		return
	}
	proto.Reset(in)
	proto.Merge(in, changed)
}

func (t *turn) showPreview(in *messages.Intent, p *messages.PreviewResponse) {
	if t.board.OnGrid() && len(p.GetPath())+len(p.GetAreaZoneIds()) > 0 && !t.input.answered() {
		t.board.Map(t.page, t.view().GetCurrentActorId(),
			board.Mark{Sign: '*', Meaning: "area", Places: p.GetAreaZoneIds()}, board.Mark{Sign: '+', Meaning: "path", Places: p.GetPath()})
	}
	t.page.Line("  %s [%s]", t.aimed(in), wording.Join("; ", wording.When(p.GetCost() != "movement", "%s", cost(p.GetCost())), t.way(p)))
	var rows [][]string
	for _, target := range p.GetTargets() {
		id := target.GetTargetId()
		ally := wording.When(t.ally(id) && target.GetExpectedDamage() > 0, "(on your side!)")
		rows = append(rows, []string{"  ", t.board.Name(id), chances(target), ally})
	}
	t.page.Table(rows)
}
