package campaignfile

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"
)

// xdgLock guards the xdg package's variables, which Reload writes.
var xdgLock sync.Mutex

// Folder is where campaigns go unless the GM says otherwise:
// Muster in the system's Documents folder or, with none, in the home folder.
func Folder() string {
	xdgLock.Lock()
	defer xdgLock.Unlock()
	xdg.Reload() // The package reads the environment only at start-up, and tests change the home folder later.
	if info, err := os.Stat(xdg.UserDirs.Documents); err == nil && info.IsDir() {
		return filepath.Join(xdg.UserDirs.Documents, "Muster")
	}
	return filepath.Join(xdg.Home, "Muster")
}

// makeDefaultFolder makes the default folder, if that is where a file is to go. Any other folder must exist.
func makeDefaultFolder(path string) error {
	if folder := Folder(); filepath.Dir(path) == folder {
		return os.MkdirAll(folder, 0o777)
	}
	return nil
}
