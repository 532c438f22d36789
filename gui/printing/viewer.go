package printing

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// startingEnvironment lacks what Muster goes on to set for its own window, such as its name and its zoom.
var startingEnvironment = os.Environ()

// maxOpenCopies is how many printouts of one name may be open in viewers at once.
const maxOpenCopies = 99

// viewerPath finds a place for a PDF that is to be viewed. It takes that of the last one
// of the name, unless that cannot be removed, as on Windows while a viewer has it open.
func viewerPath(name string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "muster", "printouts")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name)
	for number := 2; ; number++ {
		err := os.Remove(path)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
		if number > maxOpenCopies {
			return "", err
		}
		path = filepath.Join(folder, fmt.Sprintf("%s %d.pdf", strings.TrimSuffix(name, ".pdf"), number))
	}
}

// runViewer has the system open a file, and may not return until the viewer is closed.
// Fyne's OpenURL never waits for the process that it starts, and hands on the window's environment.
func runViewer(path string) error {
	opener := exec.Command("xdg-open", path)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", path)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", path)
	}
	opener.Env = startingEnvironment
	return opener.Run()
}
