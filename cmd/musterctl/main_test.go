package main

import (
	"testing"

	"muster/domain/must"
)

func TestWithNoFileNamedTheCampaignIsTheWindows(t *testing.T) {
	sh := newHome(t)
	status, _, errOut := sh.try("roster list")
	must.Equal(t, "the status", status, 1)
	must.Contain(t, errOut, "no campaign yet")
	sh.says("new --sample", sh.home)
	sh.do("new -c other.muster", "roster add Zed")
	sh.gives("-c other.muster roster list", `[]`)
	sh.gives("--json roster show zed", `{"name": "Zed"}`)
}

func TestHelpIsFreeAndBadUsageExitsWithTwo(t *testing.T) {
	sh := newHome(t)
	sh.says("", "battle start")
	sh.says("--version", "musterctl ")
	status, out, _ := sh.try("roster add")
	must.Equal(t, "the status", status, 2)
	must.Equal(t, "the output", out, "")
}

func TestAnErrorNamesItsCauseAndChangesNothing(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start)
	sh.refuses("new", "already exists")
	sh.refuses("redo", "nothing to redo")
	sh.refuses("rules set walls high", "once or per-defender")
	sh.refuses("roster show Anne", `did you mean "Ann"`)
	sh.refuses("roster add ann", "already called Ann")
	sh.refuses("roster add Cy --class figter", `did you mean "fighter"`)
	sh.refuses("roster add Cy --hp 0", "full hit points")
	sh.refuses("roster add Cy --dice unused=4", "1 die was unused")
	sh.refuses("roster list --dice unused=4", "1 die was unused")
	sh.refuses("roster remove Ann", "running battle")
	sh.refuses("army remove Reds", "running battle")
	sh.refuses("army unit Reds Ghosts --count -5", "not -5")
	sh.refuses("army unit Reds Ghosts --mount pony", "no kind of mount")
	sh.refuses("army caster Reds 3 0", "a caster's level")
	sh.refuses("battle start Hill --attacker Reds", "--defender")
	sh.refuses("battle start Hill --attacker Reds --defender reds", "cannot fight itself")
	sh.refuses("battle start Hill --attacker Reds --defender Blues --hero Ann=middle", "attacker or defender")
	sh.refuses("battle start Hill --attacker Reds --defender Blues --dice preparation=4", "a d3 shows 1 to 3")
	sh.refuses("battle turn Ford --seed 9 --stance Ann=heroic --dice roll=50,101", "a d100 shows 1 to 100, not 101")
	sh.refuses("battle turn Ford --dice roll=50,50,result=4,4", "1 die was unused")
	sh.refuses("battle turn Ford --attacker-order charge", "normal, desperate or retreat")
	sh.refuses("battle turn Ford --stance Ann", "CHARACTER=STANCE")
	sh.refuses("battle next-day Ford", "still being fought")
	sh.refuses("battle aftermath Ford", "still being fought")
	sh.refuses("print battle Ford -o test.muster", "campaign file")
}

func TestOneCommandIsOneUndoStep(t *testing.T) {
	newShell(t, armies...).takesOneStepEach(
		"army caster Reds 3 2",
		start+" --seed 5",
		"battle turn Ford --stance Ann=heroic --attacker-order desperate --dice roll=50,53,desperate=1,result=2,honours=100",
		"battle auto Ford", "battle aftermath Ford --wounded-captured defender", "battle remove Ford")
}

func TestRulesAreListedAndSet(t *testing.T) {
	sh := newShell(t)
	sh.gives("rules set Walls Per-Defender",
		`{"name": "walls", "value": "per-defender", "default": "once", "choices": ["once", "per-defender"]}`)
	sh.says("rules list switches", "per-defender  once | per-defender")
	sh.says("rules list circumstances --json", `"name": "heavy-fortification"`)
}

func TestPrintoutsGoByExtension(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle auto Ford", "print battle Ford -o gm.md", "print battle Ford --players -o players.md",
		"print army Reds -o army.md")
	sh.gives("print battle Ford -o gm.pdf --paper letter", `{"file": "gm.pdf", "warnings": []}`)
	sh.wrote("gm.pdf", "%PDF")
	sh.wrote("gm.md", "Ogres")
	sh.wrote("army.md", "Pikes")
	sh.wrote("players.md", "Pikes")
	must.Lack(t, sh.read("players.md"), "Ogres")
}
