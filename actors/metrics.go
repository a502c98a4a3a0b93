package actors

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/frayserver/fray/messages"
)

type metrics struct {
	calls, commands, timeouts, items *prometheus.CounterVec
	commitSeconds                    prometheus.Histogram
	loads, conflicts, deleted        prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, n *Node) metrics {
	with := promauto.With(registry)
	gauge := func(name, help string, read func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("fray_loaded_combats", "Combats in memory.", n.residents.count)
	gauge("fray_partitions", "Partitions that this node owns, of 256.", func() int { return len(n.member.Partitions()) })
	gauge("fray_nodes", "Nodes that this one divides the partitions with, itself included.", n.member.Nodes)
	gauge("fray_deadlines", "Combats with a timer or an erasure ahead of them.", n.alarms.count)
	counter := func(name, help string) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	labelled := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := metrics{
		calls:     labelled("fray_calls_total", `Calls answered, by "ok" or the code of the refusal.`, "call", "code"),
		commands:  labelled("fray_commands_total", "Commands committed.", "call"),
		timeouts:  labelled("fray_timeouts_total", "Timers that ran out.", "timer"),
		items:     labelled("fray_feed_items_total", `Items that feeds gave out: "first", "again" or "overtaken".`, "kind"),
		loads:     counter("fray_loads_total", "Combats loaded from the journal."),
		conflicts: counter("fray_fence_conflicts_total", "Times that an actor found another node's record after its own."),
		deleted:   counter("fray_deleted_combats_total", "Combats erased, on request or after retention."),
		commitSeconds: with.NewHistogram(prometheus.HistogramOpts{
			Name: "fray_commit_seconds", Help: "Time from an append to its ack.", Buckets: prometheus.ExponentialBuckets(0.000125, 2, 16),
		}),
	}
	// A series that appears with its first count hides that count from a rate.
	for _, timer := range []string{messages.TimerTurn, messages.TimerPrompt, messages.TimerMonster, messages.TimerIdle} {
		m.timeouts.WithLabelValues(timer)
	}
	for _, kind := range []string{itemFirst, itemAgain, itemOvertaken} {
		m.items.WithLabelValues(kind)
	}
	return m
}
