package skirmishboard

import (
	"fyne.io/fyne/v2"

	"muster/gui/widgets"
)

// dialogInputs gathers the controls of a dialog that edits some value in place, to be read when it is submitted.
type dialogInputs struct {
	fields []*widgets.Field
	// reads copy the ticks and pickers into the value, and figures are where each of the fields goes.
	reads   []func()
	figures []*int
}

func (s *dialogInputs) number(caption string, n *int) fyne.CanvasObject {
	f := widgets.NumberInput(*n)
	s.fields = append(s.fields, f)
	s.figures = append(s.figures, n)
	return widgets.Labelled(caption, f)
}

func (s *dialogInputs) tick(label string, on *bool) *widgets.CheckBox {
	t := widgets.NewCheckBox(label, nil)
	t.Checked = *on
	s.reads = append(s.reads, func() { *on = t.Checked })
	return t
}

func pick[T comparable](s *dialogInputs, caption string, options []widgets.Option[T], value *T) fyne.CanvasObject {
	p := widgets.NewPicker(options, nil)
	p.Bind(*value)
	s.reads = append(s.reads, func() { *value = p.Value() })
	return widgets.Labelled(caption, p)
}

// ask opens the dialog.
func (s *dialogInputs) ask(v *view, form widgets.Form, submit func() error) {
	form.Fields = s.fields
	form.Submit = func() error { return s.readAndSubmit(submit) }
	v.Ask(form)
}

// readAndSubmit reads every control, and goes on if all are good.
func (s *dialogInputs) readAndSubmit(submit func() error) error {
	for i, f := range s.fields {
		if err := f.Read(s.figures[i]); err != nil {
			return err
		}
	}
	for _, read := range s.reads {
		read()
	}
	return submit()
}
