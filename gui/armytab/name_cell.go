package armytab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/gui/widgets"
)

const (
	// nameShare is the part of the cell after which the kit begins, unless the name is longer.
	nameShare = 0.4
	afterName = 8
)

// nameCell is the layout of a unit's name and its kit: on one line if they fit, and otherwise with the kit beneath.
type nameCell struct {
	box       *fyne.Container
	name, kit *widgets.Text
}

func newNameCell(name, kit *widgets.Text) *fyne.Container {
	c := &nameCell{name: name, kit: kit}
	c.box = &fyne.Container{Layout: c, Objects: []fyne.CanvasObject{name, kit}}
	return c.box
}

// kitStart is where the kit begins on the name's line, if it fits there.
func (c *nameCell) kitStart(width float32) (x float32, fits bool) {
	name := fyne.MeasureText(c.name.String(), theme.TextSize(), fyne.TextStyle{})
	kit := fyne.MeasureText(c.kit.String(), theme.CaptionTextSize(), fyne.TextStyle{})
	least := name.Width + afterName
	most := width - kit.Width - 1
	return max(least, min(width*nameShare, most)), least <= most
}

func (c *nameCell) MinSize([]fyne.CanvasObject) fyne.Size {
	height := c.name.MinSize().Height
	if _, fits := c.kitStart(c.box.Size().Width); !fits {
		height += c.kit.MinSize().Height
	}
	return fyne.NewSize(0, height)
}

func (c *nameCell) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	fill := func(text *widgets.Text, width float32) float32 {
		// Wrapped text knows its height only once it has its width.
		text.Resize(fyne.NewSize(width, text.Size().Height))
		text.Resize(fyne.NewSize(width, text.MinSize().Height))
		return text.Size().Height
	}
	nameHeight := fill(c.name, size.Width)
	if x, fits := c.kitStart(size.Width); fits {
		kitHeight := fill(c.kit, size.Width-x)
		c.kit.Move(fyne.NewPos(x, (nameHeight-kitHeight)/2))
	} else {
		fill(c.kit, size.Width)
		c.kit.Move(fyne.NewPos(0, nameHeight))
	}
}
