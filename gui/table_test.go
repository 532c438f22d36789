package gui_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/gui"

	"fyne.io/fyne/v2"
)

// command finds something in the palette, and does it.
func (r *robot) command(search string) {
	r.Helper()
	r.menu("Go", "Find anything…")
	r.sees("Up and Down choose")
	r.write(search + "\n")
}

// playersSee is all the text in the players' window.
func (r *robot) playersSee() string {
	r.Helper()
	windows := fyne.CurrentApp().Driver().AllWindows()
	i := slices.IndexFunc(windows, func(w fyne.Window) bool { return strings.Contains(w.Title(), "players") })
	if i < 0 {
		r.Fatal("the players' window is not open")
	}
	return join(look(windows[i].Content(), nil))
}

func (r *robot) showsPlayers(shown []string, kept ...string) {
	r.Helper()
	screen := r.playersSee()
	for _, text := range shown {
		if !strings.Contains(screen, text) {
			r.Errorf("the players do not see %q in: %s", text, screen)
		}
	}
	for _, text := range kept {
		if strings.Contains(screen, text) {
			r.Errorf("the players see %q in: %s", text, screen)
		}
	}
}

func TestThePlayersSeeOfTheEnemyWhatTheGMChooses(t *testing.T) {
	r := play(t, underway)
	r.menu("View", "Players' window")
	b := r.battle()
	ours, theirs := b.Points(0).Total(), b.Points(1).Total()
	ap := func(n int) string { return " " + explain.Number(n) + " AP" }
	r.showsPlayers([]string{"Ford", ap(ours), "Fresh", "Brannoc | 400/400 hp"}, ap(theirs))
	r.menu("View", "Players see the enemy", "In figures")
	r.showsPlayers([]string{ap(theirs)}, "Fresh")
	r.menu("View", "Players see the enemy", "Not at all")
	r.showsPlayers([]string{ap(ours)}, ap(theirs), "Fresh", "Ugrash")
	r.step()
	r.tap("Roster")
	r.showsPlayers([]string{"Turn 1: "})
	r.menu("View", "Blank the players' window")
	r.showsPlayers([]string{"Test"}, "Ford")
}

func TestThePlayersSeeAPlotOnlyOnceItIsRevealed(t *testing.T) {
	r := dueling(t, onPaper)
	r.menu("View", "Players' window")
	r.plot("Duck", "Press")
	r.showsPlayers([]string{"Edda", "Brannoc"}, "Duck", "Press")
	r.plot("Jump", "Stand Fast")
	r.showsPlayers(nil, "Duck", "Jump")
	r.write("20\t20\n")
	r.showsPlayers([]string{"Last plot: Duck", "Last plot: Jump"})
}

func TestAHiddenCharacterReachesNeitherThePlayersWindowNorTheirPrintout(t *testing.T) {
	r := brawling(t)
	r.command("ghoul sheet")
	r.tap("Hidden from players", "Duel")
	r.menu("View", "Players' window")
	r.winInitiative()
	r.tap("Pummel")
	r.write("1\n")
	r.showsPlayers([]string{"Zombie", "Wen misses someone unseen."}, "Ghoul")
	r.menu("View", "Players' window")
	r.tap("Record")
	r.pick("GM's copy", "Players' copy")
	r.tap("Save Markdown")
	saved, err := filepath.Glob(filepath.Join(filepath.Dir(r.file().Path), "*.md"))
	must.Succeed(t, err)
	text, err := os.ReadFile(saved[0])
	must.Succeed(t, err)
	must.Equal(t, "the printout names the ghoul", strings.Contains(string(text), "Ghoul"), false)
	must.Equal(t, "the printout names the zombie", strings.Contains(string(text), "Zombie"), true)
}

