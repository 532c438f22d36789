package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestARecapCoversTheSpanAskedFor(t *testing.T) {
	sh := newShell(t, "jot Zero.", "night", "jot One. --players", "calendar advance --days 3", "night Second_night", "jot Two.", "night")
	file := filepath.Join(sh.home, "recap.md")
	t.Chdir(sh.home)
	for flags, want := range map[string]string{
		"": "Two", "--since 1": "One Two", "--night 1": "One", "--all": "Zero One Two", "--all --players": "One",
		"--from 2_Frost_1": "Two", "--to 2_Frost_1": "Zero One",
	} {
		sh.do("print recap -o recap.md " + flags)
		var got []string
		for _, word := range []string{"Zero", "One", "Two"} {
			if strings.Contains(sh.read(file), word) {
				got = append(got, word)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("print recap %s tells of %q, want %q", flags, got, want)
		}
	}
	for flags, cause := range map[string]string{"--night 4": "the latest is 3", "--since 0": "numbered from 1", "--all --from 1_Frost_1": "can't be used together"} {
		if status, _, said := sh.try("print recap -o recap.md " + flags); status == 0 || !strings.Contains(said, cause) {
			t.Errorf("print recap %s: status %d, %q", flags, status, said)
		}
	}
}
