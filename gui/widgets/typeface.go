package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// typeface is a size and style of type. Measuring a text for the first time is
// slow, so lines are fitted by their words and letters, which recur.
type typeface struct {
	size  fyne.ThemeSizeName
	style fyne.TextStyle
}

// slack forgives the rounding in a width that was itself measured from the text.
const slack = 0.5

func (f typeface) measure(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, theme.Size(f.size), f.style, f.font(text))
	return size
}

// font names the headings' font for a Latin or Cyrillic text, which it can set alone, and is otherwise nil.
// Asked for by style, it would come with 8 MB of fallbacks.
func (f typeface) font(text string) fyne.Resource {
	if f.style != headingStyle || strings.ContainsFunc(text, needsFallbackFont) {
		return nil
	}
	return headingFont
}

func needsFallbackFont(r rune) bool {
	latin := r <= 'ſ'
	cyrillic := 'Ѐ' <= r && r <= 'џ'
	return !latin && !cyrillic && !strings.ContainsRune("‘’“”–—…", r)
}

// prefix is as much of the start of a text as fits a width, and at least one letter.
func (f typeface) prefix(text string, width float32) string {
	for i, letter := range text {
		width -= f.measure(string(letter)).Width
		if width < -slack && i > 0 {
			return text[:i]
		}
	}
	return text
}

// shorten makes one line, which ends in an ellipsis if the text does not fit.
func (f typeface) shorten(text string, width float32) []string {
	if f.measure(text).Width <= width+slack {
		return []string{text}
	}
	return []string{strings.TrimRight(f.prefix(text, width-f.measure("…").Width), " ") + "…"}
}

// wrap breaks a text at spaces, and within a word that is wider than a line: after a hyphen, if it has one.
func (f typeface) wrap(text string, width float32) (lines []string) {
	spaceWidth := f.measure(" ").Width
	var start, end int // the line so far is text[start:end], with the space that follows it
	var lineWidth float32
	for word := range strings.SplitSeq(text, " ") {
		wordWidth := f.measure(word).Width
		if end > start && word != "" && lineWidth+wordWidth > width+slack {
			lines = append(lines, strings.TrimRight(text[start:end], " "))
			start = end
			lineWidth = 0
		}
		end += len(word) + 1
		for wordWidth > width+slack {
			part := f.prefix(word, width)
			if part == word {
				break
			}
			if hyphen := strings.LastIndex(part, "-"); hyphen > 0 {
				part = part[:hyphen+1]
			}
			lines = append(lines, part)
			start += len(part)
			word = word[len(part):]
			wordWidth = f.measure(word).Width
		}
		lineWidth += wordWidth + spaceWidth
	}
	return append(lines, text[start:])
}
