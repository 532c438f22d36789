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
	onRestoring  = "restore"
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
	// modified is the file's own time, in Unix nanoseconds.
	modified int64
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

// IsSafetyCopy reports whether the backup holds what a restore replaced, which the GM wanted rid of.
func (b Backup) IsSafetyCopy() bool { return b.Why == onRestoring || b.Why == onSetAside }

// SizeText is the backup's size as people write it.
func (b Backup) SizeText() string {
	if b.Size < 1e6 {
		return fmt.Sprintf("%d kB", (b.Size+999)/1000)
	}
	return fmt.Sprintf("%.1f MB", float64(b.Size)/1e6)
}

func backupFolder(path string) string { return resolvePath(path) + backupSuffix }

func newBackupPath(path, why string) string {
	return filepath.Join(backupFolder(path), time.Now().Format(backupStamp)+"_"+why+Extension)
}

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
			backups = append(backups, Backup{
				Path: filepath.Join(folder, entry.Name()), Made: made, Why: why, Size: info.Size(),
				modified: info.ModTime().UnixNano(),
			})
		}
	}
	slices.SortStableFunc(backups, func(a, b Backup) int { return b.Made.Compare(a.Made) })
	return backups, nil
}

// ErrNoSoundBackup says that LatestBackup found none.
var ErrNoSoundBackup = errors.New("there is no sound backup")

// LatestBackup gives the newest sound backup of the campaign at path that is not a safety copy. Restoring does not change it.
func LatestBackup(path string) (Backup, error) {
	backups, err := Backups(path)
	if err != nil {
		return Backup{}, err
	}
	for _, b := range backups {
		if b.IsSafetyCopy() {
			continue
		}
		// One that is only out of reach for now may be the newest sound one, so it is not passed over.
		if _, err := b.Check(); !errors.Is(err, ErrDamaged) && !errors.Is(err, errNewer) {
			return b, err
		}
	}
	if slices.ContainsFunc(backups, Backup.IsSafetyCopy) {
		return Backup{}, fmt.Errorf("%w, apart from what a restore replaced, which is restored only by name", ErrNoSoundBackup)
	}
	return Backup{}, ErrNoSoundBackup
}

// Backup makes a dated backup, unless the file is damaged.
func (s *Store) Backup(why string) error {
	if s.restoring {
		why = onRestoring
	}
	return s.backUp(why, s.withEitherLock, true)
}

// VerifyAndBackUp checks the file for damage, and makes a dated backup. A routine one is
// not made if the newest is of the campaign as it stands. Any goroutine may call it.
func (s *Store) VerifyAndBackUp(why string) error {
	if s.isBackup() {
		return nil
	}
	always := !isRoutine(why)
	if !s.isInPlace() {
		why = onMoved
	}
	return s.backUp(why, s.withReadLock, always)
}

func isRoutine(why string) bool { return why == OnOpening || why == WhilePlaying || why == OnClosing }

// NewestBackup says when the last sound backup was made, and of which revision. Both are zero if none is known to be sound.
func (s *Store) NewestBackup() (made time.Time, revision int64) {
	known := readVerdicts(backupFolder(s.path))
	for _, b := range s.pastBackups() {
		if v, has := known.current(b); has && v.Damage == "" {
			return b.Made, v.Revision
		}
	}
	return made, 0
}

// pastBackups leaves out the files that were set aside, and any backup from the future, made by a clock that was wrong.
func (s *Store) pastBackups() []Backup {
	backups, _ := Backups(s.path) // making the next one will say what is wrong
	return slices.DeleteFunc(backups, func(b Backup) bool { return b.Why == onSetAside || b.Made.After(time.Now()) })
}

// soundBackup is a backup that has passed its check. Its path is empty if there is none.
type soundBackup struct {
	path string
	verdict
}

// lastSoundBackup finds the newest backup that is known to be sound and still has the same bytes. A backup's is itself.
func (s *Store) lastSoundBackup() soundBackup {
	candidates := s.pastBackups()
	folder := backupFolder(s.path)
	if s.isBackup() {
		candidates = []Backup{{Path: s.path}}
		folder = filepath.Dir(s.path)
	}
	known := readVerdicts(folder)
	for _, b := range candidates {
		if _, has := known[b.Name()]; !has {
			continue
		}
		if v, err := s.format.judge(b.Path); err == nil {
			return soundBackup{b.Path, v}
		}
	}
	return soundBackup{}
}

func (s *Store) backUp(why string, locked locker, always bool) error {
	err := s.addBackup(why, locked, always)
	if err != nil && !errors.Is(err, ErrDamaged) {
		return fmt.Errorf("no backup could be made in %s: %w", backupFolder(s.path), plainError(err))
	}
	return err
}

// addBackup keeps a checked snapshot, always or only if its revision is not kept already, and thins the backups.
func (s *Store) addBackup(why string, locked locker, always bool) error {
	folder := backupFolder(s.path)
	if err := makeFolder(folder); err != nil {
		return err
	}
	last := s.lastSoundBackup()
	scratch, v, err := s.checkedSnapshot(folder, locked, last)
	if err != nil {
		return err
	}
	defer discard(scratch)
	if !always && v.Revision == last.Revision {
		return nil
	}
	path := newBackupPath(s.path, why)
	if err := syncAndRename(scratch, path); err != nil {
		return err
	}
	saveVerdict(path, v)
	s.pruneBackups()
	return nil
}
