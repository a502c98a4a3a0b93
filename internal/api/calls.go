// Package api describes the service's calls to the transports, so that none of
// them lists the calls by hand. It knows what no call does.
package api

import (
	"reflect"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Service is the descriptor of fray.v1.CombatService.
var Service = messages.File_fray_v1_service_proto.Services().Get(0)

// Calls are the service's calls, in the order declared.
var Calls = describeCalls()

// index has each call under its name, and under the Go type of its request.
var index = func() map[any]*Call {
	index := map[any]*Call{}
	for _, call := range Calls {
		index[call.Name], index[reflect.TypeOf(call.NewRequest())] = call, call
	}
	return index
}()

// Call is one call of the service.
type Call struct {
	Name              string
	request, response protoreflect.MessageType
	// handle and requestID are nil if the request has no such field.
	handle, requestID protoreflect.FieldDescriptor
}

func describeCalls() (calls []*Call) {
	for i := range Service.Methods().Len() {
		method := Service.Methods().Get(i)
		// Generated code registers every message of the service.
		request, _ := protoregistry.GlobalTypes.FindMessageByName(method.Input().FullName())
		response, _ := protoregistry.GlobalTypes.FindMessageByName(method.Output().FullName())
		fields := method.Input().Fields()
		calls = append(calls, &Call{
			Name: string(method.Name()), request: request, response: response,
			handle: fields.ByName("handle"), requestID: fields.ByName("request_id"),
		})
	}
	return calls
}

// Find returns the call with a name, written "StartCombat" or "start_combat".
func Find(name string) (*Call, error) {
	if call := index[name]; call != nil {
		return call, nil
	}
	plain := strings.ReplaceAll(name, "_", "")
	for _, call := range Calls {
		if strings.EqualFold(call.Name, plain) {
			return call, nil
		}
	}
	known := make([]string, len(Calls))
	for i, call := range Calls {
		known[i] = call.Name
	}
	return nil, refusal.Unknown(messages.CodeUnknownCall, "", "call", name, known)
}

// Of returns the call that takes a request, or nil if it is no request.
func Of(request proto.Message) *Call { return index[reflect.TypeOf(request)] }

// NewRequest returns an empty request of the call.
func (c *Call) NewRequest() proto.Message { return c.request.New().Interface() }

// NewResponse returns an empty response of the call.
func (c *Call) NewResponse() proto.Message { return c.response.New().Interface() }

// ResponseOf returns the response of a command on a combat, whose events end at a seq.
func (c *Call) ResponseOf(events []*messages.Event, throughSeq uint32) proto.Message {
	response := c.response.New()
	fields := response.Descriptor().Fields()
	list := response.Mutable(fields.ByName("events")).List()
	for _, event := range events {
		list.Append(protoreflect.ValueOfMessage(event.ProtoReflect()))
	}
	response.Set(fields.ByName("from_seq"), protoreflect.ValueOfUint32(throughSeq+1-uint32(len(events))))
	response.Set(fields.ByName("through_seq"), protoreflect.ValueOfUint32(throughSeq))
	return response.Interface()
}

// DropEvents takes the events out of such a response.
func DropEvents(response proto.Message) {
	m := response.ProtoReflect()
	m.Clear(m.Descriptor().Fields().ByName("events"))
}

// OnCombat reports whether the call takes a handle.
func (c *Call) OnCombat() bool { return c.handle != nil }

// IsCommand reports whether the call takes a request_id.
func (c *Call) IsCommand() bool { return c.requestID != nil }

// Plays reports whether there is a call, and it is a command on a combat. Its response has events.
func (c *Call) Plays() bool { return c != nil && c.OnCombat() && c.IsCommand() }

// Recordable reports whether the call goes into the log of a session, if it names one.
func (c *Call) Recordable() bool {
	return c.IsCommand() && !c.OnCombat() && c.Name != messages.CallStartCombat
}

// Commands reports whether a request of the call is to be applied exactly once.
func (c *Call) Commands(request proto.Message) bool {
	return c.IsCommand() && (!c.Recordable() || EnvelopeOf(request).SessionID != "")
}

// Route is the call's path over Connect.
func (c *Call) Route() string { return "/" + string(Service.FullName()) + "/" + c.Name }
