package printout

import (
	"fmt"
	"time"

	"github.com/signintech/gopdf"
)

func (p *Pages) pdf() ([]byte, error) {
	w := pdfWriter{families: map[*face]string{}}
	w.out.Start(gopdf.Config{Unit: gopdf.UnitPT, PageSize: gopdf.Rect{W: p.width, H: p.height}})
	w.out.SetInfo(gopdf.PdfInfo{Title: p.title, Creator: "Muster", CreationDate: time.Now()})
	for _, pg := range p.pages {
		w.out.AddPage()
		for _, m := range pg.marks() {
			if err := w.draw(m); err != nil {
				return nil, err
			}
		}
	}
	return w.out.GetBytesPdfReturnErr()
}

type pdfWriter struct {
	out      gopdf.GoPdf
	families map[*face]string // the faces embedded so far
}

func (w *pdfWriter) draw(m mark) error {
	switch m := m.(type) {
	case textRun:
		return w.text(m)
	case line:
		w.out.SetGrayStroke(float64(m.ink) / float64(white))
		w.out.SetLineWidth(m.weight)
		w.out.Line(m.from.x, m.from.y, m.to.x, m.to.y)
	case shape:
		corners := make([]gopdf.Point, len(m.corners))
		for i, c := range m.corners {
			corners[i] = gopdf.Point{X: c.x, Y: c.y}
		}
		w.out.SetGrayFill(float64(m.ink) / float64(white))
		w.out.Polygon(corners, "F")
		w.out.SetGrayFill(0) // text is drawn with the fill colour
	}
	return nil
}

func (w *pdfWriter) text(r textRun) error {
	family, embedded := w.families[r.face]
	if !embedded {
		family = fmt.Sprintf("Face%d", len(w.families)+1)
		if err := w.out.AddTTFFontData(family, r.face.file); err != nil {
			return err
		}
		w.families[r.face] = family
	}
	if err := w.out.SetFont(family, "", r.size); err != nil {
		return err
	}
	w.out.SetXY(r.at.x, r.at.y)
	return w.out.Text(r.text)
}
