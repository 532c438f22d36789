package meleeboard

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// orderFor is the draft as an order for one choice. Only a plain attack keeps the called shot.
func (v *view) orderFor(choice melee.Choice) melee.Order {
	o := v.order
	o.Move = choice.Move
	o.Item = choice.Item
	if !o.Move.IsPlainAttack() {
		o.Called = ""
	}
	return o
}

// choose gives an order, first asking for the particulars of one that has any.
func (v *view) choose(choice melee.Choice) {
	m := v.melee()
	if !awaitsOrder(m) {
		return
	}
	o := v.orderFor(choice)
	technique, _ := m.Rules.KungFu.Technique(choice.Item)
	switch {
	case choice.Spell != nil && (choice.Bar == "" || choice.Overrulable):
		v.askSpell(choice)
	case choice.Overrulable:
		v.askToOverrule(choice)
	case choice.Bar != "":
		v.Say(choice.Bar, true)
	case o.Move == melee.Stunt:
		v.askStunt(m, choice)
	case o.Move == melee.Lob:
		v.askFlask(m, choice)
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
	if actor := v.melee().Actor(); actor != nil {
		v.lastFoe[actor.ID] = o.Target
	}
	return v.GiveMeleeOrder(v.ID, o)
}

func (v *view) askStunt(m *melee.Melee, choice melee.Choice) {
	form := dueltab.StuntForm{Stunt: d20.Stunt(choice.Item), Rules: m.Rules, Verb: "Try it", Submit: func(details d20.StuntDetails) error {
		o := v.orderFor(choice)
		o.Details = details
		return v.giveOrder(o)
	}}
	if form.Stunt.Heavy() {
		v.askArea(form.HeavyObjectForm())
	} else {
		v.AskStunt(form)
	}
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

func (v *view) askFlask(m *melee.Melee, choice melee.Choice) {
	what := widgets.NewPicker(widgets.OptionsOf(m.Rules.Grenades, func(g rules.Grenade) (string, string) {
		if g.Damage.IsZero() {
			return g.Name, explain.Capital(g.Name)
		}
		return g.Name, explain.Capital(g.Name) + ", " + g.Damage.String()
	}), nil)
	what.Bind(choice.Item)
	var ranges []widgets.Option[int]
	for i, name := range rangeNames {
		ranges = append(ranges, widgets.Option[int]{Value: i, Label: fmt.Sprintf("%s, to %d feet", name, (i+1)*m.Rules.GrenadeRange)})
	}
	far := widgets.NewPicker(ranges, nil)
	far.Bind(v.order.Range)
	v.askArea(widgets.Form{
		Title: "Throw a flask", Verb: "Throw it",
		Body: []fyne.CanvasObject{
			widgets.EvenRow(widgets.Labelled("What", what), widgets.Labelled("How far", far)),
			parts.Advice(fmt.Sprintf("It splashes everyone within %d feet of the target.", m.Rules.SplashFeet)),
		},
		Submit: func() error {
			o := v.orderFor(choice)
			o.Item = what.Value()
			o.Range = far.Value()
			return v.giveOrder(o)
		},
	})
}
