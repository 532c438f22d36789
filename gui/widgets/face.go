package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// face is a size and style of type. Measuring a text for the first time is
// slow, so lines are fitted by their words and letters, which recur.
type face struct {
	size  fyne.ThemeSizeName
	style fyne.TextStyle
}

// slack forgives the rounding in a width that was itself measured from the text.
const slack = 0.5

func (f face) measure(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, theme.Size(f.size), f.style, f.font(text))
	return size
}

// font names the headings' font for a Latin or Cyrillic text, which it can set alone, and is otherwise nil.
// Asked for by style, it would come with 8 MB of fallbacks.
func (f face) font(text string) fyne.Resource {
	exotic := func(r rune) bool {
		return r > 'ſ' && (r < 'Ѐ' || r > 'џ') && !strings.ContainsRune("‘’“”–—…", r)
	}
	if f.style != headingStyle || strings.ContainsFunc(text, exotic) {
		return nil
	}
	return headingFont
}

// head is as much of the start of a text as fits a width, and at least one letter.
func (f face) head(text string, width float32) string {
	for i, letter := range text {
		if width -= f.measure(string(letter)).Width; width < -slack && i > 0 {
			return text[:i]
		}
	}
	return text
}

// shorten makes one line, which ends in an ellipsis if the text does not fit.
func (f face) shorten(text string, width float32) []string {
	if f.measure(text).Width <= width+slack {
		return []string{text}
	}
	return []string{strings.TrimRight(f.head(text, width-f.measure("…").Width), " ") + "…"}
}

// wrap breaks a text at spaces, and within a word that is wider than a line.
func (f face) wrap(text string, width float32) (lines []string) {
	space := f.measure(" ").Width
	// The line so far is text[start:at], with the space that follows it.
	start, at, used := 0, 0, float32(0)
	for word := range strings.SplitSeq(text, " ") {
		needs := f.measure(word).Width
		if at > start && word != "" && used+needs > width+slack {
			lines, start, used = append(lines, strings.TrimRight(text[start:at], " ")), at, 0
		}
		for rest := word; needs > width+slack; needs = f.measure(rest).Width {
			part := f.head(rest, width)
			if part == rest {
				break
			}
			lines, start, rest = append(lines, part), start+len(part), rest[len(part):]
		}
		at, used = at+len(word)+1, used+needs+space
	}
	return append(lines, text[start:])
}

// steady remembers a widget's least size for as long as what it depends on stays the same.
// Fyne asks for it once for each enclosing container, in every frame.
type steady[K comparable] struct {
	key   K
	least fyne.Size
}

func (s *steady[K]) size(key K, measure func() fyne.Size) fyne.Size {
	if s.key != key || s.least.IsZero() {
		s.key, s.least = key, measure()
	}
	return s.least
}
