package persistence

import (
	"bytes"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/natefinch/atomic"

	"muster/resources"
)

// verdictsName is the file, among the backups, that says what checking each one found. Without it they are checked again.
const verdictsName = ".checked.json"

// verdict is what a check of a whole file found.
type verdict struct {
	fingerprint
	// Modified is the file's time, in Unix nanoseconds. While it stands, thinning need not read the file.
	Modified int64
	// Damage is empty for a sound file. Muster is the version that found it, whose word a later one does not take.
	Damage, Muster string
	Format         int
	Revision       int64
	Contents       Contents
}

// fingerprint tells whether a file has the bytes that it had.
type fingerprint struct {
	Size     int64
	Checksum uint32
}

func fingerprintOf(path string) (fingerprint, error) {
	f, err := os.Open(path)
	if err != nil {
		return fingerprint{}, err
	}
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, f)
	return fingerprint{Size: size, Checksum: sum.Sum32()}, closeAfter(err, f)
}

// knownDamage is an ErrDamaged in the words of the check that found it.
type knownDamage string

func (d knownDamage) Error() string { return string(d) }
func (knownDamage) Unwrap() error   { return ErrDamaged }

// verdicts are those of one folder's backups, by name.
type verdicts map[string]verdict

func readVerdicts(folder string) verdicts {
	var known verdicts
	text, err := os.ReadFile(filepath.Join(folder, verdictsName))
	if err != nil || json.Unmarshal(text, &known) != nil || known == nil {
		return verdicts{}
	}
	maps.DeleteFunc(known, func(_ string, v verdict) bool { return v.Damage != "" && v.Muster != resources.Version })
	return known
}

// current gives a backup's verdict, if it has one and has not been written to since.
func (known verdicts) current(b Backup) (verdict, bool) {
	v, has := known[b.Name()]
	return v, has && v.Size == b.Size && v.Modified == b.modified
}

// savingVerdict keeps checks that run at the same time from overwriting one another's notes.
var savingVerdict sync.Mutex

// saveVerdict notes a backup's verdict. If that fails, or another program's note overwrites it, the backup is checked again.
func saveVerdict(path string, v verdict) {
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	v.Modified = info.ModTime().UnixNano()
	savingVerdict.Lock()
	defer savingVerdict.Unlock()
	folder := filepath.Dir(path)
	known := readVerdicts(folder)
	if known[info.Name()] == v {
		return
	}
	known[info.Name()] = v
	maps.DeleteFunc(known, func(name string, _ verdict) bool { return !exists(filepath.Join(folder, name)) })
	if text, err := json.Marshal(known); err == nil {
		_ = atomic.WriteFile(filepath.Join(folder, verdictsName), bytes.NewReader(text))
	}
}

// Check says what a listed backup holds, or why it cannot be restored. It is slow only
// the first time, for a backup that an earlier Muster made or whose bytes have changed.
func (b Backup) Check() (Contents, error) {
	v, err := current.judge(b.Path)
	return v.Contents, err
}

// judge gives the verdict on a backup, and an error unless it is sound.
func (f format) judge(path string) (verdict, error) {
	now, err := fingerprintOf(path)
	if err != nil {
		return verdict{}, plainError(err)
	}
	v, has := readVerdicts(filepath.Dir(path))[filepath.Base(path)]
	if !has || v.fingerprint != now || v.Format > f.version() {
		v, err = f.examine(path, filepath.Base(path), os.TempDir(), "")
		if errors.Is(err, ErrDamaged) || errors.Is(err, errForeign) {
			v = verdict{Damage: err.Error(), Muster: resources.Version}
		} else if err != nil {
			return verdict{}, err
		}
		v.fingerprint = now
	}
	saveVerdict(path, v)
	if v.Damage != "" {
		return verdict{}, knownDamage(v.Damage)
	}
	return v, nil
}
