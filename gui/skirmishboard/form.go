package skirmishboard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/skirmish"
	"muster/gui/kit"
)

// orderForm has the particulars of the draft order, and what is likely to come of it.
type orderForm struct {
	*view
	box, prospect           *fyne.Container
	deed, cost, bar, chance *kit.Text
	// slots are the target, what with, the choice, the figure and the modifier, each under its caption.
	slots            [5]*fyne.Container
	captions         [5]*kit.Text
	target           *kit.Picker[int]
	with, choice     *kit.Picker[string]
	figure, modifier *kit.Field
	flags            *kit.Rows[*flagTick]
	attack, defence  *kit.Figure
	// filling is set while the fields are being shown rather than typed in.
	filling bool
}

type flagTick struct {
	*kit.Tick
	flag skirmish.Flag
}

func (t *flagTick) Content() fyne.CanvasObject { return t.Tick }

func newOrderForm(v *view, give func()) *orderForm {
	f := &orderForm{
		view: v, deed: kit.Line("").Bold(), cost: kit.Words("").Small().Tinted(kit.Muted), bar: kit.Paragraph("").Tinted(theme.ColorNameWarning), chance: kit.Line(""),
		attack: kit.NewFigure("Attack", kit.Words("").Bold()), defence: kit.NewFigure("Defence", kit.Words("").Bold()), figure: kit.NewInput(""), modifier: kit.NewInput("").Hinted("0"),
	}
	f.target = kit.NewPicker(nil, func(id int) { v.draft.Target = id; v.Redraw() })
	f.with = kit.NewPicker(nil, func(value string) { v.draft.With = value; v.Redraw() })
	f.choice = kit.NewPicker(nil, func(value string) { v.draft.Choice = value; v.Redraw() })
	for _, field := range []*kit.Field{f.figure, f.modifier} {
		field.OnEnter, field.OnChanged = give, func(string) {
			if o, err := f.read(); err == nil && !f.filling {
				v.draft = o
				f.forecast(v.skirmish())
			}
		}
	}
	for i, control := range []fyne.CanvasObject{f.target, f.with, f.choice, f.figure, f.modifier} {
		f.captions[i] = kit.Caption("")
		f.slots[i] = kit.Tight(f.captions[i], kit.Columns{kit.Rest, 1}.Row(control, kit.Blank()))
	}
	f.flags = kit.NewRows(kit.Grid(3), func() *flagTick {
		t := new(flagTick)
		t.Tick = kit.NewTick("", func(on bool) {
			if v.draft.Flags = slices.DeleteFunc(slices.Clone(v.draft.Flags), func(other skirmish.Flag) bool { return other == t.flag }); on {
				v.draft.Flags = append(v.draft.Flags, t.flag)
			}
			v.Redraw()
		})
		return t
	})
	f.prospect = kit.Notice(kit.Tight(kit.Across(f.attack.Link, kit.Words("against"), f.defence.Link), f.chance))
	f.box = kit.Down(kit.Lead(f.deed, f.cost), kit.Grid(2, f.slots[0], f.slots[1], f.slots[2], f.slots[3], f.slots[4]), f.flags.Box, f.prospect, f.bar,
		kit.NewButton("Do it", give).Primary())
	return f
}

// read is the draft with what has been typed.
func (f *orderForm) read() (skirmish.Order, error) {
	o := f.draft
	for i, into := range []*int{&o.Figure, &o.Modifier} {
		field := []*kit.Field{f.figure, f.modifier}[i]
		n, err := kit.ReadOptional(field.Text)
		if field.Flag(err); err != nil {
			return o, err
		}
		*into = *cmp.Or(n, new(0))
	}
	return o, nil
}

func pickOptions(options []ask.Option) []kit.Option[string] {
	return kit.OptionsOf(options, func(o ask.Option) (string, string) { return o.Value, explain.Capital(o.Label) })
}

func (f *orderForm) set(s *skirmish.Skirmish) {
	o, form, _ := s.Complete(f.draft)
	f.deed.Set(o.Deed.Label())
	f.cost.Set(string(s.Cost(o)))
	for i, title := range []string{form.TargetTitle, form.WithTitle, form.ChoiceTitle, form.FigureTitle, map[bool]string{true: "Your own modifier"}[form.Modified]} {
		f.captions[i].Set(title)
		kit.ShowIf(title != "", f.slots[i])
	}
	f.target.Offer(kit.OptionsOf(form.Targets, func(id int) (int, string) {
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
	for field, n := range map[*kit.Field]int{f.figure: f.draft.Figure, f.modifier: f.draft.Modifier} {
		if text := map[bool]string{true: strconv.Itoa(n)}[n != 0]; field.Text != text {
			field.SetText(text)
		}
		field.Flag(nil)
	}
	f.filling = false
	f.flags.Show(len(form.Flags), func(i int, t *flagTick) {
		if t.flag != form.Flags[i] {
			t.flag = form.Flags[i]
			t.SetText(t.flag.Label())
		}
		t.Bind(o.Has(t.flag))
	})
	f.forecast(s)
}

// forecast shows the exact chances of an attack, and why the order is barred if it is.
func (f *orderForm) forecast(s *skirmish.Skirmish) {
	o, _, err := s.Complete(f.draft)
	if err != nil {
		f.bar.SetOrHide(explain.Sentence(err.Error()))
		f.prospect.Hide()
		return
	}
	f.bar.SetOrHide(explain.Sentence(string(s.Barred(o))))
	p, attacks := s.Prospect(o)
	if kit.ShowIf(attacks, f.prospect); !attacks {
		return
	}
	f.attack.SetAs("Attack "+explain.Signed(p.Attack.Total()), p.Attack)
	f.defence.SetAs(explain.Capital(p.Guard)+" "+explain.Signed(p.Defence.Total()), p.Defence)
	if p.Manoeuvre {
		f.chance.Set(explain.Percent(p.Hit) + " to succeed")
	} else {
		f.chance.Set(fmt.Sprintf("%s to hit, %s to do harm", explain.Percent(p.Hit), explain.Percent(p.Harm)))
	}
}
