package persistence

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
)

// scratchPrefix starts the name of a copy that is not finished.
const scratchPrefix = ".copying-"

// copyToScratch copies a file's bytes to a scratch file in a folder.
func copyToScratch(from *os.File, folder string) (string, error) {
	// os.CreateTemp would make the file private; this leaves that to the umask.
	name := filepath.Join(folder, scratchPrefix+rand.Text())
	to, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	// Hiding ReadFrom makes the copy use this buffer, and not one of 32 kB.
	_, err = io.CopyBuffer(struct{ io.Writer }{to}, io.NewSectionReader(from, 0, math.MaxInt64), make([]byte, 1<<20))
	if err := closeAfter(err, to); err != nil {
		discard(name)
		return "", err
	}
	return name, nil
}

// closeAfter closes something whether or not the work on it failed, and gives the first error.
func closeAfter(err error, c io.Closer) error {
	closeErr := c.Close()
	return cmp.Or(err, closeErr)
}

// discard removes a scratch file, if it is still there. One that stays is swept up with old backups.
func discard(scratch string) { _ = os.Remove(scratch) }

// syncAndRename gives a scratch file its name, once all of it is on the disk.
func syncAndRename(scratch, name string) error {
	f, err := os.OpenFile(scratch, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := closeAfter(f.Sync(), f); err != nil {
		return err
	}
	if err := os.Rename(scratch, name); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(name)); err == nil {
		// Not every system can flush a folder.
		_ = closeAfter(folder.Sync(), folder)
	}
	return nil
}

// snapshot copies the campaign as last saved to a scratch file in a folder,
// under a lock that keeps writers out. Copying bytes holds them up far less than VACUUM INTO would.
func (s *Store) snapshot(folder string, locked locker) (scratch string, err error) {
	if !s.isInPlace() {
		// Nobody else can reach this file, and a journal at its old path is another's.
		return copyToScratch(s.file, folder)
	}
	var copyErr error
	err = locked(func(tx session) error {
		if _, err := tx.revision(); err != nil {
			return err
		}
		scratch, copyErr = copyToScratch(s.file, folder)
		return nil
	})
	return scratch, cmp.Or(s.explainReadError(err), copyErr)
}

func (s *Store) isInPlace() bool {
	there, err := os.Stat(s.path)
	ours, ourErr := s.file.Stat()
	return err == nil && ourErr == nil && os.SameFile(there, ours)
}

// checkedSnapshot makes a snapshot that is to be kept, checks it, and gives its revision.
// A copy that is not intact shows that the campaign's own file is damaged.
func (s *Store) checkedSnapshot(folder string, locked locker) (string, int64, error) {
	scratch, err := s.snapshot(folder, locked)
	if err != nil {
		return "", 0, err
	}
	revision, err := checkedRevision(scratch)
	if err != nil {
		discard(scratch)
		return "", 0, s.explainReadError(err)
	}
	return scratch, revision, nil
}

func checkedRevision(path string) (revision int64, err error) {
	db, err := connect(path, false)
	if err != nil {
		return 0, err
	}
	err = checkIntegrity(db, "quick_check")
	if err == nil {
		err = db.QueryRow("SELECT revision FROM head").Scan(&revision)
	}
	return revision, closeAfter(err, db)
}

// SaveCopy writes the campaign, with its history, to a new file. It works
// even when the campaign's own file has been moved, replaced or deleted.
func (s *Store) SaveCopy(path string) error {
	if err := createEmpty(path); err != nil {
		return err
	}
	scratch, _, err := s.checkedSnapshot(filepath.Dir(path), s.withEitherLock)
	if err == nil {
		defer discard(scratch)
		err = syncAndRename(scratch, path)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("no copy could be saved as %s: %w", path, plainError(err)), os.Remove(path))
	}
	return nil
}

// Copy writes a campaign file that is not open, and may be of an older format, to a new file.
func Copy(from, to string) error {
	s, _, err := current.attach(from)
	if err != nil {
		return err
	}
	return errors.Join(s.SaveCopy(to), s.Close())
}
