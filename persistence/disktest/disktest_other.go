//go:build !linux

package disktest

import (
	"os"
	"testing"
)

func obeyPermissions(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can write anywhere")
	}
}

// Alone skips the test, since Full works only on Linux.
func Alone(t *testing.T) bool {
	t.Skip("a full disk is staged only on Linux")
	return false
}

// Full is never reached.
func Full(*testing.T, int64) (undo func()) { return func() {} }
