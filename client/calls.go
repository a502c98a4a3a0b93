package client

import (
	"context"

	"github.com/frayserver/fray/messages"
)

// StartCombat rolls initiative and opens the first turn.
func (c *Client) StartCombat(ctx context.Context, request *messages.StartCombatRequest) (*messages.StartCombatResponse, error) {
	return call[*messages.StartCombatResponse](ctx, c, request)
}

// SubmitPlayerIntent has a creature do one thing on its turn.
func (c *Client) SubmitPlayerIntent(ctx context.Context, request *messages.SubmitPlayerIntentRequest) (*messages.SubmitPlayerIntentResponse, error) {
	return call[*messages.SubmitPlayerIntentResponse](ctx, c, request)
}

// AdvanceMonsterTurn has the AI play the rest of the current turn, whoever's it is.
func (c *Client) AdvanceMonsterTurn(ctx context.Context, request *messages.AdvanceMonsterTurnRequest) (*messages.AdvanceMonsterTurnResponse, error) {
	return call[*messages.AdvanceMonsterTurnResponse](ctx, c, request)
}

// EndCombat ends a fight as "forced" if it is still on, and returns its outcome.
func (c *Client) EndCombat(ctx context.Context, request *messages.EndCombatRequest) (*messages.EndCombatResponse, error) {
	return call[*messages.EndCombatResponse](ctx, c, request)
}

// GetCombat returns the current view.
func (c *Client) GetCombat(ctx context.Context, request *messages.GetCombatRequest) (*messages.GetCombatResponse, error) {
	return call[*messages.GetCombatResponse](ctx, c, request)
}

// ListEvents returns a page of a combat's history.
func (c *Client) ListEvents(ctx context.Context, request *messages.ListEventsRequest) (*messages.ListEventsResponse, error) {
	return call[*messages.ListEventsResponse](ctx, c, request)
}

// ListSessionEvents returns a page of the history of all a session's combats,
// in the order committed.
func (c *Client) ListSessionEvents(ctx context.Context, request *messages.ListSessionEventsRequest) (*messages.ListSessionEventsResponse, error) {
	return call[*messages.ListSessionEventsResponse](ctx, c, request)
}

// RollDice rolls dice outside any combat.
func (c *Client) RollDice(ctx context.Context, request *messages.RollDiceRequest) (*messages.RollDiceResponse, error) {
	return call[*messages.RollDiceResponse](ctx, c, request)
}

// AnswerPrompt answers the open prompt, and goes on with the command that it held.
func (c *Client) AnswerPrompt(ctx context.Context, request *messages.AnswerPromptRequest) (*messages.AnswerPromptResponse, error) {
	return call[*messages.AnswerPromptResponse](ctx, c, request)
}

// SetStandingOrders replaces a creature's standing orders.
func (c *Client) SetStandingOrders(ctx context.Context, request *messages.SetStandingOrdersRequest) (*messages.SetStandingOrdersResponse, error) {
	return call[*messages.SetStandingOrdersResponse](ctx, c, request)
}

// SubmitGmCommands applies all of its commands, or none.
func (c *Client) SubmitGmCommands(ctx context.Context, request *messages.SubmitGmCommandsRequest) (*messages.SubmitGmCommandsResponse, error) {
	return call[*messages.SubmitGmCommandsResponse](ctx, c, request)
}

// RewindCombat returns to the state after an earlier command.
func (c *Client) RewindCombat(ctx context.Context, request *messages.RewindCombatRequest) (*messages.RewindCombatResponse, error) {
	return call[*messages.RewindCombatResponse](ctx, c, request)
}

// LegalActions lists what a creature can do now, and why not for the rest.
func (c *Client) LegalActions(ctx context.Context, request *messages.LegalActionsRequest) (*messages.LegalActionsResponse, error) {
	return call[*messages.LegalActionsResponse](ctx, c, request)
}

// Preview tells what an intent would do, and draws no die.
func (c *Client) Preview(ctx context.Context, request *messages.PreviewRequest) (*messages.PreviewResponse, error) {
	return call[*messages.PreviewResponse](ctx, c, request)
}

// ResolveCheck rolls an ability check or a save outside any combat.
func (c *Client) ResolveCheck(ctx context.Context, request *messages.ResolveCheckRequest) (*messages.ResolveCheckResponse, error) {
	return call[*messages.ResolveCheckResponse](ctx, c, request)
}

// ResolveShortRest gives a party a Short Rest.
func (c *Client) ResolveShortRest(ctx context.Context, request *messages.ResolveShortRestRequest) (*messages.ResolveShortRestResponse, error) {
	return call[*messages.ResolveShortRestResponse](ctx, c, request)
}

// ResolveLongRest gives a party a Long Rest.
func (c *Client) ResolveLongRest(ctx context.Context, request *messages.ResolveLongRestRequest) (*messages.ResolveLongRestResponse, error) {
	return call[*messages.ResolveLongRestResponse](ctx, c, request)
}

// PauseCombat stops the timers, and refuses play until ResumeCombat.
func (c *Client) PauseCombat(ctx context.Context, request *messages.PauseCombatRequest) (*messages.PauseCombatResponse, error) {
	return call[*messages.PauseCombatResponse](ctx, c, request)
}

// ResumeCombat lets play go on, and each timer with the time that it had left.
func (c *Client) ResumeCombat(ctx context.Context, request *messages.ResumeCombatRequest) (*messages.ResumeCombatResponse, error) {
	return call[*messages.ResumeCombatResponse](ctx, c, request)
}

