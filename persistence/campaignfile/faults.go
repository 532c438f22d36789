package campaignfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"muster/resources"
)

// maxFaultLog is the size at which the log of faults is set aside and begun again.
const maxFaultLog = 1 << 20

// FaultLog is the file where both programs write up their own faults.
func FaultLog() string {
	config, err := os.UserConfigDir()
	if err != nil {
		config = os.TempDir()
	}
	return filepath.Join(config, "muster", "faults.log")
}

func openFaultLog() (*os.File, error) {
	path := FaultLog()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.Size() > maxFaultLog {
		_ = os.Rename(path, path+".old") // a long log is better than none
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
}

// LogCrashes has a panic that nothing catches written to the log of faults too.
func LogCrashes() error {
	f, err := openFaultLog()
	if err != nil {
		return err
	}
	return errors.Join(debug.SetCrashOutput(f, debug.CrashOptions{}), f.Close())
}

// WriteFault adds an entry to the log of faults, and returns a sentence that says where it is.
func WriteFault(text string) string {
	f, err := openFaultLog()
	if err == nil {
		_, err = fmt.Fprintf(f, "%s Muster %s\n%s\n", time.Now().Format(time.RFC3339), resources.Version, text)
		err = errors.Join(err, f.Close())
	}
	if err != nil {
		return "The details could not be logged: " + err.Error()
	}
	return "The details are in " + FaultLog()
}

// LogFault writes up a panic that has just been recovered, and returns what to tell the GM.
func LogFault(cause any) error {
	details := WriteFault(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
	return fmt.Errorf("a fault in Muster stopped that (%v). Nothing is half done, and all that was saved is safe. %s",
		cause, details)
}
