// Package campaignfile opens and creates campaign files for both programs, and
// remembers which were used last.
package campaignfile

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"muster/domain/campaign"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/domain/sample"
	"muster/persistence"
)

// Extension ends the name of a campaign file.
const Extension = persistence.Extension

// File is an open campaign file with its desk.
type File struct {
	*desk.Desk
	Path  string
	store *persistence.Store
	care  care
}

// Open opens a campaign file.
func Open(path string) (*File, error) {
	store, err := persistence.Open(path)
	if err != nil {
		return nil, err
	}
	return bind(path, store)
}

// Start says how a new campaign begins.
type Start struct {
	// Sample fills it with the sample campaign.
	Sample bool
	// Seed, if set, fixes the dice to come.
	Seed *uint64
}

// Create makes a campaign file. It never replaces a file that exists.
func Create(path string, start Start) (*File, error) {
	seed := rand.Uint64()
	if start.Seed != nil {
		seed = *start.Seed
	}
	if err := prepare(path); err != nil {
		return nil, err
	}
	store, err := persistence.Create(path, campaign.NewSettings(seed))
	if err != nil {
		return nil, err
	}
	book, err := bind(path, store)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	if !start.Sample {
		return book, nil
	}
	// The sample's past is the same for everyone; its future is not.
	if err := book.Initialize(func() error { return errors.Join(sample.Build(book.Desk), book.Seed(seed)) }); err != nil {
		return nil, errors.Join(err, book.Close(), os.Remove(path))
	}
	return book, nil
}

// prepare makes the usual folder, if that is where a file is to go. Any other must exist.
func prepare(path string) error {
	if filepath.Dir(path) != Folder() {
		return nil
	}
	return os.MkdirAll(Folder(), 0o777)
}

func bind(path string, store *persistence.Store) (*File, error) {
	book := &File{store: store}
	standard, err := rules.Standard()
	if err == nil {
		book.Path, err = filepath.Abs(path)
	}
	if err == nil {
		book.Desk, err = desk.Open(store, standard)
	}
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return book, nil
}

// Close closes the file, once any backup under way is done.
func (b *File) Close() error {
	b.awaitBackup()
	return b.store.Close()
}

// Name is the campaign's name, which is that of its file.
func (b *File) Name() string { return Name(b.Path) }

// Name is the name of the campaign in a file.
func Name(path string) string { return strings.TrimSuffix(filepath.Base(path), Extension) }

// Folder is where campaigns go unless the GM says otherwise.
func Folder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		home = "."
	}
	documents := filepath.Join(home, "Documents")
	if info, err := os.Stat(documents); err == nil && info.IsDir() {
		home = documents
	}
	return filepath.Join(home, "Muster")
}

// FileName makes a title safe as the name of a file on any system.
func FileName(title string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, entity.Tidy(title))
}
