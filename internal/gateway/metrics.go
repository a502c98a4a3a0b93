package gateway

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/refusal"
)

type metrics struct {
	sockets prometheus.Gauge
	calls   *prometheus.CounterVec
	seconds prometheus.Histogram
}

func newMetrics(registry prometheus.Registerer, sender *bus.Sender) metrics {
	with := promauto.With(registry)
	with.NewCounterFunc(prometheus.CounterOpts{Name: "fray_gateway_resends_total", Help: "Copies of calls sent after the first."},
		func() float64 { return float64(sender.Resends()) })
	return metrics{
		sockets: with.NewGauge(prometheus.GaugeOpts{Name: "fray_gateway_sockets", Help: "Open WebSockets."}),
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
