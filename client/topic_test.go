package client

import (
	"strings"
	"testing"

	"github.com/frayserver/fray/messages"
)

func TestTopicKeepsABoundedRun(t *testing.T) {
	for bytes, want := range map[int]int{1: maxRecentBatches, maxRecentBytes / 4: 3, 2 * maxRecentBytes: 1} {
		top := &topic{subject: subject{handle: "h"}, changed: make(chan struct{})}
		for seq := range uint32(100) {
			top.add(&messages.EventBatch{Handle: strings.Repeat("h", bytes), FromSeq: seq + 1, ThroughSeq: seq + 1})
		}
		if len(top.recent) != want || top.from(position{seq: 99}).next == nil || !top.from(position{seq: 100}).level {
			t.Errorf("kept %d batches of %d bytes, want the last %d", len(top.recent), bytes, want)
		}
	}
}
