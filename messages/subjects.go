package messages

// The names of the calls, as they stand in subjects and Connect routes.
const (
	CallStartCombat         = "StartCombat"
	CallSubmitPlayerIntent  = "SubmitPlayerIntent"
	CallAdvanceMonsterTurn  = "AdvanceMonsterTurn"
	CallEndCombat           = "EndCombat"
	CallGetCombat           = "GetCombat"
	CallListEvents          = "ListEvents"
	CallListSessionEvents   = "ListSessionEvents"
	CallRollDice            = "RollDice"
	CallAnswerPrompt        = "AnswerPrompt"
	CallSetStandingOrders   = "SetStandingOrders"
	CallSubmitGmCommands    = "SubmitGmCommands"
	CallRewindCombat        = "RewindCombat"
	CallLegalActions        = "LegalActions"
	CallPreview             = "Preview"
	CallResolveCheck        = "ResolveCheck"
	CallResolveShortRest    = "ResolveShortRest"
	CallResolveLongRest     = "ResolveLongRest"
	CallPauseCombat         = "PauseCombat"
	CallResumeCombat        = "ResumeCombat"
	CallTimeOut             = "TimeOut"
	CallListCombats         = "ListCombats"
	CallDeleteCombat        = "DeleteCombat"
	CallDeleteSession       = "DeleteSession"
	CallAssignControl       = "AssignControl"
	CallNarrate             = "Narrate"
	CallCreateFeed          = "CreateFeed"
	CallReadFeed            = "ReadFeed"
	CallAckFeed             = "AckFeed"
	CallDeleteFeed          = "DeleteFeed"
	CallRevokeToken         = "RevokeToken"
	CallListRevocations     = "ListRevocations"
	CallSearchContent       = "SearchContent"
	CallGetContent          = "GetContent"
	CallEncounterDifficulty = "EncounterDifficulty"
	CallDeriveSheet         = "DeriveSheet"
	CallReadEncounter       = "ReadEncounter"
	CallRevealSeed          = "RevealSeed"
	CallExportCombat        = "ExportCombat"
	CallIssueToken          = "IssueToken"
)

// Headers of NATS messages.
const (
	// HeaderContentType names a payload's format. A request without it is read
	// as JSON if it is empty or a JSON object, and otherwise as protobuf.
	HeaderContentType = "Content-Type"
	// HeaderCaller names the sender of a request, which scopes its request_id.
	// It defaults to "host".
	HeaderCaller = "Fray-Caller"
	// HeaderErrorCode holds the code of a failed call, whose NATS reply is an
	// ErrorReply. Connect responses carry it too.
	HeaderErrorCode = "Fray-Error-Code"
)

// Values of HeaderContentType.
const (
	ContentTypeJSON     = "application/json"
	ContentTypeProtobuf = "application/protobuf"
)

// APISubject is the subject of a call that has no handle.
func APISubject(call string) string { return "fray.api." + call }

// CombatSubject is the subject of a call on a combat.
func CombatSubject(handle, call string) string { return "fray.combat." + handle + "." + call }

// EventsSubject is the subject that carries each EventBatch of a session.
func EventsSubject(sessionID string) string { return "fray.events." + sessionID }
