package mcpserver

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// prepare reads a request that a session's log will record. It catches up first, so
// that the party is current and the log's next events are this call's.
func (c *call) prepare(ctx context.Context, request proto.Message) (n news, err error) {
	if c.session, err = c.arguments.take("session_id"); err != nil {
		return n, err
	}
	if err := cmp.Or(address.CheckSession(c.sessionID()), c.arguments.with("session_id", c.sessionID()).read(request)); err != nil {
		return n, err
	}
	c.session = c.sessionID()
	return c.catchUpFirst(ctx)
}

// conclude tells a recorded call from the log. The fight's state is repeated only if it has changed.
func (c *call) conclude(ctx context.Context, result func()) {
	n := c.followUp(ctx)
	result()
	if n.fresh || n.more {
		c.sayStatus(n)
	}
}

func (c *call) rollDice(ctx context.Context) error {
	request := &messages.RollDiceRequest{}
	if _, err := c.prepare(ctx, request); err != nil {
		return err
	}
	if len(request.GetGroups()) == 0 {
		return refusal.Missing("groups")
	}
	rolled, err := c.fray.RollDice(ctx, request)
	if err != nil {
		return err
	}
	c.conclude(ctx, func() { c.say("Total: %d", rolled.GetTotal()) })
	return nil
}

func (c *call) resolveCheck(ctx context.Context) error {
	request := &messages.ResolveCheckRequest{}
	n, err := c.prepare(ctx, request)
	if err != nil {
		return err
	}
	if kept, given := &c.book.Party, request.GetMember(); given != nil && !isWritten(given) {
		if n.view != nil && !n.view.GetEnded() && (!slices.Contains(kept.Members.ids(), given.GetId()) || combatant(n.view, given.GetId()) != nil) {
			return c.callCheck(ctx, request, n.view)
		}
		// One who stayed out of the current fight is as it was kept.
		if err := kept.checkFree("member"); err != nil && kept.Fight != c.book.Current {
			return err
		}
		if request.Member, err = kept.complete(given); err != nil {
			return refusal.Under("member", err)
		}
		request.Ruleset = cmp.Or(request.GetRuleset(), kept.Ruleset)
	}
	checked, err := c.fray.ResolveCheck(ctx, request)
	if err != nil {
		return err
	}
	c.conclude(ctx, func() {
		c.say("%s", wording.Join(", ", wording.When(checked.GetRoll() != nil, "Total: %d", checked.GetTotal()),
			wording.When(checked.GetSuccess(), "success"), wording.When(checked.Success != nil && !checked.GetSuccess(), "failure")))
	})
	return nil
}

// checkFields are the tool's names for those of a GM's call for a check.
var checkFields = strings.NewReplacer("commands[0].call_check.target_id", "member.id", "commands[0].call_check.", "")

// callCheck rolls within the fight, where all that is on the creature counts.
func (c *call) callCheck(ctx context.Context, request *messages.ResolveCheckRequest, view *messages.View) error {
	switch id := request.GetMember().GetId(); {
	case !proto.Equal(request.GetMember(), &messages.PartyMemberSpec{Id: id}):
		return refusal.Invalid("member", "a creature in the fight is given by its id alone")
	case len(request.GetActiveEffects()) > 0:
		return refusal.Invalid("active_effects", "a creature in the fight has its own")
	case request.GetRuleset() != "" && request.GetRuleset() != view.GetRuleset():
		return refusal.Invalid("ruleset", "the fight is under %q", view.GetRuleset())
	}
	called := &messages.GmCallCheck{TargetId: request.GetMember().GetId(), Check: request.GetCheck(), Secret: request.GetSecret()}
	_, err := c.fray.SubmitGmCommands(ctx, &messages.SubmitGmCommandsRequest{
		Handle: string(c.book.Current), RequestId: request.GetRequestId(), Commands: []*messages.GmCommand{{Command: &messages.GmCommand_CallCheck{CallCheck: called}}},
	})
	if refused := refusal.From(err); err != nil && refused.GetField() != "" {
		return refusal.Rename(refused, checkFields.Replace(refused.GetField()))
	} else if err != nil {
		return err
	}
	c.sayStatus(c.followUp(ctx))
	return nil
}

// restResponse is the reply to either rest.
type restResponse interface {
	GetParty() []*messages.PartyMemberSpec
}

func (c *call) resolveRest(ctx context.Context) error {
	switch kind, err := c.arguments.take("rest"); {
	case err != nil:
		return err
	case kind == "short":
		request := &messages.ResolveShortRestRequest{}
		return c.rest(ctx, request, &request.Party, &request.Ruleset, func() (restResponse, error) { return c.fray.ResolveShortRest(ctx, request) })
	case kind == "long":
		request := &messages.ResolveLongRestRequest{}
		return c.rest(ctx, request, &request.Party, &request.Ruleset, func() (restResponse, error) { return c.fray.ResolveLongRest(ctx, request) })
	default:
		return refusal.Invalid("rest", `must be "short" or "long"`)
	}
}

// rest reads a request, fills in its members and ruleset from the kept party, and keeps what comes back.
func (c *call) rest(ctx context.Context, request proto.Message, members *[]*messages.PartyMemberSpec, ruleset *string, send func() (restResponse, error)) error {
	kept := &c.book.Party
	_, err := c.prepare(ctx, request)
	if err := cmp.Or(err, kept.checkFree("party")); err != nil {
		return err
	}
	var carried bool
	if *members, carried, err = kept.gather(*members); err != nil {
		return err
	}
	if carried {
		*ruleset = cmp.Or(*ruleset, kept.Ruleset)
	}
	rested, err := send()
	if err != nil {
		return err
	}
	if !carried {
		*kept = party{Ruleset: *ruleset}
	}
	kept.update(roster(*members).ids(), rested.GetParty())
	c.conclude(ctx, func() { c.sayParty(kept.Members) })
	return nil
}
