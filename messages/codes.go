package messages

// Codes for a request that is wrong whatever the state of the combat.
const (
	CodeMalformed      = "malformed"       // not JSON or protobuf at all
	CodeUnknownField   = "unknown_field"   // a field that the message does not have
	CodeMissingField   = "missing_field"   // a required field is absent
	CodeInvalidField   = "invalid_field"   // a value of the wrong type, form or range
	CodeTooLarge       = "too_large"       // over a limit of size or count
	CodeDuplicateID    = "duplicate_id"    // two creatures with one id
	CodeUnknownCall    = "unknown_call"    // no such call
	CodeUnknownContent = "unknown_content" // no such template, class, spell or the like
	CodeUnknownWeapon  = "unknown_weapon"  // no such weapon, or the creature lacks it
)

// Codes for a request that the combat, as it stands, does not allow.
const (
	CodeUnknownHandle     = "unknown_handle"      // no such combat
	CodeUnknownFeed       = "unknown_feed"        // no such feed
	CodeUnknownCreature   = "unknown_creature"    // no such creature in the combat
	CodeRequestIDReused   = "request_id_reused"   // the id was used for another request
	CodeCombatEnded       = "combat_ended"        // the fight is over
	CodeNotYourTurn       = "not_your_turn"       // another creature is acting
	CodeCellOccupied      = "cell_occupied"       // another creature is there
	CodeNoPath            = "no_path"             // the place cannot be reached
	CodeNotEnoughMovement = "not_enough_movement" // the move costs more than is left
	CodeNoActionLeft      = "no_action_left"      // the action, Bonus Action or interaction is spent
	CodeOutOfRange        = "out_of_range"        // the target is too far away
	CodeInvalidTarget     = "invalid_target"      // the target cannot be chosen
	CodeNoResourceLeft    = "no_resource_left"    // no slot, use or item to pay with
	CodeIncapacitated     = "incapacitated"       // a condition keeps the creature from it
	CodePromptOpen        = "prompt_open"         // the combat waits for an answer
	CodeStalePrompt       = "stale_prompt"        // that prompt is not the open one
	CodeCombatPaused      = "combat_paused"       // the combat waits for ResumeCombat
	CodeStaleTimer        = "stale_timer"         // that timer is not running
	CodeNotAllowed        = "not_allowed"         // another rule forbids it
)

// Codes that concern the caller or the server.
const (
	CodeUnauthenticated  = "unauthenticated"   // the token is missing, expired, revoked or forged
	CodePermissionDenied = "permission_denied" // the token does not cover this
	CodeOverloaded       = "overloaded"        // nothing was done: resend shortly
	CodeUnavailable      = "unavailable"       // the outcome is unknown: resend unchanged
	CodeJournalFull      = "journal_full"      // nothing was done: the operator must make room
	CodeInternal         = "internal"          // a fault in Fray; the combat is as it was
)

// Error makes an Error usable as a Go error.
func (e *Error) Error() string { return e.GetMessage() + " (" + e.GetCode() + ")" }
