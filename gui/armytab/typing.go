package armytab

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/phrase"
	"muster/gui/parts"
	"muster/gui/phraseline"
	"muster/gui/widgets"
)

const addHint = "Add “30 knights, 3 HD, plate”, or the next army as “Horde:”"

// nameLine raises an army by its name, where there is none to show. Its units may be pasted with it, a line each.
type nameLine struct {
	box   fyne.CanvasObject
	field *widgets.Field
}

func newNameLine(p *pane, hint string) *nameLine {
	l := &nameLine{field: widgets.NewInput("").Hinted(hint)}
	l.field.PastedBreak = " " + phrase.LineBreak + " "
	l.field.OnEnter = func() {
		name, units, _ := strings.Cut(l.field.Text, phrase.LineBreak)
		name = strings.TrimSuffix(entity.Tidy(name), ":")
		if name == "" {
			p.env.Focus(l.field)
		} else if named, err := p.env.RaiseArmies(0, name+":\n"+units); p.env.Try(err) {
			l.field.Revert()
			p.tab.show(p, named[0])
			p.showLast(named).typeOn()
		}
	}
	l.box = widgets.Columns{240, widgets.Fit}.Row(l.field, parts.AddButton("New army", l.field.OnEnter).Primary())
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

// addLine is the line on which units are typed. A name and a colon goes on with that army in the other pane,
// and Enter alone with whichever is there.
func (p *pane) addLine() fyne.CanvasObject {
	line := phraseline.New(p.env, addHint, p.env.DescribeArmies, func(text string) error {
		named, err := p.env.RaiseArmies(p.ID, text)
		if err == nil {
			p.typeNext = p.showLast(named)
		}
		return err
	})
	p.addUnit = line.Field
	p.addUnit.OnArrow = func(by int) { p.units.step(by) }
	p.addUnit.OnEnter = func() {
		next := cmp.Or(p.typeNext, p.other())
		p.typeNext = nil
		next.typeOn()
	}
	return line.ReadingAbove().Box
}

// showLast brings the last of some armies into view beside this pane's, and gives the pane that has it. With none, that is this one.
func (p *pane) showLast(armies []entity.ID) *pane {
	if len(armies) == 0 || armies[len(armies)-1] == p.ID {
		return p
	}
	p.tab.show(p.other(), armies[len(armies)-1])
	return p.other()
}

// typeOn gives the pane the keyboard, for its units or for the name of its army.
func (p *pane) typeOn() {
	if p.ID == 0 {
		p.env.Focus(p.nameLine.field)
		return
	}
	p.env.Focus(p.addUnit)
	p.reveal(p.units.box)
}
