package gateway_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/api"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const absentHandle = "00.s.000000000000000000000000"

// frameField is the field of a frame that carries a call.
func frameField(call string) string {
	return strings.ToLower(regexp.MustCompile(`(.)([A-Z])`).ReplaceAllString(call, "${1}_$2"))
}

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	start := func(session, hero, bandit string) string {
		return fmt.Sprintf(`{"session_id": %q, "grid_scene": {"width": 5, "height": 5},
			"party": [{"id": "hero", "zone_id": "1,1", "srd": {%s}}], "encounter": [{"template": "bandit", %s}]}`, session, hero, bandit)
	}
	const bandit = `"id": "bandit", "zone_id": "2,1"`
	intent := func(actor, intent string) string {
		return fmt.Sprintf(`{"handle": %q, "actor_id": %q, "intent": {%s}}`, started.GetHandle(), actor, intent)
	}
	socket, binary := s.dialRaw(t, gt.HostToken(t)), []gt.Caller{s.host, s.caller(t, transports[3], gt.HostToken(t))}
	for i, c := range []struct{ name, call, body, code, field string }{
		{"unknown field", "StartCombat", `{"sesion_id": "s"}`, messages.CodeUnknownField, "sesion_id"},
		{"unknown inner field", "StartCombat", start("s", `"hit_points": 3`, bandit), messages.CodeUnknownField, "party[0].srd.hit_points"},
		{"wrong type", "StartCombat", start("s", `"level": "high"`, bandit), messages.CodeInvalidField, "party[0].srd.level"},
		{"duplicate id", "StartCombat", start("s", "", `"id": "hero", "zone_id": "2,1"`), messages.CodeDuplicateID, "encounter[0].id"},
		{"two on a cell", "StartCombat", start("s", "", `"id": "bandit", "zone_id": "1,1"`), messages.CodeCellOccupied, "encounter[0].zone_id"},
		{"unknown weapon carried", "StartCombat", start("s", `"equipment": ["longswrod"]`, bandit), messages.CodeUnknownWeapon, "party[0].srd.equipment[0]"},
		{"no session", "StartCombat", start("", "", bandit), messages.CodeMissingField, "session_id"},
		{"session with a dot", "StartCombat", start("s.t", "", bandit), messages.CodeInvalidField, "session_id"},
		{"session with a star", "StartCombat", start("*", "", bandit), messages.CodeInvalidField, "session_id"},
		{"session with an angle", "StartCombat", start(">", "", bandit), messages.CodeInvalidField, "session_id"},
		{"session with a space", "StartCombat", start("s t", "", bandit), messages.CodeInvalidField, "session_id"},
		{"listing every session", "ListSessionEvents", `{"session_id": "*"}`, messages.CodeInvalidField, "session_id"},
		{"unknown weapon used", "SubmitPlayerIntent", intent("hero", `"intent_type": "attack", "target_id": "bandit", "weapon_id": "spoon"`), messages.CodeUnknownWeapon, "intent.weapon_id"},
		{"not your turn", "SubmitPlayerIntent", intent("bandit", `"intent_type": "pass"`), messages.CodeNotYourTurn, "actor_id"},
		{"unknown handle", "AdvanceMonsterTurn", `{"handle": "` + absentHandle + `"}`, messages.CodeUnknownHandle, "handle"},
		{"handle that is a wildcard", "GetCombat", `{"handle": ">"}`, messages.CodeUnknownHandle, "handle"},
		{"no handle", "EndCombat", `{}`, messages.CodeMissingField, "handle"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := s.post(t, c.call, c.body)
			wantRefusal(t, err, c.code, c.field)

			socket.write(t, websocket.MessageText, fmt.Sprintf(`{"id": %d, %q: %s}`, i+1, frameField(c.call), c.body))
			frame := socket.read(t)
			wantRefusal(t, frame.GetError(), c.code, c.field)
			if int(frame.GetId()) != i+1 {
				t.Errorf("the refusal of frame %d is %v", i+1, frame)
			}

			call, _ := api.Find(c.call)
			if request := call.NewRequest(); wire.JSON.ReadRequest([]byte(c.body), request) == nil {
				for _, send := range binary {
					_, err := send(request)
					wantRefusal(t, err, c.code, c.field)
				}
			}
		})
	}
	if batches := s.batches(t); len(batches) != 1 {
		t.Errorf("%d commands were committed, want only the first start", len(batches))
	}
	want, turns := gt.Undisturbed(t, gt.Duel("s"))
	gt.Same(t, "the fight afterwards", append(started.GetEvents(), gt.Advance(t, s.host, started.GetHandle(), turns)...), want)
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	if _, err := writer.Write([]byte(text)); err != nil || writer.Close() != nil {
		t.Fatal("gzip failed")
	}
	return buffer.String()
}

// unknownNumber is field 99 in protobuf.
const unknownNumber = "\x98\x06\x01"

