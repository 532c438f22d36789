package persistence

import (
	"database/sql"
	"time"

	"gorm.io/gorm"

	"muster/domain/desk"
)

// session is one transaction.
type session struct {
	*gorm.DB
	rules *ruleSets
	// markDamaged notes damage that is found after the transaction has ended.
	markDamaged func(how error) error
}

// lock is the file's write lock, with the head as it was when the lock was taken.
type lock struct {
	session
	head head
}

// Lock takes the write lock, waiting for any other program to finish with it,
// and gives the revision. The next write, or Unlock, releases it.
func (s *Store) Lock() (int64, error) { return s.lockWithin(lockWait()) }

func (s *Store) lockWithin(wait time.Duration) (int64, error) {
	if s.held != nil {
		return s.held.head.Revision, nil
	}
	if err := s.checkInPlace(); err != nil {
		return 0, s.reportWriteError(err)
	}
	if err := s.checkWritable(); err != nil {
		return 0, s.reportWriteError(err)
	}
	s.setWait(wait)
	tx := session{s.db.Begin(), s.rules, s.markDamaged}
	if tx.Error != nil {
		return 0, s.reportWriteError(tx.Error)
	}
	h, err := tx.head()
	s.held = &lock{tx, h}
	if err != nil {
		s.Unlock()
		return 0, s.reportWriteError(err)
	}
	return h.Revision, nil
}

// Unlock releases the write lock, if it is held, having written nothing.
func (s *Store) Unlock() {
	if s.held != nil {
		s.held.Rollback()
		s.held = nil
	}
}

// write runs work under the write lock, provided nobody has written since
// revision. The revision moves on if work reports that it wrote anything.
func (s *Store) write(revision int64, work func(session, *head) (wrote bool, err error)) (desk.History, error) {
	latest, err := s.Lock()
	if err != nil {
		return desk.History{}, err
	}
	defer s.Unlock()
	if latest != revision {
		return desk.History{}, desk.ErrStale
	}
	tx := s.held.session
	h := s.held.head
	wrote, err := work(tx, &h)
	if err == nil && wrote {
		h.Revision = max(h.Revision+1, time.Now().UnixMicro())
		err = s.commit(tx, h)
	}
	if err != nil {
		s.Unlock()
		return desk.History{}, s.reportWriteError(err)
	}
	return h.history(), nil
}

// commit writes the head and ends the transaction.
func (s *Store) commit(tx session, h head) error {
	if err := tx.Exec("UPDATE head SET revision = ?, last_id = ?, step = ?", h.Revision, h.LastID, h.Step).Error; err != nil {
		return err
	}
	// SQLite leaves a transaction open when its COMMIT fails, and database/sql
	// would take it for ended. This way, Unlock can still roll it back.
	if err := tx.Exec("COMMIT").Error; err != nil {
		return err
	}
	s.revision = h.Revision
	s.writeErr = nil
	if info, err := s.file.Stat(); err == nil {
		s.fileInfo = info
	}
	return nil
}

// withEitherLock runs work on one state of the file: under the write lock if that is held, or else under a read lock.
func (s *Store) withEitherLock(work func(session) error) error {
	if s.held != nil {
		return work(s.held.session)
	}
	return s.withReadLock(work)
}

// withReadLock runs work under a read lock. Any goroutine may call it.
func (s *Store) withReadLock(work func(session) error) error {
	inSession := func(tx *gorm.DB) error { return work(session{tx, s.rules, s.markDamaged}) }
	return s.db.Transaction(inSession, &sql.TxOptions{ReadOnly: true})
}

// locker runs work under one of the file's locks.
type locker func(work func(session) error) error

// read runs work on one state of the file, and reports any failure as Trouble.
func (s *Store) read(work func(session) error) error {
	return s.reportReadError(s.withEitherLock(work))
}

// readValue runs work on one state of the file, and gives its value.
func readValue[T any](s *Store, work func(session) (T, error)) (value T, err error) {
	err = s.read(func(tx session) error {
		value, err = work(tx)
		return err
	})
	return value, err
}
