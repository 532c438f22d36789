package duelboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// declarationPickers declare a duelist's called shot, stunt, pass and technique. Each dims what is barred, with the reason.
type declarationPickers struct {
	box                         *fyne.Container
	calledShot, pass, technique *widgets.Picker[string]
	stunt                       *widgets.Picker[d20.Stunt]
}

func (c *fighterCard) newPickers() declarationPickers {
	locations := widgets.OptionsOf(c.Rules().Duel.Locations, func(l rules.Location) (string, string) {
		return l.ID, "Called: " + explain.Lower(l.Name)
	})
	p := declarationPickers{
		calledShot: c.newPicker(func(d *duel.Declaration) *string { return &d.Called }),
		pass:       c.newPicker(func(d *duel.Declaration) *string { return &d.Pass }),
		technique:  c.newPicker(func(d *duel.Declaration) *string { return &d.Technique }),
		stunt:      widgets.NewPicker(widgets.WithNone("No stunt", widgets.Options(d20.Stunts())), c.pickStunt).Dimming(c.stuntRefusal),
	}
	p.calledShot.Offer(widgets.WithNone("No called shot", locations))
	p.box = container.NewGridWithRows(1, p.calledShot, p.stunt, p.pass, p.technique)
	return p
}

// newPicker makes a picker for one part of the declaration.
func (c *fighterCard) newPicker(part func(*duel.Declaration) *string) *widgets.Picker[string] {
	setTo := func(value string) func(*duel.Declaration) {
		return func(d *duel.Declaration) { *part(d) = value }
	}
	picker := widgets.NewPicker(nil, func(value string) { c.Try(c.declare(setTo(value))) })
	return picker.Dimming(func(value string) error { return c.duel().DeclarationRefusal(c.side, setTo(value)) })
}

// stuntRefusal says why a stunt cannot be declared, before its details are known.
func (c *fighterCard) stuntRefusal(stunt d20.Stunt) error {
	d := c.duel()
	if stunt == d20.Seize {
		// What else it rules out depends on what is seized.
		return d.StuntRefusal(c.side, stunt)
	}
	return d.DeclarationRefusal(c.side, func(declared *duel.Declaration) { declared.Stunt = stunt })
}

// pickStunt declares a stunt, first asking for the details of one that has any.
func (c *fighterCard) pickStunt(stunt d20.Stunt) {
	if !c.Try(c.stuntRefusal(stunt)) {
		return
	}
	c.AskStunt(dueltab.StuntForm{Stunt: stunt, Rules: c.duel().Rules, Verb: "Declare it", Submit: func(details d20.StuntDetails) error {
		return c.declare(func(d *duel.Declaration) {
			d.Stunt = stunt
			d.StuntDetails = details
		})
	}})
}

func (p *declarationPickers) set(d *duel.Duel, side duel.Side) {
	f := d.Fighter(side)
	passes := []widgets.Option[string]{{Label: "Any pass"}, {Value: d20.NoPass, Label: "No pass"}}
	for _, known := range f.Passes {
		passes = append(passes, widgets.Option[string]{Value: known.Name, Label: known.Name})
	}
	p.pass.Offer(passes)
	p.technique.Offer(widgets.WithNone("No technique", parts.NameOptions(f.Techniques)))
	p.calledShot.Bind(f.Declared.Called)
	p.stunt.Bind(f.Declared.Stunt)
	p.pass.Bind(f.Declared.Pass)
	p.technique.Bind(f.Declared.Technique)
	widgets.ShowIf(len(f.Passes) > 0, p.pass)
	widgets.ShowIf(len(f.Techniques) > 0, p.technique)
	widgets.EnableIf(d.Stage == duel.Plotting, p.calledShot, p.stunt, p.pass, p.technique)
}
