package persistence

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// ErrLocked is what an error wraps when another program has kept the file locked for longer than the wait.
const ErrLocked = accessError("another program is keeping the file locked")

const usualLockWait = 10 * time.Second

// chosenLockWait is a time.Duration, or zero for the usual one.
var chosenLockWait atomic.Int64

// SetLockWait sets how long this program waits for another's lock, in the files that it opens from now on.
func SetLockWait(wait time.Duration) { chosenLockWait.Store(int64(wait)) }

func lockWait() time.Duration { return cmp.Or(time.Duration(chosenLockWait.Load()), usualLockWait) }

func waitPragma(wait time.Duration) string {
	return fmt.Sprintf("busy_timeout(%d)", wait.Milliseconds())
}

// setWait sets how long the store's next reads and writes wait for a lock.
func (s *Store) setWait(wait time.Duration) {
	if wait != s.wait && s.db.Exec("PRAGMA "+waitPragma(wait)).Error == nil {
		s.wait = wait
	}
}

// IsLocked reports, without waiting, whether another program is keeping readers out of the file.
// If so, reads fail at once until it is next called. A write still waits its turn.
func (s *Store) IsLocked() bool {
	// Reading a file that has been replaced would play its successor's journal into it.
	if s.held != nil || !s.isInPlace() {
		return false
	}
	s.setWait(0)
	_, err := session{DB: s.db}.revision()
	if errors.Is(plainError(err), ErrLocked) {
		return true
	}
	s.setWait(lockWait())
	return false
}
