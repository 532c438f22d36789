package widgets

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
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
		if height := c.text.MinSize().Height; !slices.Equal(c.text.lines, c.lines) || height != room.Height*float32(len(c.lines)) {
			t.Errorf("%q in the room of %q: %q, %v high", c.text, c.room, c.text.lines, height)
		}
	}
}

func TestALeastSizeFollowsWhatIsShown(t *testing.T) {
	test.NewTempApp(t)
	words, button := Words("a"), NewButton("a", nil)
	before := []fyne.Size{words.MinSize(), button.MinSize()}
	words.Set("a longer one")
	button.Set("a longer one")
	if words.MinSize().Width <= before[0].Width || button.MinSize().Width <= before[1].Width {
		t.Errorf("from %v to %v and %v", before, words.MinSize(), button.MinSize())
	}
}
