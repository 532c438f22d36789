package printout

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// builtinFont picks one of the built-in faces.
type builtinFont int

const (
	sans builtinFont = iota
	sansBold
	serif
	serifBold
)

// style is a face at a size, with the distance from one baseline to the next.
type style struct {
	font          builtinFont
	size, leading float64
}

var (
	titleStyle    = style{serifBold, 19, 22}
	subtitleStyle = style{sans, 8.5, 11.5}
	headingStyle  = style{serifBold, 11.5, 14}
	leadStyle     = style{serif, 11.5, 13.8}
	bodyStyle     = style{sans, 8.5, 10.8}
	captionStyle  = style{sansBold, 8.5, 11.5}
	cellStyle     = style{sans, 8, 9.3}
	smallStyle    = style{sans, 7, 8.4}

	storyStyle      = style{serif, 11.5, 14.8}
	storyTitleStyle = style{serifBold, 11.5, 14.8}
	marginStyle     = style{sansBold, 8, 9.5}
)

// baseline is how far below the top of a line its letters stand.
func (s style) baseline() float64 { return s.leading/2 + 0.33*s.size }

func (s style) bold() style { return style{sansBold, s.size, s.leading} }

func (s style) scaled(by float64) style { return style{s.font, s.size * by, s.leading * by} }

// face is one TrueType font: its file for the PDF, its outlines for the preview.
type face struct {
	file []byte
	font *sfnt.Font
}

var builtinFaces = sync.OnceValues(func() (map[builtinFont]*face, error) {
	faces := map[builtinFont]*face{}
	for r, file := range map[builtinFont][]byte{
		sans:      liberationsansregular.TTF,
		sansBold:  liberationsansbold.TTF,
		serif:     liberationserifregular.TTF,
		serifBold: liberationserifbold.TTF,
	} {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			return nil, err
		}
		faces[r] = &face{file, parsed}
	}
	return faces, nil
})

// em is the size at which sfnt answers in the font's own units, unrounded.
func (f *face) em() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

// advance is the width of r in ems, cut to thousandths as the PDF stores it.
// It reports false when the face lacks r.
func (f *face) advance(buf *sfnt.Buffer, r rune) (float64, bool) {
	index, err := f.font.GlyphIndex(buf, r)
	if err != nil || index == 0 {
		return 0, false
	}
	units, err := f.font.GlyphAdvance(buf, index, f.em(), font.HintingNone)
	if err != nil {
		return 0, false
	}
	return float64(int(units)*1000/int(f.em())) / 1000, true
}

// outline is the drawing of r, valid until buf is used again. It is empty for
// a space, a bitmap and a letter that the face lacks.
func (f *face) outline(buf *sfnt.Buffer, r rune) sfnt.Segments {
	index, err := f.font.GlyphIndex(buf, r)
	if err != nil || index == 0 {
		return nil
	}
	segments, err := f.font.LoadGlyph(buf, index, f.em(), nil)
	if err != nil {
		return nil
	}
	return segments
}
