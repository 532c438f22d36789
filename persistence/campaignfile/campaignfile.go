// Package campaignfile opens and creates campaign files for both programs, and
// remembers which were used last.
package campaignfile

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"muster/domain/campaign"
	"muster/domain/combat"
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
	Path   string
	store  *persistence.Store
	backup backupState
}

// Open opens a campaign file.
func Open(path string) (*File, error) {
	store, err := persistence.Open(path)
	if err != nil {
		return nil, err
	}
	return openDesk(path, store)
}

// Start says how a new campaign begins.
type Start struct {
	// Sample fills it with the sample campaign.
	Sample bool
	// Games are those that it plays.
	Games combat.Games
	// Seed, if set, fixes the dice to come.
	Seed *uint64
}

// Create makes a campaign file. It never replaces a file that exists.
func Create(path string, start Start) (*File, error) {
	seed := rand.Uint64()
	if start.Seed != nil {
		seed = *start.Seed
	}
	if err := makeDefaultFolder(path); err != nil {
		return nil, err
	}
	settings := campaign.NewSettings(seed)
	settings.Games = start.Games
	store, err := persistence.Create(path, settings)
	if err != nil {
		return nil, err
	}
	file, err := openDesk(path, store)
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	if !start.Sample {
		return file, nil
	}
	err = file.Initialise(func() error {
		if err := sample.Build(file.Desk); err != nil {
			return err
		}
		// The sample's past is the same for everyone; the dice to come are not.
		return file.Seed(seed)
	})
	if err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(path))
	}
	return file, nil
}

func openDesk(path string, store *persistence.Store) (*File, error) {
	file := &File{store: store}
	standard, err := rules.Standard()
	if err == nil {
		file.Path, err = filepath.Abs(path)
	}
	if err == nil {
		file.Desk, err = desk.Open(store, standard)
	}
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return file, nil
}

// Close closes the file, once any backup under way is done.
func (f *File) Close() error {
	f.awaitBackup()
	return f.store.Close()
}

// Name is the campaign's name, which is that of its file.
func (f *File) Name() string { return Name(f.Path) }

// Name is the name of the campaign in a file.
func Name(path string) string { return strings.TrimSuffix(filepath.Base(path), Extension) }

// deviceName matches what Windows takes for a device, whatever extension follows.
var deviceName = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(\.|$)`)

// FileName makes a title safe as the name of a file on any system.
func FileName(title string) string {
	name := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, entity.Tidy(title))
	// A dot at the start hides a file, and Windows drops one at the end.
	name = cmp.Or(strings.Trim(name, ". "), "-")
	return deviceName.ReplaceAllString(name, "${1}_$2")
}
