// Package bus is the sender's side of NATS: it connects, and makes calls on
// combat nodes. It checks no token.
package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// callTimeout is a little more than a node waits for the journal.
const callTimeout = 5 * time.Second

// Connect dials NATS, and redials for ever once it has been connected. Nothing
// is buffered while it is away: a late command helps nobody, and a sender resends.
func Connect(serverURL, name string, log *slog.Logger) (*nats.Conn, error) {
	conn, err := nats.Connect(serverURL, nats.Name(name),
		nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond), nats.ReconnectBufSize(-1),
		nats.PingInterval(time.Second), nats.MaxPingsOutstanding(3),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("disconnected from NATS", "error", err)
			}
		}),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("reconnected to NATS") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS error", "error", err) }),
	)
	// The URL may hold a password, so the flag is named in its place.
	if _, quotesURL := errors.AsType[*url.Error](err); quotesURL {
		return nil, errors.New("--nats is not a URL such as nats://user:password@127.0.0.1:4222; percent-encode any punctuation in a password")
	}
	if err != nil {
		return nil, fmt.Errorf("connect to the server that --nats names: %w", err)
	}
	return conn, nil
}

// Call sends a request to a node, on behalf of caller, and returns its response.
// The error is always a *messages.Error.
func Call(ctx context.Context, conn *nats.Conn, caller string, request proto.Message) (proto.Message, error) {
	call := api.Of(request)
	message := nats.NewMsg(messages.APISubject(call.Name))
	if call.OnCombat() {
		handle, err := address.ParseHandle(api.EnvelopeOf(request).Handle)
		if err != nil {
			return nil, err
		}
		message.Subject = messages.CombatSubject(string(handle), call.Name)
	}
	message.Header.Set(messages.HeaderContentType, messages.ContentTypeProtobuf)
	message.Header.Set(messages.HeaderCaller, caller)
	var err error
	if message.Data, err = proto.Marshal(request); err != nil {
		return nil, refusal.New(messages.CodeMalformed, "", "the request holds text that is not UTF-8")
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	reply, err := conn.RequestMsgWithContext(ctx, message)
	switch {
	case errors.Is(err, nats.ErrMaxPayload):
		return nil, refusal.New(messages.CodeTooLarge, "", "the request is larger than NATS's max_payload")
	case err != nil:
		return nil, refusal.New(messages.CodeUnavailable, "", "no combat node answered, so the outcome is unknown; resend unchanged")
	default:
		return readReply(call, reply)
	}
}

func readReply(call *api.Call, reply *nats.Msg) (proto.Message, error) {
	if reply.Header.Get(messages.HeaderErrorCode) == "" {
		if response := call.NewResponse(); wire.Protobuf.Unmarshal(reply.Data, response) == nil {
			return response, nil
		}
	} else if failed := new(messages.ErrorReply); wire.Protobuf.Unmarshal(reply.Data, failed) == nil && failed.GetError() != nil {
		return nil, failed.GetError()
	}
	return nil, refusal.New(messages.CodeUnavailable, "", "the node's reply could not be read; resend unchanged")
}
