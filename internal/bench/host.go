package bench

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/messages"
)

// tokenTTL outlasts any run.
const tokenTTL = 3 * maxDuration

// host makes a call as a game's back end, and resends it until it is answered.
type host func(ctx context.Context, request proto.Message) (proto.Message, error)

func call[Response proto.Message](ctx context.Context, h host, request proto.Message) (Response, error) {
	answer, err := h(ctx, request)
	response, _ := answer.(Response)
	return response, err
}

func dialHost(ctx context.Context, t Target) (h host, hangUp func(), err error) {
	if t.NATS != nil {
		sender := bus.NewSender(t.NATS, patience)
		return func(ctx context.Context, request proto.Message) (proto.Message, error) {
			return sender.Call(ctx, string(auth.Host), request)
		}, sender.Close, nil
	}
	token, err := t.Key.Sign(auth.Claims{Role: auth.Host}, tokenTTL)
	if err != nil {
		return nil, nil, err
	}
	fray, err := client.Dial(ctx, t.Gateways, token, client.WithPatience(patience))
	if err != nil {
		return nil, nil, err
	}
	return func(ctx context.Context, request proto.Message) (proto.Message, error) {
		switch request := request.(type) {
		case *messages.StartCombatRequest:
			return fray.StartCombat(ctx, request)
		case *messages.SubmitPlayerIntentRequest:
			return fray.SubmitPlayerIntent(ctx, request)
		case *messages.AdvanceMonsterTurnRequest:
			return fray.AdvanceMonsterTurn(ctx, request)
		case *messages.EndCombatRequest:
			return fray.EndCombat(ctx, request)
		case *messages.GetCombatRequest:
			return fray.GetCombat(ctx, request)
		case *messages.DeleteSessionRequest:
			return fray.DeleteSession(ctx, request)
		default:
			panic(fmt.Sprintf("no load sends a %T", request))
		}
	}, fray.Close, nil
}
