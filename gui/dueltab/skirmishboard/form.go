package skirmishboard

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/ask"
	"muster/domain/combat/skirmish"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// orderForm has the particulars of the draft order, and what is likely to come of it.
type orderForm struct {
	*view
	// The box leaves out next, which gives the order, and bar, which says why not. They stay still while the form changes.
	box             *fyne.Container
	deed, cost, bar *widgets.Text
	advice          *widgets.Text
	chances         *oddsCard
	next            *widgets.Button
	// slots are the target, what with, the choice, the figure and the modifier, each under its caption.
	slots            [5]fyne.CanvasObject
	captions         [5]*widgets.Text
	target           *widgets.Picker[int]
	with, choice     *widgets.Picker[string]
	figure, modifier *widgets.Field
	flags            *widgets.Rows[*flagTick]
	// filling is set while the fields are being shown rather than typed in.
	filling bool
}

type flagTick struct {
	*widgets.CheckBox
	flag skirmish.Flag
}

func (t *flagTick) Content() fyne.CanvasObject { return t.CheckBox }

func newOrderForm(v *view, give func()) *orderForm {
	f := &orderForm{
		view:     v,
		deed:     widgets.Line("").Bold(),
		cost:     widgets.Words("").Small().Tinted(widgets.Muted),
		bar:      widgets.Paragraph("").Tinted(theme.ColorNameWarning),
		advice:   smallPrint(),
		chances:  newOddsCard(),
		next:     widgets.NewButton("", give).Primary(),
		figure:   widgets.NewInput(""),
		modifier: widgets.NewInput("").Hinted("0"),
		target:   draftPicker(v, &v.draft.Target),
		with:     draftPicker(v, &v.draft.With),
		choice:   draftPicker(v, &v.draft.Choice),
	}
	for _, field := range []*widgets.Field{f.figure, f.modifier} {
		field.OnEnter = give
		field.OnChanged = func(string) {
			if o, err := f.read(); err == nil && !f.filling {
				v.draft = o
				f.forecast(v.skirmish())
			}
		}
	}
	for i, control := range []fyne.CanvasObject{f.target, f.with, f.choice, f.figure, f.modifier} {
		f.captions[i] = widgets.Caption("")
		f.slots[i] = widgets.TightVBox(f.captions[i], widgets.Columns{widgets.Rest, 1}.Row(control, widgets.Blank()))
	}
	f.flags = widgets.NewRows(widgets.Flow(), f.newFlagTick)
	f.box = widgets.TightVBox(widgets.LeadRow(f.deed, f.cost), widgets.Grid(3, f.slots[:]...), f.flags.Box, f.advice, f.chances.box)
	return f
}

// draftPicker picks one particular of the draft order.
func draftPicker[T comparable](v *view, particular *T) *widgets.Picker[T] {
	return widgets.NewPicker(nil, func(value T) {
		*particular = value
		v.Redraw()
	})
}

func (f *orderForm) newFlagTick() *flagTick {
	t := new(flagTick)
	t.CheckBox = widgets.NewCheckBox("", func(on bool) {
		f.draft.Flags = slices.DeleteFunc(slices.Clone(f.draft.Flags), func(other skirmish.Flag) bool { return other == t.flag })
		if on {
			f.draft.Flags = append(f.draft.Flags, t.flag)
		}
		f.Redraw()
	})
	return t
}

func (t *flagTick) set(flag skirmish.Flag, o skirmish.Order) {
	if t.flag != flag {
		t.flag = flag
		t.SetText(flag.Label())
	}
	t.Bind(o.Has(flag))
}

// read is the draft with what has been typed.
func (f *orderForm) read() (skirmish.Order, error) {
	o := f.draft
	if err := readFigure(f.figure, &o.Figure); err != nil {
		return o, err
	}
	err := readFigure(f.modifier, &o.Modifier)
	return o, err
}

// readFigure reads a field in which a blank is 0.
func readFigure(field *widgets.Field, into *int) error {
	n, err := widgets.ReadOptional(field.Text)
	field.Flag(err)
	if err == nil {
		*into = *cmp.Or(n, new(0))
	}
	return err
}

func showFigure(field *widgets.Field, n int) {
	if text := textIf(n != 0, strconv.Itoa(n)); field.Text != text {
		field.SetText(text)
	}
	field.Flag(nil)
}

func pickOptions(options []ask.Option) []widgets.Option[string] {
	return widgets.OptionsOf(options, func(o ask.Option) (string, string) { return o.Value, explain.Capital(o.Label) })
}

func (f *orderForm) set(s *skirmish.Skirmish) {
	o, form, _ := s.CompleteOrder(f.draft)
	f.deed.Set(o.Deed.Label())
	f.cost.Set(string(s.Cost(o)))
	f.advice.SetOrHide(form.Advice)
	modifierTitle := textIf(form.HasModifier, "Your own modifier")
	for i, title := range []string{form.TargetTitle, form.WithTitle, form.ChoiceTitle, form.FigureTitle, modifierTitle} {
		f.captions[i].Set(title)
		widgets.ShowIf(title != "", f.slots[i])
	}
	f.target.Offer(widgets.OptionsOf(form.Targets, func(id int) (int, string) {
		if id == 0 {
			return 0, "Nobody"
		}
		return id, s.Party(id).Name
	}))
	f.target.Bind(o.Target)
	f.with.Offer(pickOptions(form.With))
	f.with.Bind(o.With)
	f.choice.Offer(pickOptions(form.Choices))
	f.choice.Bind(o.Choice)
	f.filling = true
	f.figure.SetPlaceHolder(strconv.Itoa(form.Figure))
	showFigure(f.figure, f.draft.Figure)
	showFigure(f.modifier, f.draft.Modifier)
	f.filling = false
	flags := slices.DeleteFunc(form.Flags, func(flag skirmish.Flag) bool { return flag == skirmish.Thrown })
	if f.Campaign().Settings.DiceMode != ask.AllThrown {
		flags = append(flags, skirmish.Thrown)
	}
	f.flags.Show(len(flags), func(i int, t *flagTick) { t.set(flags[i], o) })
	next := "Next: " + explain.Lower(o.Deed.Label())
	if o.Deed == skirmish.Manoeuvre {
		next = "Next: " + o.Choice
	}
	if at := s.Party(o.Target); at != nil {
		next += " · " + at.Name
	}
	f.next.SetWithin(next, 270)
	f.forecast(s)
}

// forecast shows the exact chances of an attack or a check, and why the order is barred if it is.
func (f *orderForm) forecast(s *skirmish.Skirmish) {
	o, _, err := s.CompleteOrder(f.draft)
	if err != nil {
		f.bar.SetOrHide(explain.Sentence(err.Error()))
		f.chances.box.Hide()
		return
	}
	f.bar.SetOrHide(explain.Sentence(string(s.Barred(o))))
	p, attacks := s.AttackOdds(o)
	outlook, checks := s.CheckOdds(o)
	widgets.ShowIf(attacks || checks, f.chances.box)
	if attacks {
		f.chances.set(p)
	} else if checks {
		f.chances.setCheck(outlook)
	}
}
