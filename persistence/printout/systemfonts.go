package printout

import (
	"bytes"
	"encoding/binary"
	"io"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-text/typesetting/fontscan"
	"github.com/signintech/gopdf"
	"golang.org/x/image/font/sfnt"
)

// systemFonts lists this computer's fonts, with the letters that each has. Tests replace it.
var systemFonts = func() []fontscan.Footprint {
	// With no list, the letters that are missing are warned of like any others.
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	return fonts
}

// borrowLetters finds a face for as many of the letters as it can. Fonts that
// are unreadable, or that the PDF cannot embed, are passed over.
func borrowLetters(letters []rune) map[rune]*face {
	if len(letters) == 0 {
		return nil
	}
	borrowed := map[rune]*face{}
	wanted := slices.Clone(letters)
	for _, font := range plainFirst(systemFonts()) {
		if !slices.ContainsFunc(wanted, font.Runes.Contains) {
			continue
		}
		f, found := loadFace(font.Location.File, wanted)
		for _, r := range found {
			borrowed[r] = f
		}
		wanted = slices.DeleteFunc(wanted, func(r rune) bool { return borrowed[r] != nil })
	}
	return borrowed
}

var styledName = regexp.MustCompile(`bold|black|italic|oblique|light|thin|condensed|mono|math`)

// plainFirst puts plain faces before styled ones, and drops those that are of no use.
func plainFirst(fonts []fontscan.Footprint) []fontscan.Footprint {
	var plain, styled []fontscan.Footprint
	for _, font := range fonts {
		switch name := strings.ToLower(filepath.Base(font.Location.File)); {
		case font.Location.Index > 0: // Only the first font of a collection can be embedded.
		case strings.HasPrefix(name, "lastresort"): // On macOS this has a placeholder for every letter.
		case styledName.MatchString(name):
			styled = append(styled, font)
		default:
			plain = append(plain, font)
		}
	}
	return append(plain, styled...)
}

// loadFace returns the face at path and those of the wanted letters it can print.
func loadFace(path string, wanted []rune) (f *face, found []rune) {
	// gopdf trusts a font's offsets and panics on a damaged one. That must
	// happen here, in a trial, and not when the user saves.
	defer func() {
		if recover() != nil {
			f, found = nil, nil
		}
	}()
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, nil
	}
	f = &face{file: firstOfCollection(file)}
	f.font, err = sfnt.Parse(f.file)
	var embedded gopdf.SubsetFontObj
	if err != nil || embedded.SetTTFData(f.file) != nil || !embedded.GetTTFParser().Embeddable {
		return nil, nil
	}
	var buf sfnt.Buffer
	for _, r := range wanted {
		if index, err := embedded.CharCodeToGlyphIndex(r); err == nil && index != 0 && len(f.outline(&buf, r)) > 0 {
			found = append(found, r)
		}
	}
	trial := Pages{width: 1, height: 1, pages: []page{{body: []mark{textRun{text: string(found), face: f, size: 1}}}}}
	if _, err := trial.pdf(); err != nil {
		return nil, nil
	}
	return f, found
}

// firstOfCollection turns a font collection, which gopdf cannot read but which
// is how Windows and macOS ship CJK fonts, into a plain font: the first member's
// table directory goes in front, its offsets moved to match. A plain font is
// returned as it is. It panics on a damaged collection.
func firstOfCollection(file []byte) []byte {
	if !bytes.HasPrefix(file, []byte("ttcf")) {
		return file
	}
	const (
		headerSize  = 12
		entrySize   = 16
		offsetField = 8
	)
	member := file[binary.BigEndian.Uint32(file[headerSize:]):]
	size := headerSize + entrySize*int(binary.BigEndian.Uint16(member[4:]))
	plain := slices.Concat(member[:size], file)
	for at := headerSize + offsetField; at < size; at += entrySize {
		binary.BigEndian.PutUint32(plain[at:], binary.BigEndian.Uint32(plain[at:])+uint32(size))
	}
	return plain
}
