package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// journalSuffixes end the names of the files that SQLite keeps beside a database. It pairs them by name
// alone, so it would play a journal into whatever file next has the name, and then delete the journal.
var journalSuffixes = []string{"-journal", "-wal", "-shm"}

// ErrStrayJournal is what refusing a name wraps, when an earlier file of that name has left a journal behind.
var ErrStrayJournal = errors.New("is left from an earlier campaign of that name")

var errJournalName = errors.New("is how journals are named")

// JournalOwner gives the name of the file that a journal belongs to. Any other name comes back as it is.
func JournalOwner(name string) string {
	for _, suffix := range journalSuffixes {
		if stem := len(name) - len(suffix); stem > 0 && strings.EqualFold(name[stem:], suffix) {
			return name[:stem]
		}
	}
	return name
}

// checkNotJournalName refuses a name under which SQLite would take a campaign for another's journal, and delete it.
func checkNotJournalName(path string) error {
	if ending := path[len(JournalOwner(path)):]; ending != "" {
		return fmt.Errorf("a campaign's name cannot end in %s, which %w: choose another name", ending, errJournalName)
	}
	return nil
}

// checkNoStrayJournal refuses a free name that has a journal. The journal is left where it is,
// since a campaign that was moved or renamed after a crash still needs it.
func checkNoStrayJournal(path string) error {
	if exists(path) {
		return nil
	}
	for _, suffix := range journalSuffixes {
		if exists(path + suffix) {
			return fmt.Errorf("%s %w, and would damage a new one. Choose another name; or, "+
				"if that campaign was moved or renamed, do the same to this file; or, if it is gone, delete this file",
				path+suffix, ErrStrayJournal)
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// setAside copies whatever is at path among its backups, byte for byte, and moves its journals there with it.
func setAside(path string) error {
	kept := newBackupPath(path, onSetAside)
	if err := copyIfThere(path, kept); err != nil {
		return err
	}
	for _, suffix := range journalSuffixes {
		if err := copyIfThere(path+suffix, kept+suffix); err != nil {
			return err
		}
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	// A power cut must not bring a journal back beside the file that comes next.
	syncFolder(filepath.Dir(path))
	return nil
}

// copyIfThere copies a file, if it exists, into a folder that is made if need be.
func copyIfThere(from, to string) error {
	old, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = old.Close() }() // only read from
	if err := makeFolder(filepath.Dir(to)); err != nil {
		return err
	}
	scratch, err := copyToScratch(old, filepath.Dir(to))
	if err != nil {
		return err
	}
	defer discard(scratch)
	return syncAndRename(scratch, to)
}
