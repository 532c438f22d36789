package persistence

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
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
	syncFolder(filepath.Dir(name))
	return nil
}

// syncFolder flushes a folder's list of names, on the systems that can.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = closeAfter(folder.Sync(), folder)
	}
}

// makeFolder makes a folder unless it is there. It does not make the one above, which may have been moved away.
func makeFolder(path string) error {
	if err := os.Mkdir(path, 0o777); !errors.Is(err, fs.ErrExist) {
		return err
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

// checkedSnapshot makes a snapshot that is to be kept, and checks the whole of it against the last sound backup.
// A copy that is not sound shows that the campaign's own file is damaged.
func (s *Store) checkedSnapshot(folder string, locked locker, last soundBackup) (string, verdict, error) {
	scratch, err := s.snapshot(folder, locked)
	if err != nil {
		return "", verdict{}, err
	}
	v, err := s.judgeSnapshot(scratch, last)
	if err == nil {
		return scratch, v, nil
	}
	discard(scratch)
	if errors.Is(err, ErrDamaged) {
		s.damageErr.CompareAndSwap(nil, &err)
	}
	return "", verdict{}, s.explainReadError(err)
}

func (s *Store) judgeSnapshot(scratch string, last soundBackup) (verdict, error) {
	now, err := fingerprintOf(scratch)
	if err != nil {
		return verdict{}, err
	}
	if last.path != "" && now == last.fingerprint {
		return last.verdict, nil
	}
	v, err := s.format.examine(scratch, s.name, filepath.Dir(scratch), last.path)
	v.fingerprint = now
	return v, err
}

// SaveCopy writes the campaign, with its history, to a new file. It works
// even when the campaign's own file has been moved, replaced or deleted.
func (s *Store) SaveCopy(path string) error {
	if err := createEmpty(path); err != nil {
		return err
	}
	scratch, _, err := s.checkedSnapshot(filepath.Dir(path), s.withEitherLock, s.lastSoundBackup())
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
