package main

import (
	"strings"
	"testing"

	"muster/domain/must"
)

func TestARecapCoversTheSpanAskedFor(t *testing.T) {
	sh := newShell(t, "jot Zero.", "night", "jot One. --players", "calendar advance --days 3", "night Second_night", "jot Two.",
		"night")
	for flags, want := range map[string]string{
		"": "Two", "--since 1": "One Two", "--night 1": "One", "--all": "Zero One Two", "--all --players": "One",
		"--from 2_Frost_1": "Two", "--to 2_Frost_1": "Zero One",
	} {
		sh.do("print recap -o recap.md " + flags)
		var got []string
		for _, word := range []string{"Zero", "One", "Two"} {
			if strings.Contains(sh.read("recap.md"), word) {
				got = append(got, word)
			}
		}
		must.Equal(t, "the recap with "+flags, strings.Join(got, " "), want)
	}
	sh.refuses("print recap -o recap.md --night 4", "the latest is 3")
	sh.refuses("print recap -o recap.md --since 0", "numbered from 1")
	sh.refuses("print recap -o recap.md --all --from 1_Frost_1", "can't be used together")
}
