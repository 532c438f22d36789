package exchange

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// readXML reads elements and their text. Formatted text is one value, without its markup.
func readXML(text string) (*tree, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is already Unicode, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = xml.HTMLEntity
	open := []*tree{new(tree)}
	var size treeSize
	var content []byte
	formatted := 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], nil
		} else if err != nil {
			return nil, fmt.Errorf("its XML is broken: %w", err)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if err := size.grow(len(open)); err != nil {
				return nil, err
			}
			element := &tree{key: token.Name.Local}
			open = append(open, element)
			if formatted > 0 {
				formatted++
				continue
			}
			parent.branches = append(parent.branches, element)
			content = content[:0]
			if slices.ContainsFunc(token.Attr, func(a xml.Attr) bool { return a.Value == "formattedtext" }) {
				formatted = 1
			}
		case xml.CharData:
			content = append(content, token...)
		case xml.EndElement:
			open = open[:len(open)-1]
			formatted = max(formatted-1, 0)
			if formatted == 0 {
				parent.value = strings.Join(strings.Fields(strings.Map(fromWindows, string(content))), " ")
				content = content[:0]
			} else if !slices.Contains([]string{"b", "i", "u"}, parent.key) {
				content = append(content, ' ')
			}
		}
	}
}

// fromWindows mends a mark, such as a curly apostrophe, that is given by its number in Windows-1252.
func fromWindows(r rune) rune {
	if r >= 0x80 && r <= 0x9f {
		return charmap.Windows1252.DecodeByte(byte(r))
	}
	return r
}
