package printout

import (
	"os"
	"path/filepath"
	"testing"

	"muster/domain/must"
)

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	must.Succeed(t, os.WriteFile(path, []byte(content), 0o666))
}

func contentOf(path string) string { return string(must.Have(os.ReadFile(path))) }

func link(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

func TestWriteChoosesFormatByExtensionAndGivesTheUsualMode(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "b.PDF", "old")
	ordinary := must.Have(os.Stat("b.PDF")).Mode()
	starts := map[string]string{"a.pdf": "%PDF-", "b.PDF": "%PDF-", "c.md": "# The Battle", "d.Markdown": "# The Battle"}
	for name, start := range starts {
		must.Equal(t, "warnings", must.Have(Write(name, smallBattle(), A4)), nil)
		must.Equal(t, "the start of "+name, contentOf(name)[:len(start)], start)
		must.Equal(t, "the mode of "+name, must.Have(os.Stat(name)).Mode(), ordinary)
	}
	must.Equal(t, "files", len(must.Have(os.ReadDir("."))), 4)
}

func TestWritePassesOnWarnings(t *testing.T) {
	doc := smallBattle()
	doc.Title = "李"
	useFonts(t)
	must.Equal(t, "warnings", len(must.Have(Write(filepath.Join(t.TempDir(), "a.pdf"), doc, A4))), 1)
}

func TestWriteNeverReplacesACampaign(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{"war.muster": "", "renamed.pdf": sqliteMagic + "rows", "renamed.md": sqliteMagic}
	for name, content := range files {
		writeFile(t, name, content)
	}
	refuses := func(names ...string) {
		for _, name := range names {
			_, err := Write(name, smallBattle(), A4)
			must.Fail(t, err, errCampaign)
		}
		for name, content := range files {
			must.Equal(t, name, contentOf(name), content)
		}
	}
	refuses("war.muster", "NEW.MUSTER", "renamed.pdf", "renamed.md")
	link(t, "war.muster", "link.pdf")
	link(t, "link.pdf", "chain.md")
	link(t, "unborn.muster", "dangling.pdf")
	link(t, "renamed.md", "database.pdf")
	refuses("link.pdf", "chain.md", "dangling.pdf", "database.pdf")
	must.Equal(t, "files", len(must.Have(os.ReadDir("."))), 7)
}

func TestWriteGoesThroughALink(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "real.md", "old")
	link(t, "real.md", "link.md")
	link(t, "loop.md", "loop.md")
	link(t, "unborn.md", "dangling.md")
	for name, target := range map[string]string{"link.md": "real.md", "dangling.md": "unborn.md"} {
		must.Have(Write(name, documentOf(), A4))
		must.Equal(t, target, contentOf(target), "# Sample\n")
	}
	_, err := Write("loop.md", documentOf(), A4)
	must.Hold(t, "a loop of links is refused", err != nil)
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
		_, err := Write(name, documentOf(), A4)
		must.Tell(t, err, want)
	}
	must.Tell(t, WriteBytes("folder.pdf", nil), "it is a folder")
	must.Equal(t, "files", len(must.Have(os.ReadDir("."))), 1)
}
