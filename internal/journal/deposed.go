package journal

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// A leader that was frozen through an election goes on answering reads for a moment
// as it wakes, beside the new one and from its old records. A record that it shows
// is true, but not that the record is the last, or that there is none.
//
// So from a silence until every replica has followed one leader for a while, such answers
// are checked. The stream's state tells in one answer both how many records a subject
// has and how far the stream goes, and an old leader's does not go as far as is known.

const (
	// deposedFor is how long a leader that has woken is given to learn that it is one no more.
	deposedFor = time.Second
	// followsWithin is how lately a replica that follows its leader has been heard from.
	followsWithin = 2 * time.Second
	// settlesAfter is how long all must seem to follow. A leader that wakes is heard from, and hears
	// from the others, before it has stepped down.
	settlesAfter = 3 * time.Second
)

var errDeposed = errors.New("a former leader has answered")

// vigil is what a store knows of who may be answering.
type vigil struct {
	unsettled atomic.Bool
	// calmSince is when, while unsettled, all were first seen to follow; or nil.
	calmSince atomic.Pointer[time.Time]
	// reached is the furthest that the stream is known to go.
	reached atomic.Uint64
}

// unsettle starts the checks. After a mere silence, which a busy journal has too and which they would
// make worse, the first sight of calm ends them.
func (v *vigil) unsettle(gravely bool) {
	if gravely {
		v.calmSince.Store(nil)
	} else if !v.unsettled.Load() {
		v.calmSince.Store(&time.Time{})
	}
	v.unsettled.Store(true)
}

func (v *vigil) reach(position uint64) {
	for known := v.reached.Load(); position > known && !v.reached.CompareAndSwap(known, position); {
		known = v.reached.Load()
	}
}

// judge refuses a state that is behind what was known before it was asked for.
func (v *vigil) judge(info *jetstream.StreamInfo, known uint64, now time.Time) error {
	astray := info.Cluster != nil && slices.ContainsFunc(info.Cluster.Replicas, func(peer *jetstream.PeerInfo) bool {
		return peer.Offline || peer.Active == 0 && !peer.Current || peer.Active > followsWithin
	})
	switch since := v.calmSince.Load(); {
	case astray:
		v.unsettle(true)
	case since == nil:
		v.calmSince.CompareAndSwap(nil, &now)
	case now.Sub(*since) >= settlesAfter:
		v.unsettled.Store(false)
	}
	if v.unsettled.Load() && info.State.LastSeq < known {
		return errDeposed
	}
	v.reach(info.State.LastSeq)
	return nil
}

// insist repeats, for as long as a former leader could be answering, a read of a record that should be there.
func insist[T any](ctx context.Context, v *vigil, read func() (T, error)) (T, error) {
	result, err := read()
	for until := time.Now().Add(deposedFor); errors.Is(err, ErrNotFound) && v.unsettled.Load() && time.Now().Before(until) && ctx.Err() == nil; {
		time.Sleep(retryWait)
		result, err = read()
	}
	return result, err
}

// newest is a combat's last record, which may be a tombstone.
func (j *Journal) newest(ctx context.Context, handle string) (Entry, error) {
	if !j.vigil.unsettled.Load() {
		return j.last(ctx, handle)
	}
	for until := time.Now().Add(deposedFor); ; time.Sleep(retryWait) {
		state, err := j.state(ctx, subjectPrefix+handle)
		if err != nil {
			return Entry{}, err
		}
		entry, err := j.last(ctx, handle)
		behind := (err == nil || errors.Is(err, ErrNotFound)) && !entry.GetClock().GetDeleted() && uint64(entry.GetNumber()) < state.Subjects[subjectPrefix+handle]
		if !behind {
			return entry, err
		}
		if time.Now().After(until) {
			return Entry{}, errDeposed
		}
	}
}
