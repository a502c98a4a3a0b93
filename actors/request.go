package actors

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const (
	combatPrefix = "fray.combat."
	// defaultCaller is also the subject of a host's token that names none.
	defaultCaller  = "host"
	maxCallerBytes = 256
	// headerForwarded marks a call that a node has passed on, and holds the
	// request_id that it minted, or noID.
	headerForwarded = "Fray-Forwarded"
	noID            = "-"
)

// request is one call, from its NATS message to its reply.
type request struct {
	// alarm marks a timer's call, which has no message.
	alarm   bool
	message *nats.Msg
	arrived time.Time
	// term is the node's as the call arrived. After it, the call must change nothing.
	term context.Context
	// resent marks a later copy of a sender's call.
	resent bool
	format wire.Format
	call   *api.Call
	// handle is empty for a call on no combat.
	handle address.Handle

	// The rest is set by decode.
	caller, requestID string
	// minted means that requestID was made here, so there is no earlier copy.
	minted  bool
	seenSeq uint32
	// body is the request, less its envelope.
	body proto.Message
}

// readSubject finds the call and the handle. It is all that the goroutine shared
// by every call has to do.
func (r *request) readSubject() (err error) {
	subject := r.message.Subject
	dot := strings.LastIndexByte(subject, '.')
	if r.call, err = api.Find(subject[dot+1:]); err != nil {
		return err
	}
	handle, onCombat := strings.CutPrefix(subject[:dot], combatPrefix)
	if r.resent {
		handle = strings.TrimPrefix(handle, address.ResendPrefix)
		onCombat = strings.Contains(handle, ".")
	}
	switch {
	case onCombat && (r.call.OnCombat() || r.call.IsCommand() && r.message.Header.Get(headerForwarded) != ""):
		r.handle, err = address.ParseHandle(handle)
		return err
	case r.call.OnCombat():
		return refusal.New(messages.CodeUnknownCall, "", "send this call to %s", messages.CombatSubject("<handle>", r.call.Name))
	case onCombat || strings.HasPrefix(subject, combatPrefix):
		return refusal.New(messages.CodeUnknownCall, "", "send this call to %s", messages.APISubject(r.call.Name))
	default:
		return nil
	}
}

// decode reads the payload, once.
func (r *request) decode() error {
	if r.body != nil {
		return nil
	}
	r.body = r.call.NewRequest()
	if err := r.format.ReadRequest(r.message.Data, r.body); err != nil {
		return err
	}
	r.minted = r.call.MintRequestID(r.body)
	envelope := api.EnvelopeOf(r.body)
	api.StripEnvelope(r.body)
	r.caller = cmp.Or(strings.ToValidUTF8(r.message.Header.Get(messages.HeaderCaller), "?"), defaultCaller)
	r.requestID, r.seenSeq = envelope.RequestID, envelope.SeenSeq
	if envelope.Handle != "" && envelope.Handle != string(r.handle) {
		return refusal.Invalid("handle", "%s is not the handle in the subject", refusal.Quote(envelope.Handle))
	}
	if r.resent && r.minted {
		// Two nodes may both have it, and would each mint another.
		return refusal.New(messages.CodeMissingField, "request_id", "a command that is resent needs one")
	}
	return cmp.Or(
		r.locate(envelope.SessionID),
		refusal.Count("request_id", len(r.requestID), api.MaxRequestIDBytes, "bytes"),
		refusal.Count(messages.HeaderCaller, len(r.caller), maxCallerBytes, "bytes"),
	)
}

// locate works out the handle of a start, or of a call to be recorded, whatever subject it came on.
func (r *request) locate(sessionID string) error {
	if r.call.OnCombat() || !r.call.IsCommand() {
		return nil
	}
	if r.call.Recordable() && sessionID == "" && r.handle == "" {
		return refuseUnrecorded(r)
	}
	if err := address.CheckSession(sessionID); err != nil {
		return err
	}
	if id := r.message.Header.Get(headerForwarded); r.minted && r.handle != "" {
		r.requestID = id
	}
	handle := address.NewHandle(sessionID, r.requestID)
	if r.call.Recordable() {
		handle = address.Log(sessionID)
	}
	switch r.handle {
	case "":
		r.handle = handle
	case handle:
	default:
		return refusal.New(messages.CodeUnknownCall, "", "send this call to %s", messages.APISubject(r.call.Name))
	}
	return nil
}

func (r *request) mintedID() string {
	if r.minted {
		return r.requestID
	}
	return noID
}

// reply answers in the request's format. A message with no reply subject gets none.
func (n *Node) reply(r *request, response proto.Message, failure error) {
	if _, refused := errors.AsType[*messages.Error](failure); failure != nil && !refused {
		n.log.Error("call failed", "subject", r.message.Subject, "error", failure)
	}
	if r.message.Reply == "" {
		return
	}
	header := nats.Header{messages.HeaderContentType: {r.format.ContentType()}}
	if failure != nil {
		refused := refusal.From(failure)
		response = &messages.ErrorReply{Error: refused}
		header.Set(messages.HeaderErrorCode, refused.GetCode())
	} else if r.call.Plays() && r.message.Header.Get(address.HeaderOmitEvents) != "" {
		api.DropEvents(response)
	}
	data, err := r.format.Marshal(response)
	if err == nil {
		err = r.message.RespondMsg(&nats.Msg{Header: header, Data: data})
	}
	if errors.Is(err, nats.ErrMaxPayload) && failure == nil {
		n.reply(r, nil, refusal.New(messages.CodeUnavailable, messages.HeaderContentType, "the reply is larger than NATS's max_payload; resend as protobuf, or raise that"))
	} else if err != nil {
		n.log.Warn("reply not sent", "subject", r.message.Subject, "error", err)
	}
}
