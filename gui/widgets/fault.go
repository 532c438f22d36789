package widgets

// faults says what becomes of a panic. With no log, it takes its course.
var faults struct {
	log  func(cause any) error
	tell func(error)
}

// OnPanic has panics in the GM's actions caught. log runs while the stack is
// still there, on any goroutine, and tell shows what it returns.
func OnPanic(log func(cause any) error, tell func(error)) { faults.log, faults.tell = log, tell }

// Catch is deferred to keep a panic from closing the window. Fyne has no one
// place to catch them, so each way into an action has its own.
func Catch() {
	if faults.log == nil {
		return
	}
	if cause := recover(); cause != nil {
		faults.tell(faults.log(cause))
	}
}

// catchInJob is Catch for work off the UI thread.
func catchInJob() {
	if faults.log == nil {
		return
	}
	if cause := recover(); cause != nil {
		err := faults.log(cause)
		jobs.post(func() { faults.tell(err) })
	}
}
