package exchange

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	wide "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// codePages are the old encodings that spreadsheets still save in, the likeliest first.
var codePages = []struct {
	name string
	page *charmap.Charmap
}{
	{"Windows-1252", charmap.Windows1252}, {"Mac Roman", charmap.Macintosh}, {"DOS 850", charmap.CodePage850},
	{"Windows-1250", charmap.Windows1250}, {"Windows-1251", charmap.Windows1251},
}

// Encodings names the encodings that can be asked for, when text that is not Unicode comes out wrong.
func Encodings() []string {
	names := make([]string, len(codePages))
	for i, c := range codePages {
		names[i] = c.name
	}
	return names
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "", "\x00", "")

// decode gives text with plain line ends. If it is not Unicode, page names the encoding
// in which it was read: the one asked for, or else the one that makes the most sense of it.
func decode(data []byte, asked string) (text, page string, err error) {
	from := wideEncoding(data)
	if from == nil && !utf8.Valid(data) {
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
		best := -1 << 62
		for _, c := range codePages {
			if score := sense(data, c.page); asked == c.name || asked == "" && score > best {
				best, from, page = score, c.page, c.name
			}
		}
	}
	if from != nil {
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", "", err
		}
	}
	// Fixed-width exports pad a cell with zeros, but only a binary file has them among other control bytes.
	if bytes.IndexByte(data, 0) >= 0 && (page != "" || bytes.ContainsAny(data, "\x01\x02\x03\x04\x05\x06\x07\x08\x10")) {
		return "", "", errors.New("it is not text, a spreadsheet or JSON")
	}
	return clean(string(data)), page, nil
}

var (
	fence   = regexp.MustCompile(`(?s)^(\s*)` + "```" + `\w*(\n.*\n)` + "```" + `\s*$`)
	colours = regexp.MustCompile(`\x1b\[[\d;]*m`)
)

// clean gives text plain line ends, and drops what a chat or a terminal has put round it.
func clean(text string) string {
	text = lineEnds.Replace(text)
	if strings.HasPrefix(strings.TrimSpace(text), "```") {
		text = fence.ReplaceAllString(text, "$1$2")
	}
	if strings.Contains(text, "\x1b") {
		text = colours.ReplaceAllString(text, "")
	}
	return text
}

// wideEncoding knows UTF-16 and UTF-32 by their mark or, without one, by where the zeros of plain letters fall.
func wideEncoding(data []byte) encoding.Encoding {
	switch start := string(data[:min(len(data), 4)]); {
	case len(start) < 4:
		return nil
	case start == "\xff\xfe\x00\x00":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case start == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case start[:2] == "\xff\xfe" || start[0] != 0 && start[1] == 0 && start[3] == 0:
		return wide.UTF16(wide.LittleEndian, wide.UseBOM)
	case start[:2] == "\xfe\xff" || start[0] == 0 && start[2] == 0 && start[1] != 0:
		return wide.UTF16(wide.BigEndian, wide.UseBOM)
	}
	return nil
}

// sense scores a code page by how much its reading of the bytes over 127 looks like writing.
func sense(data []byte, page *charmap.Charmap) (score int) {
	const enough = 1 << 20
	data = data[:min(len(data), enough)]
	for i, b := range data {
		if b < utf8.RuneSelf {
			continue
		}
		r, before := page.DecodeByte(b), page.DecodeByte(data[max(i, 1)-1])
		inRun := i > 1 && data[i-1] >= utf8.RuneSelf && data[i-2] >= utf8.RuneSelf
		switch {
		case unicode.Is(unicode.Cyrillic, r) != inRun && unicode.IsLetter(r):
		case unicode.IsLower(r) && r != 'ÿ', unicode.IsUpper(r) && (i == 0 || !unicode.IsLower(before)), strings.ContainsRune("’“”–—½×\u00a0", r):
			score++
		default:
			score--
		}
	}
	return score
}
