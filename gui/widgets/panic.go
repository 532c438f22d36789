package widgets

// panics says what becomes of a panic. With no log, it is not caught.
var panics struct {
	log  func(cause any) error
	show func(error)
}

// OnPanic has panics in the GM's actions caught. log runs while the stack is
// still there, on any goroutine, and show displays what it returns.
func OnPanic(log func(cause any) error, show func(error)) { panics.log, panics.show = log, show }

// RecoverPanic is deferred to keep a panic from closing the window. Fyne has no one
// place to catch them, so every callback that starts an action defers this.
func RecoverPanic() {
	if panics.log == nil {
		return
	}
	if cause := recover(); cause != nil {
		panics.show(panics.log(cause))
	}
}

// catchInJob catches a panic in work off the UI thread.
func catchInJob() {
	if panics.log == nil {
		return
	}
	if cause := recover(); cause != nil {
		err := panics.log(cause)
		jobs.post(func() { panics.show(err) })
	}
}
