package printout

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// maxPixelsWide bounds a preview at about 200 MB.
const maxPixelsWide = 6000

// Image draws a page, counted from 0, anti-aliased in black on white. The
// width is held between 1 and 6000 pixels and the height follows from the
// paper. A page that does not exist comes out blank.
func (p *Pages) Image(page int, pixelsWide int) image.Image {
	pixelsWide = min(max(pixelsWide, 1), maxPixelsWide)
	scale := float64(pixelsWide) / p.width
	c := canvas{sheet: image.NewRGBA(image.Rect(0, 0, pixelsWide, int(math.Round(p.height*scale))))}
	draw.Draw(c.sheet, c.sheet.Rect, image.White, image.Point{}, draw.Src)
	if page < 0 || page >= len(p.pages) {
		return c.sheet
	}
	for _, m := range (transform{scale: scale}).all(p.pages[page].marks()) {
		switch m := m.(type) {
		case textRun:
			c.text(m)
		case line:
			c.fill(m.outline())
		case shape:
			c.fill(m)
		}
	}
	return c.sheet
}

func (l line) outline() shape {
	sin, cos := math.Sincos(math.Atan2(l.to.y-l.from.y, l.to.x-l.from.x))
	dx, dy := -sin*l.weight/2, cos*l.weight/2
	return shape{[]point{
		{l.from.x + dx, l.from.y + dy}, {l.to.x + dx, l.to.y + dy},
		{l.to.x - dx, l.to.y - dy}, {l.from.x - dx, l.from.y - dy},
	}, l.ink}
}

// canvas draws marks measured in pixels. Each is rasterised in a patch of its
// own size, as a rasteriser's cost goes with its area.
type canvas struct {
	sheet  *image.RGBA
	patch  image.Rectangle
	raster vector.Rasterizer
	buf    sfnt.Buffer
}

// startPatch starts a patch, and reports whether any of it is on the sheet.
func (c *canvas) startPatch(low, high point) bool {
	c.patch = image.Rect(int(low.x)-1, int(low.y)-1, int(high.x)+2, int(high.y)+2).Intersect(c.sheet.Rect)
	c.raster.Reset(c.patch.Dx(), c.patch.Dy())
	return !c.patch.Empty()
}

func (c *canvas) inPatch(p point) (x, y float32) {
	return float32(p.x - float64(c.patch.Min.X)), float32(p.y - float64(c.patch.Min.Y))
}

func (c *canvas) paint(ink grey) {
	c.raster.ClosePath()
	c.raster.Draw(c.sheet, c.patch, image.NewUniform(color.Gray{Y: uint8(ink)}), image.Point{})
}

func (s shape) bounds() (low, high point) {
	low, high = s.corners[0], s.corners[0]
	for _, p := range s.corners {
		low = point{min(low.x, p.x), min(low.y, p.y)}
		high = point{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}

func (c *canvas) fill(s shape) {
	if !c.startPatch(s.bounds()) {
		return
	}
	c.raster.MoveTo(c.inPatch(s.corners[0]))
	for _, p := range s.corners[1:] {
		c.raster.LineTo(c.inPatch(p))
	}
	c.paint(s.ink)
}

func (c *canvas) text(r textRun) {
	pen := r.at
	for _, char := range r.text {
		c.letter(r.face.outline(&c.buf, char), transform{r.size / float64(r.face.em()), pen.x, pen.y})
		advance, _ := r.face.advance(&c.buf, char)
		pen.x += advance * r.size
	}
}

func (c *canvas) letter(outline sfnt.Segments, by transform) {
	place := func(p fixed.Point26_6) point { return by.point(point{float64(p.X), float64(p.Y)}) }
	if b := outline.Bounds(); len(outline) == 0 || !c.startPatch(place(b.Min), place(b.Max)) {
		return
	}
	for _, s := range outline {
		x, y := c.inPatch(place(s.Args[0]))
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			c.raster.MoveTo(x, y)
		case sfnt.SegmentOpLineTo:
			c.raster.LineTo(x, y)
		default: // TrueType curves are all quadratic
			endX, endY := c.inPatch(place(s.Args[1]))
			c.raster.QuadTo(x, y, endX, endY)
		}
	}
	c.paint(black)
}
