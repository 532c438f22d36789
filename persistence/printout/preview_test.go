package printout

import (
	"image"
	"image/color"
	"testing"

	"muster/domain/must"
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
	p := layOut(t, trainingSheet(), Letter)
	img := p.Image(1, 1224)
	must.Equal(t, "the size", img.Bounds().Size(), image.Pt(1224, 1584))
	title, _ := find(t, p, "Tam Quickfinger")
	low, high := boundsOf(title.transformed(transform{scale: 2}))
	shades := shadesIn(img, image.Rect(int(low.x), int(low.y), int(high.x), int(high.y)))
	must.Hold(t, "the title is black, with smooth edges", shades[0] && len(shades) >= 20)
	shades = shadesIn(img, image.Rect(int(high.x)+2, 0, 1224, int(high.y)))
	must.Equal(t, "the shades to its right", shades, map[uint8]bool{255: true})
}

func TestAPageThatDoesNotExistIsBlank(t *testing.T) {
	p := layOut(t, smallBattle(), A4)
	for _, n := range []int{-1, p.Count()} {
		img := p.Image(n, 50)
		must.Equal(t, "shades", len(shadesIn(img, img.Bounds())), 1)
	}
	must.Equal(t, "the least width", p.Image(0, -5).Bounds().Dx(), 1)
}
