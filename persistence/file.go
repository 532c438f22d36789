package persistence

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/glebarez/sqlite"

	"muster/domain/explain"
)

// Extension ends the name of a campaign file.
const Extension = ".muster"

const (
	applicationID = 0x4d555354
	sqliteMagic   = "SQLite format 3\x00"
)

var (
	errMissing = errors.New("there is no campaign")
	errForeign = errors.New("is not a Muster campaign")
)

// header is the start of an SQLite file.
type header [100]byte

// These are the offsets of the header's fields.
const (
	pageSizeAt      = 16
	pageCountAt     = 28
	userVersionAt   = 60
	applicationIDAt = 68
)

func (h *header) number(offset int) int64 { return int64(binary.BigEndian.Uint32(h[offset:])) }

func (h *header) version() int     { return int(h.number(userVersionAt)) }
func (h *header) isCampaign() bool { return h.number(applicationIDAt) == applicationID }

// length is how long the file ought to be.
func (h *header) length() int64 {
	// The page size is two bytes, big-endian. Only its high byte is ever set, but for 1, which stands for 65,536.
	pageSize := int64(h[pageSizeAt])<<8 | int64(h[pageSizeAt+1])<<16
	return h.number(pageCountAt) * pageSize
}

// openCampaignFile opens a file to read, and refuses anything whose header is not
// that of a campaign in a format up to the latest. Errors call the file by name.
func openCampaignFile(path, name string, latest int) (*os.File, os.FileInfo, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, fmt.Errorf("%w at %s", errMissing, path)
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, nil, fmt.Errorf("that is not a Muster campaign: %s is a folder or a device", name)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	var h header
	var info os.FileInfo
	n, err := f.ReadAt(h[:], 0)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
	case n == 0:
		err = fmt.Errorf("the file %s %w: it is empty", name, errForeign)
	case !bytes.HasPrefix(h[:], []byte(sqliteMagic)):
		err = fmt.Errorf("the file %s %w", name, errForeign)
	case n < len(h):
		err = damagedError(name, errors.New("it has been cut short"))
	case !h.isCampaign():
		err = fmt.Errorf("the file %s %w: it is some other program's database", name, errForeign)
	case h.version() > latest:
		err = newerFormatError(name, h.version(), latest)
	default:
		info, err = f.Stat()
	}
	if err != nil {
		return nil, nil, errors.Join(err, f.Close())
	}
	return f, info, nil
}

// checkLength reports a file that is not as long as its header says. SQLite would
// read the lost end of the last page as zeros.
func checkLength(f *os.File) error {
	var h header
	info, err := f.Stat()
	if err != nil {
		return err
	}
	if _, err := f.ReadAt(h[:], 0); err != nil {
		return errors.New("it has been cut short")
	}
	if bytes.HasPrefix(h[:], []byte(sqliteMagic)) && info.Size() < h.length() {
		has, whole := explain.Number(int(info.Size())), explain.Number(int(h.length()))
		return fmt.Errorf("it has been cut short, to %s of its %s bytes", has, whole)
	}
	return nil
}

// resolvePath gives the one path by which a file is known, however it was reached.
func resolvePath(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	return path
}

// createEmpty makes an empty file under a name that is free, and has no journal.
func createEmpty(path string) error {
	if err := cmp.Or(checkNotJournalName(path), checkNoStrayJournal(path)); err != nil {
		return err
	}
	if runtime.GOOS == "windows" && !filepath.IsLocal(filepath.Base(path)) {
		return fmt.Errorf("%s is a name that Windows keeps for a device: choose another", filepath.Base(path))
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s already exists: open it, or choose another name", path)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	case err != nil:
		return fmt.Errorf("%s cannot be made: %w", path, plainError(err))
	}
	return f.Close()
}

// sqliteURL is how SQLite is told of a file, whatever its name holds.
func sqliteURL(path string, query url.Values) string {
	// A Windows path needs a slash before its drive letter.
	path = filepath.ToSlash(resolvePath(path))
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query.Encode()}).String()
}

// Durability lists the pragmas under which a commit outlasts a power cut.
//
// The rollback journal is kept, rather than a write-ahead log, so that a copy of the one file is the whole campaign. A commit
// is then the journal's deletion, which only EXTRA flushes. Without fullfsync, macOS leaves a flush in the drive's cache.
func Durability() []string {
	return []string{"journal_mode(DELETE)", "synchronous(EXTRA)", "fullfsync(1)"}
}

// connect opens an existing file.
func connect(path string, foreignKeys bool) (*sql.DB, error) {
	pragmas := append([]string{waitPragma(lockWait()), fmt.Sprintf("foreign_keys(%t)", foreignKeys)}, Durability()...)
	query := url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_pragma": pragmas}
	db, err := sql.Open(sqlite.DriverName, sqliteURL(path, query))
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}
