package persistence

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/must"
)

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Succeed(t, err)
	return data
}

func TestACampaignIsExactlyTheOneFileNamedAndACopyOfItIsWhole(t *testing.T) {
	for _, name := range []string{"my war.muster", "why?mode=ro.muster", "no#1.muster", "100%20.muster", "Поход.muster"} {
		folder := t.TempDir()
		path := filepath.Join(folder, name)
		_, err := commit(t, create(t, path), campaign.Change{Armies: put(&army.Army{ID: 1})})
		must.Succeed(t, err)
		if files, err := os.ReadDir(folder); err != nil || len(files) != 1 {
			t.Errorf("%s: the folder holds %v (%v)", name, files, err)
		}
		must.Succeed(t, os.WriteFile(path+" copy", contents(t, path), 0o600))
		copied, err := Open(path + " copy")
		must.Succeed(t, err)
		if n := len(load(t, copied).Armies.Put); n != 1 {
			t.Errorf("a copy of %s has %d armies", name, n)
		}
		must.Succeed(t, copied.Close())
	}
}

func TestAFileThatIsNoSoundCampaignIsRefusedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.muster")
	create(t, path)
	sound := contents(t, path)
	withHeader := func(offset int, value uint32) []byte {
		data := bytes.Clone(sound)
		binary.BigEndian.PutUint32(data[offset:], value)
		return data
	}
	const userVersion, application = 60, 68
	for cause, data := range map[string][]byte{
		"it is empty":                       {},
		"b.muster is not a Muster campaign": []byte("Dear diary"),
		"some other program's database":     withHeader(application, 0),
		"saved by a newer Muster":           withHeader(userVersion, uint32(current.version())+1),
		"is damaged: it has been cut short": sound[:len(sound)/2],
	} {
		path := filepath.Join(t.TempDir(), "b.muster")
		must.Succeed(t, os.WriteFile(path, data, 0o600))
		s, err := Open(path)
		if err == nil {
			_, _, err = s.Load()
			err = errors.Join(err, s.Close())
		}
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if _, err := Create(path, campaign.NewSettings(1)); err == nil || !strings.Contains(err.Error(), "already exists") {
			t.Errorf("creating over it: %v", err)
		}
		if !bytes.Equal(contents(t, path), data) {
			t.Errorf("%s: the file was changed", cause)
		}
	}
}

func TestOpeningCreatesNothing(t *testing.T) {
	folder := t.TempDir()
	for path, cause := range map[string]string{filepath.Join(folder, "a.muster"): "there is no campaign at", folder: "is a folder"} {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if files, err := os.ReadDir(folder); err != nil || len(files) > 0 {
		t.Errorf("the folder holds %v (%v)", files, err)
	}
}
