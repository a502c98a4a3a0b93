package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// triggers word what a prompt is about, with SUBJECT for the other creature.
var triggers = map[string]string{
	"leaves_reach": "SUBJECT is leaving its reach", "is_hit": "it is hit by SUBJECT", "hits": "it has hit SUBJECT",
	"targeted": "SUBJECT targets it", "spell_cast": "SUBJECT is casting a spell", "ready": "SUBJECT has set off its readied action",
	"attacked": "SUBJECT attacks it", "defended": "it has defended against SUBJECT", "falling": "it is about to fall",
}

// answer puts a prompt to the person.
func (g *game) answer(ctx context.Context, prompt *messages.Prompt) error {
	g.input.ahead, g.notice = nil, ""
	subject := g.board.Name(prompt.GetSubjectId())
	about := strings.ReplaceAll(triggers[prompt.GetTrigger()], "SUBJECT", cmp.Or(subject, "someone"))
	g.look(prompt.GetActorId())
	g.page.Line("A decision for %s: %s. %s", g.board.Name(cmp.Or(prompt.GetCreatureId(), prompt.GetActorId())),
		cmp.Or(about, wording.Join(", ", wording.Words(prompt.GetTrigger()), subject)), board.TimeLeft(g.state.GetCountdowns()))
	options := prompt.GetOptions()
	rows := make([][]string, len(options))
	for i, o := range options {
		rows[i] = []string{numbered(i), g.option(o), wording.When(o.GetId() == prompt.GetDefaultOptionId(), "(the default)")}
	}
	g.page.Table(rows)
	for {
		word, err := g.ask(ctx, "Which (a number, or Enter for the default)?")
		if err != nil && !errors.Is(err, errBack) {
			return err
		}
		switch i, ok := number(word, len(options)); {
		case err != nil:
			g.object("The fight waits for this answer.")
		case ok:
			return g.send(ctx, prompt, options[i].GetId())
		case word == "" || word == "ai":
			return g.send(ctx, prompt, "")
		case slices.ContainsFunc(options, func(o *messages.PromptOption) bool { return o.GetId() == word }):
			return g.send(ctx, prompt, word)
		default:
			g.objectTo(word, "one of the choices")
		}
	}
}

func (g *game) option(o *messages.PromptOption) string {
	return wording.Words(cmp.Or(o.GetReactionId(), o.GetId())+wording.Lead(": ", o.GetOption())+wording.Lead(" with ", o.GetWeaponId())) +
		wording.Lead(" on ", g.board.Name(o.GetTargetId())) + wording.Lead(" to ", o.GetZoneId()) + wording.When(o.GetSlotLevel() > 0, " (level %d)", o.GetSlotLevel())
}

// send answers a prompt, with its default if there is no option.
func (g *game) send(ctx context.Context, prompt *messages.Prompt, optionID string) error {
	_, err := g.fray.AnswerPrompt(ctx, &messages.AnswerPromptRequest{
		Handle: g.handle, SeenSeq: new(g.view().GetSeq()), ActorId: prompt.GetActorId(), PromptId: prompt.GetId(), OptionId: optionID,
	})
	return err
}
