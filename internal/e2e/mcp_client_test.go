package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
)

// model uses a "combatctl mcp" process through the SDK's client.
type model struct {
	t       *testing.T
	session *mcp.ClientSession
	command *exec.Cmd
	stderr  transcript
	// heard is every line of every result.
	heard []string
}

func mcpCommand(t *testing.T, tempDir string, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.Command(testbed.Program(t, "combatctl"), append([]string{"mcp"}, args...)...)
	command.Env, command.Dir = testbed.Environ("TMPDIR="+tempDir), t.TempDir()
	return command
}

func startModel(t *testing.T, args ...string) *model {
	t.Helper()
	m := &model{t: t, command: mcpCommand(t, t.TempDir(), args...)}
	m.command.Stderr = &m.stderr
	var err error
	transport := &mcp.CommandTransport{Command: m.command, TerminateDuration: gt.Patience}
	if m.session, err = mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil).Connect(gt.Context(t), transport, nil); err != nil {
		t.Fatalf("%v\n%s", err, &m.stderr)
	}
	t.Cleanup(func() { _ = m.session.Close() })
	return m
}

// leave closes the server's input, which must end it with 0 and nothing logged.
func (m *model) leave() {
	m.t.Helper()
	if err := m.session.Close(); err != nil || m.command.ProcessState.ExitCode() != 0 || strings.Contains(m.stderr.String(), `"ERROR"`) {
		m.t.Fatalf("the server did not end cleanly: %v, %v\n%s", err, m.command.ProcessState, &m.stderr)
	}
}

func (m *model) try(tool, arguments string) (result said, refused bool) {
	m.t.Helper()
	got, err := m.session.CallTool(gt.Context(m.t), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		m.t.Fatalf("%s %s: %v\n%s", tool, arguments, err, &m.stderr)
	}
	text := got.Content[0].(*mcp.TextContent).Text
	m.t.Logf("> %s %.300s\n%.3000s", tool, arguments, text)
	m.heard = append(m.heard, strings.Split(text, "\n")...)
	return said{m.t, text}, got.IsError
}

func (m *model) call(tool, format string, args ...any) said {
	m.t.Helper()
	result, refused := m.try(tool, fmt.Sprintf(format, args...))
	if refused {
		m.t.Fatalf("%s was refused: %s", tool, result.text)
	}
	return result
}

func (m *model) refused(tool, arguments, code, field string) said {
	m.t.Helper()
	result, refused := m.try(tool, arguments)
	if want := fmt.Sprintf("Refused (code %s, field %s): ", code, field); !refused || !strings.HasPrefix(result.text, want) {
		m.t.Errorf("%s %.200s: got %q (an error: %t), want %q", tool, arguments, result.text, refused, want)
	}
	return result
}

// playOut has the AI play every turn, and gives each prompt its default.
func (m *model) playOut(last said) said {
	m.t.Helper()
	for range 200 {
		switch {
		case strings.Contains(last.text, "The fight is over"):
			return last
		case strings.Contains(last.text, "Waiting for answer_prompt"):
			last = m.call("answer_prompt", `{"prompt_id": %s, "actor_id": %q}`, last.find(`prompt_id (\d+)`), last.find(`actor_id ([\w-]+)`))
		default:
			last = m.call("advance_monster_turn", `{}`)
		}
	}
	m.t.Fatal("the fight does not end")
	return last
}

// said is the text of a result.
type said struct {
	t    *testing.T
	text string
}

func (s said) has(phrases ...string) said {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(s.text, phrase) {
			s.t.Errorf("no %q in:\n%s", phrase, s.text)
		}
	}
	return s
}

func (s said) lacks(phrase string) said {
	s.t.Helper()
	if strings.Contains(s.text, phrase) {
		s.t.Errorf("%q in:\n%s", phrase, s.text)
	}
	return s
}

// find returns a pattern's first group.
func (s said) find(pattern string) string {
	s.t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(s.text)
	if match == nil {
		s.t.Fatalf("no %s in:\n%s", pattern, s.text)
	}
	return match[1]
}
