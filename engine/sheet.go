package engine

import (
	"github.com/frayserver/fray/engine/internal/srd"
	"github.com/frayserver/fray/messages"
)

// DeriveSheet works out the sheet of an srd character, and says what is wrong with its
// build. A faulty build is an answer: only a request that gives no one character is refused.
func DeriveSheet(request *messages.DeriveSheetRequest) (*messages.DeriveSheetResponse, error) {
	return srd.DeriveSheet(request)
}
