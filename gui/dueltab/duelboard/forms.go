package duelboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// formChooser is the choice of a defence and an attack: rows of buttons or, on a small screen, two lists.
type formChooser struct {
	board                   *board
	box, buttons, lists     *fyne.Container
	defenceRow, defenceCell *fyne.Container
	defences                *widgets.Segments[string]
	attacks                 [2]*widgets.Segments[string]
	defenceList, attackList *widgets.Picker[string]
	cloak                   *widgets.CheckBox
	// about describes the two that are chosen.
	about *widgets.Text
}

func formOptions(forms []rules.Form) []widgets.Option[string] {
	return widgets.OptionsOf(forms, func(f rules.Form) (string, string) { return f.ID, f.Name })
}

func newFormChooser(b *board) *formChooser {
	r := b.Rules().Duel
	c := &formChooser{board: b, about: parts.Footnote("")}
	c.about.LimitLines(2)
	c.cloak = widgets.NewCheckBox("With the cloak", func(on bool) {
		b.draft.WithCloak = on
		b.Redraw()
	})

	half := len(r.Attacks) / 2
	c.defences = widgets.NewSegments(formOptions(r.Defences), b.pickDefence)
	c.attacks[0] = widgets.NewSegments(formOptions(r.Attacks[:half]), b.pickAttack)
	c.attacks[1] = widgets.NewSegments(formOptions(r.Attacks[half:]), b.pickAttack)
	row := func(caption string, forms *widgets.Segments[string]) *fyne.Container {
		return widgets.Columns{56, widgets.Rest}.Row(widgets.Caption(caption), container.NewGridWithRows(1, forms.Box.Objects...))
	}
	c.defenceRow = row("Defence", c.defences)
	c.buttons = widgets.VBox(widgets.Reserved(0, c.defenceRow), widgets.TightVBox(row("Attack", c.attacks[0]), row("", c.attacks[1])))

	c.defenceList = widgets.NewPicker(formOptions(r.Defences), b.pickDefence).Dimming(b.defenceRefusal)
	c.attackList = widgets.NewPicker(formOptions(r.Attacks), b.pickAttack).Dimming(b.attackRefusal)
	c.defenceCell = widgets.Columns{widgets.Fit, 144}.Row(parts.SmallLabel("Defence"), c.defenceList)
	c.lists = widgets.Columns{widgets.Fit, widgets.Fit, 130}.Row(c.defenceCell, parts.SmallLabel("Attack"), c.attackList)

	last := widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(c.lists, c.about, c.cloak)
	c.box = widgets.TightVBox(c.buttons, widgets.Reserved(33, last))
	return c
}

func (c *formChooser) setCramped(cramped bool) {
	widgets.ShowIf(cramped, c.lists)
	widgets.ShowIf(!cramped, c.buttons)
}

func (c *formChooser) set(d *duel.Duel) {
	b := c.board
	plotting := d.Stage == duel.Plotting
	widgets.ShowIf(plotting, c.defenceRow, c.defenceCell)
	c.defenceList.Bind(b.draft.Defence)
	c.defences.BindBarred(b.draft.Defence, func(id string) bool { return b.defenceRefusal(id) != nil })
	c.attackList.Bind(b.draft.Attack)
	for _, attacks := range c.attacks {
		attacks.BindBarred(b.draft.Attack, func(id string) bool { return b.attackRefusal(id) != nil })
	}
	c.cloak.Bind(b.draft.WithCloak)
	widgets.ShowIf(plotting && d.Fighter(b.turn.side).Cloak.Whole && d20.CloakCanDefend(b.draft.Defence), c.cloak)
	if wasted := d.WastedShotWarning(b.turn.side, b.draft); wasted != "" {
		c.about.SetTinted(wasted, theme.ColorNameWarning)
	} else {
		c.about.SetTinted(describeForms(d.Rules, b.draft), widgets.Muted)
	}
}

// hasKeyboard reports whether the keyboard is on a control whose mark would tell the next player that it was used.
func (c *formChooser) hasKeyboard() bool {
	focused := c.board.Window.Canvas().Focused()
	return focused == c.cloak || focused == c.defenceList || focused == c.attackList
}

// describeForms says what a plot's defence and attack do.
func describeForms(r *rules.Fight, plot duel.Plot) string {
	defence, _ := r.Defence(plot.Defence)
	attack, _ := r.Attack(plot.Attack)
	about := attack.Name + ": " + explain.Lower(attack.About)
	if defence.ID == d20.NoDefence {
		return about
	}
	return defence.Name + ": " + explain.Lower(defence.About) + " " + about
}
