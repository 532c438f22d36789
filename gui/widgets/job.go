package widgets

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// Job runs slow work off the UI thread. Starting it again, or stopping it,
// cancels the running work and drops whatever that has yet to show. Its zero
// value is ready, and its methods belong to the UI thread.
type Job struct{ cancel context.CancelFunc }

// Start runs work, which must touch no widget and not the desk: give it
// published entities, which never change. It may call show any number of times
// with something to do on the UI thread.
func (j *Job) Start(work func(ctx context.Context, show func(func()))) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	wait := time.Until(jobs.notBefore)
	jobs.running.Go(func() {
		defer catchInJob()
		time.Sleep(wait)
		work(ctx, func(result func()) {
			jobs.post(func() {
				defer RecoverPanic()
				if ctx.Err() == nil {
					result()
				}
			})
		})
	})
}

// Stop cancels the running work, if any.
func (j *Job) Stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

var jobs = struct {
	running   sync.WaitGroup
	post      func(func())
	notBefore time.Time
	held      bool
}{post: fyne.Do}

// DelayJobs keeps jobs from working for a while, which leaves the processor to a window that is opening.
func DelayJobs(d time.Duration) {
	if !jobs.held {
		jobs.notBefore = time.Now().Add(d)
	}
}

// HoldJobs is for a window with no event loop, as under Fyne's test driver.
// From now on jobs show nothing until await is called, which waits for them all.
func HoldJobs() (await func()) {
	var lock sync.Mutex
	var held []func()
	jobs.held = true
	jobs.notBefore = time.Time{}
	jobs.post = func(result func()) {
		lock.Lock()
		defer lock.Unlock()
		held = append(held, result)
	}
	return func() {
		jobs.running.Wait()
		for len(held) > 0 {
			results := held
			held = nil
			for _, result := range results {
				result()
			}
			// Showing a result may have started another job.
			jobs.running.Wait()
		}
	}
}

// Live keeps a slow figure in step with what it is worked out from.
type Live[Q comparable, A any] struct {
	job    Job
	asked  *Q
	answer func(context.Context, Q) (A, error)
	show   func(A, error)
}

// NewLive takes how to answer a question, off the UI thread, and how to show the answer.
func NewLive[Q comparable, A any](answer func(context.Context, Q) (A, error), show func(A, error)) *Live[Q, A] {
	return &Live[Q, A]{answer: answer, show: show}
}

// Ask has a question answered, and reports whether it differs from the last:
// the same one again costs nothing.
func (l *Live[Q, A]) Ask(q Q) bool {
	if l.asked != nil && *l.asked == q {
		return false
	}
	l.asked = &q
	l.job.Start(func(ctx context.Context, show func(func())) {
		a, err := l.answer(ctx, q)
		show(func() { l.show(a, err) })
	})
	return true
}

// Drop forgets the last question, whose answer will not be shown.
func (l *Live[Q, A]) Drop() {
	l.job.Stop()
	l.asked = nil
}
