package gateway_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
)

var record = flag.Bool("record", false, "rewrite the answers in docs/frames.md")

// These differ from run to run.
var (
	moment   = regexp.MustCompile(`"\d{4}-\d\d-\d\dT[\d:.]+Z"`)
	seedHash = regexp.MustCompile(`"seed_hash":"[0-9a-f]{64}"`)
)

// TestTheTranscriptIsTrue sends the frames of docs/frames.md, and compares the page with what comes back.
func TestTheTranscriptIsTrue(t *testing.T) {
	s := newStack(t)
	start := gt.Duel("s")
	start.RequestId, start.Party[0].Name = "fight-1", "Brenna"
	gt.Start(t, s.host, start)
	conn, _, err := websocket.Dial(gt.Context(t), s.url+"/v1/ws", nil) //nolint:bodyclose // the body is the socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	path := testbed.Path("docs", "frames.md")
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range strings.Lines(string(page)) {
		if !strings.HasPrefix(line, "← ") {
			got = append(got, line)
		}
		if frame, sent := strings.CutPrefix(strings.TrimSpace(line), "→ "); sent {
			got = append(got, rawSocket{conn}.exchange(t, strings.Replace(frame, "TOKEN", heroToken(t), 1))...)
		}
	}
	if *record {
		err = os.WriteFile(path, []byte(strings.Join(got, "")), 0o600)
	} else if want := slices.Collect(strings.Lines(string(page))); !slices.Equal(got, want) {
		err = fmt.Errorf("the gateway now answers otherwise; if that is meant, run this test with -record:\n%s",
			strings.Join(slices.DeleteFunc(got, func(line string) bool { return slices.Contains(want, line) }), ""))
	}
	if err != nil {
		t.Error(err)
	}
}

// exchange sends a frame as the transcript writes it, and returns the lines of its answer and of any batch that it causes.
func (r rawSocket) exchange(t *testing.T, frame string) (lines []string) {
	t.Helper()
	var binary []byte
	if _, err := fmt.Sscanf(frame, "binary %x", &binary); err == nil {
		r.write(t, websocket.MessageBinary, string(binary))
	} else {
		r.write(t, websocket.MessageText, frame)
	}
	for due := 1; len(lines) < due; {
		kind, data, err := r.conn.Read(gt.Context(t))
		var compact bytes.Buffer
		if kind == websocket.MessageBinary {
			fmt.Fprintf(&compact, "binary %x", data)
		} else if err == nil {
			err = json.Compact(&compact, data)
		}
		if err != nil {
			t.Fatal(err)
		}
		line := "← " + moment.ReplaceAllString(compact.String(), `"2027-01-01T12:00:00Z"`) + "\n"
		line = seedHash.ReplaceAllString(line, `"seed_hash":"`+strings.Repeat("5eed", 16)+`"`)
		if strings.Contains(line, `"through_seq"`) {
			due = 2
		}
		lines = append(lines, line)
	}
	// A batch may come before the answer or after it.
	slices.SortFunc(lines, func(a, b string) int { return strings.Compare(b, a) })
	return lines
}
