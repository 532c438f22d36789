package campaignfile

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
)

const maxRecent = 8

// recentList is what the two programs remember between runs, outside any campaign.
type recentList struct {
	Recent []string `json:"recent"`
}

func recentListPath() (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "muster", "recent.json"), err
}

// Recent lists the campaign files last used, latest first. A list that is
// missing or unreadable is an empty one.
func Recent() []string {
	path, err := recentListPath()
	if err != nil {
		return nil
	}
	var list recentList
	if text, err := os.ReadFile(path); err != nil || json.Unmarshal(text, &list) != nil {
		return nil
	}
	return list.Recent
}

// Remember makes the campaign the one that the window opens next.
func (f *File) Remember() error {
	path, err := recentListPath()
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(Recent(), func(p string) bool { return p == f.Path })
	recent := append([]string{f.Path}, others[:min(len(others), maxRecent-1)]...)
	text, err := json.MarshalIndent(recentList{recent}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(text))
}
