package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"muster/domain/desk"
	"muster/domain/entity"
)

// Restore makes the campaign at path what it is in another file, such as a
// backup, and first keeps what is at path among the backups.
//
// A sound campaign keeps its history, in which the restore is one step under
// the label, and stays open in other programs. Anything else at path is
// replaced whole, and the restore is then not undoable.
func Restore(path, from, label string) (undoable bool, err error) {
	return current.restore(resolvePath(path), from, label)
}

func (f format) restore(path, from, label string) (undoable bool, err error) {
	if resolvePath(from) == path {
		return false, errors.New("a campaign cannot be restored from itself")
	}
	source, _, err := f.attach(from)
	if err != nil {
		return false, err
	}
	scratch, err := source.migratedCopy(filepath.Dir(path))
	defer discard(scratch)
	if err := errors.Join(err, source.Close()); err != nil {
		return false, fmt.Errorf("nothing was restored: %w", err)
	}
	s, err := f.open(path)
	if err == nil {
		_, err = s.check()
		if err == nil {
			return true, errors.Join(s.restoreFrom(scratch, label), s.Close())
		}
		err = errors.Join(err, s.Close())
	}
	// A file that is only locked, or out of reach, may be perfectly sound.
	if errors.Is(err, ErrDamaged) || errors.Is(err, errNewer) || errors.Is(err, errForeign) || errors.Is(err, errMissing) {
		err = replaceFile(path, scratch)
	}
	if err != nil {
		return false, fmt.Errorf("nothing was restored: %w", plainError(err))
	}
	return false, nil
}

// replaceFile puts a scratch file in the place of one that SQLite cannot write to, which is set aside byte for byte.
func replaceFile(path, scratch string) error {
	if err := setAside(path); err != nil {
		return err
	}
	// SQLite would play the old file's journal into the new one.
	if err := os.Remove(path + "-journal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return syncAndRename(scratch, path)
}

func setAside(path string) error {
	old, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	err = addBackup(path, onSetAside, func(folder string) (string, error) { return copyToScratch(old, folder) })
	return errors.Join(err, old.Close())
}

// restoreFrom changes every row that differs from those of another file, as one step.
func (s *Store) restoreFrom(other, label string) error {
	if err := s.db.Exec("ATTACH ? AS other", sqliteURL(other, url.Values{"mode": {"ro"}})).Error; err != nil {
		return err
	}
	revision, err := s.Lock()
	if err != nil {
		return err
	}
	if err := s.Backup("restore"); err != nil {
		return err
	}
	_, err = s.write(revision, func(tx session, h *head) (bool, error) {
		action := desk.Action{Label: label}
		if err := tx.Raw("SELECT last_id FROM other.head").Row().Scan(&action.LastID); err != nil {
			return false, err
		}
		if err := tx.Exec("INSERT OR IGNORE INTO main.rule_sets SELECT * FROM other.rule_sets").Error; err != nil {
			return false, err
		}
		var images []image
		for _, t := range tables {
			if err := t.layout().copyDifferingRows(tx, &images); err != nil {
				return false, err
			}
		}
		// Even a restore that changes nothing is a step, or Undo would take back something else.
		return true, tx.pushStep(h, action, images)
	})
	return err
}

func (l layout) copyDifferingRows(tx session, back *[]image) error {
	var differing []entity.ID
	err := tx.Raw(fmt.Sprintf(`SELECT id FROM (SELECT * FROM other.%[1]s EXCEPT SELECT * FROM main.%[1]s)
		UNION SELECT id FROM main.%[1]s WHERE id NOT IN (SELECT id FROM other.%[1]s)`, l.Table)).Scan(&differing).Error
	if err != nil {
		return err
	}
	for _, id := range differing {
		next, err := l.get(tx, "other", id)
		if err != nil {
			return err
		}
		if err := l.put(tx, id, next, back); err != nil {
			return err
		}
	}
	return nil
}
