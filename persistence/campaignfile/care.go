package campaignfile

import (
	"errors"
	"time"

	"muster/persistence"
)

// backupEvery is the longest that play goes without a backup.
const backupEvery = 10 * time.Minute

// care is how an open campaign's backups stand.
type care struct {
	// tried is when the last backup was begun, and revision what it was of.
	tried    time.Time
	revision int64
	troubled bool
	// result is nil unless a backup is under way.
	result chan error
	err    error
}

// Trouble says why the campaign cannot be saved, or gives nil while all is well.
func (b *File) Trouble() error { return b.store.Trouble() }

// OnTrouble sets what is called when reading or saving runs into Trouble.
func (b *File) OnTrouble(f func()) { b.store.OnTrouble(f) }

// Rewound reports, once, that the open file was overwritten with an older version.
func (b *File) Rewound() bool { return b.store.Rewound() }

// SaveCopy writes the campaign, with its history, to a new file, whatever has become of its own.
func (b *File) SaveCopy(path string) error {
	if err := prepare(path); err != nil {
		return err
	}
	return b.store.SaveCopy(path)
}

// Tend is for a program that stays open to call every few seconds. It begins a
// backup in the background on its first call, then at intervals while the
// campaign changes, and as soon as there is Trouble. It says why the last backup failed, if it did.
func (b *File) Tend(now time.Time) error {
	c := &b.care
	if c.result != nil && len(c.result) == 0 {
		return c.err
	}
	b.awaitBackup()
	why, revision := persistence.WhilePlaying, b.History().Revision
	if c.tried.IsZero() {
		why = persistence.OnOpening
		b.store.Probe()
	}
	troubled := b.Trouble() != nil
	due := (revision != c.revision || c.err != nil) && now.Sub(c.tried).Abs() >= backupEvery
	if due || troubled && !c.troubled {
		result := make(chan error, 1)
		c.tried, c.revision, c.result = now, revision, result
		go func() { result <- b.store.Preserve(why) }()
	}
	c.troubled = troubled
	return c.err
}

func (b *File) awaitBackup() {
	if c := &b.care; c.result != nil {
		c.err, c.result = <-c.result, nil
	}
}

// Backups lists the campaign's backups, newest first, once any that is under way is done.
func (b *File) Backups() ([]persistence.Backup, error) {
	b.awaitBackup()
	return persistence.Backups(b.Path)
}

// Shelve is Close for a program that has stayed open: it first backs up what has been played since the last backup.
func (b *File) Shelve() error {
	b.awaitBackup()
	var err error
	if _, kept := b.store.NewestBackup(); kept != b.History().Revision {
		err = b.store.Preserve(persistence.OnClosing)
	}
	// Trouble has been told already.
	if b.Trouble() != nil {
		err = nil
	}
	return errors.Join(err, b.Close())
}

// Visit is for a program that opens a campaign for one command. It checks the
// file for damage, and makes a backup if the last is old and the campaign has changed since.
func (b *File) Visit(now time.Time) error {
	if made, revision := b.store.NewestBackup(); revision != b.History().Revision && now.Sub(made) >= backupEvery {
		err := b.store.Preserve(persistence.OnOpening)
		if err == nil || b.Trouble() != nil {
			return err
		}
		return errors.Join(err, b.store.Verify())
	}
	return b.store.Verify()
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
	if err := prepare(path); err != nil {
		return nil, err
	}
	if err := persistence.Copy(from, path); err != nil {
		return nil, err
	}
	return Open(path)
}
