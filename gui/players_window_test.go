package gui_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/must"
)

// playersScreen is all the text in the players' window.
func (r *robot) playersScreen() string {
	r.Helper()
	windows := fyne.CurrentApp().Driver().AllWindows()
	i := slices.IndexFunc(windows, func(w fyne.Window) bool { return strings.Contains(w.Title(), "players") })
	must.Hold(r, "the players' window is open", i >= 0)
	return joinTexts(textsIn(windows[i].Content(), nil))
}

func TestThePlayersSeeOfTheEnemyWhatTheGMChooses(t *testing.T) {
	r := play(t, underway)
	r.menu("View", "Players' window")
	b := r.battle()
	ours, theirs := b.CurrentAP(0).Total(), b.CurrentAP(1).Total()
	ap := func(n int) string { return " " + explain.Number(n) + " AP" }
	must.Contain(t, r.playersScreen(), "Ford", ap(ours), "Fresh", "Brannoc | 400/400 hp")
	must.Lack(t, r.playersScreen(), ap(theirs))
	r.menu("View", "Players see the enemy", "In figures")
	must.Contain(t, r.playersScreen(), ap(theirs))
	must.Lack(t, r.playersScreen(), "Fresh")
	r.menu("View", "Players see the enemy", "Not at all")
	must.Contain(t, r.playersScreen(), ap(ours))
	must.Lack(t, r.playersScreen(), ap(theirs), "Fresh", "Ugrash")
	r.nextStep()
	r.tap("Roster")
	must.Contain(t, r.playersScreen(), "Turn 1: ")
	r.menu("View", "Blank the players' window")
	must.Contain(t, r.playersScreen(), "Test")
	must.Lack(t, r.playersScreen(), "Ford")
}

func TestTheGMNamesThePlayersSideOfABattle(t *testing.T) {
	r := play(t, underway)
	ap := func(side battle.Side) string { return " " + explain.Number(r.battle().CurrentAP(side).Total()) + " AP" }
	r.tap("More", "Players' side: defender")
	r.menu("View", "Players' window")
	must.Contain(t, r.playersScreen(), ap(battle.Defender))
	must.Lack(t, r.playersScreen(), ap(battle.Attacker))
	r.undo()
	must.Contain(t, r.playersScreen(), ap(battle.Attacker))
	must.Lack(t, r.playersScreen(), ap(battle.Defender))
}

func TestThePlayersSeeAPlotOnlyOnceItIsRevealed(t *testing.T) {
	r := dueling(t, onPaper)
	r.menu("View", "Players' window")
	r.plot("Duck", "Press")
	must.Contain(t, r.playersScreen(), "Edda", "Brannoc")
	must.Contain(t, r.playersScreen(), "No plot has been revealed")
	must.Lack(t, r.playersScreen(), ": Duck", "at Press", "×")
	r.plot("Jump", "Stand Fast")
	must.Lack(t, r.playersScreen(), ": Duck", ": Jump", "×")
	r.throw("reading=20 20")
	must.Contain(t, r.playersScreen(), "Last plot: Duck", "Last plot: Jump", ": Duck | × | strikes at Press", "strikes at Stand Fast")
}

func TestAHiddenCharacterReachesNeitherThePlayersWindowNorTheirPrintout(t *testing.T) {
	r := brawling(t)
	r.command("ghoul sheet")
	r.tap("Hidden from players", "Duel")
	r.menu("View", "Players' window")
	r.winInitiative()
	r.tap("Pummel")
	r.throw("attack=1")
	must.Contain(t, r.playersScreen(), "Zombie", "Wen misses someone unseen.")
	must.Lack(t, r.playersScreen(), "Ghoul")
	r.menu("View", "Players' window")
	r.tap("Record")
	r.pick("GM's copy", "Players' copy")
	r.tap("Save Markdown")
	saved := must.Have(filepath.Glob(filepath.Join(filepath.Dir(r.file().Path), "*.md")))
	must.Lack(t, read(saved[0]), "Ghoul")
	must.Contain(t, read(saved[0]), "Zombie")
}
