package gateway

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"net/http"

	"connectrpc.com/connect"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// payload is a request as it arrived. Decoding waits for the handler, so that
// its refusals have the same codes and wording as on every other transport.
type payload struct {
	format wire.Format
	data   []byte
}

// answer is a response of any call.
type answer struct{ message proto.Message }

// codec implements connect.Codec for payloads and answers.
type codec struct {
	name   string
	format wire.Format
}

func (c codec) Name() string { return c.name }

func (c codec) Marshal(value any) ([]byte, error) {
	if a, ok := value.(*answer); ok {
		value = a.message
	}
	return c.format.Marshal(value.(proto.Message))
}

func (c codec) Unmarshal(data []byte, value any) error {
	*value.(*payload) = payload{format: c.format, data: bytes.Clone(data)}
	return nil
}

// readLimit is one byte more than a request may have, so that the refusal of a
// long one is ours.
const readLimit = wire.MaxRequestBytes + 1

// inflater stops at readLimit, however much a short request would inflate to.
type inflater struct {
	gzip.Reader
	rest io.Reader
}

func (i *inflater) Reset(compressed io.Reader) error {
	i.rest = io.LimitReader(&i.Reader, readLimit)
	return i.Reader.Reset(compressed)
}

func (i *inflater) Read(data []byte) (int, error) { return i.rest.Read(data) }

// claimsKey finds the bearer's claims in a call's context.
type claimsKey struct{}

func (g *gateway) connectHandler(call *api.Call) http.Handler {
	handler := connect.NewUnaryHandler(call.Route(),
		func(ctx context.Context, r *connect.Request[payload]) (*connect.Response[answer], error) {
			response, err := g.callOverConnect(ctx, call, r)
			if err != nil {
				return nil, connectError(err)
			}
			return connect.NewResponse(&answer{response}), nil
		},
		connect.WithCodec(codec{"proto", wire.Protobuf}), connect.WithCodec(codec{"json", wire.JSON}),
		connect.WithCodec(codec{"json; charset=utf-8", wire.JSON}),
		connect.WithReadMaxBytes(readLimit), connect.WithCompressMinBytes(8<<10),
		connect.WithCompression("gzip",
			func() connect.Decompressor { return &inflater{} }, func() connect.Compressor { return gzip.NewWriter(io.Discard) }),
	)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// curl -d labels JSON as a form. No cookie authorises a call, so taking it is safe.
		if kind := r.Header.Get("Content-Type"); kind == "" || kind == "application/x-www-form-urlencoded" {
			r.Header.Set("Content-Type", messages.ContentTypeJSON)
		}
		claims, err := g.authenticate(r.Context(), auth.Bearer(r.Header.Get("Authorization")))
		if err == nil {
			err = g.spend(claims)
		}
		if err != nil {
			writeError(w, r, err)
			return
		}
		r = r.WithContext(context.WithValue(r.Context(), claimsKey{}, claims))
		r.Body = struct {
			io.Reader
			io.Closer
		}{io.LimitReader(r.Body, readLimit), r.Body}
		handler.ServeHTTP(w, r)
	})
}

func (g *gateway) callOverConnect(ctx context.Context, call *api.Call, r *connect.Request[payload]) (proto.Message, error) {
	request := call.NewRequest()
	if err := r.Msg.format.ReadRequest(r.Msg.data, request); err != nil {
		return nil, err
	}
	// The body may have come long after the token.
	claims := ctx.Value(claimsKey{}).(*auth.Claims)
	if err := g.verifier.Check(claims); err != nil {
		return nil, err
	}
	return g.call(ctx, claims, request, false)
}

func refuseUnknownCall(w http.ResponseWriter, r *http.Request) {
	call, err := api.Find(r.PathValue("call"))
	if err == nil {
		err = refusal.New(messages.CodeUnknownCall, "", "the route of this call is %s", call.Route())
	}
	writeError(w, r, err)
}

// writeError answers outside a Connect handler, in Connect's form.
func writeError(w http.ResponseWriter, r *http.Request, err error) {
	_ = connect.NewErrorWriter().Write(w, r, connectError(err)) // fails only if the client has gone
}

// connectCodes holds the codes that are not a rule's refusal.
var connectCodes = map[string]connect.Code{
	messages.CodeMalformed:        connect.CodeInvalidArgument,
	messages.CodeUnknownField:     connect.CodeInvalidArgument,
	messages.CodeMissingField:     connect.CodeInvalidArgument,
	messages.CodeInvalidField:     connect.CodeInvalidArgument,
	messages.CodeTooLarge:         connect.CodeInvalidArgument,
	messages.CodeDuplicateID:      connect.CodeInvalidArgument,
	messages.CodeUnknownContent:   connect.CodeInvalidArgument,
	messages.CodeUnknownWeapon:    connect.CodeInvalidArgument,
	messages.CodeUnknownCreature:  connect.CodeInvalidArgument,
	messages.CodeUnknownCall:      connect.CodeNotFound,
	messages.CodeUnknownHandle:    connect.CodeNotFound,
	messages.CodeUnknownFeed:      connect.CodeNotFound,
	messages.CodeRequestIDReused:  connect.CodeAlreadyExists,
	messages.CodeUnauthenticated:  connect.CodeUnauthenticated,
	messages.CodePermissionDenied: connect.CodePermissionDenied,
	messages.CodeOverloaded:       connect.CodeResourceExhausted,
	messages.CodeJournalFull:      connect.CodeResourceExhausted,
	messages.CodeUnavailable:      connect.CodeUnavailable,
	messages.CodeInternal:         connect.CodeInternal,
}

// connectError carries Fray's code in a header, and the whole Error as a detail.
func connectError(err error) *connect.Error {
	refused := refusal.From(err)
	code, listed := connectCodes[refused.GetCode()]
	if !listed {
		code = connect.CodeFailedPrecondition
	}
	out := connect.NewError(code, errors.New(refused.GetMessage()))
	out.Meta().Set(messages.HeaderErrorCode, refused.GetCode())
	if detail, err := connect.NewErrorDetail(refused); err == nil {
		out.AddDetail(detail)
	}
	return out
}
