package printout

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// missingMark stands in for a letter that no font has.
const missingMark = '□'

// slack absorbs rounding, so that text fits a column cut to its own width.
const slack = 1e-6

// cleanText composes accents and leaves newline as the only control character.
func cleanText(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r):
			return '\n'
		case r == '\t':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n")))
}

// printable is cleanText without the hints, such as joiners and soft hyphens, that
// have no drawing of their own. Of the special spaces only no-break ones remain.
func printable(text string) string {
	return cleanText(strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r == '\u00a0' || r == '\u202f':
			return '\u00a0'
		case unicode.Is(unicode.Zs, r):
			return ' '
		}
		return r
	}, text))
}

func oneLine(text string) string { return strings.Join(strings.Fields(cleanText(text)), " ") }

// splitWords cuts text into its lines, and each line at its spaces.
func splitWords(text string) [][]string {
	var lines [][]string
	for l := range strings.SplitSeq(printable(text), "\n") {
		lines = append(lines, strings.FieldsFunc(l, func(r rune) bool { return r == ' ' }))
	}
	return lines
}

// typesetter measures and sets the text of one document.
type typesetter struct {
	faces    map[builtinFont]*face
	borrowed map[rune]*face
	glyphs   map[letter]glyph
	missing  map[rune]bool
	buf      sfnt.Buffer
}

// letter is what the text asks for; glyph is what gets printed.
type letter struct {
	font builtinFont
	char rune
}

type glyph struct {
	face    *face
	char    rune
	advance float64
}

func newTypesetter(faces map[builtinFont]*face, borrowed map[rune]*face) *typesetter {
	return &typesetter{faces: faces, borrowed: borrowed, glyphs: map[letter]glyph{}, missing: map[rune]bool{}}
}

func (t *typesetter) glyph(l letter) glyph {
	g, known := t.glyphs[l]
	if !known {
		g = t.chooseGlyph(l)
		t.glyphs[l] = g
	}
	return g
}

func (t *typesetter) chooseGlyph(l letter) glyph {
	for _, f := range []*face{t.faces[l.font], t.faces[sans], t.borrowed[l.char]} {
		if f == nil {
			continue
		}
		if advance, ok := f.advance(&t.buf, l.char); ok {
			return glyph{f, l.char, advance}
		}
	}
	t.missing[l.char] = true
	advance, _ := t.faces[sans].advance(&t.buf, missingMark)
	return glyph{t.faces[sans], missingMark, advance}
}

func (t *typesetter) missingLetters() []rune { return slices.Sorted(maps.Keys(t.missing)) }

// warnings gives code points too, since the screen may lack the letters as well.
func (t *typesetter) warnings() []string {
	const most = 20
	letters := t.missingLetters()
	if len(letters) == 0 {
		return nil
	}
	var names []string
	for _, r := range letters[:min(len(letters), most)] {
		names = append(names, fmt.Sprintf("%c (%U)", r, r))
	}
	list := strings.Join(names, ", ")
	if len(letters) > most {
		list += fmt.Sprintf(" and %d more", len(letters)-most)
	}
	return []string{"No usable font on this computer has these letters, so each prints as an empty square: " + list + "."}
}

func (t *typesetter) width(text string, s style) float64 {
	var ems float64
	for _, r := range text {
		ems += t.glyph(letter{s.font, r}).advance
	}
	return ems * s.size
}

// wrap breaks text into at least one printable line. It cuts a word only when
// the word is wider than a whole line.
func (t *typesetter) wrap(text string, s style, width float64) []string {
	var lines []string
	for _, paragraph := range splitWords(text) {
		current := ""
		for _, word := range paragraph {
			if current != "" {
				if joined := current + " " + word; t.width(joined, s) <= width+slack {
					current = joined
					continue
				}
				lines = append(lines, current)
			}
			pieces := t.splitWord(word, s, width)
			last := len(pieces) - 1
			lines = append(lines, pieces[:last]...)
			current = pieces[last]
		}
		lines = append(lines, current)
	}
	return lines
}

// splitWord splits a word into pieces that fit. An accent has no width, so it stays
// with its letter.
func (t *typesetter) splitWord(word string, s style, width float64) []string {
	var pieces []string
	start := 0
	used := 0.0
	for i, r := range word {
		advance := t.glyph(letter{s.font, r}).advance * s.size
		if used+advance > width+slack && i > start {
			pieces = append(pieces, word[start:i])
			start = i
			used = 0
		}
		used += advance
	}
	return append(pieces, word[start:])
}

// setLine turns one printable line, with its top left corner at x and top, into a
// run for each stretch of one face.
func (t *typesetter) setLine(text string, s style, x, top float64) []mark {
	var runs []textRun
	for _, r := range text {
		g := t.glyph(letter{s.font, r})
		if len(runs) == 0 || runs[len(runs)-1].face != g.face {
			runs = append(runs, textRun{at: point{x, top + s.baseline()}, face: g.face, size: s.size})
		}
		last := &runs[len(runs)-1]
		last.text += string(g.char)
		last.width += g.advance * s.size
		x += g.advance * s.size
	}
	marks := make([]mark, len(runs))
	for i, r := range runs {
		marks[i] = r
	}
	return marks
}

func (t *typesetter) setRight(text string, s style, right, top float64) []mark {
	return t.setLine(text, s, right-t.width(text, s), top)
}

// paragraph wraps text between left and right, a strip a line. Blank text has none.
func (t *typesetter) paragraph(text string, s style, left, right float64) []strip {
	text = strings.TrimSpace(printable(text))
	if text == "" {
		return nil
	}
	var strips []strip
	for _, l := range t.wrap(text, s, right-left) {
		strips = append(strips, strip{marks: t.setLine(l, s, left, 0), height: s.leading})
	}
	return withoutLoneLines(strips)
}
