package gateway

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/frayserver/fray/internal/refusal"
)

type metrics struct {
	calls, refusals, cutoffs *prometheus.CounterVec
	seconds                  prometheus.Histogram
}

func newMetrics(registry prometheus.Registerer, g *gateway) metrics {
	with := promauto.With(registry)
	with.NewCounterFunc(prometheus.CounterOpts{Name: "fray_gateway_resends_total", Help: "Copies of calls sent after the first."},
		func() float64 { return float64(g.sender.Resends()) })
	gauge := func(name, help string, read func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("fray_gateway_sockets", "Open WebSockets and event streams that have a token.", g.passes.count)
	gauge("fray_gateway_unauthenticated_sockets", "WebSockets that have yet to show a token.", func() int { return int(g.strangers.Load()) })
	gauge("fray_gateway_revocations", "Revocations in force.", g.verifier.Revoked.Len)
	return metrics{
		refusals: with.NewCounterVec(prometheus.CounterOpts{
			Name: "fray_gateway_refusals_total", Help: "Requests, frames and sockets turned away for their token, their origin or a limit.",
		}, []string{"reason"}),
		cutoffs: with.NewCounterVec(prometheus.CounterOpts{
			Name: "fray_gateway_cutoffs_total", Help: "WebSockets and event streams that the gateway ended.",
		}, []string{"reason"}),
		calls: with.NewCounterVec(prometheus.CounterOpts{
			Name: "fray_gateway_calls_total", Help: `Calls answered, by "ok" or the code of the refusal.`,
		}, []string{"call", "code"}),
		seconds: with.NewHistogram(prometheus.HistogramOpts{
			Name: "fray_gateway_call_seconds", Help: "Time from a call to its answer, resends included.", Buckets: prometheus.ExponentialBuckets(0.0005, 2, 17),
		}),
	}
}

func (m metrics) answered(call string, began time.Time, err error) {
	m.calls.WithLabelValues(call, refusal.Code(err)).Inc()
	m.seconds.Observe(time.Since(began).Seconds())
}

// refused counts a refusal, and returns it.
func (m metrics) refused(reason string, err error) error {
	m.refusals.WithLabelValues(reason).Inc()
	return err
}
