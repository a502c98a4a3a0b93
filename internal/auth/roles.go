package auth

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Role is what a token's bearer is to a session.
type Role string

// The roles.
const (
	Host      Role = "host"
	GM        Role = "gm"
	Player    Role = "player"
	Spectator Role = "spectator"
	Narrator  Role = "narrator"
)

var roles = []Role{Host, GM, Player, Spectator, Narrator}

// permitted lists who may make each call. A call that is not here is open to nobody.
var permitted = map[string][]Role{
	messages.CallStartCombat:         {Host, GM},
	messages.CallSubmitPlayerIntent:  {Host, GM, Player},
	messages.CallAdvanceMonsterTurn:  {Host, GM},
	messages.CallEndCombat:           {Host, GM},
	messages.CallGetCombat:           roles,
	messages.CallListEvents:          roles,
	messages.CallListSessionEvents:   roles,
	messages.CallRollDice:            {Host, GM, Player},
	messages.CallAnswerPrompt:        {Host, GM, Player},
	messages.CallSetStandingOrders:   {Host, GM, Player},
	messages.CallSubmitGmCommands:    {Host, GM},
	messages.CallRewindCombat:        {Host, GM},
	messages.CallLegalActions:        {Host, GM, Player},
	messages.CallPreview:             {Host, GM, Player},
	messages.CallResolveCheck:        {Host, GM, Player},
	messages.CallResolveShortRest:    {Host, GM, Player},
	messages.CallResolveLongRest:     {Host, GM, Player},
	messages.CallPauseCombat:         {Host, GM},
	messages.CallResumeCombat:        {Host, GM},
	messages.CallTimeOut:             {Host, GM},
	messages.CallListCombats:         roles,
	messages.CallAssignControl:       {Host, GM},
	messages.CallDeleteCombat:        {Host},
	messages.CallDeleteSession:       {Host},
	messages.CallNarrate:             {Host, GM, Narrator},
	messages.CallCreateFeed:          {Host, GM, Narrator},
	messages.CallReadFeed:            {Host, GM, Narrator},
	messages.CallAckFeed:             {Host, GM, Narrator},
	messages.CallDeleteFeed:          {Host, GM, Narrator},
	messages.CallRevokeToken:         {Host},
	messages.CallListRevocations:     {Host},
	messages.CallSearchContent:       roles,
	messages.CallGetContent:          {Host, GM, Narrator},
	messages.CallEncounterDifficulty: {Host, GM},
	messages.CallDeriveSheet:         roles,
	messages.CallReadEncounter:       {Host, GM},
	messages.CallRevealSeed:          {Host, GM},
	messages.CallIssueToken:          {Host, GM},
	// The projection refuses the last two until the seed is revealed.
	messages.CallExportCombat: {Host, GM, Player, Spectator},
}

// Authorize refuses a request that the token does not cover. Whether the token is still
// good is for a Verifier to say, and whether a player controls a creature is for its combat.
func (c *Claims) Authorize(request proto.Message) error {
	call := api.Of(request)
	if !slices.Contains(permitted[call.Name], c.Role) {
		return refusal.New(messages.CodePermissionDenied, "Authorization", "a %s may not call %s", c.Role, call.Name)
	}
	if err := c.checkSession(call, request); err != nil {
		return err
	}
	return c.checkRecorded(call, request)
}

// checkRecorded keeps a player from choosing the result that a session is told, or speaking for another's creature.
func (c *Claims) checkRecorded(call *api.Call, request proto.Message) error {
	if c.Role != Player || !call.Recordable() || !call.Commands(request) {
		return nil
	}
	m := request.ProtoReflect()
	for _, field := range [...]protoreflect.Name{"rng_seed", "secret"} {
		if m.Has(m.Descriptor().Fields().ByName(field)) {
			return refusal.New(messages.CodePermissionDenied, string(field), "a player may not set this on what is recorded")
		}
	}
	if check, ok := request.(*messages.ResolveCheckRequest); ok {
		return c.checkActor("member.id", check.GetMember().GetId())
	}
	if rest, ok := request.(interface {
		GetParty() []*messages.PartyMemberSpec
	}); ok {
		for i, member := range rest.GetParty() {
			if err := c.checkActor(refusal.Index("party", i)+".id", member.GetId()); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Claims) checkActor(field, id string) error {
	if !slices.Contains(c.Actors, id) {
		return refusal.New(messages.CodePermissionDenied, field, "this token does not name %s", refusal.Quote(id))
	}
	return nil
}

// spansSessions are the calls that concern every session unless they name one.
var spansSessions = []string{
	messages.CallCreateFeed, messages.CallReadFeed, messages.CallAckFeed, messages.CallDeleteFeed, messages.CallRevokeToken, messages.CallListRevocations,
}

func (c *Claims) checkSession(call *api.Call, request proto.Message) error {
	envelope := api.EnvelopeOf(request)
	field, session := "session_id", envelope.SessionID
	if call.OnCombat() {
		handle, err := address.ParseHandle(envelope.Handle)
		if err != nil {
			return err
		}
		field, session = "handle", handle.Session()
	} else if session == "" && slices.Contains(spansSessions, call.Name) {
		if c.Session != "" {
			return refusal.New(messages.CodePermissionDenied, field, "this token is for the session %q, not for all", c.Session)
		}
		return nil
	} else if _, ok := request.(interface{ GetSessionId() string }); !ok || session == "" && call.Recordable() {
		return nil
	} else if err := address.CheckSession(session); err != nil {
		return err
	}
	if c.Session != "" && c.Session != session {
		return refusal.New(messages.CodePermissionDenied, field, "this token is for the session %q, not %q", c.Session, session)
	}
	return nil
}

// Caller is the name that scopes the bearer's request ids. Tokens with the same
// role and subject, or with no subject and the same actors, share it.
func (c *Claims) Caller() string {
	switch {
	case c.Subject != "":
		return string(c.Role) + ":" + c.Subject
	case len(c.Actors) > 0:
		sum := sha256.Sum256(fmt.Appendf(nil, "%q", slices.Sorted(slices.Values(c.Actors))))
		return fmt.Sprintf("%s#%x", c.Role, sum[:8])
	default:
		return string(c.Role)
	}
}

// Viewer is what the bearer may know.
func (c *Claims) Viewer() projection.Viewer {
	switch c.Role {
	case Player:
		return projection.Player(c.Subject, c.Actors...)
	case Spectator:
		return projection.Viewer{}
	default:
		return projection.Host
	}
}
