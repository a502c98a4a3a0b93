package mcpserver

import (
	"encoding/json"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// party is the characters as their last fight or rest left them, kept so that no model retypes them.
type party struct {
	Ruleset string `json:"ruleset"`
	Members roster `json:"members"`
	// Fight is the last that they went into. While they are Fighting, Members is out of date.
	Fight    address.Handle `json:"fight"`
	Fighting bool           `json:"fighting"`
}

type roster []*messages.PartyMemberSpec

// MarshalJSON writes the members as the protocol does.
func (r roster) MarshalJSON() ([]byte, error) {
	list := make([]json.RawMessage, len(r))
	for i, member := range r {
		list[i] = json.RawMessage(asJSON(member))
	}
	return json.Marshal(list)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (r *roster) UnmarshalJSON(data []byte) error {
	var list []json.RawMessage
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	for _, written := range list {
		member := &messages.PartyMemberSpec{}
		if err := wire.JSON.Unmarshal(written, member); err != nil {
			return err
		}
		*r = append(*r, member)
	}
	return nil
}

func (r roster) ids() (ids []string) {
	for _, member := range r {
		ids = append(ids, member.GetId())
	}
	return ids
}

// isWritten reports whether a member is given in full, and not by the id of a kept one.
func isWritten(member *messages.PartyMemberSpec) bool {
	return member.GetTemplate() != "" || member.GetSrd() != nil || member.GetRazor() != nil
}

func (p *party) checkFree(field string) error {
	if p.Fighting {
		return refusal.New(messages.CodeNotAllowed, field, "the party is still in the fight %s; call end_combat first", p.Fight)
	}
	return nil
}

// complete returns the kept member that an id stands for, changed by whatever else is given.
func (p *party) complete(given *messages.PartyMemberSpec) (*messages.PartyMemberSpec, error) {
	ids := p.Members.ids()
	i := slices.Index(ids, given.GetId())
	if i < 0 {
		// The engine would seat a blank sheet, and so hide a misspelt id or raise the dead.
		return nil, refusal.New(messages.CodeUnknownCreature, "id", "%s has no template or sheet, and is no living member of the kept party%s",
			refusal.Quote(given.GetId()), refusal.Suggest(given.GetId(), ids))
	}
	member := proto.CloneOf(p.Members[i])
	if given.GetOrders() != nil {
		member.Orders = nil
	}
	proto.Merge(member, given)
	return member, nil
}

// gather returns the members that a list stands for: all who are kept, if it is empty.
// It also reports whether any of them was kept.
func (p *party) gather(given roster) (members roster, carried bool, err error) {
	if carried = len(given) == 0 || slices.ContainsFunc(given, func(m *messages.PartyMemberSpec) bool { return !isWritten(m) }); !carried {
		return given, false, nil
	}
	if err := p.checkFree("party"); err != nil {
		return nil, false, err
	}
	if len(given) == 0 && len(p.Members) == 0 {
		return nil, false, refusal.New(messages.CodeMissingField, "party", "is required, since no living party is kept")
	}
	if len(given) == 0 {
		return slices.Clone(p.Members), true, nil
	}
	for i, member := range given {
		if !isWritten(member) {
			if member, err = p.complete(member); err != nil {
				return nil, false, refusal.Under(refusal.Index("party", i), err)
			}
		}
		members = append(members, member)
	}
	return members, true, nil
}

// update puts the survivors in place of those who went. Any who stayed behind are as they were.
func (p *party) update(went []string, survivors roster) {
	stayed := slices.DeleteFunc(p.Members, func(m *messages.PartyMemberSpec) bool { return slices.Contains(went, m.GetId()) })
	p.Members = slices.Concat(survivors, stayed)
}

// follow takes the party back from its fight, once. A rewind can send it there again.
func (p *party) follow(handle address.Handle, view *messages.View) {
	if handle != p.Fight {
		return
	}
	if view.GetEnded() && p.Fighting {
		went := roster(view.GetOutcome().GetParty()).ids()
		for _, death := range view.GetOutcome().GetDeaths() {
			went = append(went, death.GetId())
		}
		p.update(went, view.GetOutcome().GetParty())
	}
	p.Ruleset, p.Fighting = view.GetRuleset(), !view.GetEnded()
}

func (t *text) sayParty(members roster) {
	if len(members) == 0 {
		t.say("Nobody of the party is left.")
		return
	}
	t.say("The party is kept for resolve_rest, resolve_check and start_combat:")
	for _, m := range members {
		state := ""
		if m.GetRazorState() != nil {
			state = asJSON(m.GetRazorState())
		}
		t.say("- %s: %s", word(m.GetId()), wording.Join("; ",
			wording.When(m.Hp != nil, "%d HP", m.GetHp()), wording.When(m.GetTempHp() > 0, "%d temporary", m.GetTempHp()), wording.When(m.GetStable(), "stable"),
			wording.When(m.GetExhaustion() > 0, "exhaustion %d", m.GetExhaustion()), words(m.GetConditions()),
			counts(m.GetResources(), nil), wording.Lead("carries ", counts(m.GetItems(), nil)), wording.When(state != "{}", "%s", state)))
	}
}
