// Package printing is the preview of a printout, from which it is printed or saved.
package printing

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
	"muster/persistence/printout"
)

const (
	paperKey  = "paper"
	pageWidth = 760
	sideWidth = 284
)

type preview struct {
	env      *widgets.Env
	editions []widgets.Edition
	doc      report.Document
	pages    *printout.Pages
	page     int
	viewer   widgets.Job

	edition            *widgets.Picker[int]
	paper              *widgets.Segments[printout.Size]
	image              *canvas.Image
	scroll             *container.Scroll
	pageNumber, status *widgets.Text
	back, forward      *widgets.Button
	name, folder       *widgets.Field
	problem            *widgets.Problem
}

// Open shows the first edition of a printout. Files go beside the campaign unless the GM says otherwise.
func Open(env *widgets.Env, campaignPath string, editions []widgets.Edition) {
	p := &preview{
		env: env, editions: editions,
		image:      &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		pageNumber: widgets.Line("").Aligned(fyne.TextAlignCenter), status: widgets.Paragraph(""),
		name: widgets.NewInput(""), problem: widgets.NewProblem(),
	}
	content := p.build(filepath.Dir(campaignPath))
	if env.Try(p.compose(0)) {
		widgets.OpenPage(env.Window, p.doc.Name(), pageWidth+sideWidth+40, content)
	}
}

func (p *preview) build(folder string) fyne.CanvasObject {
	var labels []widgets.Option[int]
	for i, e := range p.editions {
		labels = append(labels, widgets.Option[int]{Value: i, Label: e.Label})
	}
	p.edition = widgets.NewPicker(labels, func(i int) { p.problem.Report(p.compose(i)) })
	editionRow := widgets.Labelled("Copy", p.edition)
	editionRow.Hidden = len(labels) < 2
	prefs := fyne.CurrentApp().Preferences()
	sizes := []widgets.Option[printout.Size]{{Value: printout.A4, Label: "A4"}, {Value: printout.Letter, Label: "Letter"}}
	p.paper = widgets.NewSegments(sizes, func(size printout.Size) {
		prefs.SetString(paperKey, string(size))
		p.paper.Bind(size)
		p.problem.Report(p.layOutPages())
	})
	p.paper.Bind(printout.Size(prefs.StringWithFallback(paperKey, string(printout.A4))))
	p.back = widgets.NewButton("", func() { p.showPage(p.page - 1) }).WithIcon(theme.NavigateBackIcon())
	p.forward = widgets.NewButton("", func() { p.showPage(p.page + 1) }).WithIcon(theme.NavigateNextIcon())
	var folderRow fyne.CanvasObject
	p.folder, folderRow = widgets.FolderField(p.env.Window, folder)
	p.scroll = container.NewVScroll(p.image)
	p.status.Hide()
	return widgets.Columns{widgets.Rest, sideWidth}.Panes(p.scroll, widgets.Scrolled(widgets.VBox(
		editionRow,
		widgets.Labelled("Paper", p.paper.Box),
		widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(p.back, p.pageNumber, p.forward),
		widgets.NewButton("Print", func() { p.problem.Report(p.print()) }).Primary().WithIcon(theme.DocumentPrintIcon()),
		widgets.Inset(4, widget.NewSeparator()),
		widgets.Labelled("File name", p.name), folderRow,
		widgets.EvenRow(
			widgets.NewButton("Save PDF", func() { p.save(".pdf") }),
			widgets.NewButton("Save Markdown", func() { p.save(".md") })),
		p.problem.Text, p.status,
	)))
}

func (p *preview) compose(edition int) error {
	doc, err := p.editions[edition].Compose()
	if err != nil {
		return err
	}
	p.doc = doc
	p.edition.Bind(edition)
	p.name.SetText(campaignfile.FileName(doc.Name() + " " + p.editions[edition].Suffix))
	return p.layOutPages()
}

func (p *preview) layOutPages() (err error) {
	p.pages, err = printout.LayOut(p.doc, p.paper.Value())
	if err != nil {
		return err
	}
	p.status.SetOrHide(strings.Join(p.pages.Warnings(), "\n"))
	p.showPage(0)
	return nil
}

func (p *preview) showPage(page int) {
	p.page = page
	p.image.Image = p.pages.Image(page, int(pageWidth*max(p.env.Window.Canvas().Scale(), 1)))
	bounds := p.image.Image.Bounds()
	p.image.SetMinSize(fyne.NewSize(pageWidth, pageWidth*float32(bounds.Dy())/float32(bounds.Dx())))
	p.image.Refresh()
	p.scroll.ScrollToTop()
	p.pageNumber.Set(fmt.Sprintf("Page %d of %d", page+1, p.pages.Count()))
	widgets.EnableIf(page > 0, p.back)
	widgets.EnableIf(page+1 < p.pages.Count(), p.forward)
}

// write saves the printout, and shows the message followed by the path.
func (p *preview) write(path, message string) error {
	warnings, err := printout.Write(path, p.doc, p.paper.Value())
	if err != nil {
		p.status.SetOrHide("")
		return err
	}
	p.status.SetOrHide(strings.Join(append([]string{message + path}, warnings...), "\n"))
	return nil
}

func (p *preview) fileName(extension string) (string, error) {
	if entity.Tidy(p.name.Text) == "" {
		return "", errors.New("the file needs a name")
	}
	return strings.TrimSuffix(campaignfile.FileName(p.name.Text), extension) + extension, nil
}

func (p *preview) save(extension string) {
	name, err := p.fileName(extension)
	if !p.problem.Report(err) {
		return
	}
	path := filepath.Join(p.folder.Text, name)
	write := func() error { return p.write(path, "Saved as ") }
	if _, err := os.Lstat(path); err != nil {
		p.problem.Report(write())
		return
	}
	warning := widgets.Paragraph("That folder already has a file of this name.")
	form := widgets.Form{Title: "Replace " + name + "?", Body: []fyne.CanvasObject{warning}, Verb: "Replace", Submit: write}
	form.Open(p.env.Window)
}

// print hands the PDF to the system. That may not tell whether a viewer opened, so the path is always shown.
func (p *preview) print() error {
	name, err := p.fileName(".pdf")
	if err != nil {
		return err
	}
	path, err := viewerPath(name)
	if err != nil {
		return err
	}
	if err := p.write(path, "Handed to your PDF viewer, to print from there. If none opened, the file is "); err != nil {
		return err
	}
	p.viewer.Start(func(_ context.Context, show func(func())) {
		if err := runViewer(path); err != nil {
			show(func() {
				p.status.SetOrHide("Open and print this file yourself: " + path)
				p.problem.Report(fmt.Errorf("no PDF viewer could be started: %w", err))
			})
		}
	})
	return nil
}
