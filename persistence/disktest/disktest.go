// Package disktest gives tests a read-only folder and a full disk, whether or not they run as root.
package disktest

import (
	"os"
	"runtime"
	"testing"

	"muster/domain/must"
)

// ReadOnly makes a file or a folder read-only for the calling goroutine until undo is called, or the test ends.
func ReadOnly(t *testing.T, path string) (undo func()) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no read-only folders")
	}
	obeyPermissions(t)
	info, err := os.Stat(path)
	must.Succeed(t, err)
	must.Succeed(t, os.Chmod(path, info.Mode()&^0o222))
	undo = func() { must.Succeed(t, os.Chmod(path, info.Mode())) }
	t.Cleanup(undo)
	return undo
}
