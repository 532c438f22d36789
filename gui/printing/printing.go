// Package printing is the preview of a printout, from which it is printed or saved.
package printing

import (
	"errors"
	"fmt"
	"net/url"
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
)

type preview struct {
	env      *widgets.Env
	editions []widgets.Edition
	doc      report.Document
	pages    *printout.Pages
	page     int

	edition      *widgets.Picker[int]
	size         *widgets.Segments[printout.Size]
	sheet        *canvas.Image
	scroll       *container.Scroll
	place, news  *widgets.Text
	back, onward *widgets.Button
	name, folder *widgets.Field
	problem      *widgets.Problem
}

// Open shows the first edition of a printout. Files go beside the campaign unless the GM says otherwise.
func Open(env *widgets.Env, campaignPath string, editions []widgets.Edition) {
	p := &preview{
		env: env, editions: editions, sheet: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest},
		place: widgets.Line("").Aligned(fyne.TextAlignCenter), news: widgets.Paragraph(""), name: widgets.NewInput(""), problem: widgets.NewProblem(),
	}
	content := p.build(filepath.Dir(campaignPath))
	if env.Try(p.compose(0)) {
		widgets.OpenPage(env.Window, p.doc.Name(), pageWidth+350, content)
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
	p.size = widgets.NewSegments([]widgets.Option[printout.Size]{{Value: printout.A4, Label: "A4"}, {Value: printout.Letter, Label: "Letter"}}, func(size printout.Size) {
		prefs.SetString(paperKey, string(size))
		p.size.Bind(size)
		p.problem.Report(p.lay())
	})
	p.size.Bind(printout.Size(prefs.StringWithFallback(paperKey, string(printout.A4))))
	p.back = widgets.NewButton("", func() { p.turn(p.page - 1) }).With(theme.NavigateBackIcon())
	p.onward = widgets.NewButton("", func() { p.turn(p.page + 1) }).With(theme.NavigateNextIcon())
	var folderRow fyne.CanvasObject
	p.folder, folderRow = widgets.FolderField(p.env.Window, folder)
	p.scroll = container.NewVScroll(p.sheet)
	p.news.Hide()
	return widgets.Columns{widgets.Rest, 290}.Panes(p.scroll, widgets.Inset(4, widgets.Down(
		editionRow,
		widgets.Labelled("Paper", p.size.Box),
		widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(p.back, p.place, p.onward),
		widgets.NewButton("Print", func() { p.problem.Report(p.print()) }).Primary().With(theme.DocumentPrintIcon()),
		widgets.Inset(4, widget.NewSeparator()),
		widgets.Labelled("File name", p.name), folderRow,
		widgets.Even(widgets.NewButton("Save PDF", func() { p.save(".pdf") }), widgets.NewButton("Save Markdown", func() { p.save(".md") })),
		p.problem.Text, p.news,
	)))
}

func (p *preview) compose(edition int) error {
	doc, err := p.editions[edition].Compose()
	if err != nil {
		return err
	}
	if p.editions[edition].Players {
		doc = report.RedactHidden(p.env.Campaign(), doc)
	}
	p.doc = doc
	p.edition.Bind(edition)
	p.name.SetText(campaignfile.FileName(doc.Name() + " " + p.editions[edition].Suffix))
	return p.lay()
}

func (p *preview) lay() (err error) {
	if p.pages, err = printout.Lay(p.doc, p.size.Value()); err != nil {
		return err
	}
	p.news.SetOrHide(strings.Join(p.pages.Warnings(), "\n"))
	p.turn(0)
	return nil
}

func (p *preview) turn(page int) {
	p.page = page
	p.sheet.Image = p.pages.Image(page, int(pageWidth*max(p.env.Window.Canvas().Scale(), 1)))
	bounds := p.sheet.Image.Bounds()
	p.sheet.SetMinSize(fyne.NewSize(pageWidth, pageWidth*float32(bounds.Dy())/float32(bounds.Dx())))
	p.sheet.Refresh()
	p.scroll.ScrollToTop()
	p.place.Set(fmt.Sprintf("Page %d of %d", page+1, p.pages.Count()))
	widgets.EnableIf(page > 0, p.back)
	widgets.EnableIf(page+1 < p.pages.Count(), p.onward)
}

// write saves the printout and tells the GM where.
func (p *preview) write(path, news string) error {
	warnings, err := printout.Write(path, p.doc, p.size.Value())
	if err != nil {
		p.news.SetOrHide("")
		return err
	}
	p.news.SetOrHide(strings.Join(append([]string{news + path}, warnings...), "\n"))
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
	widgets.Form{Title: "Replace " + name + "?", Body: []fyne.CanvasObject{widgets.Paragraph("That folder already has a file of this name.")},
		Verb: "Replace", Submit: write}.Open(p.env.Window)
}

// print hands the PDF to the system. Nothing tells whether a viewer opened, so its path is always shown.
func (p *preview) print() error {
	cache, noCache := os.UserCacheDir()
	name, noName := p.fileName(".pdf")
	if err := entity.FirstError(noCache, noName); err != nil {
		return err
	}
	path := filepath.Join(cache, "muster", "printouts", name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if err := p.write(path, "Handed to your PDF viewer, to print from there. If none opened, the file is "); err != nil {
		return err
	}
	if err := fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}); err != nil {
		p.news.SetOrHide("Open and print this file yourself: " + path)
		return fmt.Errorf("no PDF viewer could be started: %w", err)
	}
	return nil
}