func TestABattleTurnIsPlayedWithoutTheMouse(t *testing.T) {
	r := play(t, underway)
	r.command("all dice thrown")
	r.command("heroic brannoc")
	r.command("desperate horde")
	b := r.battle()
	must.Equal(t, "Brannoc's stance", b.Hero(r.character("Brannoc").ID).Stance, battle.Heroic)
	must.Equal(t, "Edda's stance", b.Hero(r.character("Edda").ID).Stance, battle.Normal)
	must.Equal(t, "the defender's order", b.State.Sides[battle.Defender].Orders.Order, battle.Desperate)
	r.step()
	r.write("63\t41\n")
	r.sees("63 against 44")
}

func TestADuelRoundIsPlayedWithoutTheMouse(t *testing.T) {
	r := dueling(t, onPaper)
	for range 2 {
		r.command("duck")
		r.command("press")
		r.step()
	}
	r.write("20\t20\n")
	r.sees("Brannoc: Duck, no defence; normal attack at Press")
}

func TestAMonthPassesWithoutTheMouse(t *testing.T) {
	r := play(t, fencers)
	before := r.file().Campaign().Settings
	r.menu("Go", "Schools")
	r.command("month")
	must.Equal(t, "today", r.file().Campaign().Settings.Today, before.Calendar.AddMonths(before.Today, 1))
}

func TestThePaletteFindsCharactersArmiesRulesAndDice(t *testing.T) {
	r := play(t, underway)
	r.command("ugrash sheet")
	r.sees("Ugrash | Level up")
	r.command("wardens army")
	r.sees("New army")
	r.command("iron shirt")
	r.sees("found", "Iron Shirt")
	r.tap("Close")
	r.menu("Go", "Find anything…")
	r.write("xyzzy")
	r.sees("Nothing matches.")
	r.key(fyne.KeyEscape)
	r.command("2d6+100")
	r.sees("Dice tray", "2d6+100: 1")
}

func TestTheDiceTrayLeavesTheCampaignAloneUntilARollIsKept(t *testing.T) {
	r := play(t, fencers)
	before := r.file()
	r.menu("Go", "Dice tray…")
	r.refused("no die in that", func() { r.write("7\n") })
	r.tap("d20")
	r.sees("1d20: ")
	must.Equal(t, "the revision", r.file().History().Revision, before.History().Revision)
	r.tap("Keep it in the chronicle")
	entries, err := r.file().Chronicle(0)
	must.Succeed(t, err)
	must.Equal(t, "the roll is kept", strings.HasPrefix(entries[len(entries)-1].Text, "Rolled 1d20: "), true)
}

func TestTheShortcutsAreListedAndZoomSetsTheScale(t *testing.T) {
	t.Setenv("FYNE_SCALE", "2")
	r := play(t, fencers)
	r.menu("Go", "Keyboard shortcuts")
	r.sees("Ctrl+K | Find anything", "Ctrl+Enter | Next step", "Ctrl+Z | Undo")
	r.key(fyne.KeyEscape)
	r.shell.Window().Resize(fyne.NewSize(1430, 770))
	r.menu("View", "Zoom in")
	must.Equal(t, "the width in larger units", int(r.canvas().Size().Width+0.5), 1300)
	must.Equal(t, "the scale at 110%", os.Getenv("FYNE_SCALE"), "2.20")
	r.menu("View", "Usual size")
	must.Equal(t, "the usual scale", os.Getenv("FYNE_SCALE"), "2")
}

func TestTheWindowOpensOnTheTabAndAtTheSizeThatItWasLeft(t *testing.T) {
	r := play(t, underway)
	r.tap("Schools")
	r.shell.Window().Resize(fyne.NewSize(1300, 650))
	path, app := r.file().Path, fyne.CurrentApp()
	must.Succeed(t, r.shell.Close())
	r.shell = gui.Start(func() fyne.App { return app }, path)
	t.Cleanup(func() { must.Succeed(t, r.shell.Close()) })
	r.sees("Advance to the next thing due")
	must.Equal(t, "the size", r.canvas().Size(), fyne.NewSize(1300, 650))
}
