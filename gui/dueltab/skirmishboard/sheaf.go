package skirmishboard

import (
	"fyne.io/fyne/v2"

	"muster/gui/widgets"
)

// sheaf gathers the controls of a dialog that edits some value in place, to be read when it is submitted.
type sheaf struct {
	fields []*widgets.Field
	reads  []func() error
}

func (s *sheaf) number(caption string, n *int) fyne.CanvasObject {
	f := widgets.NumberInput(*n)
	s.fields, s.reads = append(s.fields, f), append(s.reads, func() error { return f.Read(n) })
	return widgets.Labelled(caption, f)
}

func (s *sheaf) tick(label string, on *bool) *widgets.Tick {
	t := widgets.NewTick(label, nil)
	t.Checked = *on
	s.reads = append(s.reads, func() error { *on = t.Checked; return nil })
	return t
}

func pick[T comparable](s *sheaf, caption string, options []widgets.Option[T], value *T) fyne.CanvasObject {
	p := widgets.NewPicker(options, nil)
	p.Bind(*value)
	s.reads = append(s.reads, func() error { *value = p.Value(); return nil })
	return widgets.Labelled(caption, p)
}

// then reads every control, and goes on if all are good.
func (s *sheaf) then(submit func() error) error {
	for _, read := range s.reads {
		if err := read(); err != nil {
			return err
		}
	}
	return submit()
}
