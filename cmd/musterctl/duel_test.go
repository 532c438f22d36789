package main

import (
	"errors"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/persistence/campaignfile"
)

var duelists = []string{
	"roster add Ann --level 4 --int 14 --hp 30 --dp 6 --weapon rapier --style Sword_Cities_fencing",
	"roster add Rook --npc --level 4 --hp 20 --weapon rapier",
}

// In this round neither reads the other, and Ann acts first and hits.
const annHits = "duel round Affair --plot Ann=Press,none,Duck,normal --plot Rook=Duck,none,Jump,normal --dice 20,20,1,9,17,3"

func TestASheetGivesTheFiguresForDuels(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.gives("roster show Ann", `{"numbed": 9, "useless": 8, "dueling": 9, "wounds": []}`)
	sh.says("roster show Ann", "8 for the class + 1 for INT or WIS = 9")
	sh.gives("roster add Clerk --hp 4", `{"numbed": 1, "useless": 1, "dueling": 0}`)
}

func TestADuelIsStartedPlayedAndApplied(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("school grant Ann Swift_Sting")
	sh.gives("duel start Affair ann rook --game south-seas --to first-blood --temper Rook=wary",
		`{"name": "Affair", "rounds": 0, "outcome": "ongoing", "winner": "", "applied": false, "notes": ["Ann fights in Sword Cities fencing."]}`)
	sh.gives(annHits, `{"rounds": 1, "outcome": "first-blood", "winner": "Ann", "applied": false,
		"fighters": [{"name": "Ann", "hp": 30, "dp": 6, "advantage": true, "conditions": []}, {"name": "Rook", "hp": 17, "advantage": false}]}`)
	sh.gives("roster show Rook", `{"hp": 20}`)
	sh.gives("duel apply Affair", `{"applied": true}`)
	sh.refuses("duel apply Affair", "have been applied")
	sh.refuses("duel auto Affair", "have been applied")
	sh.do("undo")
	sh.gives("duel auto Affair", `{"rounds": 1, "applied": true}`)
	sh.gives("roster show Rook", `{"hp": 17}`)
	sh.says("roster show Rook", "until healed")
	sh.says("duel show affair", "Ann makes Swift Sting for 3.", "Affair: Won by Ann")
	sh.gives("duel list", `[{"name": "Affair", "winner": "Ann"}]`)
	sh.gives("roster heal Rook --wounds", `{"hp": 20, "wounds": []}`)

	sh.do("print duel Affair -o gm.md", "print duel Affair --players -o players.md", "print duel Affair -o gm.pdf", "print plot -o plot.md", "print plot -o plot.pdf")
	for file, want := range map[string]string{"gm.md": "17/20 hp", "players.md": "Swift Sting", "gm.pdf": "%PDF", "plot.md": "Stand Fast", "plot.pdf": "%PDF"} {
		if !strings.Contains(sh.read(file), want) {
			t.Errorf("%s has no %q", file, want)
		}
	}
	if strings.Contains(sh.read("players.md"), "17/20 hp") {
		t.Error("the players' copy gives the foe's hit points")
	}
	sh.gives("duel remove Affair", `{"done": "Delete Affair"}`)
	sh.gives("duel list", `[]`)
}

func TestADuelToTheDeathIsPlayedOutOntoTheRoster(t *testing.T) {
	sh := newShell(t, "roster add Ann --hp 200 --thac0 1 --weapon rapier", "roster add Rook --npc --hp 2", "duel start Affair Ann Rook --to death")
	sh.gives("duel auto Affair --preview", `{"outcome": "fallen", "winner": "Ann", "applied": false}`)
	sh.do("undo")
	sh.gives("duel auto Affair", `{"outcome": "fallen", "winner": "Ann", "applied": true}`)
	sh.gives("roster show Rook", `{"status": "dead"}`)
}

func TestEachDuelCommandIsOneUndoStep(t *testing.T) {
	sh := newShell(t, duelists...)
	state := func() string { return sh.do("duel list --json") + sh.do("roster list --json") }
	for _, line := range []string{"duel start Affair Ann Rook --heat 2 --style Ann=", "duel round Affair --call Ann=legs", "duel auto Affair", "duel remove Affair"} {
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

func TestABadDuelCommandNamesItsCause(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("roster add Cy", "duel start Affair Ann Rook")
	for line, cause := range map[string]string{
		"duel start Affair Ann Cy":                             "already called",
		"duel start Other Ann ann":                             "themselves",
		"duel start Other Ann Cy --game chess":                 "south-seas",
		"duel start Other Ann Cy --to tears":                   "first-blood",
		"duel start Other Ann Cy --ground ice":                 "ledge",
		"duel start Other Ann Cy --style Cy=Dwarven_style":     "has not learned",
		"duel start Other Ann Cy --temper Rook=bold":           "not in this duel",
		"duel round Affair --plot Ann=Press":                   "POSITION,DEFENCE,GUESS,ATTACK",
		"duel round Affair --plot Ann=Press,none,Duck,riposte": "cannot be made from Press",
		"duel round Affair --call Ann=nose":                    "nose",
		"duel round Affair --dice 21":                          "a d20 shows 1 to 20",
		"duel apply Affair":                                    "still being fought",
		"duel show Afair":                                      `did you mean "Affair"`,
		"roster remove Rook":                                   "running duel",
	} {
		sh.refuses(line, cause)
	}
}

func TestARoundLeftInTheWindowStaysSecretUntilItIsFinished(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("duel start Affair Ann Rook")
	sh.inWindow(func(b *campaignfile.File) error {
		return errors.Join(b.SetDiceMode(ask.AllThrown), b.SetPlot(b.Campaign().Duels.All()[0].ID, 0, duel.Plot{Position: "Crouch Back", Guess: "Crouch Back"}))
	})
	sh.do("print duel Affair -o gm.md")
	if seen := sh.do("duel show Affair") + sh.do("duel show Affair --json") + sh.read("gm.md"); strings.Contains(seen, "Crouch") {
		t.Errorf("the plot is given away in:\n%s", seen)
	}
	sh.refuses("duel round Affair --call Ann=legs", "part played")
	sh.says("duel round Affair --dice 5,20", "Ann reads Rook", "Ann: Crouch Back", "Affair: Round 2")
	sh.says("duel round Affair", "Muster plotted for Ann.", "Muster plotted for Rook.")
}

func TestSomeoneLeftDyingDiesUnlessHealed(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("roster set Ann --thac0 1", "school grant Ann Mendacan's_Heartbreak --overrule gifted", "duel start Affair Ann Rook --to death")
	sh.gives(annHits+",1", `{"outcome": "fallen", "winner": "Ann"}`)
	sh.says("duel apply Affair", "--healed would have saved them")
	sh.gives("roster show Rook", `{"status": "dead"}`)
	sh.do("undo", "duel apply Affair --healed")
	sh.gives("roster show Rook", `{"status": "active"}`)
}
