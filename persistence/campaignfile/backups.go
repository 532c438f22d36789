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
	// running is nil unless a backup is under way, or its result is still to be read.
	running    *backupRun
	hadTrouble bool
}

// backupRun is a backup in the background.
type backupRun struct {
	done chan struct{}
	err  error
}

// wait gives the backup's result once it is done. Any goroutine may call it, and on nil.
func (r *backupRun) wait() error {
	if r == nil {
		return nil
	}
	<-r.done
	return r.err
}

func (r *backupRun) isUnderWay() bool {
	if r == nil {
		return false
	}
	select {
	case <-r.done:
		return false
	default:
		return true
	}
}

// Trouble says why the campaign cannot be saved, or gives nil while all is well.
func (f *File) Trouble() error { return f.store.Trouble() }

// IsLocked reports, without waiting, whether another program is keeping readers out of the file.
func (f *File) IsLocked() bool { return f.store.IsLocked() }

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
	if last.running.isUnderWay() {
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
		f.beginBackup(why, now)
	}
	last.hadTrouble = hasTrouble
	return last.err
}

// beginBackup makes a backup in the background, after any that is under way.
func (f *File) beginBackup(why string, now time.Time) {
	before := f.backup.running
	run := &backupRun{done: make(chan struct{})}
	f.backup.startedAt = now
	f.backup.revision = f.History().Revision
	f.backup.running = run
	go func() {
		defer close(run.done)
		_ = before.wait() // whatever stopped that one will stop this one
		run.err = f.store.VerifyAndBackUp(why)
	}()
}

// BackUpNow begins a backup in the background. Any goroutine may call wait for its result.
func (f *File) BackUpNow() (wait func() error) {
	f.beginBackup(persistence.OnRequest, time.Now())
	return f.BackupUnderWay()
}

// BackupUnderWay gives a way for any goroutine to wait for the backup that is being made, if there is one.
func (f *File) BackupUnderWay() (wait func() error) { return f.backup.running.wait }

func (f *File) awaitBackup() {
	if f.backup.running != nil {
		f.backup.err = f.backup.running.wait()
		f.backup.running = nil
	}
}

// BackUpAndClose is Close for a program that has stayed open: it first backs up what has been played since the last backup.
// Its error wraps persistence.ErrDamaged if damage has come to light since BackUpIfDue was last called.
func (f *File) BackUpAndClose() error {
	f.awaitBackup()
	var err error
	if _, kept := f.store.NewestBackup(); kept != f.History().Revision {
		err = f.store.VerifyAndBackUp(persistence.OnClosing)
	}
	if trouble := f.Trouble(); trouble != nil {
		// The GM has been told of any other Trouble already.
		err = nil
		if errors.Is(trouble, persistence.ErrDamaged) && !f.backup.hadTrouble {
			err = trouble
		}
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

// BackupFlag is what a list shows beside a backup whose check gave an error.
func BackupFlag(err error) string {
	if errors.Is(err, persistence.ErrDamaged) {
		return "Damaged: cannot be restored"
	}
	return "Cannot be restored"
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
