// Package persistence keeps a campaign and its undo history in one SQLite file.
package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/glebarez/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
)

// Store is an open campaign file. It implements desk.Store.
type Store struct {
	path  string
	name  string
	pool  *sql.DB
	db    *gorm.DB
	rules *ruleSets
}

// Create makes a campaign file. It never replaces a file that exists.
func Create(path string, settings *campaign.Settings) (*Store, error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil, fmt.Errorf("%s already exists: open it, or choose another name", path)
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	case err != nil:
		return nil, err
	}
	if err := errors.Join(f.Close(), migrate(path)); err != nil {
		return nil, errors.Join(fmt.Errorf("creating %s: %w", path, err), os.Remove(path))
	}
	s, err := Open(path)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	first := campaign.Change{Settings: entity.Delta[campaign.Settings]{Put: []*campaign.Settings{settings}}}
	if _, err := s.Commit(0, desk.Act{Change: first}); err != nil {
		return nil, errors.Join(err, s.Close(), os.Remove(path))
	}
	return s, nil
}

// Open opens a campaign file. Any other file is refused and left untouched.
func Open(path string) (*Store, error) {
	if err := recognise(path); err != nil {
		return nil, err
	}
	pool, err := connect(path, true)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, name: filepath.Base(path), pool: pool, rules: newRuleSets()}
	s.db, err = gorm.Open(sqlite.Dialector{Conn: pool}, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true})
	if err != nil {
		return nil, errors.Join(s.unreadable(err), pool.Close())
	}
	return s, nil
}

// Close closes the file. Everything was saved when it was done.
func (s *Store) Close() error { return s.pool.Close() }

func (s *Store) unreadable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the file %s cannot be read, and may be damaged: %w", s.name, err)
}

// session is one transaction.
type session struct {
	*gorm.DB
	rules *ruleSets
}

func (s *Store) read(work func(session) error) error {
	return s.unreadable(s.db.Transaction(func(tx *gorm.DB) error { return work(session{tx, s.rules}) }, &sql.TxOptions{ReadOnly: true}))
}

// Load reads the whole campaign, but not its logs.
func (s *Store) Load() (all campaign.Change, history desk.History, err error) {
	err = s.read(func(tx session) error {
		for _, t := range tables {
			if err := t.load(tx, &all); err != nil {
				return err
			}
		}
		if len(all.Settings.Put) == 0 {
			return errors.New("its settings are missing")
		}
		var h headRow
		if err := tx.Take(&h).Error; err != nil {
			return err
		}
		history, err = tx.history(h)
		return err
	})
	return all, history, err
}

// Revision counts the writes to the file, by any program.
func (s *Store) Revision() (int64, error) {
	var h headRow
	err := s.db.Take(&h).Error
	return h.Revision, s.unreadable(err)
}
