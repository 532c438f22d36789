//go:build smoke

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/resources"
)

// installAndPlay takes the route of the Linux archive, whose two scripts are
// also all that make install runs once the programs are built.
func installAndPlay(t *testing.T, window string) {
	programs, away := filepath.Dir(window), t.TempDir()
	command(t, "go", "build", "-buildvcs=false", "-o", programs, "../musterctl")
	staged, prefix := filepath.Join(away, "staged"), filepath.Join(away, "my games")
	t.Chdir("../..")
	command(t, "cmd/muster/packaging/stage", programs, staged)
	remover, err := filepath.Abs("cmd/muster/packaging/install")
	must.Succeed(t, err)
	t.Chdir(away)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(name, away)
	}
	t.Setenv("PREFIX", prefix)
	t.Setenv("DESTDIR", "")
	command(t, filepath.Join(staged, "install"))

	for _, program := range []string{"muster", "musterctl"} {
		if said, err := exec.Command(filepath.Join(prefix, "bin", program), "--version").Output(); string(said) != program+" "+resources.Version+"\n" {
			t.Errorf("%s --version: %q, %v", program, said, err)
		}
	}
	const battle = "Skirmish at Eel Ford"
	for _, args := range [][]string{{"new", "--sample"}, {"battle", "auto", battle}, {"print", "battle", battle, "-o", "ford.pdf"}} {
		command(t, filepath.Join(prefix, "bin/musterctl"), append(args, "-c", "demo.muster")...)
	}
	const entry = "share/applications/app.muster.companion.desktop"
	holds(t, "ford.pdf", "%PDF-")
	holds(t, filepath.Join(prefix, entry), "\nExec=\""+prefix+"/bin/muster\" %f\n", "\nMimeType=application/x-muster;\n", "\nCategories=Game;RolePlaying;\n")
	holds(t, filepath.Join(prefix, "share/mime/packages/app.muster.companion.xml"), `type="application/x-muster"`, "*.muster")
	holds(t, filepath.Join(prefix, "share/icons/hicolor/256x256/apps/app.muster.companion.png"), string(resources.Icon))

	root := filepath.Join(away, "root")
	t.Setenv("PREFIX", "/usr")
	t.Setenv("DESTDIR", root)
	command(t, filepath.Join(staged, "install"))
	holds(t, filepath.Join(root, "usr", entry), "\nExec=/usr/bin/muster %f\n")
	command(t, remover, "--remove")
	if err := filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			t.Errorf("%s is left behind", path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path string, parts ...string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Succeed(t, err)
	for _, part := range parts {
		if !strings.Contains(string(data), part) {
			t.Errorf("%s lacks %.80q", path, part)
		}
	}
}
