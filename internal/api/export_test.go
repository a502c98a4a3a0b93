package api

import (
	"testing"

	"github.com/frayserver/fray/messages"
)

func TestEveryCommandOfACombatCanBeExported(t *testing.T) {
	for _, call := range Calls {
		if request := call.NewRequest(); call.IsCommand() && !call.Recordable() && Body(WithBody(&messages.RecordedCommand{}, request)) != request {
			t.Errorf("a RecordedCommand does not give back its %T", request)
		}
	}
}
