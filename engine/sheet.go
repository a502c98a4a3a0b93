package engine

import (
	"github.com/frayserver/fray/engine/internal/srd"
	"github.com/frayserver/fray/messages"
)

// DeriveSheet works out the sheet of an srd character, and says what is wrong with its
// build. A faulty build is an answer: what is refused is faulty homebrew, or no one character.
func DeriveSheet(request *messages.DeriveSheetRequest) (_ *messages.DeriveSheetResponse, err error) {
	if brew := request.GetHomebrew(); brew != nil {
		if err := srd.Homebrew.Check(brew); err != nil {
			return nil, err
		}
		defer refuseRunaway(&err)
	}
	appraisal, err := srd.Appraise(request)
	if err == nil && len(appraisal.Response.GetRefusals()) == 0 {
		_, _, err = outsideCombat(appraisal.Sitting, nil, appraisal.Portray)
	}
	if err != nil {
		return nil, err
	}
	return appraisal.Response, nil
}
