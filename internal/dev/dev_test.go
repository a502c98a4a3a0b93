package dev_test

import (
	"context"
	"net"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/frayserver/fray/internal/dev"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestFailedStartNamesItsFlagAndFreesTheFolder(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	const free = "127.0.0.1:0"
	dir := t.TempDir()
	run := func(listen, natsListen string) (served bool, err error) {
		ctx, stop := context.WithCancel(gt.Context(t))
		defer stop()
		err = dev.Run(ctx, dev.Config{Listen: listen, NATSListen: natsListen, DataDir: dir, Log: testbed.Logger(t)}, func(dev.Addresses) {
			served = true
			stop()
		})
		return served, err
	}
	for _, c := range []struct{ listen, natsListen, want string }{
		{taken.Addr().String(), free, "--listen: "},
		{"", free, "--listen: "},
		{free, taken.Addr().String(), "--nats-listen: "},
		{free, "no port", "--nats-listen: "},
	} {
		if served, err := run(c.listen, c.natsListen); served || err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	if served, err := run(free, free); !served || err != nil {
		t.Errorf("afterwards, with free ports: %v", err)
	}
}
