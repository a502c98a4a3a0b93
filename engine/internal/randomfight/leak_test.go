package randomfight

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/replica"
	"github.com/frayserver/fray/messages"
)

// TestPlayersLearnNoSecret searches the JSON of all that a player and a spectator
// are sent. It goes by the host's view, and not by what events say is secret.
func TestPlayersLearnNoSecret(t *testing.T) {
	for name, game := range map[string]func(chance) game{"srd": func(r chance) game { return srd{r} }, "razor": func(r chance) game { return razor{r} }} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			failures, hidden := 0, 0
			for n := uint64(0); n < cmp.Or(*fights, 40) && failures < 3; n++ {
				r := chance{rand.New(rand.NewPCG(*firstSeed+n, 1))}
				player := &spy{viewer: projection.Player("ann", "p0"), subject: "ann", creature: "p0"}
				if err := play(r, game(r), player, &spy{}); err != nil {
					failures++
					t.Errorf("-run Secret/%s -seed %d -fights 1: %v", name, *firstSeed+n, err)
				}
				hidden += player.hiddenSearches
			}
			if hidden == 0 && *fights == 0 {
				t.Error("no creature was ever hidden from the player")
			}
		})
	}
}

// nameOf is a creature's name in fights that give each its own.
func nameOf(id string) string { return "Sir-" + id + "-the-Bold" }

// spy is a viewer, and the view that it keeps from its own events.
type spy struct {
	viewer            projection.Viewer
	subject, creature string

	client         *messages.View
	hiddenSearches int
}

// secrets are the creatures of which a spy may not know everything.
type secrets struct{ hidden, concealed, others, enemies []string }

func (s *spy) controls(c *messages.CombatantView) bool {
	given := strings.HasPrefix(c.GetController(), "player:")
	return given && c.GetController() == "player:"+s.subject || !given && c.GetId() == s.creature
}

// secretsOf lists what is secret in every one of some views that has the creature.
func (s *spy) secretsOf(views ...*messages.View) (kept secrets) {
	for _, c := range views[len(views)-1].GetCombatants() {
		hidden, other, enemy := true, true, true
		for _, view := range views {
			for _, same := range view.GetCombatants() {
				allied := slices.ContainsFunc(view.GetCombatants(), func(o *messages.CombatantView) bool { return o.GetSide() == c.GetSide() && s.controls(o) })
				if same.GetId() == c.GetId() {
					hidden, other, enemy = hidden && same.GetHidden() && !allied, other && !s.controls(same), enemy && !allied
				}
			}
		}
		for list, holds := range map[*[]string]bool{&kept.hidden: hidden, &kept.others: other, &kept.enemies: enemy, &kept.concealed: other && c.GetConcealed()} {
			if holds {
				*list = append(*list, c.GetId())
			}
		}
	}
	return kept
}

// plot hides a foe, or hands a creature over.
func (r chance) plot(handle string, view *messages.View) proto.Message {
	id := pick(r, view.GetCombatants()...).GetId()
	if r.oneIn(3) {
		return &messages.AssignControlRequest{Handle: handle, ActorId: id, Controller: pick(r, "", "player:ann", "player:bob")}
	}
	return &messages.SubmitGmCommandsRequest{Handle: handle, Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_AddEffect{AddEffect: &messages.ActiveEffect{EffectId: "hidden", TargetId: id}}},
	}}
}

func (f *fight) plot() error {
	request := f.chance.plot("", f.client)
	f.last = request
	return f.do(false, func(c *engine.Combat) ([]*messages.Event, error) { return c.Do(request) })
}

// secretsDuring lists what stays secret throughout a command.
func (s *spy) secretsDuring(before, after *messages.View, events []*messages.Event) secrets {
	during := s.secretsOf(before, after)
	for _, event := range events {
		if changed := event.GetHidingChanged(); changed != nil && (!changed.GetHidden() || before.GetSeq() > 0) {
			during.hidden = slices.DeleteFunc(during.hidden, func(id string) bool { return id == changed.GetActorId() })
		}
	}
	s.hiddenSearches += len(during.hidden)
	return during
}

// watch is told of a command's events, and the host's view from before them.
func (s *spy) watch(combat *engine.Combat, before *messages.View, events []*messages.Event) error {
	after := combat.View()
	during := s.secretsDuring(before, after, events)
	batch := s.viewer.Batch(&messages.EventBatch{ThroughSeq: after.GetSeq(), Events: events, Countdowns: combat.Countdowns(), Names: combat.Names(events)})
	shown := &messages.GetCombatResponse{View: proto.CloneOf(after), Countdowns: combat.Countdowns()}
	now := s.secretsOf(after)
	if err := cmp.Or(s.viewer.Response(shown), during.search(batch), now.search(shown), s.probe(combat, after, now)); err != nil {
		return fmt.Errorf("to %q: %w", s.subject, err)
	}
	s.client = replica.ApplyBatch(s.client, batch)
	if got, want := s.client, shown.GetView(); !proto.Equal(got, want) {
		return fmt.Errorf("the view that %q keeps differs: %s\nafter %v", s.subject, difference(want, got), batch)
	}
	return nil
}

