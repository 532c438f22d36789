package persistence

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	sqlite3 "modernc.org/sqlite/lib"
)

// ErrDamaged is what every error about a damaged file wraps.
var ErrDamaged = errors.New("is damaged")

var errUnreadable = errors.New("cannot be read")

// accessError is a lock or a failure of the disk, in plain words. It says nothing of what the file holds.
type accessError string

func (e accessError) Error() string { return string(e) }

func damagedError(name string, how error) error {
	return fmt.Errorf("the file %s %w: %w", name, ErrDamaged, how)
}

// sqliteCode is the primary result code of an error from SQLite, or else 0.
func sqliteCode(err error) int {
	var coded interface{ Code() int }
	if errors.As(err, &coded) {
		return coded.Code() & 0xff
	}
	return 0
}

// diskError says in plain words how the disk failed, or gives nil for any other error.
func diskError(err error) error {
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_FULL,
		errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), errors.Is(err, syscall.EFBIG):
		return accessError("the disk is full")
	case code == sqlite3.SQLITE_READONLY, code == sqlite3.SQLITE_CANTOPEN, code == sqlite3.SQLITE_PERM,
		errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return accessError("the file or its folder is read-only")
	case code == sqlite3.SQLITE_IOERR:
		return accessError("the disk is full, failing or unplugged")
	}
	return nil
}

// plainError puts a lock or a failure of the disk in plain words, and leaves any other error as it is.
func plainError(err error) error {
	if sqliteCode(err) == sqlite3.SQLITE_BUSY {
		return ErrLocked
	}
	return cmp.Or(diskError(err), err)
}

// Trouble says why the campaign cannot be saved, or gives nil while all is well.
func (s *Store) Trouble() error { return cmp.Or(s.movedErr, s.checkWritable(), s.writeErr) }

// OnTrouble sets what is called when a read or a write runs into Trouble.
func (s *Store) OnTrouble(f func()) { s.onTrouble = f }

// checkWritable says why the file must not be written to, although it could be.
func (s *Store) checkWritable() error {
	if damage := s.damageErr.Load(); damage != nil {
		return *damage
	}
	if s.isBackup() {
		return fmt.Errorf("the file %s is a backup, which is never changed", s.name)
	}
	return nil
}

// garbledIn puts a syntax error in stored JSON into plain words, and leaves any other error as it is.
func garbledIn(place string, err error) error {
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return fmt.Errorf("part of %s is garbled", place)
	}
	return err
}

// markDamaged notes that the file is damaged, so that nothing more is written to it.
func (s *Store) markDamaged(how error) error {
	if code := sqliteCode(how); code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB {
		how = cmp.Or(checkLength(s.file), errors.New("part of it is garbled"))
	}
	err := damagedError(s.name, garbledIn("it", how))
	s.damageErr.CompareAndSwap(nil, &err)
	return err
}

// explainReadError explains an error from reading. What is not the fault of a lock or of the disk is the file's.
func (s *Store) explainReadError(err error) error {
	_, fromSystem := errors.AsType[*fs.PathError](err)
	_, noAccess := errors.AsType[accessError](plainError(err))
	switch {
	case err == nil, errors.Is(err, ErrDamaged), errors.Is(err, errNewer), errors.Is(err, errUnreadable), errors.Is(err, errFaultyUpgrade):
		return err
	case fromSystem, noAccess:
		return fmt.Errorf("the file %s %w: %w", s.name, errUnreadable, plainError(err))
	}
	return s.markDamaged(err)
}

func (s *Store) reportReadError(err error) error {
	err = s.explainReadError(err)
	if err != nil {
		s.onTrouble()
	}
	return err
}

// reportWriteError explains an error from writing.
func (s *Store) reportWriteError(err error) error {
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB, errors.Is(err, errMismatch):
		err = s.markDamaged(err)
	case diskError(err) != nil:
		s.writeErr = fmt.Errorf("the file %s cannot be written: %w", s.name, diskError(err))
		err = s.writeErr
	}
	s.onTrouble()
	return fmt.Errorf("that could not be saved, so it was not done: %w", plainError(err))
}

// checkInPlace checks that the path still leads to the file that was opened.
func (s *Store) checkInPlace() error {
	now, err := os.Stat(s.path)
	switch {
	case err != nil:
		s.movedErr = fmt.Errorf("the file %s has been moved, renamed or deleted", s.name)
	case !os.SameFile(now, s.fileInfo):
		s.movedErr = fmt.Errorf("another program, perhaps a sync tool, has put a different file in the place of %s", s.name)
	default:
		s.movedErr = nil
		if !now.ModTime().Equal(s.fileInfo.ModTime()) {
			// SQLite trusts its cache while the file's count of writes is
			// the same, as it can be in a version that was copied over it.
			s.db.Exec("PRAGMA shrink_memory")
		}
		s.fileInfo = now
	}
	return s.movedErr
}

// CheckWritable finds out whether the file can be written to, without changing it. Trouble has the answer.
// It does not wait for another program's lock.
func (s *Store) CheckWritable() {
	defer s.setWait(lockWait())
	if _, err := s.lockWithin(0); err != nil {
		return
	}
	err := s.held.Exec("UPDATE head SET revision = revision + 1").Error
	s.Unlock()
	if err != nil {
		_ = s.reportWriteError(err) // it is noted as Trouble
	}
}

// WasOverwritten reports, once, that the file was overwritten with an older version of itself while it was open.
func (s *Store) WasOverwritten() bool {
	was := s.rewound
	s.rewound = false
	return was
}
