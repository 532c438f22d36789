package persistence

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"

	"muster/persistence/upgrade"
)

//go:embed migrations/*.sql
var migrations embed.FS

// format is a run of migrations, numbered from 1. Each sets the file's user_version to its number.
type format struct{ scripts fs.FS }

var current = format{migrations}

func (f format) scriptNames() []string {
	names, _ := fs.Glob(f.scripts, "migrations/*.sql") // only a bad pattern fails
	return names
}

func (f format) version() int { return len(f.scriptNames()) }

var errNewer = errors.New("was saved by a newer Muster")

// errFaultyUpgrade is what an error wraps when a migration's own script is wrong, which says nothing against the file.
var errFaultyUpgrade = errors.New("this Muster's upgrade has a fault")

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
	version, err := s.version(session{DB: s.db})
	if err == nil {
		err = plainError(s.format.migrate(scratch))
	}
	// SQLite gives a script's mistake the same code as a row of garbled JSON, which is the file's fault.
	if sqliteCode(err) == sqlite3.SQLITE_ERROR && !strings.Contains(err.Error(), "malformed JSON") {
		err = fmt.Errorf("%w: %w", errFaultyUpgrade, err)
	}
	if err == nil {
		_, err = s.format.check(scratch, s.name)
	}
	if err == nil && version < s.format.version() {
		err = s.format.checkMigratedHistory(scratch)
	}
	if err != nil {
		return "", errors.Join(err, os.Remove(scratch))
	}
	return scratch, nil
}

// checkMigratedHistory finds any row in a file's history that a migration has left unreadable.
func (f format) checkMigratedHistory(path string) error {
	s, _, err := f.attach(path)
	if err != nil {
		return err
	}
	return errors.Join(s.withReadLock(session.decodeHistory), s.Close())
}

// migration runs a format's script, and upgrades the rows if that format asks for it, in one transaction.
func migration(version int, script string) *goose.Migration {
	run := func(ctx context.Context, tx *sql.Tx) error {
		if version != upgrade.Format {
			_, err := tx.ExecContext(ctx, script)
			return err
		}
		db, err := openGORM(tx)
		if err != nil {
			return err
		}
		return session{DB: db}.upgradeRows(script)
	}
	return goose.NewGoMigration(int64(version), &goose.GoFunc{RunTx: run}, nil)
}

// migrate brings a file to this format. Foreign keys are off, since
// rebuilding a table would otherwise disturb the rows that refer to it.
func (f format) migrate(path string) error {
	var steps []*goose.Migration
	for i, name := range f.scriptNames() {
		script, err := fs.ReadFile(f.scripts, name)
		if err != nil {
			return err
		}
		steps = append(steps, migration(i+1, string(script)))
	}
	db, err := connect(path, false)
	if err != nil {
		return err
	}
	var applied []*goose.MigrationResult
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, nil, goose.WithGoMigrations(steps...))
	if err == nil {
		applied, err = provider.Up(context.Background())
	}
	if len(applied) > 0 {
		// An older Muster that has the file open will now reload, and find that it cannot.
		_, err = db.Exec("UPDATE head SET revision = revision + 1")
	}
	return errors.Join(err, db.Close())
}
