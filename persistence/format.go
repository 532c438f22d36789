package persistence

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// format is a run of migrations, numbered from 1. Each sets the file's user_version to its number.
type format struct{ scripts fs.FS }

var current = format{migrations}

func (f format) version() int {
	names, _ := fs.Glob(f.scripts, "migrations/*.sql") // only a bad pattern fails
	return len(names)
}

var errNewer = errors.New("was saved by a newer Muster")

func newerFormatError(name string, version, latest int) error {
	return fmt.Errorf("the file %s %w (format %d; this one reads up to %d): upgrade to open it", name, errNewer, version, latest)
}

// version reads the file's format, which a newer Muster may raise at any time.
func (s *Store) version(tx session) (version int, err error) {
	if err := tx.Raw("PRAGMA user_version").Row().Scan(&version); err != nil {
		return 0, err
	}
	if version > s.format.version() {
		return 0, newerFormatError(s.name, version, s.format.version())
	}
	return version, nil
}

func (f format) open(path string) (*Store, error) {
	s, version, err := f.attach(path)
	if err != nil || version == f.version() {
		return s, err
	}
	if err := errors.Join(s.upgrade(), s.Close()); err != nil {
		return nil, fmt.Errorf("the file %s is of an older format, and could not be brought up to date: %w", s.name, err)
	}
	s, _, err = f.attach(path)
	return s, err
}

// upgrade migrates the file, once it is backed up and a trial on a copy has come out sound.
func (s *Store) upgrade() error {
	if err := s.checkWritable(); err != nil {
		return err
	}
	if err := s.Backup("upgrade"); err != nil {
		return err
	}
	trial, err := s.migratedCopy(backupFolder(s.path))
	if err != nil {
		return err
	}
	defer discard(trial)
	err = s.format.migrate(s.path)
	if err != nil {
		// Another program may have got there first, which is just as good.
		if version, _ := s.version(session{DB: s.db}); version == s.format.version() {
			return nil
		}
	}
	return plainError(err)
}

// migratedCopy makes a scratch copy of the file in a folder, migrates it and checks it.
func (s *Store) migratedCopy(folder string) (string, error) {
	scratch, err := s.snapshot(folder, s.withEitherLock)
	if err != nil {
		return "", plainError(err)
	}
	err = plainError(s.format.migrate(scratch))
	if err == nil {
		_, err = s.format.check(scratch, s.name)
	}
	if err != nil {
		return "", errors.Join(err, os.Remove(scratch))
	}
	return scratch, nil
}

// migrate brings a file to this format. Foreign keys are off, since
// rebuilding a table would otherwise disturb the rows that refer to it.
func (f format) migrate(path string) error {
	scripts, err := fs.Sub(f.scripts, "migrations")
	if err != nil {
		return err
	}
	db, err := connect(path, false)
	if err != nil {
		return err
	}
	var applied []*goose.MigrationResult
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, scripts)
	if err == nil {
		applied, err = provider.Up(context.Background())
	}
	if len(applied) > 0 {
		// An older Muster that has the file open will now reload, and find that it cannot.
		_, err = db.Exec("UPDATE head SET revision = revision + 1")
	}
	return errors.Join(err, db.Close())
}
