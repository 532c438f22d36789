package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
)

var (
	fenced      = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func prose(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	must.Succeed(t, err)
	return fenced.ReplaceAllString(string(text), "")
}

func anchors(text string) (names []string) {
	for _, h := range heading.FindAllStringSubmatch(text, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return names
}

func TestTheManualsLinksResolveAndTheReadmeListsEveryPage(t *testing.T) {
	t.Chdir("../..")
	pages, _ := filepath.Glob("docs/*.md") // the patterns are sound
	pictures, _ := filepath.Glob("docs/*.png")
	shown := map[string]bool{}
	for _, page := range append(pages, "README.md") {
		for _, l := range link.FindAllStringSubmatch(prose(t, page), -1) {
			if strings.Contains(l[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(l[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			shown[target] = shown[target] || page == "README.md" || filepath.Ext(target) == ".png"
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page, l[1], err)
			} else if anchor != "" && !slices.Contains(anchors(prose(t, target)), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, l[1])
			}
		}
	}
	for _, file := range slices.Concat(pages, pictures) {
		if !shown[file] {
			t.Errorf("%s is an orphan: the README lists each page, and some page shows each picture", file)
		}
	}
}
