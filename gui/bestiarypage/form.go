package bestiarypage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/widgets"
)

func (p *page) askNew() {
	name := ""
	if p.env.Bestiary().Lookup(p.search.Text) == nil {
		name = explain.Capital(entity.Tidy(p.search.Text))
	}
	p.ask("New creature", new(bestiary.New(name)), nil)
}

func (p *page) askCopy() {
	p.ask("A creature like the "+p.selected().Name, p.env.Bestiary().Copy(p.selected()), nil)
}

func (p *page) askChange() {
	p.ask("Change the "+p.selected().Name, p.selected().Clone(), p.selected())
}

// creatureForm edits a creature, which is saved only when the form is submitted.
type creatureForm struct {
	widgets.Form
	creature *bestiary.Creature
	// reads put what each field holds into the creature.
	reads []func() error
}

// ask opens the form for a creature. old is the one that it changes, if any.
func (p *page) ask(title string, c, old *bestiary.Creature) {
	f := &creatureForm{Form: widgets.Form{Title: widgets.Clip(title, 70), Width: 780, Verb: "Save"}, creature: c}
	f.Body = []fyne.CanvasObject{f.nameRow(), f.figuresRow(), f.attackRow(), f.moveRow(p.env.Rules()), f.powersRow(), f.natureTicks()}
	f.Body = append(f.Body, f.text("Notes", "", &c.Notes))
	f.lastField().Lines(2)
	f.Submit = func() error {
		for _, read := range f.reads {
			if err := read(); err != nil {
				return err
			}
		}
		if err := p.env.Bestiary().CheckNameFree(c.Name, old); err != nil {
			return err
		}
		return p.change(c.Name, func() error { return p.env.SaveCreatures(*c) })
	}
	p.env.Ask(f.Form)
}

func (f *creatureForm) nameRow() fyne.CanvasObject {
	c := f.creature
	return widgets.Columns{-3, -2, -2}.Row(
		f.text("Name", "In the singular", &c.Name),
		f.list("Also called", "", ",", &c.AlsoCalled),
		f.text("Group", "Such as undead", &c.Group))
}

func (f *creatureForm) figuresRow() fyne.CanvasObject {
	c := f.creature
	ac := f.field("AC", "", strconv.Itoa(c.AC), func(text string) (err error) {
		c.AC, err = entity.ReadNumber(text)
		return err
	})
	return widgets.EvenRow(ac,
		f.field("Hit Dice", "Such as 4+1", c.HitDiceText(), c.SetHitDice),
		f.dice("Hit points", "By Hit Dice", &c.HP),
		f.number("Morale", "Never checks", &c.Morale),
		f.number("XP", "By Hit Dice", &c.XPBase),
		f.number("XP a hit point", "", &c.XPPerHP))
}

func (f *creatureForm) attackRow() fyne.CanvasObject {
	c := f.creature
	damage := f.field("Damage of each attack", "Such as 1d4/1d4/1d8, or weapon", c.DamageText(), c.SetDamage)
	return widgets.EvenRow(damage, f.list("Weapons", "Such as spear, short bow", ",", &c.Weapons))
}

func (f *creatureForm) moveRow(r *rules.Set) fyne.CanvasObject {
	c := f.creature
	sizes := widgets.OptionsOf(bestiary.Sizes(), func(size string) (string, string) { return size, bestiary.SizeName(size) })
	size := widgets.NewPicker(sizes, func(size string) { c.Size = size })
	size.Bind(c.Size)
	steeds := widgets.OptionsOf(r.Troops.Steeds, func(s rules.Steed) (string, string) { return s.Name, explain.Capital(s.Name) })
	steed := widgets.NewPicker(widgets.WithNone("Nothing", steeds), func(name string) { c.Steed = name })
	steed.Bind(c.Steed)
	return widgets.EvenRow(
		f.number("Move, in feet", "", &c.Move), f.number("Flying", "", &c.Fly), f.number("Swimming", "", &c.Swim),
		f.dice("Number met", "Such as 2d6", &c.Number), widgets.Labelled("Size", size), widgets.Labelled("Rides", steed))
}

func (f *creatureForm) powersRow() fyne.CanvasObject {
	powers := f.list("Powers", "In your own words, with semicolons between", ";", &f.creature.Tags)
	field := f.lastField().Lines(2)
	options := widgets.OptionsOf(bestiary.Powers(), func(p bestiary.Power) (string, string) { return p.Example, explain.Capital(p.String()) })
	slices.SortFunc(options, func(a, b widgets.Option[string]) int { return strings.Compare(a.Value, b.Value) })
	add := widgets.NewPicker(options, func(tag string) { field.SetText(strings.TrimLeft(field.Text+"; "+tag, "; ")) }).Hinted("Add one…")
	return widgets.Columns{widgets.Rest, 256}.Row(powers, widgets.Labelled("Usual powers", add))
}

func (f *creatureForm) natureTicks() fyne.CanvasObject {
	c := f.creature
	var ticks []fyne.CanvasObject
	for _, nature := range rules.Natures() {
		tick := widgets.NewCheckBox(nature.Label(), func(has bool) {
			c.Natures = slices.DeleteFunc(c.Natures, func(n rules.Nature) bool { return n == nature })
			if has {
				c.Natures = append(c.Natures, nature)
			}
		})
		has := slices.Contains(c.AllNatures(), nature)
		tick.Bind(has)
		// A nature that a power gives goes only with that power.
		widgets.EnableIf(!has || slices.Contains(c.Natures, nature), tick)
		ticks = append(ticks, tick)
	}
	return widgets.Grid(5, ticks...)
}

// field adds a labelled field, which read takes in when the form is submitted.
func (f *creatureForm) field(label, hint, text string, read func(string) error) fyne.CanvasObject {
	input := widgets.NewInput(text).Hinted(hint)
	f.Fields = append(f.Fields, input)
	f.reads = append(f.reads, func() error {
		err := read(input.Text)
		input.Flag(err)
		if err != nil {
			return fmt.Errorf("%s: %w", label, err)
		}
		return nil
	})
	return widgets.Labelled(label, input)
}

func (f *creatureForm) lastField() *widgets.Field { return f.Fields[len(f.Fields)-1] }

func (f *creatureForm) text(label, hint string, value *string) fyne.CanvasObject {
	return f.field(label, hint, *value, func(text string) error {
		*value = text
		return nil
	})
}

func (f *creatureForm) list(label, hint, separator string, items *[]string) fyne.CanvasObject {
	return f.field(label, hint, strings.Join(*items, separator+" "), func(text string) error {
		*items = strings.Split(strings.ReplaceAll(text, "\n", separator), separator)
		return nil
	})
}

// number adds a field for a whole number, in which 0 is a blank.
func (f *creatureForm) number(label, hint string, value *int) fyne.CanvasObject {
	shown := ""
	if *value != 0 {
		shown = strconv.Itoa(*value)
	}
	return f.field(label, hint, shown, func(text string) (err error) {
		*value = 0
		if entity.Tidy(text) != "" {
			*value, err = entity.ReadNumber(text)
		}
		return err
	})
}

// dice adds a field for dice that may be left blank.
func (f *creatureForm) dice(label, hint string, value *dice.Expr) fyne.CanvasObject {
	shown := ""
	if !value.IsZero() {
		shown = value.String()
	}
	return f.field(label, hint, shown, func(text string) (err error) {
		*value = dice.Expr{}
		if entity.Tidy(text) != "" {
			*value, err = dice.Parse(text)
		}
		return err
	})
}
