package printout

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/must"
)

func put(t *testing.T, path, content string) {
	t.Helper()
	must.Succeed(t, os.WriteFile(path, []byte(content), 0o666))
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Succeed(t, err)
	return string(data)
}

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

func wantFiles(t *testing.T, want int) {
	t.Helper()
	if entries, err := os.ReadDir("."); err != nil || len(entries) != want {
		t.Errorf("the folder holds %v (%v), want %d files", entries, err, want)
	}
}

func TestWriteChoosesFormatByExtension(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "b.PDF", "old")
	ordinary, err := os.Stat("b.PDF")
	must.Succeed(t, err)
	for name, start := range map[string]string{"a.pdf": "%PDF-", "b.PDF": "%PDF-", "c.md": "# The Battle", "d.Markdown": "# The Battle"} {
		if warnings, err := Write(name, smallBattle(), A4); err != nil || len(warnings) != 0 {
			t.Fatalf("%s: error %v, warnings %q", name, err, warnings)
		}
		if !strings.HasPrefix(contentOf(t, name), start) {
			t.Errorf("%s does not start with %q", name, start)
		}
		if info, err := os.Stat(name); err != nil || info.Mode() != ordinary.Mode() {
			t.Errorf("%s does not have mode %v (%v)", name, ordinary.Mode(), err)
		}
	}
	wantFiles(t, 4)
}

func TestWritePassesOnWarnings(t *testing.T) {
	doc := smallBattle()
	doc.Title = "李"
	if warnings, err := write(filepath.Join(t.TempDir(), "a.pdf"), doc, A4, nil); err != nil || len(warnings) != 1 {
		t.Errorf("error %v, warnings %q", err, warnings)
	}
}

func TestWriteNeverReplacesACampaign(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{"war.muster": "", "renamed.pdf": sqliteMagic + "rows", "renamed.md": sqliteMagic}
	for name, content := range files {
		put(t, name, content)
	}
	refuses := func(names ...string) {
		for _, name := range names {
			if _, err := Write(name, smallBattle(), A4); !errors.Is(err, errCampaign) {
				t.Errorf("%s: error %v", name, err)
			}
		}
		for name, content := range files {
			if contentOf(t, name) != content {
				t.Errorf("%s changed", name)
			}
		}
	}
	refuses("war.muster", "NEW.MUSTER", "renamed.pdf", "renamed.md")
	link(t, "war.muster", "link.pdf")
	link(t, "link.pdf", "chain.md")
	link(t, "unborn.muster", "dangling.pdf")
	link(t, "renamed.md", "database.pdf")
	refuses("link.pdf", "chain.md", "dangling.pdf", "database.pdf")
	wantFiles(t, 7)
}

func TestWriteGoesThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "real.md", "old")
	link(t, "real.md", "link.md")
	link(t, "loop.md", "loop.md")
	if _, err := Write("link.md", holding(), A4); err != nil || contentOf(t, "real.md") != "# Sample\n" {
		t.Errorf("error %v, content %q", err, contentOf(t, "real.md"))
	}
	if _, err := Write("loop.md", holding(), A4); err == nil {
		t.Error("a loop of links was accepted")
	}
}

func TestWriteNamesTheCause(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Succeed(t, os.Mkdir("folder.pdf", 0o777))
	for name, want := range map[string]string{
		"a.docx":       `unknown extension ".docx"`,
		"plain":        "no extension",
		"absent/a.pdf": "the folder absent does not exist",
		"folder.pdf":   "it is a folder",
	} {
		if _, err := Write(name, holding(), A4); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", name, err, want)
		}
	}
	if err := replace("folder.pdf", []byte("x")); err == nil {
		t.Error("a folder was replaced")
	}
	wantFiles(t, 1)
}
