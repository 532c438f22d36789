package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
func (sh *shell) try(line string) (status int, stdout, stderr string) {
	var args []string
	for word := range strings.FieldsSeq(line) {
		args = append(args, strings.ReplaceAll(word, "_", " "))
	}
	if sh.path != "" {
		args = append(args, "-c", sh.path)
	}
	var out, errOut bytes.Buffer
	status = run(args, &out, &errOut)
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

func (sh *shell) says(line string, phrases ...string) {
	sh.t.Helper()
	out := sh.do(line)
	for _, phrase := range phrases {
		if !strings.Contains(out, phrase) {
			sh.t.Errorf("%s: no %q in:\n%s", line, phrase, out)
		}
	}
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

func (sh *shell) read(path string) string {
	sh.t.Helper()
	data, err := os.ReadFile(path)
	must.Succeed(sh.t, err)
	return string(data)
}

// refuses checks that a command names a cause on standard error and leaves the file as it was.
func (sh *shell) refuses(line, cause string) {
	sh.t.Helper()
	before := sh.read(sh.path)
	if status, out, errOut := sh.try(line); status == 0 || out != "" || !strings.Contains(errOut, cause) {
		sh.t.Errorf("%s: status %d with %q and %q, want a refusal that says %q", line, status, out, errOut, cause)
	}
	if sh.read(sh.path) != before {
		sh.t.Errorf("%s changed the campaign", line)
	}
}

// inWindow acts on the campaign as the window would.
func (sh *shell) inWindow(act func(*campaignfile.File) error) {
	sh.t.Helper()
	book, err := campaignfile.Open(sh.path)
	if err == nil {
		err = errors.Join(act(book), book.Close())
	}
	must.Succeed(sh.t, err)
}

func TestWithNoFileNamedTheCampaignIsTheWindows(t *testing.T) {
	sh := newHome(t)
	if status, _, errOut := sh.try("roster list"); status != 1 || !strings.Contains(errOut, "no campaign yet") {
		t.Errorf("status %d, %s", status, errOut)
	}
	sh.says("new --sample", sh.home)
	sh.do("new -c other.muster", "roster add Zed")
	sh.gives("-c other.muster roster list", `[]`)
	sh.gives("--json roster show zed", `{"name": "Zed"}`)
}

func TestHelpIsFreeAndBadUsageExitsWithTwo(t *testing.T) {
	sh := newHome(t)
	sh.says("", "battle start")
	sh.says("--version", "musterctl ")
	if status, out, _ := sh.try("roster add"); status != 2 || out != "" {
		t.Errorf("status %d, %q", status, out)
	}
}

func TestAnErrorNamesItsCauseAndChangesNothing(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start)
	for line, cause := range map[string]string{
		"new":                                "already exists",
		"redo":                               "nothing to redo",
		"rules set walls high":               "once or per-defender",
		"roster show Anne":                   `did you mean "Ann"`,
		"roster add ann":                     "already called Ann",
		"roster add Cy --class figter":       `did you mean "fighter"`,
		"roster add Cy --hp 0":               "full hit points",
		"roster add Cy --dice 4":             "1 die was unused",
		"roster list --dice 4":               "1 die was unused",
		"roster remove Ann":                  "running battle",
		"army remove Reds":                   "running battle",
		"army unit Reds Ghosts --count -5":   "not -5",
		"army unit Reds Ghosts --mount pony": "no kind of mount",
		"army caster Reds 3 0":               "a caster's level",
		"battle start Hill --attacker Reds":  "--defender",
		"battle start Hill --attacker Reds --defender reds":                    "cannot fight itself",
		"battle start Hill --attacker Reds --defender Blues --hero Ann=middle": "attacker or defender",
		"battle start Hill --attacker Reds --defender Blues --dice 4":          "a d3 shows 1 to 3",
		"battle turn Ford --seed 9 --stance Ann=heroic --dice 50,101":          "a d100 shows 1 to 100, not 101",
		"battle turn Ford --dice 50,50,4,4":                                    "1 die was unused",
		"battle turn Ford --attacker-order charge":                             "normal, desperate or retreat",
		"battle turn Ford --stance Ann":                                        "CHARACTER=STANCE",
		"battle next-day Ford":                                                 "still being fought",
		"battle aftermath Ford":                                                "still being fought",
		"print battle Ford -o test.muster":                                     "campaign file",
	} {
		sh.refuses(line, cause)
	}
}

func TestOneCommandIsOneUndoStep(t *testing.T) {
	sh := newShell(t, armies...)
	state := func() string {
		return sh.do("battle list --json") + sh.do("roster list --json") + sh.do("army list --json")
	}
	for _, line := range []string{
		"army caster Reds 3 2", start + " --seed 5", "battle turn Ford --stance Ann=heroic --attacker-order desperate --dice 50,53,1,2,100",
		"battle auto Ford", "battle aftermath Ford --wounded-captured defender", "battle remove Ford",
	} {
		before := state()
		sh.do(line)
		after := state()
		if sh.do("undo"); state() != before || after == before {
			t.Fatalf("%s is not one step", line)
		}
		if sh.do("redo"); state() != after {
			t.Fatalf("%s is not redone", line)
		}
	}
}

func TestRulesAreListedAndSet(t *testing.T) {
	sh := newShell(t)
	sh.gives("rules set Walls Per-Defender", `{"name": "walls", "value": "per-defender", "default": "once", "choices": ["once", "per-defender"]}`)
	sh.says("rules list switches", "per-defender  once | per-defender")
	sh.says("rules list circumstances --json", `"name": "heavy-fortification"`)
}

func TestPrintoutsGoByExtension(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle auto Ford", "print battle Ford -o gm.md", "print battle Ford --players -o players.md", "print army Reds -o army.md")
	sh.gives("print battle Ford -o gm.pdf --paper letter", `{"file": "gm.pdf", "warnings": []}`)
	for file, want := range map[string]string{"gm.pdf": "%PDF", "gm.md": "Ogres", "players.md": "Pikes", "army.md": "Pikes"} {
		if !strings.Contains(sh.read(file), want) {
			t.Errorf("%s has no %q", file, want)
		}
	}
	if strings.Contains(sh.read("players.md"), "Ogres") {
		t.Error("the players' copy lists the enemy's units")
	}
}
