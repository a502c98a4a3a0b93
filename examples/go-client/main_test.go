package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/frayserver/fray/actors"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
)

func TestTheDuelIsToldToItsEnd(t *testing.T) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	// No server is running while this changes.
	stdout := os.Stdout
	t.Cleanup(func() { os.Stdout, _ = stdout, out.Close() })
	os.Stdout = out
	natsURL := testbed.Broker(t).URL()
	node, err := actors.Start(t.Context(), testbed.Connect(t, natsURL), actors.Options{Logger: testbed.Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	url, _ := gt.Serve(t, natsURL)
	t.Setenv("FRAY_SERVER", url)
	t.Setenv("FRAY_TOKEN", gt.HostToken(t))
	main()
	story, err := os.ReadFile(out.Name())
	if !regexp.MustCompile(`(?s)(Hero attacks Bandit|Bandit attacks Hero) with .*\nThe fight ends in \w+ for the party, in round \d+\.\n$`).Match(story) {
		t.Errorf("it told: %s (%v)", story, err)
	}
}
