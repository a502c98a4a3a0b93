package actors

import (
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/messages"
)

// attendance is what a command says of whether anyone is still playing.
type attendance int

const (
	attended attendance = iota
	// byTimer is a command that no caller sent.
	byTimer
	// aside is narration, which a service goes on posting for a fight that everyone has left.
	aside
)

func attendanceOf(r *request) attendance {
	switch {
	case r.alarm:
		return byTimer
	case r.call.Name == messages.CallNarrate:
		return aside
	default:
		return attended
	}
}

// wind returns the clock to store with a combat at now, given its last record.
// A countdown that was already set goes on with the time that it has left.
func wind(last *journal.Glance, combat *engine.Combat, by attendance, now time.Time) *journal.Clock {
	clock := &journal.Clock{Countdowns: combat.Countdowns(), Ended: combat.Ended()}
	if by != attended {
		clock.Unattended, clock.AttendedAtUnixMs = last.GetClock().GetUnattended(), attendedAt(last)
	}
	if by == byTimer {
		clock.Unattended++
	}
	earlier := countdownsAt(last.GetClock(), now)
	for _, c := range clock.GetCountdowns() {
		idle := c.GetTimer() == messages.TimerIdle
		if idle {
			c.SinceSeq = combat.Seq()
		}
		if i := slices.IndexFunc(earlier, func(e *messages.Countdown) bool {
			return e.GetTimer() == c.GetTimer() && (e.GetSinceSeq() == c.GetSinceSeq() || idle && by != attended)
		}); i >= 0 {
			c.SinceSeq, c.LeftMs = earlier[i].GetSinceSeq(), min(c.GetLeftMs(), earlier[i].GetLeftMs())
		}
		if c.GetRunning() {
			c.DueAt = timestamppb.New(time.UnixMilli(now.UnixMilli() + int64(c.GetLeftMs())))
		}
	}
	if clock.SizeVT() == 0 {
		return nil
	}
	return clock
}

// attendedAt is when a caller last sent the combat a command, in Unix milliseconds.
func attendedAt(last *journal.Glance) int64 {
	if at := last.GetClock().GetAttendedAtUnixMs(); at != 0 {
		return at
	}
	return last.GetCommittedAtUnixMs()
}

// countdownsAt returns a clock's countdowns with what each has left at now.
func countdownsAt(clock *journal.Clock, now time.Time) (countdowns []*messages.Countdown) {
	for _, c := range clock.GetCountdowns() {
		if c.GetRunning() {
			c = c.CloneVT()
			c.LeftMs = uint32(min(max(0, dueMS(c)-now.UnixMilli()), int64(c.GetLeftMs())))
		}
		countdowns = append(countdowns, c)
	}
	return countdowns
}

func dueMS(c *messages.Countdown) int64 { return c.GetDueAt().AsTime().UnixMilli() }

// lifetimes are the operator's limits on every combat. Each is 0 for none.
type lifetimes struct{ idle, retention time.Duration }

// next returns when a combat needs attention, in Unix milliseconds, or 0 for
// never. What it needs is a timeout or, if that is nil, erasing.
func (l lifetimes) next(last *journal.Glance) (due int64, timeout *messages.TimeOutRequest) {
	switch clock := last.GetClock(); {
	case clock.GetDeleted():
		return last.GetCommittedAtUnixMs(), nil
	case clock.GetEnded() && l.retention > 0:
		return last.GetCommittedAtUnixMs() + l.retention.Milliseconds(), nil
	case clock.GetEnded():
		return 0, nil
	case l.idle > 0:
		due, timeout = attendedAt(last)+l.idle.Milliseconds(), &messages.TimeOutRequest{Timer: messages.TimerIdle}
	}
	for _, c := range last.GetClock().GetCountdowns() {
		if c.GetRunning() && (due == 0 || dueMS(c) < due) {
			due, timeout = dueMS(c), &messages.TimeOutRequest{Timer: c.GetTimer(), SinceSeq: c.GetSinceSeq()}
		}
	}
	return due, timeout
}
