package gui_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui/widgets"
	"muster/persistence"
	"muster/persistence/campaignfile"
	"muster/persistence/disktest"
)

func (r *robot) addCharacter(name string) {
	r.Helper()
	r.tap("New character")
	r.write(name + "\n")
}

// withEdda opens a campaign in which Edda has been added, and names its file.
func withEdda(t *testing.T) (*robot, string) {
	r := play(t, nil)
	r.addCharacter("Edda")
	return r, campaignfile.Recent()[0]
}

// carryOn takes the alarm's way out, into a new folder, and plays on there.
func (r *robot) carryOn() {
	r.Helper()
	r.sees("Cannot save in Test.muster")
	r.seesNo("Saved in")
	folder := r.TempDir()
	r.tap("Carry on elsewhere…")
	r.fill("Name", "Rescued")
	r.fill("Folder", folder+"\n")
	r.sees("Edda | PC", "Undo: Add Edda", "Saved in Rescued.muster")
	r.seesNo("Carry on elsewhere…")
	r.addCharacter("Finn")
	must.Equal(r, "the campaign", r.file().Path, filepath.Join(folder, "Rescued.muster"))
	must.Equal(r, "its characters", len(r.campaign().Characters.All()), 2)
}

// refusesFinn tries an action that cannot be saved, which must not show as done.
func (r *robot) refusesFinn(why string) {
	r.Helper()
	r.addCharacter("Finn")
	r.sees("could not be saved, so it was not done", why)
	r.tap("Cancel")
	r.sees(why, "Undo: Add Edda")
	r.seesNo("Finn | PC")
}

func TestABackupIsBrowsedAndRestoredAndUndoTakesThatBack(t *testing.T) {
	r, _ := withEdda(t)
	r.muster.Poll()
	r.menu("Campaign", "Backups…")
	r.sees("On opening", "Add Edda", "It holds 1 character and 0 battles, after 1 action.")
	r.tap("Close")
	r.addCharacter("Finn")
	r.menu("Campaign", "Backups…")
	r.tap("Back up now")
	r.sees("At your request", "It holds 2 characters")
	r.tap("On opening", "Restore this backup")
	r.sees("Restored the backup of", "Edda | PC")
	r.seesNo("Finn")
	r.undo()
	r.sees("Finn | PC")
	r.menu("Campaign", "Backups…")
	r.sees("Before a restore")
}

func TestABackupOpensAsACopyAndACopyIsSavedWithoutLeaving(t *testing.T) {
	r, _ := withEdda(t)
	r = r.restart()
	r.addCharacter("Finn")
	r.menu("Campaign", "Save a copy…")
	r.refused("already exists", func() { r.fill("Name", "Test\n") })
	r.fill("Name", "Spare\n")
	r.sees("Saved a copy as", "Saved in Test.muster")
	spare := must.Have(persistence.Check(inFolder("Spare.muster")))
	must.Equal(t, "the copy's last step", spare.LastStep, "Add Finn")

	r.menu("Campaign", "Backups…")
	r.tap("On closing", "Open as a copy…")
	r.fill("Name", "Then\n")
	r.sees("Saved in Then.muster", "Undo: Add Edda")
}

func TestADamagedFileIsLeftAloneAndItsBackupsAreOfferedAtTheStart(t *testing.T) {
	r, path := withEdda(t)
	r.menu("Campaign", "Quit")
	must.Succeed(t, os.Truncate(path, 5000))
	stump := read(path)
	r = launch(t, "")
	r.sees("Backups of Test", "Test.muster is damaged: it has been cut short", "Add Edda")
	must.Hold(t, "the file is untouched", read(path) == stump)
	r.tap("Restore this backup")
	r.sees("Edda | PC", "Saved in Test.muster")
	r.menu("Campaign", "Backups…")
	r.sees("Set aside as unreadable", "Damaged: cannot be restored")
}

func TestDamageWhileOpenSoundsTheAlarmAndABackupRepairsIt(t *testing.T) {
	r, path := withEdda(t)
	r = r.restart()
	must.Succeed(t, os.Truncate(path, 5000))
	r.muster.Poll()
	r.sees("is damaged", "Cannot save in Test.muster")
	r.seesNo("Carry on elsewhere…")
	r.tap("Backups…", "Restore this backup")
	r.sees("Edda | PC", "Saved in Test.muster")
}

// spoilHistory overwrites part of a step with NULs, as a bad sector would. The file's pages stay sound, and it still opens.
func spoilHistory(t *testing.T, path string) {
	const sound = `"table":"characters"`
	must.Contain(t, read(path), sound)
	must.Succeed(t, os.WriteFile(path, []byte(strings.ReplaceAll(read(path), sound, string(make([]byte, len(sound))))), 0o600))
}

func TestDamageThatTheOpeningBackupFindsIsToldAtOnceAndADamagedBackupIsFlaggedAndPassedOver(t *testing.T) {
	r, path := withEdda(t)
	r = r.restart()
	r.addCharacter("Finn")
	r.menu("Campaign", "Quit")
	spoilHistory(t, path)
	spoilHistory(t, must.Have(persistence.Backups(path))[0].Path)
	r = launch(t, "")
	r.muster.Poll()
	r.menu("Campaign", "Backups…")
	r.sees("Damaged: cannot be restored", "It holds 1 character")
	r.tap("Close")
	r.muster.Poll()
	r.sees("Test.muster is damaged", "Cannot save in Test.muster")
	must.Equal(t, "backups", len(must.Have(persistence.Backups(path))), 2)
	r.tap("Backups…", "Restore this backup")
	r.sees("Edda | PC", "Saved in Test.muster")
}

