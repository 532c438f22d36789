package persistence

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"muster/domain/desk"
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
	if err := checkNotJournalName(path); err != nil {
		return false, err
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
	err = f.restoreInto(path, scratch, label)
	if err == nil {
		return true, nil
	}
	// A file that is only locked, or out of reach, may be perfectly sound.
	unusable := []error{ErrDamaged, errNewer, errFaultyUpgrade, errForeign, errMissing}
	if slices.ContainsFunc(unusable, func(kind error) bool { return errors.Is(err, kind) }) {
		err = replaceFile(path, scratch)
	}
	if err != nil {
		return false, fmt.Errorf("nothing was restored: %w", plainError(err))
	}
	return false, nil
}

// restoreInto makes the campaign at path equal to a scratch file, as one step. It fails on a campaign that is not sound.
func (f format) restoreInto(path, scratch, label string) error {
	s, version, err := f.attach(path)
	if err != nil {
		return err
	}
	s.restoring = true
	err = s.checkWritable()
	if err == nil && version < f.version() {
		err = s.upgrade()
	}
	if err == nil {
		// The safety copy is also the check. It comes before the lock, so that other programs need not wait for it.
		err = s.backUp(onRestoring, s.withReadLock, true)
	}
	if err == nil {
		err = s.restoreFrom(scratch, label)
	}
	return closeAfter(err, s)
}

// replaceFile puts a scratch file in the place of one that SQLite cannot write to, which is set aside.
func replaceFile(path, scratch string) error {
	if err := setAside(path); err != nil {
		return err
	}
	return syncAndRename(scratch, path)
}

// restoreFrom changes every row that differs from those of another file, as one step.
func (s *Store) restoreFrom(other, label string) error {
	if err := s.attachOther(other); err != nil {
		return err
	}
	revision, err := s.Lock()
	if err != nil {
		return err
	}
	// Another program may have saved something since the safety copy was made.
	if _, kept := s.NewestBackup(); kept != revision {
		if err := s.Backup(onRestoring); err != nil {
			return err
		}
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
	differing, err := l.differingRows(tx)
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
