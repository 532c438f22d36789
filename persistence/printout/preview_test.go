package printout

import (
	"image"
	"image/color"
	"testing"
)

func shadesIn(img image.Image, area image.Rectangle) map[uint8]bool {
	shades := map[uint8]bool{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			shades[color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y] = true
		}
	}
	return shades
}

func TestImageDrawsTextWhereItWasLaid(t *testing.T) {
	p := laid(t, trainingSheet(), Letter)
	img := p.Image(1, 1224)
	if got := img.Bounds().Size(); got != image.Pt(1224, 1584) {
		t.Fatalf("size %v", got)
	}
	title, _ := find(t, p, "Tam Quickfinger")
	low, high := boundsOf(title.transformed(transform{scale: 2}))
	if shades := shadesIn(img, image.Rect(int(low.x), int(low.y), int(high.x), int(high.y))); !shades[0] || len(shades) < 20 {
		t.Errorf("the title has %d shades; black among them: %v", len(shades), shades[0])
	}
	if shades := shadesIn(img, image.Rect(int(high.x)+2, 0, 1224, int(high.y))); len(shades) != 1 || !shades[255] {
		t.Error("there is ink to the right of the title")
	}
}

func TestImageOutOfRange(t *testing.T) {
	p := laid(t, smallBattle(), A4)
	for _, n := range []int{-1, p.Count()} {
		if img := p.Image(n, 50); len(shadesIn(img, img.Bounds())) != 1 {
			t.Errorf("page %d is not blank", n)
		}
	}
	if got := p.Image(0, -5).Bounds().Dx(); got != 1 {
		t.Errorf("%d pixels wide", got)
	}
}
