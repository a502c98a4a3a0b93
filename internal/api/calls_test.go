package api

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func TestEveryCallHasAConstant(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "../../messages/subjects.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	got, want := map[string]string{}, map[string]string{}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && strings.HasPrefix(spec.Names[0].Name, "Call") {
			got[spec.Names[0].Name] = spec.Values[0].(*ast.BasicLit).Value
		}
	}
	for _, call := range Calls {
		want["Call"+call.Name] = strconv.Quote(call.Name)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the constants are\n%v\nand the service needs\n%v", got, want)
	}
}

func TestEveryCallIsFoundByNameAndByRequest(t *testing.T) {
	for _, call := range Calls {
		if found, err := Find(call.Name); found != call || Of(call.NewRequest()) != call {
			t.Errorf("%s is not found (%v)", call.Name, err)
		}
		if Of(call.NewResponse()) != nil {
			t.Errorf("the response of %s passes for a request", call.Name)
		}
	}
}

func TestFindTakesSnakeCaseAndSuggests(t *testing.T) {
	call, err := Find("start_combat")
	if err != nil || call.Route() != "/fray.v1.CombatService/StartCombat" || call.OnCombat() {
		t.Errorf("got %v, %v", call, err)
	}
	if _, err := Find("StartCombta"); !refusal.Is(err, messages.CodeUnknownCall) || !strings.Contains(err.Error(), `did you mean "StartCombat"`) {
		t.Errorf("got %v", err)
	}
}

func TestEveryCallOnACombatTakesSeenSeq(t *testing.T) {
	for _, call := range Calls {
		if field := call.request.Descriptor().Fields().ByName("seen_seq"); call.OnCombat() && (field == nil || !field.HasPresence()) {
			t.Errorf("%s has no optional seen_seq", call.Name)
		}
	}
}

func TestAnyReplyCanBeReadAsAnErrorReply(t *testing.T) {
	reserved := new(messages.ErrorReply).ProtoReflect().Descriptor().Fields().ByName("error")
	for _, call := range Calls {
		if fields := call.response.Descriptor().Fields(); fields.ByNumber(reserved.Number()) != nil || fields.ByName(reserved.Name()) != nil {
			t.Errorf("the response of %s uses the name or number of ErrorReply.error", call.Name)
		}
	}
}
