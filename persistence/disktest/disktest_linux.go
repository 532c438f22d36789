package disktest

import (
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"

	"muster/domain/must"
)

// obeyPermissions gives up, for the calling goroutine's thread alone, root's right to write anywhere.
func obeyPermissions(t *testing.T) {
	runtime.LockOSThread()
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var rights [2]unix.CapUserData
	must.Succeed(t, unix.Capget(&header, &rights[0]))
	fewer := rights
	fewer[0].Effective &^= 1 << unix.CAP_DAC_OVERRIDE
	must.Succeed(t, unix.Capset(&header, &fewer[0]))
	t.Cleanup(func() {
		must.Succeed(t, unix.Capset(&header, &rights[0]))
		runtime.UnlockOSThread()
	})
}

// Alone runs a top-level test in a process of its own, and reports whether this is that process.
func Alone(t *testing.T) bool {
	const marker = "MUSTER_TEST_ALONE"
	if os.Getenv(marker) == t.Name() {
		return true
	}
	child := exec.Command(os.Args[0], "-test.run=^"+regexp.QuoteMeta(t.Name())+"$")
	child.Env = append(os.Environ(), marker+"="+t.Name())
	if output, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return false
}

// Full makes every write past a size fail, in any file, until undo is called.
// That binds the whole process, so the test must be Alone.
func Full(t *testing.T, size int64) (undo func()) {
	var limit unix.Rlimit
	must.Succeed(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &limit))
	must.Succeed(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(size), Max: limit.Max}))
	undo = func() { must.Succeed(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &limit)) }
	t.Cleanup(undo)
	return undo
}
