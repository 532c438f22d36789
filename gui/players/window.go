// Package players is the players' window: the battle or fight in hand, in large type, for a second screen.
// It draws a report.Scene and reads nothing else, so it cannot show what the scene leaves out.
package players

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// Window is the open players' window.
type Window struct {
	fyne.Window
	pages                  widgets.Pages
	idle, stage            fyne.CanvasObject
	campaign, date         *widgets.Text
	title, standing        *widgets.Text
	columns                [2]*widgets.Rows[*card]
	secondColumn, chartBox *fyne.Container
	layout                 sceneLayout
	chart                  *widgets.Chart
	latest, earlier        *widgets.Text
}

// New builds the window. F11 or F makes it fill its screen, and Escape undoes that.
func New(app fyne.App) *Window {
	centred := func(t *widgets.Text) *widgets.Text { return t.Enlarged().Aligned(fyne.TextAlignCenter) }
	w := &Window{
		Window: app.NewWindow("Muster: the players' window"), pages: widgets.NewPages(), chart: widgets.NewChart().Enlarged(),
		campaign: centred(widgets.Paragraph("").Large()), date: centred(widgets.Line("").Tinted(widgets.Muted)),
		title: widgets.Line("").Large().Enlarged(), standing: widgets.Words("").Serif().Enlarged(),
		latest: widgets.Paragraph("").Bold().Enlarged(), earlier: parts.Advice("").Enlarged(),
	}
	for i := range w.columns {
		w.columns[i] = widgets.NewRows(widgets.VBox(), newCard)
		w.layout.columns[i] = w.columns[i].Box
	}
	w.secondColumn = container.NewStack(widgets.Scrolled(w.columns[1].Box))
	w.chartBox = widgets.Card(w.chart)
	cards := container.NewGridWithRows(1, widgets.Scrolled(w.columns[0].Box), w.secondColumn)
	news := widgets.Card(widgets.Scrolled(widgets.VBox(w.latest, w.earlier)))
	w.idle = container.NewCenter(widgets.Columns{900}.Row(widgets.VBox(w.campaign, w.date)))
	w.stage = widgets.Inset(12, widgets.WithHeader(widgets.LeadRow(w.title, w.standing),
		container.New(&w.layout, cards, w.chartBox, news)))
	w.SetPadded(false)
	w.SetContent(widgets.Fixed(fyne.NewSize(800, 450), w.pages.Box))
	w.Resize(fyne.NewSize(1280, 720))
	widgets.OnKeyPress(w, func(key fyne.KeyName) {
		if key == fyne.KeyF11 || key == fyne.KeyF || (key == fyne.KeyEscape && w.FullScreen()) {
			w.SetFullScreen(!w.FullScreen())
		}
	})
	return w
}

// Set shows a scene or, for one with no title, only the campaign's name and date.
func (w *Window) Set(campaign, date string, scene report.Scene) {
	if scene.Title == "" {
		w.campaign.Set(campaign)
		w.date.Set(date)
		w.pages.ShowPage(w.idle)
		return
	}
	w.title.Set(scene.Title)
	w.standing.Set(widgets.Clip(scene.Standing, 36))
	for i, cards := range scene.Columns {
		w.columns[i].Show(len(cards), func(j int, c *card) { c.set(cards[j]) })
	}
	widgets.ShowIf(len(scene.Columns) > 1, w.secondColumn)
	long := func(cards []report.Card) bool { return len(cards) > fewCards }
	w.layout.crowded = len(scene.Columns) == 1 || slices.ContainsFunc(scene.Columns, long)
	w.chart.Set(scene.Chart)
	widgets.ShowIf(len(scene.Chart.Labels) > 0, w.chartBox)
	latest := min(len(scene.Events), 1)
	w.latest.Set(strings.Join(scene.Events[:latest], ""))
	w.earlier.Set(strings.Join(scene.Events[latest:], "\n"))
	w.pages.ShowPage(w.stage)
	widgets.Reflow(w.stage)
}

type card struct {
	parts.Row
	name, state, lines *widgets.Text
	// bars has one in the colour of each side that has a gauge.
	bars  [2]*widgets.Bar
	frame *widgets.Swatch
}

func newCard() *card {
	c := &card{name: widgets.Line("").Bold().Enlarged(), state: widgets.Words("").Enlarged(), lines: widgets.Paragraph("").Serif()}
	for side := range 2 {
		c.bars[side] = widgets.NewBar(widgets.SideColor(side))
	}
	c.Box = widgets.Card(widgets.TightVBox(widgets.LeadRow(c.name, c.state), c.bars[0], c.bars[1], c.lines))
	c.frame = widgets.Frame(widgets.SideColor(0))
	c.Box.Add(c.frame)
	return c
}

func (c *card) set(shown report.Card) {
	c.name.SetTinted(shown.Name, widgets.SideColor(shown.Side))
	c.state.SetTinted(shown.State, theme.ColorNameForeground)
	c.lines.SetOrHide(strings.Join(shown.Lines, "\n"))
	for side := range 2 {
		c.bars[side].Set(shown.Part, shown.Whole)
		widgets.ShowIf(side == shown.Side && shown.Whole > 0, c.bars[side])
	}
	c.frame.Tint(widgets.SideColor(shown.Side))
	widgets.ShowIf(shown.Active, c.frame)
}
