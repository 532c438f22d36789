package armytab

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// nameLine raises an army by its name, where there is none to show.
type nameLine struct {
	box   fyne.CanvasObject
	field *widgets.Field
}

func newNameLine(p *pane, hint string) *nameLine {
	l := &nameLine{field: widgets.NewInput("").Hinted(hint)}
	raise := func() {
		name := strings.TrimSuffix(entity.Tidy(l.field.Text), ":")
		if name == "" {
			p.env.Focus(l.field)
		} else if p.env.Try(p.raise(name)) {
			l.field.Revert()
		}
	}
	l.field.OnEnter = raise
	l.box = widgets.Columns{240, widgets.Fit}.Row(l.field, parts.AddButton("New army", raise).Primary())
	return l
}

// raise shows a new army in the pane, ready for its units to be typed.
func (p *pane) raise(name string) error {
	id, err := p.env.AddArmy(army.Army{Name: name})
	if err == nil {
		p.env.Offer(p.addUnit)
		p.tab.show(p, id)
	}
	return err
}

// typeOn gives the pane the keyboard, for its units or for the name of its army.
func (p *pane) typeOn() {
	if p.ID == 0 {
		p.env.Focus(p.nameLine.field)
	} else {
		p.env.Focus(p.addUnit)
	}
}
