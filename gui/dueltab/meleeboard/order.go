package meleeboard

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// choose gives an order, first asking for the particulars of one that has any.
func (v *view) choose(choice melee.Choice) {
	m := v.melee()
	o := v.order
	o.Move = choice.Move
	o.Item = choice.Item
	technique, _ := m.Rules.KungFu.Technique(choice.Item)
	switch {
	case choice.Bar != "":
		v.Say(choice.Bar, true)
	case o.Move == melee.Lob:
		v.askFlask(m, o)
	case o.Move == melee.Boulder:
		advice := "The drop counts up to " + explain.Number(m.Rules.BoulderFeet) + " feet."
		v.askFigures(choice, &o, advice, figure{"Weight in stones", &o.Stones, 4}, figure{"Drop in feet", &o.Feet, 20})
	case o.Move == melee.Takedown, o.Move == melee.Shove, o.Move == melee.Technique && technique.Use == rules.UseHurl:
		advice := "Off a ledge or into a pit, the fall does the damage. Leave 0 on level ground."
		v.askFigures(choice, &o, advice, figure{"Drop in feet", &o.Feet, 0})
	case o.Move == melee.Technique && technique.Use == rules.UseLingering:
		v.askFigures(choice, &o, "A turn is ten rounds.", figure{"Turns until death", &o.Turns, 1})
	default:
		v.Try(v.giveOrder(o))
	}
}

func (v *view) giveOrder(o melee.Order) error {
	actor := v.melee().Actor().ID
	v.lastFoe[actor] = o.Target
	err := v.GiveMeleeOrder(v.ID, o)
	// A fighter with attacks left turns from a fallen foe to the next.
	if m := v.melee(); err == nil && m.Actor() != nil && m.Actor().ID == actor && m.Fighter(o.Target).Fate != "" {
		v.order.Target = 0
		v.Redraw()
	}
	return err
}

// figure is a number that an order needs.
type figure struct {
	caption string
	at      *int
	usual   int
}

func (v *view) askFigures(choice melee.Choice, o *melee.Order, advice string, figures ...figure) {
	form := widgets.Form{Title: choice.Label, Verb: "Roll it"}
	var cells []fyne.CanvasObject
	for _, f := range figures {
		field := widgets.NumberInput(f.usual)
		form.Fields = append(form.Fields, field)
		cells = append(cells, widgets.Labelled(f.caption, field))
	}
	form.Body = []fyne.CanvasObject{widgets.EvenRow(cells...), parts.Advice(advice)}
	form.Submit = func() error {
		for i, f := range figures {
			if err := form.Fields[i].Read(f.at); err != nil {
				return err
			}
		}
		return v.giveOrder(*o)
	}
	v.Ask(form)
}

func (v *view) askFlask(m *melee.Melee, o melee.Order) {
	what := widgets.NewPicker(widgets.OptionsOf(m.Rules.Grenades, func(g rules.Grenade) (string, string) {
		if g.Damage.IsZero() {
			return g.Name, explain.Capital(g.Name)
		}
		return g.Name, explain.Capital(g.Name) + ", " + g.Damage.String()
	}), nil)
	what.Bind(o.Item)
	far := widgets.NewPicker(widgets.OptionsOf(rangeOptions, func(r widgets.Option[int]) (int, string) {
		return r.Value, fmt.Sprintf("%s, to %d feet", r.Label, (r.Value+1)*m.Rules.GrenadeRange)
	}), nil)
	far.Bind(o.Range)
	grid := widgets.Grid(2)
	near := map[entity.ID]*widgets.CheckBox{}
	for _, c := range m.State.Fighters {
		if c.ID != o.Target && c.Fate != d20.Dead && c.Fate != d20.Fled {
			near[c.ID] = widgets.NewCheckBox(widgets.Clip(c.Name, 26), nil)
			grid.Add(near[c.ID])
		}
	}
	v.Ask(widgets.Form{
		Title: "Throw a flask at " + m.Fighter(o.Target).Name, Verb: "Throw it", Width: 500,
		Body: []fyne.CanvasObject{
			widgets.EvenRow(widgets.Labelled("What", what), widgets.Labelled("How far", far)),
			widgets.Labelled(fmt.Sprintf("Who else is within %d feet of the target?", m.Rules.SplashFeet),
				widgets.ScrollPast(240, grid)),
		},
		Submit: func() error {
			o.Item = what.Value()
			o.Range = far.Value()
			o.Near = nil
			for _, c := range m.State.Fighters {
				if tick := near[c.ID]; tick != nil && tick.Checked {
					o.Near = append(o.Near, c.ID)
				}
			}
			return v.giveOrder(o)
		},
	})
}
