package mcpserver

import (
	"cmp"
	"context"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

func (c *call) lookUp(ctx context.Context) error {
	request := &messages.SearchContentRequest{}
	id, err := c.arguments.take("id")
	if err := cmp.Or(err, c.arguments.read(request)); err != nil {
		return err
	}
	request.Ruleset = cmp.Or(request.GetRuleset(), c.book.Party.Ruleset)
	if id == "" {
		return c.search(ctx, request)
	}
	if request.GetQuery() != "" || request.GetPageToken() != "" {
		return refusal.Invalid("id", "give this, or a query or page_token, not both")
	}
	got, err := c.fray.GetContent(ctx, &messages.GetContentRequest{Ruleset: request.GetRuleset(), Kind: request.GetKind(), Id: id})
	if err != nil {
		return err
	}
	entry := got.GetEntry()
	c.say("%s %s: %s%s", entry.GetKind(), entry.GetId(), entry.GetEnforcement(), wording.Lead("; left to the GM: ", strings.Join(entry.GetUnenforced(), ", ")))
	if len(got.GetDefinition().GetFields()) > 0 {
		c.say("%s", asJSON(got.GetDefinition()))
	}
	return nil
}

func (c *call) search(ctx context.Context, request *messages.SearchContentRequest) error {
	page, err := c.fray.SearchContent(ctx, request)
	if err != nil {
		return err
	}
	c.say("Found %d%s.", page.GetTotal(), wording.Lead(" under ", request.GetRuleset()))
	// An id is its name, near enough.
	var ids groups
	for _, entry := range page.GetEntries() {
		ids.add(entry.GetKind(), entry.GetId()+wording.When(len(entry.GetUnenforced()) > 0, " (%s)", entry.GetEnforcement()))
	}
	for _, group := range ids {
		c.say("%s: %s", group.key, strings.Join(group.items, ", "))
	}
	if token := page.GetNextPageToken(); token != "" {
		c.say(`For more, add "page_token": %q.`, token)
	}
	if request.GetKind() == "" || page.GetTotal() == 0 {
		c.say("The kinds are %s.", strings.Join(page.GetKinds(), ", "))
	}
	return nil
}
