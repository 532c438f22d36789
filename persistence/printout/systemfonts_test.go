package printout

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"

	"muster/domain/must"
	"muster/domain/report"
)

// useFonts stands in for the system's fonts until the test ends.
func useFonts(t *testing.T, fonts ...fontscan.Footprint) {
	before := systemFonts
	systemFonts = func() []fontscan.Footprint { return fonts }
	t.Cleanup(func() { systemFonts = before })
}

// spareLetter finds a letter that only the stand-in system font has.
func spareLetter(t *testing.T) string {
	t.Helper()
	faces := must.Have(builtinFaces())
	font := must.Have(sfnt.Parse(liberationmonoregular.TTF))
	var buf sfnt.Buffer
	for r := rune(0x100); r < 0xffff; r++ {
		_, builtin := faces[sans].advance(&buf, r)
		if !builtin && printable(string(r)) == string(r) && len((&face{font: font}).outline(&buf, r)) > 0 {
			return string(r)
		}
	}
	t.Fatal("the stand-in font has no letter of its own")
	return ""
}

func collectionOf(font []byte) []byte {
	const header = "ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x10"
	member := slices.Clone(font)
	for i := range int(binary.BigEndian.Uint16(member[4:])) {
		offset := member[12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(len(header)))
	}
	return append([]byte(header), member...)
}

func TestMissingLetterComesFromASystemFont(t *testing.T) {
	char := spareLetter(t)
	install := func(name string, file []byte) (font fontscan.Footprint) {
		font.Location.File = filepath.Join(t.TempDir(), name)
		font.Runes.Add([]rune(char)[0])
		writeFile(t, font.Location.File, string(file))
		return font
	}
	font := liberationmonoregular.TTF
	junk, cutShort := install("junk.ttf", []byte("not a font")), install("short.ttf", font[:len(font)/2])
	for _, spare := range []fontscan.Footprint{install("spare.TTF", font), install("spare.ttc", collectionOf(font))} {
		p := layOut(t, documentOf(report.Paragraph{Text: "x" + char + "y"}), A4, junk, cutShort, spare)
		find(t, p, char)
		must.Have(p.pdf())
		must.Equal(t, "warnings", p.Warnings(), nil)
	}
}

func TestTheUsersOwnFontsAreFound(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its font folders from the environment")
	}
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	must.Succeed(t, os.Mkdir(filepath.Join(home, "fonts"), 0o777))
	writeFile(t, filepath.Join(home, "fonts", "spare.ttf"), string(liberationmonoregular.TTF))
	isSpare := func(font fontscan.Footprint) bool { return filepath.Base(font.Location.File) == "spare.ttf" }
	must.Hold(t, "the font is listed", slices.ContainsFunc(systemFonts(), isSpare))
}

func TestLetterInNoFontIsMarkedWithOneWarning(t *testing.T) {
	p := layOut(t, documentOf(report.Paragraph{Text: "Sir 李 🦖 李"}, report.Heading{Text: "李"}), A4)
	r, _ := find(t, p, "Sir □ □ □")
	must.Hold(t, "the mark is visible", len(r.face.outline(nil, missingMark)) > 0)
	must.Equal(t, "warnings", len(p.Warnings()), 1)
	must.Contain(t, p.Warnings()[0], ": 李 (U+674E), 🦖 (U+1F996).")
}

func TestAccentsComposeAndControlsVanish(t *testing.T) {
	p := layOut(t, documentOf(report.Paragraph{Text: "Rene\u0301e\x00\x1b\tof\u200d\ufe0f Aix\r\nnext"}), A4)
	find(t, p, "Renée of Aix")
	find(t, p, "next")
	must.Equal(t, "warnings", p.Warnings(), nil)
}
