package printout

import (
	"encoding/binary"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"golang.org/x/image/font/sfnt"

	"muster/domain/must"
	"muster/domain/report"
)

// lendable finds a letter that only the stand-in system font has.
func lendable(t *testing.T) string {
	t.Helper()
	faces, err := builtinFaces()
	must.Succeed(t, err)
	font, err := sfnt.Parse(liberationmonoregular.TTF)
	must.Succeed(t, err)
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
	char, font := lendable(t), liberationmonoregular.TTF
	for name, file := range map[string][]byte{"spare.TTF": font, "spare.ttc": collectionOf(font)} {
		folder := t.TempDir()
		put(t, filepath.Join(folder, "a-junk.ttf"), "not a font")
		put(t, filepath.Join(folder, "b-cut-short.ttf"), string(font[:len(font)/2]))
		put(t, filepath.Join(folder, name), string(file))
		p := laid(t, holding(report.Paragraph{Text: "x" + char + "y"}), A4, filepath.Join(folder, "absent"), folder)
		find(t, p, char)
		if _, err := p.pdf(); err != nil || len(p.Warnings()) != 0 {
			t.Errorf("%s: error %v, warnings %q", name, err, p.Warnings())
		}
	}
}

func TestLetterInNoFontIsMarkedWithOneWarning(t *testing.T) {
	p := laid(t, holding(report.Paragraph{Text: "Sir 李 🦖 李"}, report.Heading{Text: "李"}), A4, t.TempDir())
	if r, _ := find(t, p, "Sir □ □ □"); len(r.face.outline(nil, missingMark)) == 0 {
		t.Error("the mark is invisible")
	}
	if w := p.Warnings(); len(w) != 1 || !strings.HasSuffix(w[0], ": 李 (U+674E), 🦖 (U+1F996).") {
		t.Errorf("warnings %q", w)
	}
}

func TestAccentsComposeAndControlsVanish(t *testing.T) {
	p := laid(t, holding(report.Paragraph{Text: "Rene\u0301e\x00\x1b\tof\u200d\ufe0f Aix\r\nnext"}), A4)
	find(t, p, "Renée of Aix")
	find(t, p, "next")
	if len(p.Warnings()) != 0 {
		t.Errorf("warnings %q", p.Warnings())
	}
}
