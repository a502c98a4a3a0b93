package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

const (
	passIntent   = "pass"
	attackIntent = "attack"
)

// sentence is a refusal without the path of its field, which a person did not write.
func sentence(refused *messages.Error) string {
	text := strings.TrimPrefix(refused.GetMessage(), refused.GetField()+": ")
	if code := refused.GetCode(); code == messages.CodeMissingField || code == messages.CodeInvalidField || code == messages.CodeTooLarge {
		// These sentences have the field as their subject.
		return strings.TrimPrefix(refused.GetMessage(), "intent.")
	}
	return text
}

var verbs = map[string]string{passIntent: "end the turn", "cast_spell": "cast", "use_feature": "use", "use_item": "use", "legendary_action": "use"}

// label words an intent without its targets.
func (g *game) label(in *messages.Intent) string {
	kind := in.GetIntentType()
	// An attack's spell is a smite, and its item is ammunition.
	thing := wording.When(kind != attackIntent, "%s", cmp.Or(in.GetSpellId(), in.GetItemId(), wording.When(verbs[kind] == "use", "%s", in.GetFeatureId())))
	var through []string
	for _, id := range []string{in.GetSpellId(), in.GetItemId(), in.GetFeatureId()} {
		if id != "" && id != thing {
			through = append(through, id)
		}
	}
	details := wording.Join(", ", strings.Join(through, ", "), in.GetOption(), in.GetSkill(), in.GetTemplate(), in.GetDamageType(), strings.Join(in.GetWith(), ", "),
		wording.When(in.GetKnockOut(), "knock out"), wording.When(in.GetAmount() > 0, "%d", in.GetAmount()), wording.When(in.GetEndTurn(), "then end the turn"),
		wording.When(in.GetTwoHanded(), "two hands"), wording.When(in.GetOffHand(), "off hand"), wording.When(in.GetSlotLevel() > 0, "level %d", in.GetSlotLevel()))
	text := wording.Words(cmp.Or(verbs[kind], kind) + wording.Lead(" ", thing) + wording.Lead(" with ", in.GetWeaponId()) + wording.Lead(" ", in.GetDoorId()) +
		wording.When(details != "", " (%s)", details))
	if readied := in.GetReadied(); readied != nil {
		text += " to " + g.label(readied) + wording.When(in.GetTrigger() != nil, " (%s)", wording.Words(in.GetTrigger().GetType()))
	}
	return text + wording.When(in.GetEffect() != 0, ": %s", g.board.Effect(in.GetEffect()))
}

// aimed words an intent with its targets.
func (g *game) aimed(in *messages.Intent) string {
	return g.label(in) + wording.Lead(": ", wording.Join(", ", g.board.Name(in.GetTargetId()), g.board.Names(in.GetTargetIds()), in.GetTargetZoneId()))
}

var costs = map[string]string{"core": "2 AP", "quick": "1 AP"}

func cost(name string) string { return cmp.Or(costs[name], wording.Words(name)) }

// chances words what an intent would do to one creature.
func chances(t *messages.TargetPreview) string {
	return wording.Join(", ", wording.When(t.HitChance != nil, "%.0f%% to hit", 100*t.GetHitChance()),
		wording.When(t.FailChance != nil, "%.0f%% to fail its save", 100*t.GetFailChance()),
		wording.When(t.GetExpectedDamage() > 0, "%.1f damage", t.GetExpectedDamage()), wording.When(t.GetExpectedHealing() > 0, "%.1f healing", t.GetExpectedHealing()),
		wording.Words(wording.Join(", ", wording.Lead("advantage: ", strings.Join(t.GetAdvantage(), " and ")),
			wording.Lead("disadvantage: ", strings.Join(t.GetDisadvantage(), " and ")), wording.When(t.GetCover() != "", "%s cover", t.GetCover()))))
}

// gist words a preview in one line.
func (t *turn) gist(p *messages.PreviewResponse) string {
	if targets := p.GetTargets(); len(targets) == 1 {
		return t.board.Name(targets[0].GetTargetId()) + wording.Lead(": ", chances(targets[0]))
	}
	var foes, allies []string
	for _, target := range p.GetTargets() {
		if id := target.GetTargetId(); t.ally(id) {
			allies = append(allies, id)
		} else {
			foes = append(foes, id)
		}
	}
	return wording.Join("; ", t.board.Names(foes), wording.Lead("of your side, ", t.board.Names(allies)))
}

func numbered(i int) string { return fmt.Sprintf("%3d", i+1) }
