package persistence

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/must"
)

func TestACampaignIsExactlyTheOneFileNamedAndACopyOfItIsWhole(t *testing.T) {
	for _, name := range []string{"my war.muster", "why?mode=ro.muster", "no#1.muster", "100%20.muster", "Поход.muster"} {
		folder := t.TempDir()
		path := filepath.Join(folder, name)
		must.Have(commit(create(t, path), campaign.Change{Armies: put(&army.Army{ID: 1})}))
		must.Equal(t, "files beside "+name, len(must.Have(os.ReadDir(folder))), 1)
		must.Succeed(t, os.WriteFile(path+" copy", contents(path), 0o600))
		copied := must.Have(Open(path + " copy"))
		must.Equal(t, "armies in a copy of "+name, len(load(t, copied).Armies.Put), 1)
		must.Succeed(t, copied.Close())
	}
}

func TestAFileThatIsNoSoundCampaignIsRefusedAndLeftAlone(t *testing.T) {
	path := tempPath(t)
	create(t, path)
	sound := contents(path)
	withHeader := func(offset int, value uint32) []byte {
		data := bytes.Clone(sound)
		binary.BigEndian.PutUint32(data[offset:], value)
		return data
	}
	for cause, data := range map[string][]byte{
		"it is empty":                       {},
		"b.muster is not a Muster campaign": []byte("Dear diary"),
		"some other program's database":     withHeader(applicationIDAt, 0),
		"saved by a newer Muster":           withHeader(userVersionAt, uint32(current.version())+1),
		"is damaged: it has been cut short": sound[:len(sound)/2],
	} {
		path := filepath.Join(t.TempDir(), "b.muster")
		must.Succeed(t, os.WriteFile(path, data, 0o600))
		s, err := Open(path)
		if err == nil {
			_, _, err = s.Load()
			err = errors.Join(err, s.Close())
		}
		must.Tell(t, err, cause)
		must.Tell(t, errorOf(Create(path, campaign.NewSettings(1))), "already exists")
		wantFile(t, "the file is untouched", path, data)
	}
}

func TestOpeningCreatesNothing(t *testing.T) {
	folder := t.TempDir()
	must.Fail(t, errorOf(Open(filepath.Join(folder, "a.muster"))), errMissing)
	must.Tell(t, errorOf(Open(folder)), "is a folder")
	must.Equal(t, "files", len(must.Have(os.ReadDir(folder))), 0)
}

func TestACommitIsFlushedToTheDiskItself(t *testing.T) {
	s := create(t, tempPath(t))
	const extra = "3"
	for pragma, want := range map[string]string{"journal_mode": "delete", "synchronous": extra, "fullfsync": "1"} {
		var got string
		must.Succeed(t, s.pool.QueryRow("PRAGMA "+pragma).Scan(&got))
		must.Equal(t, pragma, got, want)
	}
}