func TestDamageThatBackingUpNowFindsIsToldOnThePage(t *testing.T) {
	r, path := withEdda(t)
	spoilHistory(t, path)
	r.menu("Campaign", "Backups…")
	r.tap("Back up now")
	r.sees("Test.muster is damaged", "There are no backups yet.")
	r.tap("Close")
	r.muster.Poll()
	r.sees("part of its undo history is garbled", "Cannot save in Test.muster")
}

func TestDamageThatTheClosingBackupFindsKeepsTheWindowOpenToSaySo(t *testing.T) {
	r, path := withEdda(t)
	r = r.restart()
	r.addCharacter("Finn")
	spoilHistory(t, path)
	r.menu("Campaign", "Quit")
	r.sees("Backups of Test", "Test.muster is damaged")
	r.tap("Restore this backup")
	r.sees("Edda | PC", "Saved in Test.muster")
}

func TestANameWithAStrayJournalIsNotProposedAndIsRefusedIfTyped(t *testing.T) {
	r, _ := withEdda(t)
	for _, name := range []string{"Spare.muster-journal", "The Saltmarch.muster-journal"} {
		must.Succeed(t, os.WriteFile(inFolder(name), []byte("half a write"), 0o600))
	}
	r.menu("Campaign", "Save a copy…")
	r.refused("is left from an earlier campaign", func() { r.fill("Name", "Spare\n") })
	r.tap("Cancel")
	r.menu("Campaign", "New sample campaign")
	r.sees("Saved in The Saltmarch 2.muster")
}

func TestAReadOnlyFolderIsToldAtOnceAndPlayGoesOnElsewhere(t *testing.T) {
	r, path := withEdda(t)
	disktest.ReadOnly(t, filepath.Dir(path))
	r.refusesFinn("read-only")
	r.muster.Poll()
	r.carryOn()
}

func TestAFileThatIsReadOnlyOnOpeningIsToldBeforeAnythingIsTried(t *testing.T) {
	r, path := withEdda(t)
	undo := disktest.ReadOnly(t, path)
	r.menu("Campaign", "Recent", "Test (Muster)")
	r.muster.Poll()
	r.sees("Edda | PC", "read-only")
	undo()
	r.tap("Open it again")
	r.addCharacter("Finn")
	r.sees("Finn | PC", "Saved in Test.muster")
}

func TestAFullDiskIsToldAtOnceAndPlayGoesOnElsewhere(t *testing.T) {
	if !disktest.Alone(t) {
		return
	}
	r, _ := withEdda(t)
	undo := disktest.Full(t, 1000)
	r.refusesFinn("the disk is full")
	undo()
	r.muster.Poll()
	r.carryOn()
}

func TestAnotherProgramsLockIsToldInTheFootAndPlayGoesOnOnceItIsGone(t *testing.T) {
	r, path := withEdda(t)
	other := must.Have(sql.Open("sqlite", path))
	must.Have(other.Exec("BEGIN EXCLUSIVE"))
	r.muster.Poll()
	r.sees("Saved in Test.muster")
	r.muster.Poll()
	r.sees("Another program has locked Test.muster")
	r.seesNo("Carry on elsewhere…")
	r.addCharacter("Finn")
	r.sees("could not be saved, so it was not done", "keeping the file locked")
	r.tap("Cancel")

	must.Succeed(t, other.Close())
	r.muster.Poll()
	r.addCharacter("Finn")
	r.sees("Finn | PC", "Saved in Test.muster")
}

func TestAFileThatIsMovedOrDeletedIsMissedAtOnce(t *testing.T) {
	r, path := withEdda(t)
	must.Succeed(t, os.Rename(path, path+".away"))
	r.muster.Poll()
	r.sees("has been moved, renamed or deleted")
	must.Succeed(t, os.Rename(path+".away", path))
	r.muster.Poll()
	r.sees("Saved in Test.muster")
	must.Succeed(t, os.Remove(path))
	r.refusesFinn("has been moved, renamed or deleted")
	r.carryOn()
}

func TestASwappedFileIsNotWrittenToAndBothVersionsSurvive(t *testing.T) {
	r, path := withEdda(t)
	other := newCampaign(t, "Laptop")
	must.Have(other.AddCharacter(roster.New("Gale", roster.PC)))
	must.Succeed(t, os.Rename(other.Path, path))
	r.refusesFinn("has put a different file in the place of Test.muster")
	r.tap("Open it again")
	r.sees("Gale | PC", "Saved in Test.muster")
	r.menu("Campaign", "Backups…")
	r.tap("Moved or replaced", "Restore this backup")
	r.sees("Edda | PC")
}

func TestAnOlderVersionWrittenOverTheFileBringsUpTheBackups(t *testing.T) {
	r, path := withEdda(t)
	older := read(path)
	r.addCharacter("Finn")
	r = r.restart()
	must.Succeed(t, os.WriteFile(path, []byte(older), 0o600))
	must.Succeed(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	r.muster.Poll()
	r.sees("has written an older version over this campaign")
	r.tap("On closing", "Restore this backup")
	r.sees("Finn | PC")
}

func TestAPanicInAnActionIsLoggedAndLosesNothing(t *testing.T) {
	r, _ := withEdda(t)
	find[*widgets.Button](r, "Undo: Add Edda").OnTapped = func() { panic("the dice are on fire") }
	r.tap("Undo: Add Edda")
	r.sees("Something went wrong", "the dice are on fire", campaignfile.FaultLog())
	must.Contain(t, read(campaignfile.FaultLog()), "saving_test.go")
	must.Succeed(t, os.Remove(campaignfile.FaultLog()))
	r.tap("Close")
	r.addCharacter("Finn")
	r.restart().sees("Edda | PC", "Finn | PC")
}
