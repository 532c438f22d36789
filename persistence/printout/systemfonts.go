package printout

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/signintech/gopdf"
	"golang.org/x/image/font/sfnt"
)

// systemFontFolders names the places where this system may keep fonts.
func systemFontFolders() []string {
	var folders []string
	under := func(root, path string) {
		if root != "" {
			folders = append(folders, filepath.Join(root, path))
		}
	}
	switch home := os.Getenv("HOME"); runtime.GOOS {
	case "windows":
		under(cmp.Or(os.Getenv("WINDIR"), `C:\Windows`), "Fonts")
		under(os.Getenv("LOCALAPPDATA"), "Microsoft/Windows/Fonts")
	case "darwin":
		folders = []string{"/System/Library/Fonts", "/Library/Fonts"}
		under(home, "Library/Fonts")
	default:
		folders = []string{"/usr/share/fonts", "/usr/local/share/fonts"}
		under(os.Getenv("XDG_DATA_HOME"), "fonts")
		under(home, ".local/share/fonts")
		under(home, ".fonts")
	}
	return folders
}

// borrowLetters finds a face for as many of the letters as it can. Fonts that
// are unreadable, or that the PDF cannot embed, are passed over.
func borrowLetters(folders []string, letters []rune) map[rune]*face {
	if len(letters) == 0 {
		return nil
	}
	borrowed := map[rune]*face{}
	wanted := slices.Clone(letters)
	for _, path := range fontFiles(folders) {
		f, found := lend(path, wanted)
		for _, r := range found {
			borrowed[r] = f
		}
		if wanted = slices.DeleteFunc(wanted, func(r rune) bool { return borrowed[r] != nil }); len(wanted) == 0 {
			break
		}
	}
	return borrowed
}

// fontFiles lists the TrueType files in the folders, plain faces first.
func fontFiles(folders []string) []string {
	var plain, styled []string
	for _, folder := range folders {
		// The walk's only errors are unreadable folders, which hold no usable fonts.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
			name := strings.ToLower(filepath.Base(path))
			switch ext := filepath.Ext(name); {
			case ext != ".ttf" && ext != ".ttc":
			case strings.HasPrefix(name, "lastresort"): // macOS: a placeholder for every letter
			case styledName.MatchString(name):
				styled = append(styled, filepath.Join(folder, path))
			default:
				plain = append(plain, filepath.Join(folder, path))
			}
			return nil
		})
	}
	return append(plain, styled...)
}

var styledName = regexp.MustCompile(`bold|black|italic|oblique|light|thin|condensed|mono|math`)

// lend returns the face at path and those of the wanted letters it can print.
func lend(path string, wanted []rune) (f *face, found []rune) {
	// gopdf trusts a font's offsets and panics on a damaged one. That must
	// happen here, in a trial, and not when the user saves.
	defer func() {
		if recover() != nil {
			f, found = nil, nil
		}
	}()
	if !mapsAny(path, wanted) {
		return nil, nil
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, nil
	}
	f = &face{file: firstOfCollection(file)}
	var embedded gopdf.SubsetFontObj
	if f.font, err = sfnt.Parse(f.file); err != nil || embedded.SetTTFData(f.file) != nil {
		return nil, nil
	}
	if !embedded.GetTTFParser().Embeddable {
		return nil, nil
	}
	var buf sfnt.Buffer
	for _, r := range wanted {
		if index, err := embedded.CharCodeToGlyphIndex(r); err == nil && index != 0 && len(f.outline(&buf, r)) > 0 {
			found = append(found, r)
		}
	}
	trial := Pages{width: 1, height: 1, pages: []page{{body: []mark{run{text: string(found), face: f, size: 1}}}}}
	if _, err := trial.pdf(); err != nil {
		return nil, nil
	}
	return f, found
}

// mapsAny reports whether the font at path claims any of the letters. It reads
// only the font's index, since a system may hold gigabytes of fonts.
func mapsAny(path string, letters []rune) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return false
	}
	first, err := collection.Font(0)
	if err != nil {
		return false
	}
	var buf sfnt.Buffer
	return slices.ContainsFunc(letters, func(r rune) bool {
		index, err := first.GlyphIndex(&buf, r)
		return err == nil && index != 0
	})
}

// firstOfCollection turns a font collection, which gopdf cannot read but which
// is how Windows and macOS ship CJK fonts, into a plain font: the first member's
// table directory goes in front, its offsets moved to match. A plain font is
// returned as it is. The file must have been accepted by sfnt.
func firstOfCollection(file []byte) []byte {
	if !bytes.HasPrefix(file, []byte("ttcf")) {
		return file
	}
	const headerSize, entrySize, offsetField = 12, 16, 8
	member := file[binary.BigEndian.Uint32(file[headerSize:]):]
	size := headerSize + entrySize*int(binary.BigEndian.Uint16(member[4:]))
	plain := slices.Concat(member[:size], file)
	for at := headerSize + offsetField; at < size; at += entrySize {
		binary.BigEndian.PutUint32(plain[at:], binary.BigEndian.Uint32(plain[at:])+uint32(size))
	}
	return plain
}
