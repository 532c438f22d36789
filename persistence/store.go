// Package persistence keeps a campaign and its undo history in one SQLite
// file, with dated backups in a folder beside it.
package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/glebarez/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
)

// Store is an open campaign file. It implements desk.Store, and belongs to one goroutine.
type Store struct {
	path, name string
	format     format
	// file is for copying, and still leads to the campaign once the path does not.
	// It stays open, since closing any descriptor of a file drops SQLite's locks on it.
	file  *os.File
	pool  *sql.DB
	db    *gorm.DB
	rules *ruleSets
	// held is nil unless the write lock is held.
	held *lock
	// wait is how long the connection now waits for another program's lock.
	wait time.Duration
	// restoring makes any backup the safety copy of a restore, even that of an upgrade on the way.
	restoring bool

	// fileInfo and revision are the file as this program last knew it.
	fileInfo os.FileInfo
	revision int64
	rewound  bool

	// These errors make up Trouble. A backup in the background may find damage.
	movedErr, writeErr error
	damageErr          atomic.Pointer[error]
	onTrouble          func()
}

// Create makes a campaign file. It never replaces a file that exists.
func Create(path string, settings *campaign.Settings) (*Store, error) {
	if err := createEmpty(path); err != nil {
		return nil, err
	}
	if err := current.migrate(path); err != nil {
		return nil, errors.Join(fmt.Errorf("creating %s: %w", path, plainError(err)), os.Remove(path))
	}
	s, err := Open(path)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	first := campaign.Change{Settings: entity.Delta[campaign.Settings]{Put: []*campaign.Settings{settings}}}
	if _, err := s.Commit(s.revision, desk.Action{Change: first}); err != nil {
		return nil, errors.Join(err, s.Close(), os.Remove(path))
	}
	return s, nil
}

// Open opens a campaign file, after bringing one of an older format up to
// date. Any other file is refused and left untouched.
func Open(path string) (*Store, error) { return current.open(path) }

// attach opens a campaign file of this format or an older one, as it is.
func (f format) attach(path string) (_ *Store, version int, err error) {
	return f.attachAs(path, filepath.Base(path))
}

// attachAs is attach for a file that errors are to call by another name, as a scratch copy goes by its original's.
func (f format) attachAs(path, name string) (_ *Store, version int, err error) {
	s := &Store{path: resolvePath(path), name: name, format: f, rules: newRuleSets(), wait: lockWait(), onTrouble: func() {}}
	s.file, s.fileInfo, err = openCampaignFile(path, name, f.version())
	if err != nil {
		return nil, 0, err
	}
	s.pool, err = connect(s.path, true)
	if err != nil {
		return nil, 0, errors.Join(err, s.file.Close())
	}
	s.db, err = openGORM(s.pool)
	if err == nil {
		err = s.withReadLock(func(tx session) error {
			// The read undoes a write that a crash cut off, so only now is the length final.
			version, err = s.version(tx)
			if err != nil {
				return err
			}
			if err := checkLength(s.file); err != nil {
				return err
			}
			s.revision, err = tx.revision()
			return err
		})
	}
	if err != nil {
		return nil, 0, errors.Join(s.explainReadError(err), s.Close())
	}
	return s, version, nil
}

func openGORM(connection gorm.ConnPool) (*gorm.DB, error) {
	return gorm.Open(sqlite.Dialector{Conn: connection}, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
}

// Close closes the file. Everything was saved when it was done.
func (s *Store) Close() error {
	s.Unlock()
	err := errors.Join(s.pool.Close(), s.file.Close())
	if errors.Is(err, os.ErrClosed) {
		return nil
	}
	return err
}

// Load reads the whole campaign, but not its logs.
func (s *Store) Load() (all campaign.Change, history desk.History, err error) {
	err = s.read(func(tx session) error {
		if _, err := s.version(tx); err != nil {
			return err
		}
		for _, t := range tables {
			if err := t.load(tx, &all); err != nil {
				return err
			}
		}
		if len(all.Settings.Put) == 0 {
			return errors.New("its settings are missing")
		}
		h, err := tx.head()
		if err != nil {
			return err
		}
		history = h.history()
		s.rewound = s.rewound || h.Revision < s.revision
		s.revision = h.Revision
		return nil
	})
	return all, history, err
}

func (tx session) revision() (revision int64, err error) {
	err = tx.Raw("SELECT revision FROM head").Row().Scan(&revision)
	return revision, err
}

// Revision changes with each write to the file, by any program.
func (s *Store) Revision() (int64, error) {
	if s.held == nil && s.checkInPlace() != nil {
		s.onTrouble()
		return 0, s.movedErr
	}
	return readValue(s, session.revision)
}
