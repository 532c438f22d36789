package meleeboard

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/melee"
	"muster/gui/widgets"
)

// scatterCard shows where a throw that missed came down, for the rest of its round and the next.
type scatterCard struct {
	box     *fyne.Container
	diagram *diagram
	text    *widgets.Text
}

func newScatterCard() *scatterCard {
	c := &scatterCard{diagram: new(diagram), text: widgets.Paragraph("")}
	c.diagram.ExtendBaseWidget(c.diagram)
	c.box = widgets.Card(widgets.VBox(c.text, container.NewCenter(c.diagram)))
	return c
}

func (c *scatterCard) set(m *melee.Melee) {
	s := m.State.Scatter
	recent := s != nil && m.State.Round <= s.Round+1
	widgets.ShowIf(recent, c.box)
	if !recent {
		return
	}
	text := fmt.Sprintf("The %s came down %s", s.Item, s.Where())
	if s.Splash > 0 {
		text += fmt.Sprintf(", and splashed %d feet around", s.Splash)
	}
	c.text.Set(text + ".")
	if c.diagram.scatter != *s {
		c.diagram.scatter = *s
		c.diagram.Refresh()
	}
}

// diagram draws a scatter from above: the target in the middle, and the thrower below.
type diagram struct {
	widget.BaseWidget
	scatter melee.Scatter
}

const diagramSide = 136

func (d *diagram) CreateRenderer() fyne.WidgetRenderer {
	r := &diagramRenderer{
		diagram: d, flight: new(canvas.Line), thrower: canvas.NewText("thrower", nil),
		splash: new(canvas.Circle), target: new(canvas.Circle), impact: new(canvas.Circle),
	}
	for i := range r.spokes {
		r.spokes[i] = new(canvas.Line)
		r.objects = append(r.objects, r.spokes[i])
	}
	r.objects = append(r.objects, r.splash, r.flight, r.target, r.impact, r.thrower)
	r.Refresh()
	return r
}

type diagramRenderer struct {
	diagram                *diagram
	spokes                 [8]*canvas.Line
	splash, target, impact *canvas.Circle
	flight                 *canvas.Line
	thrower                *canvas.Text
	objects                []fyne.CanvasObject
}

func (r *diagramRenderer) Layout(fyne.Size) {
	s := r.diagram.scatter
	const reach = diagramSide/2 - 10
	perFoot := reach / float32(max(s.Feet+s.Splash, 6))
	centre := fyne.NewPos(diagramSide/2, diagramSide/2-8)
	// Directions count clockwise from 1, straight ahead, in eighths of a circle.
	towards := func(direction int, length float32) fyne.Position {
		sin, cos := math.Sincos(float64(direction-1) * math.Pi / 4)
		return centre.AddXY(length*float32(sin), -length*float32(cos))
	}
	ring := func(c *canvas.Circle, at fyne.Position, radius float32) {
		c.Position1, c.Position2 = at.SubtractXY(radius, radius), at.AddXY(radius, radius)
	}
	for i, spoke := range r.spokes {
		spoke.Position1, spoke.Position2 = centre, towards(i+1, reach)
	}
	impact := towards(s.Direction, perFoot*float32(s.Feet))
	ring(r.target, centre, 6)
	ring(r.impact, impact, 4)
	ring(r.splash, impact, perFoot*float32(s.Splash))
	r.flight.Position1, r.flight.Position2 = fyne.NewPos(centre.X, diagramSide-14), impact
	r.thrower.Move(fyne.NewPos(centre.X-r.thrower.MinSize().Width/2, diagramSide-14))
}

func (r *diagramRenderer) Refresh() {
	tint := func(name fyne.ThemeColorName) color.Color { return theme.ColorForWidget(name, r.diagram) }
	for _, spoke := range r.spokes {
		spoke.StrokeColor, spoke.StrokeWidth = tint(theme.ColorNameInputBorder), 1
	}
	r.target.FillColor = tint(theme.ColorNameForeground)
	r.impact.FillColor = tint(theme.ColorNameError)
	r.splash.StrokeColor, r.splash.StrokeWidth = tint(theme.ColorNameError), 1.5
	r.flight.StrokeColor, r.flight.StrokeWidth = tint(theme.ColorNameWarning), 1.5
	r.thrower.Color = tint(widgets.Muted)
	r.thrower.TextSize = 10
	r.Layout(r.MinSize())
	for _, o := range r.objects {
		o.Refresh()
	}
}

func (r *diagramRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(diagramSide) }
func (r *diagramRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *diagramRenderer) Destroy()                     {}
