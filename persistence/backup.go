package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The occasions for a backup that the programs know of. Any other is named after what it precedes, such as "import".
const (
	OnOpening    = "opening"
	WhilePlaying = "playing"
	OnClosing    = "closing"
	OnRequest    = "request"
	onMoved      = "displaced"
	onSetAside   = "unreadable"
)

const (
	backupSuffix = ".backups"
	backupStamp  = "2006-01-02_15.04.05.000-0700"
)

// Backup is a whole campaign file, kept under a name that says when and why it was made.
type Backup struct {
	Path string
	Made time.Time
	Why  string
	Size int64
}

// Name is the name of the backup's file.
func (b Backup) Name() string { return filepath.Base(b.Path) }

// When says when the backup was made, by the local clock.
func (b Backup) When() string { return b.Made.Local().Format("Mon 2 Jan 2006, 15:04:05") }

// Occasion says why the backup was made.
func (b Backup) Occasion() string {
	switch b.Why {
	case OnOpening:
		return "On opening"
	case WhilePlaying:
		return "While playing"
	case OnClosing:
		return "On closing"
	case OnRequest:
		return "At your request"
	case onMoved:
		return "Moved or replaced"
	case onSetAside:
		return "Set aside as unreadable"
	}
	if strings.IndexAny(b.Why, "aeiou") == 0 {
		return "Before an " + b.Why
	}
	return "Before a " + b.Why
}

// SizeText is the backup's size as people write it.
func (b Backup) SizeText() string {
	if b.Size < 1e6 {
		return fmt.Sprintf("%d kB", (b.Size+999)/1000)
	}
	return fmt.Sprintf("%.1f MB", float64(b.Size)/1e6)
}

func backupFolder(path string) string { return resolvePath(path) + backupSuffix }

func (s *Store) isBackup() bool {
	return strings.HasSuffix(filepath.Dir(s.path), Extension+backupSuffix)
}

// Backups lists the backups of the campaign at path, newest first. The
// campaign's own file need not be sound, or even there.
func Backups(path string) ([]Backup, error) {
	folder := backupFolder(path)
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the backups cannot be listed: %w", err)
	}
	var backups []Backup
	for _, entry := range entries {
		stem, isCampaign := strings.CutSuffix(entry.Name(), Extension)
		if !isCampaign || len(stem) < len(backupStamp)+2 {
			continue
		}
		stamp, why := stem[:len(backupStamp)+1], stem[len(backupStamp)+1:]
		made, err := time.Parse(backupStamp+"_", stamp)
		if info, gone := entry.Info(); err == nil && gone == nil && info.Mode().IsRegular() {
			backups = append(backups, Backup{Path: filepath.Join(folder, entry.Name()), Made: made, Why: why, Size: info.Size()})
		}
	}
	slices.SortStableFunc(backups, func(a, b Backup) int { return b.Made.Compare(a.Made) })
	return backups, nil
}

// Backup makes a dated backup.
func (s *Store) Backup(why string) error { return s.backUp(why, s.withEitherLock, 0) }

// VerifyAndBackUp checks the file for damage, and makes a dated backup unless the
// newest is of the campaign as it stands. Any goroutine may call it.
func (s *Store) VerifyAndBackUp(why string) error {
	if s.isBackup() {
		return nil
	}
	if !s.isInPlace() {
		why = onMoved
	}
	_, revision := s.NewestBackup()
	return s.backUp(why, s.withReadLock, revision)
}

// NewestBackup says when the last backup was made, and of which revision. Both are zero if there is none that can be read.
func (s *Store) NewestBackup() (made time.Time, revision int64) {
	backups, _ := Backups(s.path) // making the next one will say what is wrong
	// A backup from the future was made by a clock that was wrong.
	i := slices.IndexFunc(backups, func(b Backup) bool { return !b.Made.After(time.Now()) })
	if i < 0 {
		return made, 0
	}
	newest, _, err := s.format.attach(backups[i].Path)
	if err != nil || newest.Close() != nil {
		return made, 0
	}
	return backups[i].Made, newest.revision
}

// backUp makes a backup unless the campaign is at a revision that is already kept.
func (s *Store) backUp(why string, locked locker, kept int64) error {
	err := addBackup(s.path, why, func(folder string) (string, error) {
		scratch, revision, err := s.checkedSnapshot(folder, locked)
		if err == nil && revision == kept {
			return "", os.Remove(scratch)
		}
		return scratch, err
	})
	if err != nil && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("no backup could be made in %s: %w", backupFolder(s.path), plainError(err))
	}
	return err
}

// addBackup puts the scratch copy that fill makes, if it makes one, among the backups of path, and prunes them.
func addBackup(path, why string, fill func(folder string) (scratch string, err error)) error {
	folder := backupFolder(path)
	// A campaign's folder that has been moved away is not made again.
	if err := os.Mkdir(folder, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	scratch, err := fill(folder)
	if scratch == "" {
		return err
	}
	defer discard(scratch)
	now := time.Now()
	if err := syncAndRename(scratch, filepath.Join(folder, now.Format(backupStamp)+"_"+why+Extension)); err != nil {
		return err
	}
	pruneBackups(path, now)
	return nil
}