func TestUnreadableRequests(t *testing.T) {
	s := newStack(t)
	roll := `{"expression": "d6"}`
	padded := func(size int) string { return roll + strings.Repeat(" ", size-len(roll)) }
	if _, err := s.post(t, "RollDice", padded(wire.MaxRequestBytes)); err != nil {
		t.Errorf("a request at the limit: %v", err)
	}
	protobuf, compressed := []string{"Content-Type", "application/proto"}, []string{"Content-Encoding", "gzip"}
	for _, c := range []struct {
		name, call, body string
		header           []string
		code             string
	}{
		{"cut JSON", "RollDice", roll[:9], nil, messages.CodeMalformed},
		{"cut protobuf", "RollDice", "\x0a\x7f", protobuf, messages.CodeMalformed},
		{"unknown number", "RollDice", unknownNumber, protobuf, messages.CodeUnknownField},
		{"one byte too many", "RollDice", padded(wire.MaxRequestBytes + 1), nil, messages.CodeTooLarge},
		{"many bytes too many", "RollDice", padded(wire.MaxRequestBytes + 50_000), nil, messages.CodeTooLarge},
		{"too long once inflated", "RollDice", gzipped(t, padded(8*wire.MaxRequestBytes)), compressed, messages.CodeTooLarge},
		{"unknown call", "CastFireball", "{}", nil, messages.CodeUnknownCall},
		{"call in another spelling", "roll_dice", roll, nil, messages.CodeUnknownCall},
	} {
		if _, err := s.post(t, c.call, c.body, c.header...); !refusal.Is(err, c.code) {
			t.Errorf("%s: got %v, want %s", c.name, err, c.code)
		}
	}
}

func TestUnreadableFramesLeaveTheSocketOpen(t *testing.T) {
	socket := newStack(t).dialRaw(t, gt.HostToken(t))
	const text, binary, noID = websocket.MessageText, websocket.MessageBinary, -1
	for _, c := range []struct {
		name  string
		kind  websocket.MessageType
		frame string
		code  string
		id    int
	}{
		{"cut JSON", text, `{"id": 1, "get_`, messages.CodeMalformed, noID},
		{"no body", text, `{"id": 2}`, messages.CodeMissingField, 2},
		{"unknown call", text, `{"id": 3, "cast_fireball": {}}`, messages.CodeUnknownField, 3},
		{"id as a string", text, `{"id": "4", "cast_fireball": {}}`, messages.CodeUnknownField, 4},
		{"id out of range", text, `{"id": -5, "roll_dice": {}}`, messages.CodeInvalidField, noID},
		{"too long", text, `{"id": 6}` + strings.Repeat(" ", wire.MaxRequestBytes), messages.CodeTooLarge, 6},
		{"cut protobuf", binary, "\x12\x7f", messages.CodeMalformed, noID},
		{"unknown number", binary, "\x08\x08" + unknownNumber, messages.CodeUnknownField, 8},
	} {
		socket.write(t, c.kind, c.frame)
		frame, id := socket.read(t), noID
		if frame.Id != nil {
			id = int(frame.GetId())
		}
		if frame.GetError().GetCode() != c.code || id != c.id {
			t.Errorf("%s: got %v, want %s with the id %d", c.name, frame, c.code, c.id)
		}
	}
	socket.send(t, 9, &messages.RollDiceRequest{Expression: "d6"})
	if frame := socket.read(t); frame.GetRollDice() == nil {
		t.Errorf("a good frame got %v", frame)
	}
}

func TestFrameFarOverTheLimitClosesTheSocket(t *testing.T) {
	socket := newStack(t).dialRaw(t, gt.HostToken(t))
	socket.write(t, websocket.MessageText, strings.Repeat(" ", 2*wire.MaxRequestBytes+2))
	socket.wantClosed(t, websocket.StatusMessageTooBig)
}

func TestNothingFollowsACloseFrame(t *testing.T) {
	s := newStack(t)
	s.node.Close()
	var under net.Conn
	transport := &http.Transport{DialContext: func(ctx context.Context, network, address string) (_ net.Conn, err error) {
		under, err = new(net.Dialer).DialContext(ctx, network, address)
		return under, err
	}}
	conn, _, err := websocket.Dial(gt.Context(t), s.url+"/v1/ws", &websocket.DialOptions{ //nolint:bodyclose // the body is the socket
		HTTPClient: &http.Client{Transport: transport}, HTTPHeader: http.Header{"Authorization": {"Bearer " + gt.HostToken(t)}},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.CloseNow() }()
	// With no node, these are all answered as the socket closes.
	socket := rawSocket{conn}
	for id := range 200 {
		socket.send(t, id, &messages.GetCombatRequest{Handle: absentHandle})
	}
	socket.write(t, websocket.MessageText, strings.Repeat(" ", 2*wire.MaxRequestBytes+2))
	_ = under.SetReadDeadline(time.Now().Add(gt.Patience))
	const finalClose, headerBytes = 0x88, 2
	if sent, err := io.ReadAll(under); len(sent) < headerBytes || sent[0] != finalClose || len(sent) != headerBytes+int(sent[1]) {
		t.Errorf("got %d bytes, %.120q, and %v; want a close frame alone", len(sent), sent, err)
	}
}
