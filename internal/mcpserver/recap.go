package mcpserver

import (
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// maxSceneBytes bounds the map that a recap spells out.
const maxSceneBytes = 4 << 10

// sayRecap tells the whole state of the current fight.
func (c *call) sayRecap(n news) {
	if view := n.view; view != nil {
		c.say("Fight %s, under %s, at event %d.", c.book.Current, view.GetRuleset(), view.GetSeq())
		c.sayScene(view)
		c.say("In order of turns:")
		for _, id := range view.GetOrder() {
			if creature := combatant(view, id); creature != nil {
				c.say("- %s", describeCreature(creature))
			}
		}
		for _, effect := range view.GetEffects() {
			c.say("Effect %d: %s", effect.GetId(), describeEffect(effect))
		}
		for _, item := range view.GetGroundItems() {
			c.say("On the ground%s: %s %d", wording.Lead(" at ", word(item.GetZoneId())), word(item.GetItemId()), item.GetQuantity())
		}
	}
	n.fresh = true
	c.sayStatus(n)
}

func combatant(view *messages.View, id string) *messages.CombatantView {
	if i := slices.IndexFunc(view.GetCombatants(), func(c *messages.CombatantView) bool { return c.GetId() == id }); i >= 0 {
		return view.GetCombatants()[i]
	}
	return nil
}

func (t *text) sayScene(view *messages.View) {
	var scene proto.Message = view.GetSceneZones()
	size := fmt.Sprintf("%d zones", len(view.GetSceneZones().GetZones()))
	if grid := view.GetGridScene(); grid != nil {
		scene, size = grid, fmt.Sprintf("%d by %d squares", grid.GetWidth(), grid.GetHeight())
	} else if view.GetSceneZones() == nil {
		return
	}
	if written := asJSON(scene); len(written) <= maxSceneBytes {
		t.say("Map: %s", written)
	} else {
		t.say("Map: %s, with too much detail to list; legal_actions tells where a creature can go.", size)
	}
}

// describeCreature leaves out each figure that is hidden from the viewer.
func describeCreature(c *messages.CombatantView) string {
	who := fmt.Sprintf("%s%s (%s)", word(c.GetId()), wording.When(c.GetName() != c.GetId(), " %q", c.GetName()), word(c.GetSide()))
	if c.GetDead() || c.GetDeparture() != "" {
		return who + ": " + wording.Join(", ", wording.When(c.GetDead(), "dead"), c.GetDeparture())
	}
	health, saves := c.GetHealth(), c.GetDeathSaves()
	if c.Hp != nil {
		health = fmt.Sprintf("%d/%d HP%s", c.GetHp(), c.GetHpMax(), wording.When(c.GetTempHp() > 0, " and %d temporary", c.GetTempHp()))
	}
	return who + wording.Lead(" at ", word(c.GetZoneId())) + wording.When(c.GetAltitude() > 0, ", %d up", c.GetAltitude()) + ": " + wording.Join("; ",
		wording.Join(", ", health, wording.When(c.Ac != nil, "AC %d", c.GetAc()), counts(c.GetFigures(), nil)),
		wording.Join(" ", words(c.GetConditions()), wording.When(c.GetHidden() && !slices.Contains(c.GetConditions(), "hidden"), "hidden")),
		wording.When(saves.GetStable(), "stable"), wording.When(saves != nil && !saves.GetStable(), "death saves: %d passed, %d failed", saves.GetSuccesses(), saves.GetFailures()),
		wording.When(c.GetExhaustion() > 0, "exhaustion %d", c.GetExhaustion()), counts(c.GetResources(), c.GetResourceMaximums()),
		wording.Lead("holds ", words(c.GetHeld())), wording.Lead("played by ", word(c.GetController())))
}

func describeEffect(e *messages.ActiveEffect) string {
	return e.GetEffectId() + wording.When(e.GetOption() != "", " (%s)", word(e.GetOption())) + wording.Lead(" on ", word(e.GetTargetId())) +
		wording.When(e.GetArea() != nil, " in %s", asJSON(e.GetArea())) + wording.Lead(" from ", word(e.GetSourceId())) +
		wording.When(e.GetEnds() != nil, ", until round %d", e.GetEnds().GetRound())
}

// sayStatus tells what the fight waits for, or how it has ended.
func (c *call) sayStatus(n news) {
	view := n.view
	switch {
	case n.more:
		c.say("More has happened than one result tells. Call get_combat for the rest before you act.")
		return
	case view == nil:
		return
	case view.GetEnded() && n.fresh:
		c.sayOutcome(view.GetOutcome())
	case view.GetEnded():
		c.say("The fight is over: %s.", view.GetOutcome().GetEndedReason())
	case view.GetCurrentActorId() == "":
		c.say("Round %d: the turn of someone unseen.", view.GetRound())
	default:
		actor := combatant(view, view.GetCurrentActorId())
		c.say("Round %d, turn of %s (%s)%s.%s", view.GetRound(), word(actor.GetId()), word(actor.GetSide()), wording.Lead(", with ", describeBudget(view.GetBudget())),
			wording.When(n.automatic, " The server will play it: call get_combat to hear how."))
	}
	if view.GetPaused() {
		c.say("The fight is paused.")
	}
	if prompt := view.GetPrompt(); prompt != nil {
		c.sayPrompt(prompt)
	}
	for _, r := range view.GetRulings() {
		c.say("Open ruling_id %d (%s%s%s)%s", r.GetId(), r.GetKind(), wording.Lead(" by ", word(r.GetActorId())), wording.Lead(" on ", word(r.GetTargetId())),
			wording.When(r.GetText() != "", ": %q", r.GetText()))
	}
}

func describeBudget(b *messages.Budget) string {
	left := func(name string, count int32) string { return wording.When(count > 0, "%s %d", name, count) }
	return wording.Join(", ", left("action_points", b.GetActionPoints()), left("actions", b.GetActions()), left("attacks", b.GetAttacks()),
		left("bonus_actions", b.GetBonusActions()), left("movement", b.GetMovement()))
}

func (t *text) sayPrompt(p *messages.Prompt) {
	if p.GetActorId() == "" {
		t.say("The fight waits for another's decision.")
		return
	}
	var options []string
	for _, o := range p.GetOptions() {
		// An id mostly spells out its option.
		detail := func(lead, value string) string {
			return wording.When(value != "" && !strings.Contains(o.GetId(), value), "%s%s", lead, word(value))
		}
		details := wording.Join(" ", detail("", o.GetReactionId()), detail("", o.GetOption()), detail("with ", o.GetWeaponId()), detail("to ", o.GetZoneId()),
			wording.When(o.GetSlotLevel() > 0, "slot %d", o.GetSlotLevel()))
		options = append(options, word(o.GetId())+wording.When(details != "", " (%s)", details))
	}
	t.say("Waiting for answer_prompt: prompt_id %d, actor_id %s%s, trigger %s%s.%s%s", p.GetId(), word(p.GetActorId()),
		wording.Lead(" for ", word(p.GetCreatureId())), p.GetTrigger(), wording.When(p.GetSubjectId() != "", " (%s)", word(p.GetSubjectId())),
		wording.Lead(" option_id: ", strings.Join(options, " | ")), wording.When(p.GetDefaultOptionId() != "", "; by default %s.", word(p.GetDefaultOptionId())))
}

func (c *call) sayOutcome(o *messages.Outcome) {
	var dead, loot, effects []string
	for _, death := range o.GetDeaths() {
		dead = append(dead, death.GetId())
	}
	for _, drop := range o.GetLootDrops() {
		loot = append(loot, fmt.Sprintf("%s %d", word(drop.GetItemId()), drop.GetQuantity()))
	}
	for _, effect := range o.GetActiveEffects() {
		effects = append(effects, asJSON(effect))
	}
	c.say("The fight is over: %s.", wording.Join("; ", o.GetEndedReason(), wording.When(o.GetXp() > 0, "%d XP", o.GetXp()),
		wording.Lead("dead: ", words(dead)), wording.Lead("loot: ", strings.Join(loot, ", "))))
	if len(effects) > 0 {
		c.say("These last on only if you give them as active_effects: [%s]", strings.Join(effects, ","))
	}
	if kept := &c.book.Party; kept.Fight == c.book.Current {
		c.sayParty(kept.Members)
	}
}
