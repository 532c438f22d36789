package exchange

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const defaultCodePage = "Windows-1252"

// codePages are the old encodings that spreadsheets still save in.
var codePages = map[string]*charmap.Charmap{
	defaultCodePage: charmap.Windows1252,
	"Mac Roman":     charmap.Macintosh,
	"DOS 850":       charmap.CodePage850,
	"Windows-1250":  charmap.Windows1250,
	"Windows-1251":  charmap.Windows1251,
}

// Encodings names the code pages that the GM can choose for text that is not Unicode, the default first.
func Encodings() []string {
	return []string{defaultCodePage, "Mac Roman", "DOS 850", "Windows-1250", "Windows-1251"}
}

// decode reads UTF-8, or UTF-16 that has a byte order mark. Other bytes are read in the chosen code page, which it then names.
func decode(data []byte, chosen string) (text, codePage string, err error) {
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil && !utf8.Valid(data) {
		codePage = cmp.Or(chosen, defaultCodePage)
		data, err = codePages[codePage].NewDecoder().Bytes(data)
	}
	if err != nil {
		return "", "", err
	}
	// Fixed-width exports pad a cell with zeros, but only a binary file has them among other control bytes.
	if bytes.IndexByte(data, 0) >= 0 && (codePage != "" || bytes.ContainsAny(data, "\x01\x02\x03\x04\x05\x06\x07\x08\x10")) {
		return "", "", errors.New("it is not text, a spreadsheet or JSON")
	}
	return cleanText(string(data)), codePage, nil
}

var (
	plainLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\u200b", "", "\x1a", "", "\x00", "")
	colourCode = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)
	codeFence  = regexp.MustCompile("(?s)^(\\s*)```\\w*(\n.*\n)```\\s*$")
)

// cleanText gives text plain line ends, and drops invisible marks, such as a terminal's colours, and the fence that a chat puts round it.
func cleanText(text string) string {
	text = colourCode.ReplaceAllString(plainLines.Replace(text), "")
	if strings.Count(text, "```") != 2 || strings.Contains(text, "```statblock") || strings.Contains(text, "```yaml") {
		return text
	}
	return codeFence.ReplaceAllString(text, "$1$2")
}
