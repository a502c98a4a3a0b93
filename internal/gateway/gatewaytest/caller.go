package gatewaytest

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// Caller makes calls over some transport. A refusal is a *messages.Error.
type Caller func(request proto.Message) (proto.Message, error)

// Must returns the response to a call, and ends the test if there is none.
func Must[Response proto.Message](tb testing.TB, call Caller, request proto.Message) Response {
	tb.Helper()
	response, err := call(request)
	if err != nil {
		tb.Fatalf("%T: %v", request, err)
	}
	return response.(Response)
}

// OverConnect calls with plain HTTP requests.
func OverConnect(tb testing.TB, url, token string, format wire.Format) Caller {
	tb.Helper()
	header := http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	if format == wire.Protobuf {
		header.Set("Content-Type", "application/proto")
	}
	return func(request proto.Message) (proto.Message, error) {
		call := api.Of(request)
		body, err := format.Marshal(request)
		if err == nil {
			body, err = Post(Context(tb), url+call.Route(), header, body)
		}
		if err != nil {
			return nil, err
		}
		response := call.NewResponse()
		return response, format.Unmarshal(body, response)
	}
}

// Post returns the body of a 200. It returns a *messages.Error only for a
// response in Connect's form whose status, header and detail agree.
func Post(ctx context.Context, url string, header http.Header, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	// A connection kept open could outlive its gateway, and meet the next one on that port.
	client := &http.Client{Transport: &http.Transport{}}
	defer client.CloseIdleConnections()
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if body, err = io.ReadAll(response.Body); err != nil || response.StatusCode == http.StatusOK {
		return body, err
	}
	refused, err := errorDetail(body)
	statusClass := 4
	if refused.GetCode() == messages.CodeUnavailable || refused.GetCode() == messages.CodeInternal {
		statusClass = 5
	}
	if err != nil || response.Header.Get(messages.HeaderErrorCode) != refused.GetCode() || response.StatusCode/100 != statusClass {
		return nil, fmt.Errorf("no proper refusal: %s, %v, %s", response.Status, response.Header, body)
	}
	return nil, refused
}

func errorDetail(body []byte) (*messages.Error, error) {
	var failure struct {
		Message string
		Details []struct{ Value string }
	}
	if json.Unmarshal(body, &failure) != nil || len(failure.Details) != 1 {
		return nil, errors.New("no error with one detail")
	}
	refused := &messages.Error{}
	data, err := base64.RawStdEncoding.DecodeString(failure.Details[0].Value)
	if err != nil || proto.Unmarshal(data, refused) != nil || refused.GetMessage() != failure.Message {
		return nil, errors.New("the detail is not the error")
	}
	return refused, nil
}
