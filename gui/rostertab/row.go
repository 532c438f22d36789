package rostertab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

const rowHeight = 36

// rowColumns are the tick, who it is, hit points left and in full, and armour class.
var rowColumns = widgets.Columns{28, widgets.Rest, 48, 34, 22}

// row is one character in the table. It is never reused for another, so what is typed in it
// goes to the right sheet however the table is sorted or scrolled meanwhile.
type row struct {
	box                     *fyne.Container
	tick                    *widgets.CheckBox
	name, kind, class, note *widgets.Text
	hp                      *widgets.Field
	full, pool, ac          *widgets.Text
}

func (t *table) newRow(id entity.ID) *row {
	r := &row{
		name: widgets.Line("").Bold(), kind: parts.SmallLabel(""), class: parts.SmallLabel(""),
		note: widgets.Line("").Small().Tinted(theme.ColorNameWarning),
		full: widgets.Line(""), pool: widgets.Line("").Small(), ac: widgets.Line("").Right(),
	}
	r.tick = widgets.NewCheckBox("", func(on bool) {
		t.ticked[id] = on
		t.env.Redraw()
	})
	r.hp = widgets.NewField(t.problem, func(text string) error {
		adjustment, err := entity.ReadAdjustment(text)
		if err != nil {
			return err
		}
		return t.env.EditCharacter(id, "the hit points", func(c *roster.Character) error {
			c.AdjustHP(adjustment)
			return nil
		})
	}).TypedOver()
	r.hp.OnArrow = func(step int) { t.focusNeighbour(id, step) }
	about := widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest}.Row(r.kind, r.class, r.note)
	r.box = widgets.Padded(0, 0, 0, 10,
		rowColumns.Row(r.tick, widgets.TightVBox(r.name, about), r.hp, widgets.TightVBox(r.full, r.pool), r.ac))
	return r
}

func (t *table) setRow(r *row, c *roster.Character) {
	r.tick.Bind(t.ticked[c.ID])
	r.name.SetTinted(c.Name, mutedIf(c.IsGone()))
	r.kind.Set(c.Kind.Label())
	r.class.SetOrHide(t.classOf(c))
	r.note.Set(t.noteOn(c))
	figured := hasFigures(t.env, c)
	widgets.ShowIf(figured, r.hp, r.full, r.ac)
	widgets.ShowIf(figured && c.MaxDP > 0, r.pool)
	r.hp.Bind(c.ID, entity.AdjustableText(c.HP))
	r.full.SetTinted("/ "+strconv.Itoa(c.MaxHP), redIf(c.HP < c.MaxHP))
	r.full.SetBold(c.HP < c.MaxHP)
	r.pool.SetTinted("DP "+strconv.Itoa(c.DP), redIf(c.DP < c.MaxDP))
	r.ac.SetTinted(strconv.Itoa(t.armourClass(c)), mutedIf(c.IsGone()))
}

func redIf(hurt bool) fyne.ThemeColorName {
	if hurt {
		return theme.ColorNameError
	}
	return widgets.Muted
}

// hasFigures reports whether class, hit points and armour class mean anything for a character.
func hasFigures(env *widgets.Env, c *roster.Character) bool {
	return env.Games().PlaysD20() && !env.Campaign().SagaOnly(c)
}

func (t *table) classOf(c *roster.Character) string {
	switch {
	case hasFigures(t.env, c):
		return c.ClassAndLevel(t.env.Rules().Characters)
	case t.env.Games().PlaysD20():
		return "Saga"
	}
	return ""
}

func (t *table) armourClass(c *roster.Character) int { return c.WoundedAC(t.env.Rules()).Total() }

// noteOn is any status but active, and the most pressing thing that is due.
func (t *table) noteOn(c *roster.Character) string {
	if c.Status == roster.Active {
		return t.due[c.ID]
	}
	return strings.TrimSuffix(c.Status.Label()+". "+t.due[c.ID], ". ")
}
