//go:build smoke

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"muster/domain/must"
	"muster/resources"
)

// installAndPlay takes the route of the Linux archive, whose two scripts are
// also all that make install runs once the programs are built.
func installAndPlay(t *testing.T, window string) {
	programs := filepath.Dir(window)
	away := t.TempDir()
	command(t, "go", "build", "-buildvcs=false", "-o", programs, "../musterctl")
	staged, prefix := filepath.Join(away, "staged"), filepath.Join(away, "my games")
	t.Chdir("../..")
	command(t, "cmd/muster/packaging/stage", programs, staged)
	installScript := must.Have(filepath.Abs("cmd/muster/packaging/install"))
	t.Chdir(away)
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		t.Setenv(name, away)
	}
	t.Setenv("PREFIX", prefix)
	t.Setenv("DESTDIR", "")
	command(t, filepath.Join(staged, "install"))

	for _, program := range []string{"muster", "musterctl"} {
		said := must.Have(exec.Command(filepath.Join(prefix, "bin", program), "--version").Output())
		must.Equal(t, "the version", string(said), program+" "+resources.Version+"\n")
	}
	const battle = "Skirmish at Eel Ford"
	musterctl := filepath.Join(prefix, "bin/musterctl")
	command(t, musterctl, "new", "--sample", "-c", "demo.muster")
	command(t, musterctl, "battle", "auto", battle, "-c", "demo.muster")
	command(t, musterctl, "print", "battle", battle, "-o", "ford.pdf", "-c", "demo.muster")
	const entry = "share/applications/app.muster.companion.desktop"
	fileHas(t, "ford.pdf", "%PDF-")
	fileHas(t, filepath.Join(prefix, entry),
		"\nExec=\""+prefix+"/bin/muster\" %f\n", "\nMimeType=application/x-muster;\n", "\nCategories=Game;RolePlaying;\n")
	fileHas(t, filepath.Join(prefix, "share/mime/packages/app.muster.companion.xml"), `type="application/x-muster"`, "*.muster")
	fileHas(t, filepath.Join(prefix, "share/icons/hicolor/256x256/apps/app.muster.companion.png"), string(resources.Icon))

	root := filepath.Join(away, "root")
	t.Setenv("PREFIX", "/usr")
	t.Setenv("DESTDIR", root)
	command(t, filepath.Join(staged, "install"))
	fileHas(t, filepath.Join(root, "usr", entry), "\nExec=/usr/bin/muster %f\n")
	command(t, installScript, "--remove")
	must.Succeed(t, filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			t.Errorf("%s is left behind", path)
		}
		return err
	}))
}

func fileHas(t *testing.T, path string, parts ...string) {
	t.Helper()
	must.Contain(t, string(must.Have(os.ReadFile(path))), parts...)
}
