package meleeboard

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/fray"
	"muster/domain/melee"
	"muster/domain/rules"
	"muster/gui/kit"
)

// choose gives an order, first asking for the particulars of one that has any.
func (v *view) choose(choice fray.Choice) {
	f, o := v.fray(), v.order
	o.Move, o.Item = choice.Move, choice.Item
	technique, _ := f.Rules.KungFu.Technique(choice.Item)
	switch {
	case choice.Bar != "":
		v.Say(choice.Bar, true)
	case o.Move == fray.Lob:
		v.askLob(f, o)
	case o.Move == fray.Boulder:
		v.askFigures(choice, &o, "The drop counts up to "+explain.Number(f.Rules.BoulderFeet)+" feet.", figure{"Weight in stones", &o.Stones, 4}, figure{"Drop in feet", &o.Feet, 20})
	case o.Move == fray.Takedown || o.Move == fray.Shove || o.Move == fray.Technique && technique.Use == rules.Hurl:
		v.askFigures(choice, &o, "Off a ledge or into a pit, the fall does the damage. Leave 0 on level ground.", figure{"Drop in feet", &o.Feet, 0})
	case o.Move == fray.Technique && technique.Use == rules.Lingering:
		v.askFigures(choice, &o, "A turn is ten rounds.", figure{"Turns until death", &o.Turns, 1})
	default:
		v.Try(v.give(o))
	}
}

func (v *view) give(o fray.Order) error {
	actor := v.fray().Actor().ID
	v.lastFoe[actor] = o.Target
	err := v.Order(v.ID, o)
	// A fighter with attacks left turns from a fallen foe to the next.
	if f := v.fray(); err == nil && f.Actor() != nil && f.Actor().ID == actor && f.Fighter(o.Target).Fate != "" {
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

func (v *view) askFigures(choice fray.Choice, o *fray.Order, advice string, figures ...figure) {
	form := kit.Form{Title: choice.Label, Verb: "Roll it"}
	var cells []fyne.CanvasObject
	for _, f := range figures {
		field := kit.NumberInput(f.usual)
		form.Fields = append(form.Fields, field)
		cells = append(cells, kit.Labelled(f.caption, field))
	}
	form.Body, form.Submit = []fyne.CanvasObject{kit.Even(cells...), kit.Paragraph(advice).Tinted(kit.Muted)}, func() error {
		for i, f := range figures {
			if err := form.Fields[i].Read(f.at); err != nil {
				return err
			}
		}
		return v.give(*o)
	}
	v.Ask(form)
}

func (v *view) askLob(f *fray.Fray, o fray.Order) {
	what := kit.NewPicker(kit.OptionsOf(f.Rules.Grenades, func(g rules.Grenade) (string, string) {
		if g.Damage.IsZero() {
			return g.Name, explain.Capital(g.Name)
		}
		return g.Name, explain.Capital(g.Name) + ", " + g.Damage.String()
	}), nil)
	what.Bind(o.Item)
	far := kit.NewPicker(kit.OptionsOf(ranges(), func(r kit.Option[int]) (int, string) {
		return r.Value, fmt.Sprintf("%s, to %d feet", r.Label, (r.Value+1)*f.Rules.GrenadeRange)
	}), nil)
	far.Bind(o.Range)
	grid, near := kit.Grid(2), map[entity.ID]*kit.Tick{}
	for _, c := range f.State.Fighters {
		if c.ID != o.Target && c.Fate != melee.Dead && c.Fate != melee.Fled {
			near[c.ID] = kit.NewTick(kit.Clip(c.Name, 26), nil)
			grid.Add(near[c.ID])
		}
	}
	v.Ask(kit.Form{
		Title: "Throw a flask at " + f.Fighter(o.Target).Name, Verb: "Throw it", Width: 500,
		Body: []fyne.CanvasObject{
			kit.Even(kit.Labelled("What", what), kit.Labelled("How far", far)),
			kit.Labelled(fmt.Sprintf("Who else is within %d feet of the target?", f.Rules.SplashFeet), kit.Capped(240, grid)),
		},
		Submit: func() error {
			o.Item, o.Range, o.Near = what.Value(), far.Value(), nil
			for _, c := range f.State.Fighters {
				if tick := near[c.ID]; tick != nil && tick.Checked {
					o.Near = append(o.Near, c.ID)
				}
			}
			return v.give(o)
		},
	})
}