// probe searches the advice and refusals that a player can draw out, and checks that
// a hidden creature's id is answered as one that nobody has.
func (s *spy) probe(combat *engine.Combat, view *messages.View, kept secrets) error {
	i := slices.IndexFunc(view.GetCombatants(), s.controls)
	// One who dominates a creature is rightly told what that one can do.
	dominated := slices.ContainsFunc(view.GetCombatants(), func(c *messages.CombatantView) bool { return has(c, "dominated") })
	if i < 0 || view.GetEnded() || dominated {
		return nil
	}
	actorID := view.GetCombatants()[i].GetId()
	legal := must(combat.LegalActions(&messages.LegalActionsRequest{ActorId: actorID}))
	errs := []error{s.viewer.Response(legal), kept.search(legal)}
	for _, action := range legal.GetActions() {
		in := proto.CloneOf(action.GetIntent())
		if targets := action.GetTargetIds(); len(targets) > 0 {
			in.TargetId = targets[0]
		} else if places := action.GetDestinations(); len(places) > 0 {
			in.TargetZoneId = places[len(places)-1].GetZoneId()
		}
		preview := must(combat.Preview(&messages.PreviewRequest{ActorId: actorID, Intent: in}))
		errs = append(errs, s.viewer.Response(preview), kept.search(preview))
	}
	for _, id := range kept.hidden {
		ask := func(id string) string {
			_, err := combat.Preview(&messages.PreviewRequest{ActorId: actorID, Intent: &messages.Intent{IntentType: "attack", TargetId: id}})
			return strings.ReplaceAll(refusal.From(err).Error(), strconv.Quote(id), "")
		}
		if ask(id) != ask("nobody") {
			errs = append(errs, fmt.Errorf("naming %q gets %s, and naming nobody %s", id, ask(id), ask("nobody")))
		}
	}
	return errors.Join(errs...)
}

func (k secrets) search(m proto.Message) error {
	text := must(protojson.MarshalOptions{UseProtoNames: true}.Marshal(m))
	for _, id := range append([]string{"visibility", "rng_seed", "gm_commanded"}, k.hidden...) {
		// In a sentence, an id's quotes are escaped.
		if at := max(strings.Index(string(text), `"`+id+`"`), strings.Index(string(text), `"`+id+`\"`)); at >= 0 {
			return fmt.Errorf("%q is in …%s…", id, text[max(0, at-300):min(len(text), at+200)])
		}
	}
	for _, id := range k.hidden {
		if at := strings.Index(string(text), nameOf(id)); at >= 0 {
			return fmt.Errorf("the name of %q is in …%s…", id, text[max(0, at-300):min(len(text), at+200)])
		}
	}
	var tree any
	if err := json.Unmarshal(text, &tree); err != nil {
		return err
	}
	return k.walk("", tree)
}

// walk checks each object of a JSON tree, which is the value of some key.
func (k secrets) walk(key string, value any) (err error) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			err = cmp.Or(err, k.walk(key, element))
		}
	case map[string]any:
		err = k.inspect(key, value)
		for name, inner := range value {
			err = cmp.Or(err, k.walk(name, inner))
		}
	}
	return err
}

func (k secrets) inspect(key string, object map[string]any) error {
	names := func(ids []string, field string) bool {
		id, _ := object[field].(string)
		return slices.Contains(ids, id)
	}
	var forbidden []string
	if names(k.concealed, "id") || names(k.concealed, "target_id") {
		forbidden = append(forbidden, "hp", "hp_max", "temp_hp", "ac", "speed", "hp_after", "temp_hp_after", "template", "weapon_ids", "spell_ids",
			"feature_ids", "resources", "items", "figures", "target_number", "hit_chance", "fail_chance", "expected_damage")
	}
	if names(k.concealed, "actor_id") {
		forbidden = append(forbidden, "budget", "resource_id", "weapon_ids")
		if roll, _ := object["roll"].(map[string]any); roll["modifiers"] != nil || roll["dice"] != nil {
			forbidden = append(forbidden, "roll")
		}
	}
	if names(k.concealed, "source_id") {
		if forbidden = append(forbidden, "dc", "dice"); strings.Contains(fmt.Sprint(object["parts"]), "sides") {
			forbidden = append(forbidden, "parts")
		}
	}
	if names(k.others, "id") || names(k.others, "actor_id") {
		forbidden = append(forbidden, "orders", "options", "default_option_id")
	}
	if names(k.enemies, "actor_id") && strings.HasPrefix(key, "prompt") {
		forbidden = append(forbidden, "actor_id")
	}
	if strings.HasPrefix(key, "residual_") {
		forbidden = append(forbidden, k.concealed...)
	}
	if i := slices.IndexFunc(forbidden, func(name string) bool { return object[name] != nil }); i >= 0 {
		return fmt.Errorf("%s has %s: %v", key, forbidden[i], object)
	}
	return nil
}
