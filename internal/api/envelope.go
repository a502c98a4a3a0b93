package api

import (
	"crypto/rand"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// MaxRequestIDBytes bounds a request_id.
const MaxRequestIDBytes = 128

// Envelope is the part of a request that addresses it. The rest is its body.
type Envelope struct {
	Handle, SessionID, RequestID string
	// SeenSeq is 0 if absent: an earlier copy could then lie anywhere.
	SeenSeq uint32
}

// EnvelopeOf reads those fields of an envelope that a message has.
func EnvelopeOf(m proto.Message) (e Envelope) {
	if m, ok := m.(interface{ GetHandle() string }); ok {
		e.Handle = m.GetHandle()
	}
	if m, ok := m.(interface{ GetSessionId() string }); ok {
		e.SessionID = m.GetSessionId()
	}
	if m, ok := m.(interface{ GetRequestId() string }); ok {
		e.RequestID = m.GetRequestId()
	}
	if m, ok := m.(interface{ GetSeenSeq() uint32 }); ok {
		e.SeenSeq = m.GetSeenSeq()
	}
	return e
}

// StripEnvelope leaves in a request only what a repeat of it must match.
func StripEnvelope(request proto.Message) {
	m := request.ProtoReflect()
	for _, name := range [...]protoreflect.Name{"handle", "request_id", "seen_seq"} {
		if field := m.Descriptor().Fields().ByName(name); field != nil {
			m.Clear(field)
		}
	}
}

// MintRequestID gives a command that lacks one a request_id, and reports
// whether it did.
func (c *Call) MintRequestID(request proto.Message) bool {
	if !c.Commands(request) || request.ProtoReflect().Has(c.requestID) {
		return false
	}
	request.ProtoReflect().Set(c.requestID, protoreflect.ValueOfString(rand.Text()))
	return true
}
