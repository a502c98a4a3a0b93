package replay

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// Print tells the result to a person.
func (r *Result) Print(out io.Writer) error {
	var lines []string
	say := func(format string, args ...any) {
		lines = append(lines, wording.Printable(fmt.Sprintf(format, args...)))
	}
	for _, version := range r.OtherRules {
		say("The file was played by rules version %s, and this is %q, so events may differ for that reason alone.", refusal.Quote(version), engine.RulesVersion())
	}
	if r.SeedHash == "" {
		say("The dice come from the start's rng_seed, and no hash was checked.")
	} else {
		say("The seed gives the hash %s.", r.SeedHash)
	}
	if d := r.Difference; d == nil {
		say("All %d events of %d commands are as recorded.", r.Events, r.Commands)
	} else {
		say("Event %d differs, in command %d (%s).", d.Seq, r.Commands+1, d.Call)
		d.tell(say, "recorded", d.Recorded)
		if d.Refusal != nil {
			say("  The engine refuses the command: %s", d.Refusal)
		} else {
			d.tell(say, "replayed", d.Played)
		}
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}

// tell gives the JSON too, since two events that differ may have one sentence.
func (d *Difference) tell(say func(string, ...any), side string, event *messages.Event) {
	if event == nil {
		say("  %s: no such event", side)
		return
	}
	told := []*messages.Event{proto.CloneOf(event)}
	narration.Tell(told, d.Names)
	say("  %s: %s", side, told[0].GetSentence())
	say("    %s", compact(event))
}

// MarshalJSON tells the result to a program.
func (r *Result) MarshalJSON() ([]byte, error) {
	report := map[string]any{
		"same": r.Difference == nil, "commands": r.Commands, "events": r.Events, "seed_hash": r.SeedHash,
		"rules_version": engine.RulesVersion(), "other_rules_versions": append([]string{}, r.OtherRules...),
	}
	if d := r.Difference; d != nil {
		difference := map[string]any{"seq": d.Seq, "call": d.Call}
		for side, event := range map[string]*messages.Event{"recorded": d.Recorded, "replayed": d.Played} {
			if event != nil {
				difference[side] = compact(event)
			}
		}
		if d.Refusal != nil {
			difference["refusal"] = d.Refusal.Error()
		}
		report["difference"] = difference
	}
	return json.Marshal(report)
}
