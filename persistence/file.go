package persistence

import (
	"bytes"
	"context"
	"database/sql"
	"embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/glebarez/sqlite"
	"github.com/pressly/goose/v3"
)

const (
	// formatVersion is the number of the last migration.
	formatVersion = 1
	applicationID = 0x4d555354
)

//go:embed migrations/*.sql
var migrations embed.FS

// recognise reads a file's header, without touching the file, and refuses
// anything but a campaign that this release can open.
func recognise(path string) error {
	name := filepath.Base(path)
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no campaign at %s", path)
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("that is not a Muster campaign: %s is a folder or a device", name)
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // only read from
	var header [100]byte
	_, err = io.ReadFull(f, header[:])
	switch version := binary.BigEndian.Uint32(header[60:]); {
	case errors.Is(err, io.EOF):
		return fmt.Errorf("the file %s is not a Muster campaign: it is empty", name)
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return err
	case !bytes.HasPrefix(header[:], []byte("SQLite format 3\x00")):
		return fmt.Errorf("the file %s is not a Muster campaign", name)
	case binary.BigEndian.Uint32(header[68:]) != applicationID:
		return fmt.Errorf("the file %s is not a Muster campaign: it is some other program's database", name)
	case version > formatVersion:
		return fmt.Errorf("the file %s was saved by a newer Muster (format %d; this one reads up to %d): upgrade to open it", name, version, formatVersion)
	}
	return nil
}

// connect opens an existing file. The rollback journal is kept, rather than a
// write-ahead log, so that a copy of the one file is the whole campaign.
func connect(path string, foreignKeys bool) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	query := url.Values{
		"mode": {"rw"}, "_txlock": {"immediate"},
		"_pragma": {"busy_timeout(10000)", "synchronous(FULL)", fmt.Sprintf("foreign_keys(%t)", foreignKeys)},
	}
	// A Windows path needs a slash before its drive letter.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	db, err := sql.Open(sqlite.DriverName, dsn.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// migrate brings a file to the present format. Foreign keys are off, since
// rebuilding a table would otherwise disturb the rows that refer to it.
func migrate(path string) error {
	db, err := connect(path, false)
	if err != nil {
		return err
	}
	scripts, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return errors.Join(err, db.Close())
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, scripts)
	if err == nil {
		_, err = provider.Up(context.Background())
	}
	return errors.Join(err, db.Close())
}
