package schooltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/school"
	"muster/gui/widgets"
)

// courseForm asks for the particulars of one course, or of a style.
type courseForm struct {
	*view
	subject      school.Subject
	teacher      *widgets.Picker[entity.ID]
	name, fee    *widgets.Field
	sword        *widgets.Picker[string]
	source       *widgets.Segments[school.Source]
	slotForSword *widgets.CheckBox
	tag          *priceTag
}

func (v *view) askCourse(s school.Subject) {
	p := v.pupil()
	f := newCourseForm(v, s)
	form := widgets.Form{
		Title: p.Sheet.Name + " learns " + s.Name, Width: 480, Confirm: f.tag.button, Fields: []*widgets.Field{f.name, f.fee},
		Body: []fyne.CanvasObject{widgets.EvenRow(widgets.Labelled("Teacher", f.teacher), widgets.Labelled("Or a teacher's name", f.name))},
	}
	fee := widgets.Labelled("Fee, gp", f.fee)
	cost := "It takes " + p.CostText(s) + "."
	switch s.Kind {
	case school.Pass:
		form.Body = append(form.Body, widgets.EvenRow(widgets.Labelled("On which sword", f.sword), fee), f.slotForSword)
	case school.Technique:
		form.Body = append(form.Body, widgets.EvenRow(widgets.Labelled("Learned from", f.source.Box), fee))
	case school.Style:
		f.tag.verb = "Learn it"
		cost = "It takes a slot. With no teacher it is the style of the homeland, which only a first style can be."
	}
	form.Body = append(form.Body, note(cost), f.tag.notice)
	form.Submit = func() error {
		r, err := f.read()
		if err != nil {
			return err
		}
		return v.request(r)
	}
	f.update()
	v.Ask(form)
}

func newCourseForm(v *view, s school.Subject) *courseForm {
	p := v.pupil()
	nobody := "Nobody on the roster"
	if s.Kind == school.Pass {
		nobody = "A master of the school"
	}
	usual := v.WithUsualTeacher(school.Request{Act: school.Begin, Character: p.Character, Subject: s.Name})
	f := &courseForm{
		view: v, subject: s, tag: newPriceTag("Begin"),
		teacher: widgets.NewPicker(v.mastersOf(nobody, s.Name), nil), name: widgets.NewInput(usual.TeacherName),
		fee:    widgets.AdjustableInput(p.Fee(s)),
		source: widgets.NewSegments(widgets.Options(school.TechniqueSources()), nil),
	}
	f.teacher.Bind(usual.Teacher)
	f.source.Bind(school.FromTeacher)
	swords := swordOptions(p, false)
	if p.UsualSword() == "" {
		swords = widgets.WithNone("None, by class", swords)
	}
	f.sword = widgets.NewPicker(swords, func(sword string) {
		f.sword.Bind(sword)
		f.update()
	})
	f.sword.Bind(p.UsualSword())
	f.slotForSword = watchedTick("Spend a free slot to be proficient with it", true, f.update)
	f.fee.OnChanged = func(string) { f.update() }
	f.name.OnChanged = func(name string) {
		if name != "" {
			f.teacher.Bind(0)
		}
	}
	return f
}

func (f *courseForm) read() (school.Request, error) {
	r := school.Request{
		Act: school.Begin, Subject: f.subject.Name, Weapon: f.sword.Value(), Source: f.source.Value(),
		Teacher: f.teacher.Value(), TeacherName: f.name.Text, Fee: new(int),
		SpendSlots: f.slotForSword.Visible() && f.slotForSword.Checked,
	}
	return r, f.fee.Read(r.Fee)
}

// update prices the course, unless the fee is only half typed.
func (f *courseForm) update() {
	widgets.ShowIf(f.subject.Kind == school.Pass && f.pupil().SwordForASlot(f.sword.Value()) != "", f.slotForSword)
	if r, err := f.read(); err == nil {
		f.tag.setFor(f.pupil(), r)
	}
}