// TimeOut has a running timer run out now. The server sends it when one is due.
func (c *Client) TimeOut(ctx context.Context, request *messages.TimeOutRequest) (*messages.TimeOutResponse, error) {
	return call[*messages.TimeOutResponse](ctx, c, request)
}

// ListCombats returns a page of a session's combats, live and ended.
func (c *Client) ListCombats(ctx context.Context, request *messages.ListCombatsRequest) (*messages.ListCombatsResponse, error) {
	return call[*messages.ListCombatsResponse](ctx, c, request)
}

// DeleteCombat erases a combat and its history. It succeeds if there is none.
func (c *Client) DeleteCombat(ctx context.Context, request *messages.DeleteCombatRequest) (*messages.DeleteCombatResponse, error) {
	return call[*messages.DeleteCombatResponse](ctx, c, request)
}

// DeleteSession erases every combat of a session.
func (c *Client) DeleteSession(ctx context.Context, request *messages.DeleteSessionRequest) (*messages.DeleteSessionResponse, error) {
	return call[*messages.DeleteSessionResponse](ctx, c, request)
}

// AssignControl hands a creature to a player or to the AI, or back.
func (c *Client) AssignControl(ctx context.Context, request *messages.AssignControlRequest) (*messages.AssignControlResponse, error) {
	return call[*messages.AssignControlResponse](ctx, c, request)
}

// Narrate posts text about a range of events, which is stored and delivered as an event.
func (c *Client) Narrate(ctx context.Context, request *messages.NarrateRequest) (*messages.NarrateResponse, error) {
	return call[*messages.NarrateResponse](ctx, c, request)
}

// CreateFeed makes a durable feed of one session's events, or of all.
func (c *Client) CreateFeed(ctx context.Context, request *messages.CreateFeedRequest) (*messages.CreateFeedResponse, error) {
	return call[*messages.CreateFeedResponse](ctx, c, request)
}

// ReadFeed takes a feed's next items, which come again unless they are acknowledged.
func (c *Client) ReadFeed(ctx context.Context, request *messages.ReadFeedRequest) (*messages.ReadFeedResponse, error) {
	return call[*messages.ReadFeedResponse](ctx, c, request)
}

// AckFeed acknowledges an item of a feed.
func (c *Client) AckFeed(ctx context.Context, request *messages.AckFeedRequest) (*messages.AckFeedResponse, error) {
	return call[*messages.AckFeedResponse](ctx, c, request)
}

// DeleteFeed removes a feed. It succeeds if there is none.
func (c *Client) DeleteFeed(ctx context.Context, request *messages.DeleteFeedRequest) (*messages.DeleteFeedResponse, error) {
	return call[*messages.DeleteFeedResponse](ctx, c, request)
}

// RevokeToken has every gateway refuse a token, and close its sockets.
func (c *Client) RevokeToken(ctx context.Context, request *messages.RevokeTokenRequest) (*messages.RevokeTokenResponse, error) {
	return call[*messages.RevokeTokenResponse](ctx, c, request)
}

// ListRevocations returns a page of what has been revoked.
func (c *Client) ListRevocations(ctx context.Context, request *messages.ListRevocationsRequest) (*messages.ListRevocationsResponse, error) {
	return call[*messages.ListRevocationsResponse](ctx, c, request)
}

// SearchContent returns a page of the built-in content.
func (c *Client) SearchContent(ctx context.Context, request *messages.SearchContentRequest) (*messages.SearchContentResponse, error) {
	return call[*messages.SearchContentResponse](ctx, c, request)
}

// GetContent returns one entry of the built-in content.
func (c *Client) GetContent(ctx context.Context, request *messages.GetContentRequest) (*messages.GetContentResponse, error) {
	return call[*messages.GetContentResponse](ctx, c, request)
}

// EncounterDifficulty rates some monsters against a party's XP budget.
func (c *Client) EncounterDifficulty(ctx context.Context, request *messages.EncounterDifficultyRequest) (*messages.EncounterDifficultyResponse, error) {
	return call[*messages.EncounterDifficultyResponse](ctx, c, request)
}

// DeriveSheet works out a character's sheet, and says what is wrong with its build.
func (c *Client) DeriveSheet(ctx context.Context, request *messages.DeriveSheetRequest) (*messages.DeriveSheetResponse, error) {
	return call[*messages.DeriveSheetResponse](ctx, c, request)
}

// ReadEncounter reads an encounter file as combatctl does, checks it, and starts nothing.
func (c *Client) ReadEncounter(ctx context.Context, request *messages.ReadEncounterRequest) (*messages.ReadEncounterResponse, error) {
	return call[*messages.ReadEncounterResponse](ctx, c, request)
}

// RevealSeed opens an ended combat's seed and whole record to its session. It can then never be rewound.
func (c *Client) RevealSeed(ctx context.Context, request *messages.RevealSeedRequest) (*messages.RevealSeedResponse, error) {
	return call[*messages.RevealSeedResponse](ctx, c, request)
}

// ExportCombat returns a page of a combat's commands, each with its events.
func (c *Client) ExportCombat(ctx context.Context, request *messages.ExportCombatRequest) (*messages.ExportCombatResponse, error) {
	return call[*messages.ExportCombatResponse](ctx, c, request)
}

// IssueToken has a gateway sign a token for one session, with less power than the caller's.
func (c *Client) IssueToken(ctx context.Context, request *messages.IssueTokenRequest) (*messages.IssueTokenResponse, error) {
	return call[*messages.IssueTokenResponse](ctx, c, request)
}
