package main

import (
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

var duelists = []string{
	"roster add Ann --level 4 --int 14 --hp 30 --dp 6 --weapon rapier --style Sword_Cities_fencing",
	"roster add Rook --npc --level 4 --hp 20 --weapon rapier",
}

// In this round neither reads the other, and Ann acts first and hits.
const annHits = "duel round Affair --plot Ann=Press,none,Duck,normal --plot Rook=Duck,none,Jump,normal" +
	" --dice reading=20,20,initiative=1,9,attack=17,damage=3"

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
		`{"name": "Affair", "rounds": 0, "outcome": "ongoing", "winner": "", "applied": false,
		"notes": ["Ann fights in Sword Cities fencing."]}`)
	sh.gives(annHits, `{"rounds": 1, "outcome": "first-blood", "winner": "Ann", "applied": false,
		"fighters": [{"name": "Ann", "hp": 30, "dp": 6, "advantage": true, "conditions": []}, {"name": "Rook",
		"hp": 17, "advantage": false}]}`)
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

	sh.do("print duel Affair -o gm.md", "print duel Affair --players -o players.md", "print duel Affair -o gm.pdf")
	sh.wrote("gm.md", "17/20 hp")
	sh.wrote("gm.pdf", "%PDF")
	sh.wrote("players.md", "Swift Sting")
	must.Lack(t, sh.read("players.md"), "17/20 hp")
	sh.do("print plot -o plot.md", "print plot -o plot.pdf")
	sh.wrote("plot.md", "Stand Fast")
	sh.wrote("plot.pdf", "%PDF")
	sh.gives("duel remove Affair", `{"done": "Delete Affair"}`)
	sh.gives("duel list", `[]`)
}

func TestMusterSparesTheSenselessEvenInADuelToTheDeath(t *testing.T) {
	sh := newShell(t, "roster add Ann --hp 200 --thac0 1 --weapon rapier", "roster add Rook --npc --hp 2",
		"duel start Affair Ann Rook --to death")
	sh.gives("duel auto Affair --preview", `{"outcome": "fallen", "winner": "Ann", "applied": false}`)
	sh.do("undo")
	sh.gives("duel auto Affair", `{"outcome": "fallen", "winner": "Ann", "applied": true}`)
	sh.gives("roster show Rook", `{"status": "active"}`)
	sh.do("undo", "duel auto Affair --preview", "duel slay Affair Rook", "duel apply Affair")
	sh.gives("roster show Rook", `{"status": "dead"}`)
}

func TestEachDuelCommandIsOneUndoStep(t *testing.T) {
	newShell(t, duelists...).takesOneStepEach(
		"duel start Affair Ann Rook --heat 2 --style Ann=", "duel round Affair --call Ann=legs", "duel auto Affair",
		"duel remove Affair")
}

func TestABadDuelCommandNamesItsCause(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("roster add Cy", "duel start Affair Ann Rook")
	sh.refuses("duel start Affair Ann Cy", "already called")
	sh.refuses("duel start Other Ann ann", "themselves")
	sh.refuses("duel start Other Ann Cy --game chess", "south-seas")
	sh.refuses("duel start Other Ann Cy --to tears", "first-blood")
	sh.refuses("duel start Other Ann Cy --ground ice", "ledge")
	sh.refuses("duel start Other Ann Cy --style Cy=Dwarven_style", "has not learned")
	sh.refuses("duel start Other Ann Cy --temper Rook=bold", "not in this duel")
	sh.refuses("duel round Affair --plot Ann=Press", "POSITION,DEFENCE,GUESS,ATTACK")
	sh.refuses("duel round Affair --plot Ann=Press,none,Duck,riposte", "cannot be made from Press")
	sh.refuses("duel round Affair --call Ann=nose", "nose")
	sh.refuses("duel round Affair --dice reading=21", "a d20 shows 1 to 20")
	sh.refuses("duel apply Affair", "still being fought")
	sh.refuses("duel show Afair", `did you mean "Affair"`)
	sh.refuses("roster remove Rook", "running duel")
}

func TestARoundLeftInTheWindowStaysSecretUntilItIsFinished(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("duel start Affair Ann Rook")
	sh.inWindow(func(file *campaignfile.File) {
		id := file.Campaign().Duels.All()[0].ID
		must.Succeed(t, file.SetPlot(id, 0, duel.Plot{Position: "Crouch Back", Guess: "Crouch Back"}))
	})
	sh.do("print duel Affair -o gm.md")
	must.Lack(t, sh.do("duel show Affair")+sh.do("duel show Affair --json")+sh.read("gm.md"), "Crouch")
	sh.refuses("duel round Affair --call Ann=legs", "part played")
	sh.says("duel round Affair --dice reading=5,20", "Ann reads Rook", "Ann: Crouch Back", "Affair: Round 2")
	sh.says("duel round Affair", "Muster plotted for Ann.", "Muster plotted for Rook.")
}

func TestSomeoneLeftDyingDiesUnlessHealed(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("roster set Ann --thac0 1", "school grant Ann Mendacan's_Heartbreak --overrule gifted",
		"duel start Affair Ann Rook --to death")
	sh.gives(annHits+",save=1", `{"outcome": "fallen", "winner": "Ann"}`)
	sh.says("duel apply Affair", "--healed would have saved them")
	sh.gives("roster show Rook", `{"status": "dead"}`)
	sh.do("undo", "duel apply Affair --healed")
	sh.gives("roster show Rook", `{"status": "active"}`)
}

func TestAMasterAdvisesAndChangesNothing(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("duel start Affair Ann Rook --temper Rook=wary")
	sh.says("duel advise Affair Ann", "A master moves at random among", "Rook is wary")
	sh.gives("duel advise Affair Ann", `{"defence": "none", "question": "", "stunt": ""}`)
	must.Equal(t, "the advice again", sh.do("duel advise Affair Ann"), sh.do("duel advise affair ann"))
	sh.do("roster add Cy")
	sh.refuses("duel advise Affair Cy", "not in this duel")
	sh.do("duel part Affair")
	sh.refuses("duel advise Affair Ann", "is over")
}

func TestADuelistDrawsAWeaponThatTheyOwn(t *testing.T) {
	sh := newShell(t, duelists...)
	sh.do("duel start Affair Ann Rook")
	sh.refuses("duel round Affair --draw Ann=dagger", "Ann has no spare dagger")
	sh.do("roster give Ann dagger", "roster take Ann dagger")
	sh.refuses("duel round Affair --draw Ann=dagger", "Ann has no spare dagger")
	sh.do("roster give Ann dagger")
	sh.says("duel round Affair --draw Ann=dagger --plot Ann=Press,none,Duck,normal --plot Rook=Duck,parry,Jump,normal",
		"Ann draws the dagger.")
	sh.refuses("roster take Ann dagger", "has drawn the dagger")
}
