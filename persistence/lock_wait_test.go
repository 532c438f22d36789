package persistence

import (
	"testing"
	"time"

	"muster/domain/must"
)

// waits is how long SQLite would now wait for a lock.
func (g *game) waits() time.Duration {
	var milliseconds time.Duration
	must.Succeed(g.t, g.store.pool.QueryRow("PRAGMA busy_timeout").Scan(&milliseconds))
	return milliseconds * time.Millisecond
}

func TestALockedFileIsNotWaitedForUntilSomethingIsToBeSaved(t *testing.T) {
	t.Parallel()
	g := emptyGame(t, tempPath(t))
	other := must.Have(connect(g.path, false))
	must.Have(other.Exec("BEGIN EXCLUSIVE"))
	must.Hold(t, "locked", g.store.IsLocked())
	must.Equal(t, "the wait to read", g.waits(), 0)
	must.Fail(t, errorOf(g.store.Chronicle(1)), ErrLocked)
	g.store.CheckWritable()
	must.Succeed(t, g.store.Trouble())
	must.Hold(t, "still locked", g.store.IsLocked())

	must.Succeed(t, other.Close())
	g.jot("News")
	must.Equal(t, "the wait to save", g.waits(), usualLockWait)
	must.Hold(t, "free", !g.store.IsLocked())
	must.Equal(t, "the wait once it is free", g.waits(), usualLockWait)
}
