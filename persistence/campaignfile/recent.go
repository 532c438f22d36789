package campaignfile

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

const maxRecent = 8

// memory is what the two programs remember between runs, outside any campaign.
type memory struct {
	Recent []string `json:"recent"`
}

func memoryPath() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "muster", "recent.json"), err
}

// Recent lists the campaign files last used, latest first. A list that is
// missing or unreadable is an empty one.
func Recent() []string {
	path, err := memoryPath()
	if err != nil {
		return nil
	}
	var m memory
	if text, err := os.ReadFile(path); err != nil || json.Unmarshal(text, &m) != nil {
		return nil
	}
	return m.Recent
}

// Remember makes the book the one that the window opens next.
func (b *File) Remember() error {
	path, err := memoryPath()
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(Recent(), func(p string) bool { return p == b.Path })
	recent := append([]string{b.Path}, others[:min(len(others), maxRecent-1)]...)
	text, err := json.MarshalIndent(memory{recent}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), "recent-*")
	if err != nil {
		return err
	}
	_, err = f.Write(text)
	if err = errors.Join(err, f.Close()); err != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return os.Rename(f.Name(), path)
}
