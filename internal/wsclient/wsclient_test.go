package wsclient_test

import (
	"strings"
	"testing"

	"github.com/frayserver/fray/actors"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/internal/wsclient"
	"github.com/frayserver/fray/messages"
)

func TestDialTakesAnAddressAsPeopleWriteIt(t *testing.T) {
	natsURL := testbed.Broker(t).URL()
	node, err := actors.Start(t.Context(), testbed.Connect(t, natsURL), actors.Options{Logger: testbed.Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	url, _ := gt.Serve(t, natsURL)
	host := strings.TrimPrefix(url, "http://")
	for _, address := range []string{url, url + "/", host, "ws://" + host + "/v1/ws"} {
		client := gt.Dial(t, address, gt.HostToken(t)+"\n", wire.JSON)
		if _, err := wsclient.Call[*messages.Unsubscribed](gt.Context(t), client, &messages.Unsubscribe{SessionId: "s"}); err != nil {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestDialSaysWhyItFailed(t *testing.T) {
	url, _ := gt.Serve(t, testbed.Broker(t).URL())
	for address, want := range map[string]string{url: "(unauthenticated)", url + "/elsewhere": "(unknown_call)"} {
		if _, err := wsclient.Dial(gt.Context(t), address, "forged", wire.JSON); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", address, err, want)
		}
	}
}
