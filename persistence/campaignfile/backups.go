package campaignfile

import (
	"errors"
	"time"

	"muster/persistence"
)

// backupEvery is the longest that play goes without a backup.
const backupEvery = 10 * time.Minute

// backupState is how an open campaign's backups stand.
type backupState struct {
	// startedAt and revision are those of the last backup that was begun, and err is why it failed.
	startedAt time.Time
	revision  int64
	err       error
	// running is nil unless a backup is under way.
	running    chan error
	hadTrouble bool
}

// Trouble says why the campaign cannot be saved, or gives nil while all is well.
func (f *File) Trouble() error { return f.store.Trouble() }

// OnTrouble sets what is called when reading or saving runs into Trouble.
func (f *File) OnTrouble(notify func()) { f.store.OnTrouble(notify) }

// WasOverwritten reports, once, that the open file was overwritten with an older version.
func (f *File) WasOverwritten() bool { return f.store.WasOverwritten() }

// SaveCopy writes the campaign, with its history, to a new file, whatever has become of its own.
func (f *File) SaveCopy(path string) error {
	if err := makeDefaultFolder(path); err != nil {
		return err
	}
	return f.store.SaveCopy(path)
}

// BackUpIfDue is for a program that stays open to call every few seconds. It begins a
// backup in the background on its first call, then at intervals while the
// campaign changes, and as soon as there is Trouble. It says why the last backup failed, if it did.
func (f *File) BackUpIfDue(now time.Time) error {
	last := &f.backup
	if stillRunning := last.running != nil && len(last.running) == 0; stillRunning {
		return last.err
	}
	f.awaitBackup()
	revision := f.History().Revision
	why := persistence.WhilePlaying
	if last.startedAt.IsZero() {
		why = persistence.OnOpening
		f.store.CheckWritable()
	}
	hasTrouble := f.Trouble() != nil
	needed := revision != last.revision || last.err != nil
	due := needed && now.Sub(last.startedAt).Abs() >= backupEvery
	if due || hasTrouble && !last.hadTrouble {
		result := make(chan error, 1)
		last.startedAt = now
		last.revision = revision
		last.running = result
		go func() { result <- f.store.VerifyAndBackUp(why) }()
	}
	last.hadTrouble = hasTrouble
	return last.err
}

func (f *File) awaitBackup() {
	if f.backup.running != nil {
		f.backup.err = <-f.backup.running
		f.backup.running = nil
	}
}

// Backups lists the campaign's backups, newest first, once any that is under way is done.
func (f *File) Backups() ([]persistence.Backup, error) {
	f.awaitBackup()
	return persistence.Backups(f.Path)
}

// BackUpAndClose is Close for a program that has stayed open: it first backs up what has been played since the last backup.
func (f *File) BackUpAndClose() error {
	f.awaitBackup()
	var err error
	if _, kept := f.store.NewestBackup(); kept != f.History().Revision {
		err = f.store.VerifyAndBackUp(persistence.OnClosing)
	}
	// The GM has been told of Trouble already.
	if f.Trouble() != nil {
		err = nil
	}
	return errors.Join(err, f.Close())
}

// BackUpForCommand is for a program that opens a campaign for one command. It checks the
// file for damage, and makes a backup if the last is old and the campaign has changed since.
func (f *File) BackUpForCommand(now time.Time) error {
	if made, revision := f.store.NewestBackup(); revision != f.History().Revision && now.Sub(made) >= backupEvery {
		err := f.store.VerifyAndBackUp(persistence.OnOpening)
		if err == nil || f.Trouble() != nil {
			return err
		}
		return errors.Join(err, f.store.Verify())
	}
	return f.store.Verify()
}

// Restore makes the campaign at path what it was in a backup, and says how to reverse that.
func Restore(path string, backup persistence.Backup) (string, error) {
	what := "the backup of " + backup.When()
	if backup.Made.IsZero() {
		what = backup.Name()
	}
	undoable, err := persistence.Restore(path, backup.Path, "Restore "+what)
	if undoable {
		return "Restored " + what + ". Undo takes that back", err
	}
	return "Restored " + what + ". Any file that was in its place is kept among the backups", err
}

// OpenCopy opens a new campaign at path that is a copy of another file, such as a backup.
func OpenCopy(from, path string) (*File, error) {
	if err := makeDefaultFolder(path); err != nil {
		return nil, err
	}
	if err := persistence.Copy(from, path); err != nil {
		return nil, err
	}
	return Open(path)
}
