package projection

import "github.com/frayserver/fray/messages"

// Forget takes a creature that has vanished out of a viewer's view, with all that is about it and every mention of it.
func Forget(view *messages.View, id string) {
	if view.GetCurrentActorId() == id {
		view.Budget = nil
	}
	(&sight{unseen: []string{id}}).erase(view.ProtoReflect())
}
