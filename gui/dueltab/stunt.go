package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// StuntForm asks for the details of a stunt.
type StuntForm struct {
	Stunt  d20.Stunt
	Rules  *rules.Fight
	Verb   string
	Submit func(d20.StuntDetails) error
}

// AskStunt opens the form or, for a stunt that has no details, submits it at once.
func (v *View) AskStunt(s StuntForm) {
	form := widgets.Form{Title: s.Stunt.Label(), Verb: s.Verb, Width: 500}
	switch {
	case s.Stunt.Heavy():
		form = s.HeavyObjectForm()
	case s.Stunt == d20.Seize:
		s.askImprovisedWeapon(&form)
	case s.Stunt == d20.DirtyTrick:
		fair := widgets.NewCheckBox("The foe expects fair play: +2 rather than +1", nil)
		form.Body = []fyne.CanvasObject{fair}
		form.Submit = func() error { return s.Submit(d20.StuntDetails{FairFoe: fair.Checked}) }
	default:
		v.Try(s.Submit(d20.StuntDetails{}))
		return
	}
	v.Ask(form)
}

// HeavyObjectForm asks what something heavy does to those beneath it.
func (s StuntForm) HeavyObjectForm() widgets.Form {
	damage := widgets.NewInput("1d8")
	stuns := widgets.NewCheckBox("It stuns rather than pins", nil)
	advice := parts.Advice("It counts as a called shot. " +
		"Whoever is beneath saves to leap clear, and if hit saves again or is pinned or stunned.")
	return widgets.Form{
		Title: s.Stunt.Label(), Verb: s.Verb, Width: 500, Fields: []*widgets.Field{damage},
		Body: []fyne.CanvasObject{widgets.Columns{widgets.Fit, 110, widgets.Rest}.Row(widgets.Words("Damage"), damage, stuns), advice},
		Submit: func() error {
			expr, err := dice.Parse(damage.Text)
			if err != nil {
				return err
			}
			return s.Submit(d20.StuntDetails{Damage: expr, Stuns: stuns.Checked})
		},
	}
}

func (s StuntForm) askImprovisedWeapon(form *widgets.Form) {
	item := widgets.NewPicker(widgets.OptionsOf(s.Rules.Improvised, func(w rules.Weapon) (string, string) {
		return w.Name, explain.Capital(w.Name) + ", " + w.Damage.String()
	}), nil)
	item.Bind(s.Rules.Improvised[0].Name)
	hot := widgets.NewCheckBox("Hot, if a skillet or a spit", nil)
	fixed := widgets.NewCheckBox("It must be wrenched free, in place of an attack", nil)
	familiar := widgets.NewCheckBox("Much like a weapon that the fighter knows", nil)
	advice := parts.Advice("The house rules' own figures are lost; these are stand-ins.")
	form.Body = []fyne.CanvasObject{item, widgets.TightVBox(hot, fixed, familiar), advice}
	form.Submit = func() error {
		return s.Submit(d20.StuntDetails{Item: item.Value(), Hot: hot.Checked, Fixed: fixed.Checked, Familiar: familiar.Checked})
	}
}
