package actors

import (
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func TestAnEncounterFileIsReadIntoAStrictStart(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	const file = "\ufeffsessionId: s\r\nparty: [{id: Ann, template: Knight}]\r\nencounter:\r\n  - id: foe\r\n    template: Goblin Warrior # the boss\r\n"
	start := b.ok(&messages.ReadEncounterRequest{Name: "cave.yaml", File: []byte(file)}).(*messages.ReadEncounterResponse).GetStart()
	wantEqual(t, "the template", start.GetEncounter()[0].GetTemplate(), "goblin-warrior")
	b.ok(start)
	start.Encounter[0].Template = "Goblin Warrior"
	b.refused(start, messages.CodeUnknownContent, "encounter[0].template")

	for _, c := range []struct{ name, file, want string }{
		{"cave.yaml", strings.Replace(file, "Goblin", "Gobin", 1), `cave.yaml:5: encounter[0].template: no template "gobin-warrior"; did you mean "goblin-warrior"?`},
		{"cave.json", "{\n\"party\": [],\n}", "cave.json:2: is not JSON: no comma may come before }"},
		{"", file + "    name: Andr\xe9", "unnamed:6: the byte 0xE9 is not UTF-8, and may be Windows-1252; save the file as UTF-8"},
		{"cave.yaml", "", "cave.yaml: is empty"},
	} {
		_, err := b.begin(&messages.ReadEncounterRequest{Name: c.name, File: []byte(c.file)})()
		wantRefusal(t, err, messages.CodeInvalidField, "file")
		wantEqual(t, "the sentence", refusal.From(err).GetMessage(), "file: "+c.want)
	}
	b.refused(&messages.ReadEncounterRequest{Name: "\x1b[2J", File: []byte(file)}, messages.CodeInvalidField, "name")
}
