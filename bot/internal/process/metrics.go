package process

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// metrics have labels from fixed sets only, never from users' text.
type metrics struct {
	requests, posts, jobs *prometheus.CounterVec
	latency               prometheus.Histogram
	panics                prometheus.Counter
}

func newMetrics(registry prometheus.Registerer) *metrics {
	factory := promauto.With(registry)
	counter := func(name, help, label string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label, "result"})
	}
	return &metrics{
		requests: counter("croupier_requests_total", "Updates handled. A refusal counts as ok.", "command"),
		posts:    counter("croupier_posts_total", "Attempts to send or edit a message.", "platform"),
		jobs:     counter("croupier_jobs_total", "Sends, timers and gradings run.", "kind"),
		latency: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "croupier_request_seconds", Help: "Time from an update to its commit.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 13),
		}),
		panics: factory.NewCounter(prometheus.CounterOpts{Name: "croupier_panics_total", Help: "Panics caught in requests and jobs."}),
	}
}

func resultLabel(err error) string {
	if err != nil {
		return "error"
	}
	return "ok"
}

// CountRequest counts an update, and the time that it took.
func (m *metrics) CountRequest(command string, err error, took time.Duration) {
	m.requests.WithLabelValues(command, resultLabel(err)).Inc()
	m.latency.Observe(took.Seconds())
}

// CountPost counts an attempt to send or edit a message.
func (m *metrics) CountPost(platform string, err error) {
	m.posts.WithLabelValues(platform, resultLabel(err)).Inc()
}
