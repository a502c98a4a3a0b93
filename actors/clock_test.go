package actors

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/messages"
)

// timeline is a duel whose commands are committed at times that a test chooses.
type timeline struct {
	t      *testing.T
	combat *engine.Combat
	last   *journal.Glance
}

var dawn = time.Date(2030, time.March, 1, 6, 0, 0, 0, time.UTC)

func newTimeline(t *testing.T, options *messages.CombatOptions) *timeline {
	t.Helper()
	start := duel("start")
	start.Options = options
	combat, _, err := engine.Start(start)
	must(t, err)
	l := &timeline{t: t, combat: combat}
	l.commit(0, attended)
	return l
}

func (l *timeline) commit(at time.Duration, by attendance) {
	now := dawn.Add(at)
	l.last = &journal.Glance{CommittedAtUnixMs: now.UnixMilli(), Clock: wind(l.last, l.combat, by, now)}
}

func (l *timeline) do(at time.Duration, body proto.Message) {
	l.t.Helper()
	_, err := l.combat.Do(body)
	must(l.t, err)
	call := api.Of(body)
	l.commit(at, attendanceOf(&request{alarm: call == timeOutCall, call: call}))
}

// wantNext returns the timeout that is next, which must be of a timer at a time.
func (l *timeline) wantNext(limits lifetimes, timer string, at time.Duration) *messages.TimeOutRequest {
	l.t.Helper()
	due, timeout := limits.next(l.last)
	wantEqual(l.t, "the next timer", timeout.GetTimer(), timer)
	wantEqual(l.t, "when it is due", time.UnixMilli(due).Sub(dawn), at)
	return timeout
}

func (l *timeline) wantNothingNext(limits lifetimes) {
	l.t.Helper()
	due, _ := limits.next(l.last)
	wantEqual(l.t, "the next due time", due, 0)
}

const day = 24 * time.Hour

func ms(d time.Duration) uint32 { return uint32(d.Milliseconds()) }

func TestACombatWithNoOptionsStoresNoClock(t *testing.T) {
	l := newTimeline(t, nil)
	l.do(time.Second, nthPass("", 0))
	wantEqual(t, "the clock", l.last.GetClock(), nil)
	l.wantNothingNext(lifetimes{retention: day})
}

func TestTheTurnTimerCoversTheWholeTurn(t *testing.T) {
	l := newTimeline(t, &messages.CombatOptions{TurnTimerMs: ms(30 * day)})
	l.wantNext(lifetimes{}, messages.TimerTurn, 30*day)
	l.do(day, retreat(""))
	l.wantNext(lifetimes{}, messages.TimerTurn, 30*day)
	l.do(2*day, nthPass("", 0))
	l.wantNext(lifetimes{}, messages.TimerTurn, 32*day)
}

func TestAPromptAndAPauseHoldTheTurnTimer(t *testing.T) {
	l := newTimeline(t, &messages.CombatOptions{TurnTimerMs: ms(time.Minute), PromptTimerMs: ms(10 * time.Second)})
	l.do(time.Second, askFoe(""))
	l.do(20*time.Second, retreat(""))
	l.wantNext(lifetimes{}, messages.TimerPrompt, 30*time.Second)
	l.do(24*time.Second, &messages.PauseCombatRequest{})
	l.wantNothingNext(lifetimes{})
	l.do(day, &messages.ResumeCombatRequest{})
	l.do(day+6*time.Second, l.wantNext(lifetimes{}, messages.TimerPrompt, day+6*time.Second))
	l.wantNext(lifetimes{}, messages.TimerTurn, day+46*time.Second)
}

func TestOnlyPlayPutsOffTheIdleLimit(t *testing.T) {
	l := newTimeline(t, &messages.CombatOptions{TurnTimerMs: ms(time.Minute), IdleLimitMs: ms(150 * time.Second)})
	l.do(10*time.Second, nthPass("", 0))
	l.do(70*time.Second, l.wantNext(lifetimes{}, messages.TimerTurn, 70*time.Second))
	l.do(100*time.Second, &messages.NarrateRequest{FromSeq: 1, Text: "Nobody moves."})
	l.do(130*time.Second, l.wantNext(lifetimes{}, messages.TimerTurn, 130*time.Second))
	l.wantNext(lifetimes{idle: 125 * time.Second}, messages.TimerIdle, 135*time.Second)
	l.do(160*time.Second, l.wantNext(lifetimes{}, messages.TimerIdle, 160*time.Second))
	wantEqual(t, "the ending", l.combat.Outcome().GetEndedReason(), "forced")
	l.wantNothingNext(lifetimes{idle: time.Second})
	l.wantNext(lifetimes{retention: day}, "", day+160*time.Second)
}

func TestAPauseHoldsTheCombatsIdleLimitButNotTheOperators(t *testing.T) {
	l := newTimeline(t, &messages.CombatOptions{IdleLimitMs: ms(time.Hour)})
	l.do(time.Minute, &messages.PauseCombatRequest{})
	l.wantNothingNext(lifetimes{})
	l.do(day+time.Minute, l.wantNext(lifetimes{idle: day}, messages.TimerIdle, day+time.Minute))
	wantEqual(t, "the ending", l.combat.Outcome().GetEndedReason(), "forced")
}

func TestAClockThatIsBehindAddsNoTimeToACountdown(t *testing.T) {
	l := newTimeline(t, &messages.CombatOptions{TurnTimerMs: ms(time.Minute)})
	l.do(-time.Hour, retreat(""))
	wantEqual(t, "the time left", l.last.GetClock().GetCountdowns()[0].GetLeftMs(), ms(time.Minute))
}
