package api

import (
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/messages"
)

func TestEveryCallHasOneFieldInBothFrames(t *testing.T) {
	for _, call := range Calls {
		t.Run(call.Name, func(t *testing.T) {
			carrier := func(frame, body proto.Message) protoreflect.FieldDescriptor {
				if Body(WithBody(frame, body)) != body {
					t.Errorf("%T does not give back its %T", frame, body)
				}
				return frame.ProtoReflect().WhichOneof(frame.ProtoReflect().Descriptor().Oneofs().ByName("body"))
			}
			sent, answered := carrier(&messages.ClientFrame{}, call.NewRequest()), carrier(&messages.ServerFrame{}, call.NewResponse())
			if named, _ := Find(string(sent.Name())); named != call || sent.Name() != answered.Name() || sent.Number() != answered.Number() {
				t.Errorf("it is sent as %s = %d and answered as %s = %d", sent.Name(), sent.Number(), answered.Name(), answered.Number())
			}
		})
	}
}

func TestAnEmptyFrameHasNoBody(t *testing.T) {
	if body := Body(&messages.ClientFrame{Id: 1}); body != nil {
		t.Errorf("got %v", body)
	}
}
