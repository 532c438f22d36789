package widgets

import (
	"context"
	"time"

	"muster/domain/odds"
)

// Playings is the most fights that are played for one estimate. Tests lower it, and with 0 no estimate is made.
var Playings = odds.Playings

// progressEvery keeps an estimate from spending its time on redrawing.
const progressEvery = 100 * time.Millisecond

// Estimator is a Job for figures that come of playing fights many times, and that any change to the campaign outdates.
// Q is whatever else they depend on. Its zero value is ready.
type Estimator[Q comparable] struct {
	job      Job
	asked    *Q
	revision int64
}

// Outdated reports whether the campaign or the question has changed since it was last called, and if so stops the running work.
func (e *Estimator[Q]) Outdated(env *Env, q Q) bool {
	revision := env.History().Revision
	if e.asked != nil && *e.asked == q && e.revision == revision {
		return false
	}
	e.job.Stop()
	e.asked = &q
	e.revision = revision
	return true
}

// Start is a Job's, and tells the work how many fights it may play for each estimate.
func (e *Estimator[Q]) Start(work func(ctx context.Context, playings int, show func(func()))) {
	if playings := Playings; playings > 0 {
		e.job.Start(func(ctx context.Context, show func(func())) { work(ctx, playings, show) })
	}
}

// Drop stops the running work, and forgets its question.
func (e *Estimator[Q]) Drop() {
	e.job.Stop()
	e.asked = nil
}

// Progress makes a callback for a job's running figures, which has them displayed now and then.
func Progress[T any](show func(func()), display func(T)) func(T) {
	shown := time.Now()
	return func(soFar T) {
		if time.Since(shown) > progressEvery {
			shown = time.Now()
			show(func() { display(soFar) })
		}
	}
}
