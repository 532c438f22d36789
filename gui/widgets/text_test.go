package widgets

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"muster/domain/must"
)

func TestTextIsWrappedOrShortenedToItsWidth(t *testing.T) {
	test.NewTempApp(t)
	for _, c := range []struct {
		text  *Text
		room  string
		lines []string
	}{
		{Paragraph("one two one two one"), "one two", []string{"one two", "one two", "one"}},
		{Paragraph("one\n\ntwo  one"), "one two", []string{"one", "", "two", "one"}},
		{Paragraph("o 0000000000 0"), "0000", []string{"o", "0000", "0000", "00 0"}},
		{Paragraph("жжжжж"), "жж", []string{"жж", "жж", "ж"}},
		{Paragraph(""), "one", []string{""}},
		{Line("0000"), "0000", []string{"0000"}},
		{Line("000000000"), "000…", []string{"000…"}},
		{Words("one two"), "one", []string{"one two"}},
	} {
		room := c.text.face.measure(c.room)
		c.text.Resize(room)
		must.Equal(t, "the height of "+c.text.text, c.text.MinSize().Height, room.Height*float32(len(c.lines)))
		must.Equal(t, "the lines", c.text.lines, c.lines)
	}
}

func TestAMinimumSizeFollowsWhatIsShown(t *testing.T) {
	test.NewTempApp(t)
	words, button := Words("a"), NewButton("a", nil)
	wordsWidth, buttonWidth := words.MinSize().Width, button.MinSize().Width
	words.Set("a longer one")
	button.Set("a longer one")
	must.Hold(t, "the text has widened", words.MinSize().Width > wordsWidth)
	must.Hold(t, "the button has widened", button.MinSize().Width > buttonWidth)
}
