package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

// shell runs commands on one campaign, in a home folder of its own.
type shell struct {
	t          *testing.T
	home, path string
}

func newHome(t *testing.T) *shell {
	sh := &shell{t: t, home: t.TempDir()}
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, sh.home)
	}
	t.Chdir(sh.home)
	return sh
}

func newShell(t *testing.T, lines ...string) *shell {
	t.Helper()
	sh := newHome(t)
	sh.path = filepath.Join(sh.home, "test.muster")
	sh.do("new --seed 1")
	sh.do(lines...)
	return sh
}

// try runs a command line. Its words are split at spaces, and _ is a space within a word.
// Each run of faces after --dice is led by a word from its question, as in --dice attack=17,damage=3,4.
func (sh *shell) try(line string) (status int, stdout, stderr string) {
	var args []string
	for word := range strings.FieldsSeq(line) {
		args = append(args, strings.ReplaceAll(word, "_", " "))
	}
	return sh.run(args...)
}

func (sh *shell) run(args ...string) (status int, stdout, stderr string) {
	var out, errOut bytes.Buffer
	s := &session{out: &out, errOut: &errOut}
	if at := slices.Index(args, "--dice"); at >= 0 {
		replies := strings.Split(regexp.MustCompile(`,([a-z])`).ReplaceAllString(args[at+1], ";$1"), ";")
		for i := range replies {
			replies[i] = strings.ReplaceAll(replies[i], ",", " ")
		}
		s.script = *asktest.Script(sh.t, replies...)
		args[at+1] = strings.Join(s.script.Faces, ",")
	}
	if sh.path != "" {
		args = append(args, "-c", sh.path)
	}
	status = s.run(args)
	return status, out.String(), errOut.String()
}

// do runs commands that must succeed, and returns what the last one printed.
func (sh *shell) do(lines ...string) (stdout string) {
	sh.t.Helper()
	for _, line := range lines {
		status, out, errOut := sh.try(line)
		if status != 0 || errOut != "" {
			sh.t.Fatalf("%s: status %d, %s", line, status, errOut)
		}
		stdout = out
	}
	return stdout
}

// says requires a command to succeed and print each phrase.
func (sh *shell) says(line string, phrases ...string) {
	sh.t.Helper()
	must.Contain(sh.t, sh.do(line), phrases...)
}

// gives checks that a command prints one JSON value with at least the wanted keys.
func (sh *shell) gives(line, want string) {
	sh.t.Helper()
	if out := sh.do(line + " --json"); !json.Valid([]byte(want)) || !covers([]byte(out), []byte(want)) {
		sh.t.Errorf("%s: want %s in:\n%s", line, want, out)
	}
}

func covers(got, want json.RawMessage) bool {
	var gotKeys, wantKeys map[string]json.RawMessage
	var gotList, wantList []json.RawMessage
	switch {
	case json.Unmarshal(want, &wantKeys) == nil:
		covered := json.Unmarshal(got, &gotKeys) == nil
		for key, value := range wantKeys {
			covered = covered && covers(gotKeys[key], value)
		}
		return covered
	case json.Unmarshal(want, &wantList) == nil:
		covered := json.Unmarshal(got, &gotList) == nil && gotList != nil && len(gotList) == len(wantList)
		for i, value := range wantList {
			covered = covered && covers(gotList[i], value)
		}
		return covered
	}
	return bytes.Equal(got, want)
}

func (sh *shell) read(path string) string { return string(must.Have(os.ReadFile(path))) }

func (sh *shell) write(name, content string) {
	sh.t.Helper()
	must.Succeed(sh.t, os.WriteFile(name, []byte(content), 0o600))
}

// wrote requires a file to hold each phrase.
func (sh *shell) wrote(path string, phrases ...string) {
	sh.t.Helper()
	must.Contain(sh.t, sh.read(path), phrases...)
}

// decode reads what a command prints with --json.
func decode[T any](sh *shell, line string) (value T) {
	sh.t.Helper()
	must.Succeed(sh.t, json.Unmarshal([]byte(sh.do(line+" --json")), &value))
	return value
}

// takesOneStepEach requires each command to change the campaign, and to be undone and redone in one step.
func (sh *shell) takesOneStepEach(lines ...string) {
	sh.t.Helper()
	state := func() string {
		return sh.do("roster list --json") + sh.do("army list --json") + sh.do("battle list --json") + sh.do("duel list --json")
	}
	for _, line := range lines {
		before := state()
		sh.do(line)
		after := state()
		must.Hold(sh.t, line+" changes something", after != before)
		sh.do("undo")
		must.Equal(sh.t, "after undoing "+line, state(), before)
		sh.do("redo")
		must.Equal(sh.t, "after redoing "+line, state(), after)
	}
}

// refuses requires a command to fail, name its causes on standard error, and leave the file byte for byte as it was.
func (sh *shell) refuses(line string, causes ...string) {
	sh.t.Helper()
	before := sh.read(sh.path)
	status, out, errOut := sh.try(line)
	wantStatus := 1
	if strings.Contains(errOut, "--help") {
		wantStatus = 2
	}
	must.Equal(sh.t, "the status of "+line, status, wantStatus)
	must.Equal(sh.t, "the output of "+line, out, "")
	must.Contain(sh.t, errOut, causes...)
	must.Hold(sh.t, line+" leaves the campaign alone", sh.read(sh.path) == before)
}

// inWindow acts on the campaign as the window would, with every die thrown at the table.
func (sh *shell) inWindow(act func(*campaignfile.File)) {
	file := must.Have(campaignfile.Open(sh.path))
	must.Succeed(sh.t, file.SetDiceMode(ask.AllThrown))
	act(file)
	must.Succeed(sh.t, file.Close())
}
