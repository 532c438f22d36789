//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"muster/domain/must"
)

// standIn puts a shell script in a folder, under the name of a program.
func standIn(t *testing.T, folder, name, script string) {
	must.Succeed(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
}

// runWithStandIns runs a script of .ci in a scratch folder, with some programs replaced, and gives what it printed.
func runWithStandIns(t *testing.T, standIns map[string]string, script string, args ...string) (string, error) {
	scratch := t.TempDir()
	for name, body := range standIns {
		standIn(t, scratch, name, body)
	}
	setup := exec.Command(must.Have(filepath.Abs("../../.ci/"+script)), args...)
	setup.Dir = scratch
	setup.Env = append(os.Environ(), "PATH="+scratch+":"+os.Getenv("PATH"))
	output, err := setup.CombinedOutput()
	return string(output), err
}

func TestADeadAptSourceDoesNotStopTheSetupButAFailedInstallDoes(t *testing.T) {
	standIns := map[string]string{
		"dpkg-query": "exit 1",
		"sudo":       `exec "$@"`,
		"apt-get":    `[ "$1" = update ] && exit 100; echo "apt-get $*"`,
	}
	output, err := runWithStandIns(t, standIns, "packages", "run")
	must.Succeed(t, err)
	must.Contain(t, output, "apt-get install")

	standIns["apt-get"] = "exit 100"
	_, err = runWithStandIns(t, standIns, "packages", "run")
	must.Tell(t, err, "exit status 100")
}

func TestAnExportedGOROOTDoesNotReachGo(t *testing.T) {
	t.Setenv("GOROOT", "/an/older/go")
	const goProgram = `[ -z "$GOROOT" ] && echo "go version go1.99.0 linux/amd64"`
	output, err := runWithStandIns(t, map[string]string{"go": goProgram}, "toolchain")
	must.Succeed(t, err)
	must.Equal(t, "what is said of a recent Go", output, "")
}
