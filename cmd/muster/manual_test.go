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

// prose is a page without its fenced code.
func prose(page string) string {
	return fenced.ReplaceAllString(string(must.Have(os.ReadFile(page))), "")
}

func anchors(text string) (names []string) {
	for _, h := range heading.FindAllStringSubmatch(text, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return names
}

func TestTheManualsLinksResolveAndTheReadmeListsEveryPage(t *testing.T) {
	t.Chdir("../..")
	pages := must.Have(filepath.Glob("docs/*.md"))
	pictures := must.Have(filepath.Glob("docs/*.png"))
	shown := map[string]bool{}
	for _, page := range append(pages, "README.md") {
		for _, match := range link.FindAllStringSubmatch(prose(page), -1) {
			address := match[1]
			if strings.Contains(address, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(address, "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			shown[target] = shown[target] || page == "README.md" || filepath.Ext(target) == ".png"
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page, address, err)
			} else if anchor != "" && !slices.Contains(anchors(prose(target)), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, address)
			}
		}
	}
	for _, file := range slices.Concat(pages, pictures) {
		if !shown[file] {
			t.Errorf("%s is an orphan: the README lists each page, and some page shows each picture", file)
		}
	}
}
