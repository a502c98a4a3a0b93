package journal

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestARequestIsTakenForLostOnlyIfItIsNotQueued(t *testing.T) {
	const slow = 2 * time.Second
	for name, c := range map[string]struct {
		// others are requests that take so long, one sent every 50 ms from 3 s before ours until some time after it.
		take, until time.Duration
		lostAfter   time.Duration
	}{
		"behind a backlog":         {take: slow, until: slow},
		"in a silence":             {take: time.Millisecond, lostAfter: tryTimeout},
		"overtaken by later ones":  {take: time.Millisecond, until: slow, lostAfter: tryTimeout},
		"in a backlog that stalls": {take: slow, until: -time.Second, lostAfter: time.Second + tryTimeout - lookAgain},
	} {
		synctest.Test(t, func(t *testing.T) {
			var l lane
			request := func(takes time.Duration, lost func()) {
				_, _, _ = send(t.Context(), &l, func(context.Context) (bool, error) { time.Sleep(takes); return true, nil }, lost)
			}
			for at := time.Duration(0); at <= 3*time.Second+c.until; at += 50 * time.Millisecond {
				time.AfterFunc(at, func() { request(c.take, func() {}) })
			}
			time.Sleep(3 * time.Second)
			sent, lostAfter := time.Now(), new(atomic.Int64)
			request(slow, func() { lostAfter.Store(int64(time.Since(sent))) })
			time.Sleep(3 * slow)
			if got := time.Duration(lostAfter.Load()); got != c.lostAfter {
				t.Errorf("%s: it was taken for lost after %v, want %v", name, got, c.lostAfter)
			}
		})
	}
}
